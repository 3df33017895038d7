/* What the daemon has found of languages and themes, and of the theme in use. */
#pragma once

#include "base/own_picture.h"
#include "settings/settings.h"
#include "settings/theme_file.h"

#define LOOKS_MAX 32
#define THEME_PICTURES_MAX 32 /* backdrops, and as many slides */

/* A file that is decoded whenever it is about to be shown. */
struct picture_file {
	const char *path;
	uint32_t stamp; /* changes with the file */
};

struct picture_files {
	int count;
	struct picture_file list[THEME_PICTURES_MAX];
};

struct logo {
	bool present;
	struct logo_size {
		const uint32_t *pixels; /* premultiplied ARGB */
		int width, height;
	} sizes[LOGO_SIZES]; /* as struct logo_header describes them */
	bool is_dark;
	uint32_t stamp;
};

/* All zero is the default. What it points to lasts until it is replaced. */
struct artwork {
	struct theme_style style;
	struct logo logo;
	struct picture_files backdrops, slides;
};

struct looks {
	int language_count, theme_count;
	int language; /* the one in use */
	struct language_choice {
		char code[SETTING_LANGUAGE_MAX];
		char name[48]; /* in itself */
	} languages[LOOKS_MAX];
	char themes[LOOKS_MAX][SETTING_NAME_MAX]; /* the default is first */
	struct artwork artwork;
};
