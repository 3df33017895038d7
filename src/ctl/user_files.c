/* Reading and writing the files that the user names. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ctl/ctl.h"

bool path_is_standard(const char *path)
{
	return strcmp(path, "-") == 0;
}

void *user_file_read(const char *path, size_t limit, const char *kind, size_t *size)
{
	FILE *file = path_is_standard(path) ? stdin : fopen(path, "rbe");
	void *bytes = file ? malloc(limit + 1) : NULL;

	*size = bytes ? fread(bytes, 1, limit + 1, file) : 0;

	bool failed = !bytes || ferror(file);

	if (failed)
		ctl_fail("cannot read %s: %s", path, strerror(errno));
	else if (*size > limit)
		ctl_fail("%s: too large to be %s", path, kind);
	if (file && file != stdin)
		fclose(file);
	if (!failed && *size <= limit)
		return bytes;
	free(bytes);
	return NULL;
}

/* Each of these returns 0 or -errno. */
static int write_all(int fd, const char *bytes, size_t size)
{
	for (size_t done = 0; done < size;) {
		ssize_t count = write(fd, bytes + done, size - done);

		if (count < 0)
			return -errno;
		done += (size_t)count;
	}
	return 0;
}

int64_t user_file_copy(const char *path, int to, int64_t limit, const char *kind)
{
	int from = path_is_standard(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
	int error = from < 0 ? -errno : 0;
	char block[1 << 16];
	struct stat file;
	/* A device, such as /dev/zero, is refused without reading up to the limit. */
	bool endless =
		from >= 0 && fstat(from, &file) == 0 &&
		(file.st_size > limit || (S_ISCHR(file.st_mode) && read(from, block, 1) > 0));
	int64_t size = endless ? limit + 1 : 0;

	for (ssize_t count = 1; !error && count > 0 && size <= limit; size += count) {
		count = read(from, block, sizeof(block));
		error = count < 0 ? -errno : write_all(to, block, (size_t)count);
	}
	if (from > STDIN_FILENO)
		close(from);
	if (error)
		ctl_fail("cannot read %s: %s", path, strerror(-error));
	else if (size > limit)
		ctl_fail("%s: too large to be %s", path, kind);
	return error || size > limit ? -1 : size;
}

/* Bytes, or a function that writes them. */
struct contents {
	const void *bytes;
	size_t size;
	bool (*fill)(int fd, void *data);
	void *data;
};

static int write_contents(int fd, const struct contents *contents)
{
	if (contents->fill)
		return contents->fill(fd, contents->data) ? 0 : -ECANCELED;
	return write_all(fd, contents->bytes, contents->size);
}

static int write_in_place(const char *path, const struct contents *contents)
{
	int fd = open(path, O_WRONLY | O_CLOEXEC);

	if (fd < 0)
		return -errno;

	int error = write_contents(fd, contents);

	close(fd);
	return error;
}

static void sync_folder_of(char *path)
{
	int fd = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (fd < 0)
		return;
	fsync(fd);
	close(fd);
}

static int replace(const char *path, mode_t mode, const struct contents *contents)
{
	const char *slash = strrchr(path, '/');
	char temporary[PATH_MAX + 32];

	snprintf(temporary, sizeof(temporary), "%.*s.tetrominoctl-XXXXXX",
		 slash ? (int)(slash - path + 1) : 0, path);

	int fd = mkostemp(temporary, O_CLOEXEC);

	if (fd < 0)
		return -errno;
	/* A FAT stick has no modes, and is a good place for a backup all the same. */
	fchmod(fd, mode);

	int error = write_contents(fd, contents);

	if (!error && (fsync(fd) < 0 || rename(temporary, path) < 0))
		error = -errno;
	close(fd);
	if (error)
		unlink(temporary);
	else
		sync_folder_of(temporary);
	return error;
}

static int write_named(const char *path, const struct contents *contents)
{
	char target[PATH_MAX];
	struct stat file;

	if (stat(path, &file) < 0) {
		mode_t mask = umask(0);

		umask(mask);
		return replace(path, 0666 & ~mask, contents);
	}
	/* A pipe or a device must stay what it is, and a link must keep leading to the file. */
	if (!S_ISREG(file.st_mode))
		return write_in_place(path, contents);
	if (access(path, W_OK) < 0 || !realpath(path, target))
		return -errno;
	return replace(target, file.st_mode & 0777, contents);
}

static bool write_file(const char *path, const struct contents *contents)
{
	if (path_is_standard(path) && isatty(STDOUT_FILENO)) {
		ctl_fail("this is not text, so it cannot go to a terminal; name a file");
		return false;
	}

	int error = path_is_standard(path) ? write_contents(STDOUT_FILENO, contents)
					   : write_named(path, contents);

	if (error && error != -ECANCELED)
		ctl_fail("cannot write %s: %s", path, strerror(-error));
	return !error;
}

bool user_file_write(const char *path, const void *bytes, size_t size)
{
	return write_file(path, &(struct contents){ bytes, size });
}

bool user_file_write_with(const char *path, bool (*fill)(int fd, void *data), void *data)
{
	return write_file(path, &(struct contents){ .fill = fill, .data = data });
}
