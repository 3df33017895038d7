#include "linux/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"

#define MEGABYTE ((size_t)1024 * 1024)

static bool read_failed(struct file_text *file, int error, const char *cause)
{
	free(file->text);
	*file = (struct file_text){ .error = error };
	COPY_TEXT(file->cause, cause ? cause : strerror(error));
	return false;
}

static bool read_too_large(struct file_text *file, size_t limit)
{
	char cause[64];

	if (limit && limit % MEGABYTE == 0)
		snprintf(cause, sizeof(cause), "the file is larger than %zu MB", limit / MEGABYTE);
	else
		snprintf(cause, sizeof(cause), "the file is larger than %zu bytes", limit);
	return read_failed(file, EFBIG, cause);
}

/* Reads to the end, since the file may have grown since it was measured. */
static bool read_all(int fd, size_t expected, size_t limit, struct file_text *file)
{
	for (size_t room = expected + 1;; room = file->size * 2 + 1) {
		char *larger = realloc(file->text, room);

		if (!larger)
			return read_failed(file, ENOMEM, NULL);
		file->text = larger;
		while (file->size < room) {
			ssize_t count = read(fd, file->text + file->size, room - file->size);

			if (count < 0)
				return read_failed(file, errno, NULL);
			if (count == 0) {
				file->text[file->size] = '\0';
				return true;
			}
			file->size += (size_t)count;
			if (file->size > limit)
				return read_too_large(file, limit);
		}
	}
}

bool file_read(const char *path, size_t limit, struct file_text *file)
{
	struct stat status;

	*file = (struct file_text){ 0 };
	/* Judged before opening, since opening a device can do things. */
	if (stat(path, &status) < 0)
		return read_failed(file, errno, NULL);
	if (S_ISDIR(status.st_mode))
		return read_failed(file, EISDIR, "this is a folder, not a file");
	if (!S_ISREG(status.st_mode))
		return read_failed(file, EINVAL, "this is not a regular file");
	if ((uintmax_t)status.st_size > limit)
		return read_too_large(file, limit);

	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);

	if (fd < 0)
		return read_failed(file, errno, NULL);

	bool complete = read_all(fd, (size_t)status.st_size, limit, file);

	close(fd);
	return complete;
}

static bool is_listed(DIR *folder, const char *name, const char *suffix)
{
	size_t length = strlen(name), suffix_length = strlen(suffix);
	struct stat status;

	if (name[0] == '.' || name[0] == '#' || name[length - 1] == '~')
		return false;
	if (length < suffix_length || strcasecmp(name + length - suffix_length, suffix) != 0)
		return false;
	/* A broken link is listed, so that reading it reports the fault. */
	return fstatat(dirfd(folder), name, &status, 0) < 0 || !S_ISDIR(status.st_mode);
}

static int compare_names(const void *a, const void *b)
{
	return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Returns 0 or an errno. */
static int collect_names(DIR *folder, const char *suffix, int limit, struct file_list *list)
{
	list->names = calloc((size_t)limit + 1, sizeof(*list->names));
	if (!list->names)
		return ENOMEM;
	for (;;) {
		errno = 0;

		const struct dirent *entry = readdir(folder);

		if (!entry)
			return errno;
		if (!is_listed(folder, entry->d_name, suffix))
			continue;
		if (list->count == limit)
			return E2BIG;
		list->names[list->count] = strdup(entry->d_name);
		if (!list->names[list->count])
			return ENOMEM;
		list->count++;
	}
}

bool file_list_read(const char *folder, const char *suffix, int limit, struct file_list *list)
{
	*list = (struct file_list){ 0 };

	DIR *stream = opendir(folder);
	int error = stream ? collect_names(stream, suffix, limit, list) : errno;

	if (stream)
		closedir(stream);
	if (list->count > 1)
		qsort(list->names, (size_t)list->count, sizeof(*list->names), compare_names);
	if (error == 0 || error == ENOENT)
		return true;
	file_list_finish(list);
	list->error = error;
	if (error == E2BIG)
		snprintf(list->cause, sizeof(list->cause), "the folder has more than %d files",
			 limit);
	else
		COPY_TEXT(list->cause, strerror(error));
	return false;
}

void file_list_finish(struct file_list *list)
{
	for (int i = 0; i < list->count; i++)
		free(list->names[i]);
	free(list->names);
	list->names = NULL;
	list->count = 0;
}
