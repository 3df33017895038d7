/* What the readers of a theme's parts share. */
#pragma once

#include "daemon/theme/theme.h"

/* theme_files.c */

/* A file or folder of data/, where it is installed or in the build that we run from. */
void find_shipped(const char *name, char path[PATH_MAX]);

void find_decoder(char path[PATH_MAX]);

/* In the theme's folder, as the owner saved it. Returns whether it is there. */
bool theme_find(const struct theme *theme, const char *name, char path[PATH_MAX]);

/* Whether it is a note, a licence or what a file manager leaves, and so no fault in any folder. */
bool theme_is_stray(const char *name);

PRINTF_LIKE(4)
void theme_complain(struct theme *theme, const char *path, int line, const char *format, ...);

/*
 * Runs tetrominos-decode on a file, and reports its faults. `more` ends with NULL. After true, the
 * caller finishes `result`.
 */
bool theme_decode(struct theme *theme, const char *kind, const char *path, const char *const *more,
		  struct child_result *result);

/* theme_languages.c */
void theme_read_languages(struct theme *theme);

/* theme_sounds.c */
void theme_read_sounds(struct theme *theme);

/* theme_unused.c */
void theme_report_unused(struct theme *theme);
