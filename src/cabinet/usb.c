#include "cabinet/usb.h"

#include <string.h>

const char *const usb_task_names[USB_TASK_COUNT] = { "",     "save",         "list",  "restore",
						     "copy", "list-updates", "update" };

const char *const backup_result_names[BACKUP_RESULT_COUNT] = {
	[BACKUP_DONE] = "done",
	[BACKUP_FAILED] = "failed",
	[BACKUP_NO_SERVICE] = "no-service",
	[BACKUP_NO_STICK] = "no-stick",
	[BACKUP_MANY_STICKS] = "many-sticks",
	[BACKUP_WRONG_FORMAT] = "wrong-format",
	[BACKUP_LOCKED] = "locked",
	[BACKUP_FULL] = "full",
	[BACKUP_PULLED] = "pulled",
	[BACKUP_FAULTY] = "faulty",
	[BACKUP_NONE_FOUND] = "none-found",
	[BACKUP_DAMAGED] = "damaged",
	[BACKUP_NEWER] = "newer",
	[BACKUP_TOO_LARGE] = "too-large",
	[BACKUP_NO_ROOM] = "no-room",
	[BACKUP_BUSY] = "busy",
	[UPDATE_NOT_ONE] = "not-a-bundle",
	[UPDATE_CUT_SHORT] = "cut-short",
	[UPDATE_UNSIGNED] = "unsigned",
	[UPDATE_OTHER_KEY] = "other-key",
	[UPDATE_OTHER_BOARD] = "other-board",
	[UPDATE_NO_STATE] = "no-state",
};

enum backup_result backup_result_named(const char *name)
{
	for (int result = 0; result < BACKUP_RESULT_COUNT; result++)
		if (strcmp(name, backup_result_names[result]) == 0)
			return result;
	return BACKUP_FAILED;
}
