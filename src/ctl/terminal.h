/* Drawing on the terminal through ncurses, as well as its colours and characters allow. */
#pragma once

#include <stdbool.h>

#include "base/util.h"
#include "engine/piece.h"

/* These follow the pieces' enum colour, so that either can be used as ink. */
enum terminal_ink {
	INK_BACKDROP = COLOUR_COUNT,
	INK_WELL,
	INK_DANGER,
	INK_FRAME,
	INK_DIM,
	INK_TEXT,
	INK_ACCENT,
	INK_ALERT,
	INK_LCD,
	INK_LCD_DARK,
	INK_COUNT,
};

enum tile {
	TILE_EMPTY,
	TILE_GHOST,
	TILE_BLOCK,
	TILE_GEM,
};

struct size {
	int columns, rows;
};

/* False if ncurses cannot drive this terminal. */
bool terminal_open(void);
void terminal_close(void);

/* Starts a new picture, which refresh() shows, and returns the terminal's size. */
struct size terminal_begin(void);

/* Text is made safe, and cut to fit its field, which it fills with `paper`. */
struct field_style {
	int width;
	char align; /* l, c or r */
	int ink, paper;
};

static inline struct field_style plain_field(int width, char align, int ink)
{
	return (struct field_style){ width, align, ink, INK_BACKDROP };
}

void terminal_text(int x, int y, struct field_style style, const char *format, ...) PRINTF_LIKE(4);

/* A square of `scale` rows and twice as many columns. */
void terminal_tile(int x, int y, int scale, enum tile tile, int ink, int paper);

/* One character that shows two small squares, one above the other. */
void terminal_halves(int x, int y, int upper, int lower, int paper);

/* Walls to the left and right of the area, and a floor under it. */
void terminal_frame(int x, int y, struct size inside, int ink);
