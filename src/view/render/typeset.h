/* Text that always fits its box: it narrows, then shrinks, and is never cut. */
#pragma once

#include "view/render/canvas.h"

/* Capitals are at least this many pixels high unless the box forces them smaller. */
#define TEXT_LEGIBLE_CAP 7

#define TEXT_LINE_MAX 512 /* bytes */

enum text_face {
	FACE_PLAIN,
	FACE_LABEL,    /* spaced out, for a few small capitals */
	FACE_SHADOWED, /* for text straight on the backdrop */
	FACE_DISPLAY,  /* heavy and leaning, with an outline and a shadow */
};

enum text_align {
	ALIGN_CENTRE,
	ALIGN_LEFT,
	ALIGN_RIGHT,
};

struct text_style {
	float size; /* the height of a capital */
	struct ink ink;
	enum text_face face;
	enum text_align align;
};

/* Told of each line that is drawn, in pixels, so that tests can check a screen's layout. */
struct text_watch {
	void (*seen)(void *context, const char *text, struct rect box, struct rect ink, int cap);
	void *context;
};

/* One line of UTF-8, its capitals centred in the box's height. Digits all have one width. */
void draw_text(struct canvas *canvas, struct box box, struct text_style style, const char *text);

PRINTF_LIKE(4)
void draw_textf(struct canvas *canvas, struct box box, struct text_style style, const char *format,
		...);

/* Breaks the text into as many lines as suit the box, where its language allows. */
void draw_paragraph(struct canvas *canvas, struct box box, struct text_style style,
		    const char *text);

/* The width of a line that is not squeezed. */
float text_width(struct canvas *canvas, struct text_style style, const char *text);
