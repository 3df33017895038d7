#include "cabinet/usb.h"

const char *const usb_task_names[USB_TASK_COUNT] = { "", "save", "list", "restore", "copy" };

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
};
