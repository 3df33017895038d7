/*
 * The state folder's database, through any fault. Everything here blocks, and belongs to one thread
 * at a time.
 *
 * A fault of any kind stops the saving, and changes gather in `changes`. disk_attach() is the one
 * way back: it finds the best file there is, and inserts what that lacks. A start is no different.
 */
#pragma once

#include <sys/stat.h>

#include "store/changes.h"

enum disk_state {
	DISK_UNREAD,  /* the folder could not be read; `sql` is an empty database */
	DISK_READING, /* `sql` answers queries, but changes wait */
	DISK_SAVING,
};

struct disk {
	char *folder;
	int lock_fd;
	enum disk_state state;
	char problem[CAUSE_SIZE]; /* why it is not saving, or "" if that is still to be tried */

	struct sql sql;
	struct stat file; /* the one that `sql` reads, or zeros */
	int64_t identity;
	struct changes changes;

	bool suspect;   /* damage was seen, so the next attach checks the whole file */
	bool copy_busy; /* another thread is writing the last good copy */

	/* News. Whoever passes a piece on clears it. */
	bool outdated; /* the records must be derived anew */
	bool merged;   /* another database turned up, whose documents are in `found` */
	struct documents found;
	char notice[STORE_TEXT_SIZE];
};

/* Reads whatever can be read, and changes no file. False only if memory has run out. */
bool disk_init(struct disk *disk, const char *folder, struct records *records);
void disk_finish(struct disk *disk);

/* Writes the changes in one transaction, if it is saving. Notices a file that has been swapped. */
void disk_save(struct disk *disk);

/* Tries to start saving, if it is not. */
void disk_attach(struct disk *disk);

/* Call it after using `sql`. If that failed, stops the saving, clears the failure and says so. */
bool disk_check(struct disk *disk);

/* Migrates an open backup and inserts what is missing. Returns the number of rows, or -1. */
int64_t disk_restore(struct disk *disk, struct sql *backup, bool takes_identity);
