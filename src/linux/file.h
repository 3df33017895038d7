/*
 * Reading files and folders. These block, so after start-up they belong on a worker. Those that can
 * fail return 0 or -errno, and put the error in `cause` in plain words, without the path.
 */
#pragma once

#include <limits.h>
#include <stddef.h>

struct file_text {
	char *text; /* with a zero after its last byte; the caller frees it */
	size_t size;
	char cause[96];
};

/* Takes regular files only, and refuses one over `limit` bytes unread, with -EFBIG. */
int file_read(const char *path, size_t limit, struct file_text *file);

/*
 * Reads an owner's file, saved in UTF-8 or UTF-16, as UTF-8 without a byte-order mark. Bytes that
 * are not valid stay invalid, so that the parser can name their line.
 */
int file_read_text(const char *path, size_t limit, struct file_text *file);

/*
 * Gives the path under which an owner really saved `path`: in another letter case, or with the .txt
 * that Notepad adds. That is `path` itself if it exists, or if nothing like it does.
 */
void file_find(const char *path, char found[PATH_MAX]);

/*
 * Finds one of our own files or folders. A program that runs from a build gets `in_build`, under
 * that build's top; any other gets `installed`.
 */
void file_locate(const char *in_build, const char *installed, char path[PATH_MAX]);

/* What follows the last slash. */
const char *path_name(const char *path);

/* As a file manager sorts them: 2 comes before 10, and letter case does not matter. */
int file_names_compare(const char *a, const char *b);

struct file_list {
	char **names; /* without the folder, in byte order */
	int count;
	char cause[96];
};

/*
 * Lists the names that end in `suffix`, in any letter case ("" for all), leaving out folders,
 * hidden files and editors' backups. A missing folder is an empty list; more than `limit` names
 * is an error.
 */
int file_list_read(const char *folder, const char *suffix, int limit, struct file_list *list);

/* Likewise, the folders in it. */
int file_list_folders(const char *folder, int limit, struct file_list *list);
void file_list_finish(struct file_list *list);
