#include "usb/stick.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <unistd.h>

#include "linux/file.h"
#include "linux/log.h"

#define POLL_US 100000
#define FIND_POLLS 40
#define PULLED_POLLS 15

static long long sectors_of(const char *folder)
{
	char path[PATH_MAX], text[32] = "";

	snprintf(path, sizeof(path), "%s/size", folder);

	int fd = open(path, O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return 0;

	ssize_t size = read(fd, text, sizeof(text) - 1);

	close(fd);
	return size > 0 ? strtoll(text, NULL, 10) : 0;
}

/* The cabinet itself may run from a stick. O_EXCL fails if any part of a disk is mounted. */
static bool is_free_usb_disk(const char *disk)
{
	char real[PATH_MAX], node[64];

	if (!realpath(disk, real) || !strstr(real, "/usb"))
		return false;
	snprintf(node, sizeof(node), "/dev/%s", path_name(disk));

	int fd = open(node, O_RDONLY | O_EXCL | O_CLOEXEC);

	if (fd >= 0)
		close(fd);
	return fd >= 0 && sectors_of(disk) > 0;
}

/* The largest partition: a Mac puts a small FAT one in front, which its owner never sees. */
static void choose_node(struct stick *stick)
{
	const char *best = stick->disk;
	char pattern[PATH_MAX];
	long long most = 0;
	glob_t parts = { 0 };

	snprintf(pattern, sizeof(pattern), "%s/sd*", stick->disk);
	glob(pattern, 0, NULL, &parts);
	for (size_t i = 0; i < parts.gl_pathc; i++) {
		long long sectors = sectors_of(parts.gl_pathv[i]);

		if (sectors > most) {
			most = sectors;
			best = parts.gl_pathv[i];
		}
	}
	snprintf(stick->node, sizeof(stick->node), "/dev/%s", path_name(best));
	globfree(&parts);
}

static int count_sticks(struct stick *stick)
{
	glob_t disks = { 0 };
	int count = 0;

	glob("/sys/block/sd*", 0, NULL, &disks);
	for (size_t i = 0; i < disks.gl_pathc; i++) {
		if (is_free_usb_disk(disks.gl_pathv[i])) {
			COPY_TEXT(stick->disk, disks.gl_pathv[i]);
			count++;
		}
	}
	globfree(&disks);
	return count;
}

enum backup_result stick_find(struct stick *stick)
{
	int count = count_sticks(stick);

	for (int poll = 0; count == 0 && poll < FIND_POLLS; poll++) {
		usleep(POLL_US);
		count = count_sticks(stick);
	}
	if (count != 1)
		return count == 0 ? BACKUP_NO_STICK : BACKUP_MANY_STICKS;
	choose_node(stick);
	return BACKUP_DONE;
}

enum backup_result stick_mount(const struct stick *stick, const char *folder, bool writable)
{
	unsigned long flags = MS_NOSUID | MS_NODEV | MS_NOEXEC | MS_NOATIME | MS_SILENT |
			      (writable ? 0 : MS_RDONLY);

	if (mount(stick->node, folder, "vfat", flags, "utf8") == 0 ||
	    (errno == EINVAL && mount(stick->node, folder, "exfat", flags, "iocharset=utf8") == 0))
		return BACKUP_DONE;
	log_error("cannot mount %s: %m", stick->node);
	if (errno == EROFS || errno == EACCES)
		return BACKUP_LOCKED;
	return errno == EINVAL || errno == ENODEV ? BACKUP_WRONG_FORMAT : BACKUP_FAULTY;
}

bool stick_was_pulled(const struct stick *stick)
{
	for (int poll = 0; poll < PULLED_POLLS && sectors_of(stick->disk) > 0; poll++)
		usleep(POLL_US);
	return sectors_of(stick->disk) == 0;
}
