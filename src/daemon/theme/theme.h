/* A theme and a language, as read from the disk. Reading blocks. */
#pragma once

#include <limits.h>

#include "base/text.h"
#include "base/translations.h"
#include "base/typefaces.h"
#include "cabinet/looks.h"
#include "daemon/theme/theme_pictures.h"
#include "daemon/theme/theme_sounds.h"
#include "linux/child.h"

#define THEME_FONTS_MAX (OWN_TYPEFACES_MAX - 1)
#define THEME_FONT_BYTES_MAX ((size_t)32 * 1024 * 1024)
#define THEME_REPORT_MAX 8192
#define UPLOADED_LOGO "logo" /* in the state folder; it takes the place of any theme's */

struct theme_request {
	const char *config_path;
	const char *state_dir; /* or NULL */
	char name[SETTING_NAME_MAX];
	char language[SETTING_LANGUAGE_MAX];
	bool hasty; /* files that are slow to check are taken on trust, or left out */
	struct good_pictures good_pictures;
};

struct theme_fonts {
	int count;
	char names[THEME_FONTS_MAX][NAME_MAX + 1];
	char folder[PATH_MAX];
};

struct theme {
	struct theme_request request;
	char folder[PATH_MAX]; /* "" if there is none, as for the default */
	struct looks looks;

	struct translations *shipped, *own; /* either may be NULL */
	char characters[16384];             /* each that they use beyond ASCII, once */
	struct theme_fonts fonts;
	struct theme_sounds *sounds; /* NULL if it has none */
	struct theme_pictures pictures;
	bool unchecked; /* it was read in haste, and should be read again */

	struct text report; /* a line of FILE:LINE: cause for each thing that was left out */
	char report_bytes[THEME_REPORT_MAX];
};

/* NULL only when out of memory. */
struct theme *theme_read(const struct theme_request *request);

/* Whether the file could serve as a logo. It blocks. */
bool theme_check_logo(const char *path, struct cause *cause);

/* Takes NULL. */
void theme_destroy(struct theme *theme);

/* NULL for English. */
static inline const struct language *theme_language(const struct theme *theme)
{
	const struct translations *first = theme->own ? theme->own : theme->shipped;

	return first ? &first->language : NULL;
}
