#include "linux/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <libgen.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "base/util.h"

#define MEGABYTE ((size_t)1024 * 1024)

static int read_failed(struct file_text *file, int error, const char *cause)
{
	free(file->text);
	*file = (struct file_text){ 0 };
	COPY_TEXT(file->cause, cause ? cause : strerror(error));
	return -error;
}

static int read_too_large(struct file_text *file, size_t limit)
{
	char cause[64];

	if (limit && limit % MEGABYTE == 0)
		snprintf(cause, sizeof(cause), "the file is larger than %zu MB", limit / MEGABYTE);
	else
		snprintf(cause, sizeof(cause), "the file is larger than %zu bytes", limit);
	return read_failed(file, EFBIG, cause);
}

/* Reads to the end, since the file may have grown since it was measured. */
static int read_all(int fd, size_t expected, size_t limit, struct file_text *file)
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
				return 0;
			}
			file->size += (size_t)count;
			if (file->size > limit)
				return read_too_large(file, limit);
		}
	}
}

int file_read(const char *path, size_t limit, struct file_text *file)
{
	struct stat status;

	*file = (struct file_text){ 0 };
	/* Check before opening, since opening a device can have side effects. */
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

	int error = read_all(fd, (size_t)status.st_size, limit, file);

	close(fd);
	return error;
}

/* Replaces the file's bytes by UTF-8. Returns 0 or -errno. */
static int convert_utf16(struct file_text *file, const char *encoding)
{
	iconv_t converter = iconv_open("UTF-8", encoding);
	size_t left = file->size, room = file->size * 2;
	char *from = file->text, *text, *to;

	if ((intptr_t)converter == -1)
		return -errno;
	to = text = calloc(room + 1, 1);
	/* iconv stops at a broken character, which is no fault if it stands in a comment. */
	while (text && iconv(converter, &from, &left, &to, &room) == (size_t)-1) {
		size_t broken = left < 2 ? left : 2;

		from += broken;
		left -= broken;
		*to++ = '\xff';
		room--;
	}
	iconv_close(converter);
	if (!text)
		return -ENOMEM;
	free(file->text);
	file->text = text;
	file->size = (size_t)(to - text);
	return 0;
}

int file_read_text(const char *path, size_t limit, struct file_text *file)
{
	static const char mark[] = "\xef\xbb\xbf";
	int error = file_read(path, limit, file);

	if (error < 0)
		return error;
	/* UTF-16 starts with a letter of which one byte is zero, or with its mark. */
	if (file->size >= 2 && file->size % 2 == 0 && !file->text[0] != !file->text[1])
		error = convert_utf16(file, file->text[0] ? "UTF-16LE" : "UTF-16BE");
	else if (strncmp(file->text, "\xff\xfe", 2) == 0 || strncmp(file->text, "\xfe\xff", 2) == 0)
		error = convert_utf16(file, "UTF-16");
	if (error < 0)
		return read_failed(file, -error, NULL);
	if (strncmp(file->text, mark, strlen(mark)) == 0) {
		file->size -= strlen(mark);
		memmove(file->text, file->text + strlen(mark), file->size + 1);
	}
	return 0;
}

int file_names_compare(const char *a, const char *b)
{
	char first[NAME_MAX + 1], second[NAME_MAX + 1];

	COPY_TEXT(first, a);
	COPY_TEXT(second, b);
	text_lower(first);
	text_lower(second);
	return strverscmp(first, second);
}

void file_locate(const char *in_build, const char *installed, char path[PATH_MAX])
{
	char program[PATH_MAX] = "";
	bool known = readlink("/proc/self/exe", program, sizeof(program) - 1) > 0;
	/* A build has its programs in src/FOLDER/. */
	const char *top = dirname(dirname(dirname(program)));

	snprintf(path, PATH_MAX, "%s/build.ninja", top);
	if (known && access(path, F_OK) == 0)
		snprintf(path, PATH_MAX, "%s/%s", top, in_build);
	else
		snprintf(path, PATH_MAX, "%s", installed);
}

const char *path_name(const char *path)
{
	return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

void file_find(const char *path, char found[PATH_MAX])
{
	const char *name = path_name(path);
	int folder_length = (int)(name - path);
	struct dirent **entries;
	int count;

	snprintf(found, PATH_MAX, "%.*s.", folder_length, path);
	count = access(path, F_OK) == 0 ? -1 : scandir(found, &entries, NULL, alphasort);
	snprintf(found, PATH_MAX, "%s", path);
	if (count < 0)
		return;
	/* Backwards, so that the first in order wins. */
	while (count-- > 0) {
		const char *entry = entries[count]->d_name;

		if (strncasecmp(entry, name, strlen(name)) == 0 &&
		    (!entry[strlen(name)] || strcasecmp(entry + strlen(name), ".txt") == 0))
			snprintf(found, PATH_MAX, "%.*s%s", folder_length, path, entry);
		free(entries[count]);
	}
	free(entries);
}

/* A NULL suffix asks for folders. */
static bool is_listed(DIR *folder, const char *name, const char *suffix)
{
	size_t length = strlen(name), suffix_length = suffix ? strlen(suffix) : 0;
	struct stat status;

	if (name[0] == '.' || name[0] == '#' || name[length - 1] == '~')
		return false;
	if (!suffix)
		return fstatat(dirfd(folder), name, &status, 0) == 0 && S_ISDIR(status.st_mode);
	if (length < suffix_length || strcasecmp(name + length - suffix_length, suffix) != 0)
		return false;
	/* A broken link is listed, so that reading it reports the fault. */
	return fstatat(dirfd(folder), name, &status, 0) < 0 || !S_ISDIR(status.st_mode);
}

static int compare_names(const void *a, const void *b)
{
	return strcmp(*(char *const *)a, *(char *const *)b);
}

static int collect_names(DIR *folder, const char *suffix, int limit, struct file_list *list)
{
	list->names = calloc((size_t)limit + 1, sizeof(*list->names));
	if (!list->names)
		return -ENOMEM;
	for (;;) {
		errno = 0;

		const struct dirent *entry = readdir(folder);

		if (!entry)
			return -errno;
		if (!is_listed(folder, entry->d_name, suffix))
			continue;
		if (list->count == limit)
			return -E2BIG;
		list->names[list->count] = strdup(entry->d_name);
		if (!list->names[list->count])
			return -ENOMEM;
		list->count++;
	}
}

int file_list_read(const char *folder, const char *suffix, int limit, struct file_list *list)
{
	*list = (struct file_list){ 0 };

	DIR *stream = opendir(folder);
	int error = stream ? collect_names(stream, suffix, limit, list) : -errno;

	if (stream)
		closedir(stream);
	if (list->count > 1)
		qsort(list->names, (size_t)list->count, sizeof(*list->names), compare_names);
	if (error == 0 || error == -ENOENT)
		return 0;
	file_list_finish(list);
	if (error == -E2BIG)
		snprintf(list->cause, sizeof(list->cause), "the folder has more than %d files",
			 limit);
	else
		COPY_TEXT(list->cause, strerror(-error));
	return error;
}

int file_list_folders(const char *folder, int limit, struct file_list *list)
{
	return file_list_read(folder, NULL, limit, list);
}

void file_list_finish(struct file_list *list)
{
	for (int i = 0; i < list->count; i++)
		free(list->names[i]);
	free(list->names);
	list->names = NULL;
	list->count = 0;
}
