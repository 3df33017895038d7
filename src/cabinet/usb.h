/* What the operator menu asks of a USB stick, and what the daemon has heard back. */
#pragma once

#include <stdbool.h>

#define USB_BACKUPS_MAX 16
#define USB_NAME_SIZE 256
#define USB_NOTES_MAX 12

enum usb_task {
	USB_NO_TASK,
	USB_SAVE,
	USB_LIST,
	USB_RESTORE,
	USB_COPY,
	USB_LIST_UPDATES,
	USB_UPDATE,
	USB_TASK_COUNT
};

/* How making or restoring a complete backup, or installing an update, ended. */
enum backup_result {
	BACKUP_DONE,
	BACKUP_FAILED, /* for a reason that has no entry here */
	BACKUP_NO_SERVICE,
	BACKUP_NO_STICK,
	BACKUP_MANY_STICKS,
	BACKUP_WRONG_FORMAT,
	BACKUP_LOCKED,
	BACKUP_FULL,
	BACKUP_PULLED,
	BACKUP_FAULTY, /* the medium gave an error */
	BACKUP_NONE_FOUND,
	BACKUP_DAMAGED,
	BACKUP_NEWER,
	BACKUP_TOO_LARGE,
	BACKUP_NO_ROOM, /* beside the configuration */
	BACKUP_BUSY,
	UPDATE_NOT_ONE,
	UPDATE_CUT_SHORT,
	UPDATE_UNSIGNED,
	UPDATE_OTHER_KEY,
	UPDATE_OTHER_BOARD,
	UPDATE_NO_STATE,
	BACKUP_RESULT_COUNT,
};

struct last_update {
	char version[32]; /* "" if there has been none */
	bool undone;
};

/* The daemon writes this; the menu changes only `asked` and `chosen`. */
struct usb {
	enum usb_task asked; /* for the daemon to begin */
	enum usb_task task;  /* under way, or the last */
	bool busy;
	int percent;
	enum backup_result result;
	int backup_count, chosen;
	char backups[USB_BACKUPS_MAX][USB_NAME_SIZE]; /* or updates; the newest first */
	int note_count;                               /* may be more than are kept */
	char notes[USB_NOTES_MAX][256]; /* each thing left out, or a failure's cause */
};

/* The words that the daemon and tetrominos-usb exchange. */
extern const char *const usb_task_names[USB_TASK_COUNT];
extern const char *const backup_result_names[BACKUP_RESULT_COUNT];

/* BACKUP_FAILED for a word that is none of those. */
enum backup_result backup_result_named(const char *name);

static inline bool usb_task_is_for_updates(enum usb_task task)
{
	return task == USB_LIST_UPDATES || task == USB_UPDATE;
}
