/* A theme's theme.conf: its title and colours. */
#pragma once

#include "base/problem.h"
#include "engine/rules.h"

#define THEME_TITLE_CHARACTERS 40
#define THEME_TITLE_SIZE (THEME_TITLE_CHARACTERS * 4 + 1)

/* In place of a colour, which is otherwise opaque ARGB. */
#define THEME_COLOUR_DEFAULT 0
#define THEME_COLOUR_NONE 1 /* only for the sign */

enum theme_colour {
	THEME_ACCENT,
	THEME_PROMPT,
	THEME_PANELS,
	THEME_BACKGROUND,
	THEME_SIGN,
	THEME_PIECES, /* one for each tetromino, in the engine's order */
	THEME_COLOUR_COUNT = THEME_PIECES + TETROMINO_COUNT,
};

/* All zero is the default. */
struct theme_style {
	char title[THEME_TITLE_SIZE];
	uint32_t colours[THEME_COLOUR_COUNT];
};

/* On false, `problems` has grown, and the style has what the good lines gave. */
bool theme_file_parse(struct theme_style *style, const char *text, size_t size,
		      struct problems *problems);
