#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"
#include "linux/log.h"

#define NEW_SUFFIX ".new"

static struct path path_with(const char *folder, const char *name, const char *suffix)
{
	struct path path;

	snprintf(path.text, sizeof(path.text), "%s/%s%s", folder, name, suffix);
	return path;
}

struct path path_in(const char *folder, const char *name)
{
	return path_with(folder, name, "");
}

static struct path numbered_path(const char *folder, const char *kind, int number,
				 const char *suffix)
{
	char name[32];

	snprintf(name, sizeof(name), "%s-%d.db", kind, number);
	return path_with(folder, name, suffix);
}

static int sync_folder(const char *folder)
{
	int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (fd < 0)
		return errno;

	/* Some file systems cannot sync a folder, and need not. */
	int error = fsync(fd) < 0 && errno != EINVAL ? errno : 0;

	close(fd);
	return error;
}

static int make_folders(const char *folder)
{
	struct path path = path_in(folder, "");
	int error = 0;

	for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		error = mkdir(path.text, 0750) < 0 ? errno : 0;
		if (!error)
			sync_folder(path_in(path.text, "..").text);
		*slash = '/';
	}
	return error;
}

int folder_lock(const char *folder, int *fd)
{
	struct stat named, held;

	if (stat(folder, &named) < 0) {
		int error = make_folders(folder);

		if (stat(folder, &named) < 0)
			return error ? error : errno;
	}
	if (*fd >= 0) {
		if (fstat(*fd, &held) == 0 && held.st_dev == named.st_dev &&
		    held.st_ino == named.st_ino)
			return 0;
		close(*fd);
	}

	/* The folder itself, because a read-only disk has no room for a lock file. */
	*fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (*fd < 0)
		return errno;
	if (flock(*fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
		return 0;
	close(*fd);
	*fd = -1;
	return EWOULDBLOCK;
}

static int write_synced(const char *path, const char *bytes, size_t size)
{
	int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0640);
	int error = fd < 0 ? errno : 0;

	while (!error && size) {
		ssize_t written = write(fd, bytes, size);

		if (written < 0) {
			error = errno == EINTR ? 0 : errno;
			continue;
		}
		bytes += written;
		size -= written;
	}
	if (!error && fsync(fd) < 0)
		error = errno;
	if (fd >= 0)
		close(fd);
	if (error)
		unlink(path);
	return error;
}

static int put_in_place(const char *folder, const char *name)
{
	if (rename(path_with(folder, name, NEW_SUFFIX).text, path_in(folder, name).text) < 0)
		return errno;
	return sync_folder(folder);
}

int folder_write(const char *folder, const char *name, const void *bytes, size_t size)
{
	int error = write_synced(path_with(folder, name, NEW_SUFFIX).text, bytes, size);

	return error ? error : put_in_place(folder, name);
}

static bool exists(struct path path)
{
	return access(path.text, F_OK) == 0;
}

int folder_set_aside(const char *folder, const char *name)
{
	/* The log goes last: the database without it might pass for a good one. */
	static const char *const suffixes[] = { "", "-wal" };
	int number = 1;

	unlink(path_with(folder, name, "-shm").text);
	if (!exists(path_in(folder, name)) && !exists(path_with(folder, name, "-wal")))
		return 0;
	while (exists(numbered_path(folder, "damaged", number, "")) ||
	       exists(numbered_path(folder, "damaged", number, "-wal"))) {
		if (++number > SET_ASIDE_MAX)
			return EMLINK;
	}
	for (size_t i = 0; i < ARRAY_LENGTH(suffixes); i++) {
		struct path from = path_with(folder, name, suffixes[i]);
		struct path to = numbered_path(folder, "damaged", number, suffixes[i]);

		if (rename(from.text, to.text) == 0)
			log_warning("%s is set aside as %s", from.text, to.text);
		else if (errno != ENOENT)
			return errno;
	}
	return sync_folder(folder);
}

int folder_keep_replaced(const char *folder, const void *bytes, size_t size)
{
	int error = write_synced(path_with(folder, REPLACED_FILE, NEW_SUFFIX).text, bytes, size);

	if (error)
		return error;
	for (int number = REPLACED_MAX; number > 1; number--)
		rename(numbered_path(folder, "replaced", number - 1, "").text,
		       numbered_path(folder, "replaced", number, "").text);
	return put_in_place(folder, REPLACED_FILE);
}
