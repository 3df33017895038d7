/* The files of the state folder. Functions that return an int give 0 or an errno. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#define DATABASE_FILE "tetrominos.db"
#define COPY_FILE "last-good.db"
#define REPLACED_FILE "replaced-1.db"

#define SET_ASIDE_MAX 20
#define REPLACED_MAX 3

struct path {
	char text[PATH_MAX];
};

struct path path_in(const char *folder, const char *name);

/*
 * Makes the folder if need be and locks it, unless `*fd` (-1 at first) holds that lock already.
 * EWOULDBLOCK if another daemon has it.
 */
int folder_lock(const char *folder, int *fd);

/* After a power cut the file is the old one or the new one, whole. */
int folder_write(const char *folder, const char *name, const void *bytes, size_t size);

/* Renames a database and its log, if there, to damaged-N.db. EMLINK after SET_ASIDE_MAX. */
int folder_set_aside(const char *folder, const char *name);

/* Writes REPLACED_FILE, moving the earlier ones up by one. */
int folder_keep_replaced(const char *folder, const void *bytes, size_t size);
