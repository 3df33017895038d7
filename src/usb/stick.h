/* Finding and mounting the owner's USB stick. */
#pragma once

#include <limits.h>

#include "cabinet/usb.h"

struct stick {
	char disk[PATH_MAX]; /* its folder in /sys */
	char node[64];       /* of the file system on it */
};

/* Waits a little for one that was just plugged in. A disk that is in use is no stick. */
enum backup_result stick_find(struct stick *stick);

/* Only as FAT or exFAT, which have no links, devices or owners. */
enum backup_result stick_mount(const struct stick *stick, const char *folder, bool writable);

/* After an error. The kernel takes a moment to notice. */
bool stick_was_pulled(const struct stick *stick);
