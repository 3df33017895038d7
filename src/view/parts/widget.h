/* Text styles, panels and meters that screens share. */
#pragma once

#include "phrases/phrases.h"
#include "view/render/typeset.h"

static inline struct text_style style_label(uint32_t colour)
{
	return (struct text_style){ 5, ink_flat(colour), FACE_LABEL, ALIGN_CENTRE };
}

static inline struct text_style style_plain(float size, uint32_t colour)
{
	return (struct text_style){ size, ink_flat(colour), FACE_PLAIN, ALIGN_CENTRE };
}

static inline struct text_style style_shadowed(float size, uint32_t colour)
{
	return (struct text_style){ size, ink_flat(colour), FACE_SHADOWED, ALIGN_CENTRE };
}

static inline struct text_style style_display(float size, uint32_t colour)
{
	return (struct text_style){ size, ink_bright(colour), FACE_DISPLAY, ALIGN_CENTRE };
}

static inline struct text_style aligned(struct text_style style, enum text_align align)
{
	style.align = align;
	return style;
}

/* From 0 to 1 and back in a few steps, so that what it colours is not repainted every frame. */
float pulse(const struct canvas *canvas, int period);

/* How far something that is `age` ticks old has come in; at once when motion is reduced. */
float arrival(const struct canvas *canvas, int64_t age, int ticks);

/* Dark glass with a lit rim. */
void draw_panel(struct canvas *canvas, struct box box, uint32_t colour);

/* A panel that glows, for the one thing that matters on a screen. */
void draw_card(struct canvas *canvas, struct box box, uint32_t colour);

/* A glossy bar of solid colour. */
void draw_pill(struct canvas *canvas, struct box box, uint32_t colour);

void draw_meter(struct canvas *canvas, struct box box, float full, uint32_t colour);

/* Display type between two runs of blocks. */
void draw_heading(struct canvas *canvas, struct box box, uint32_t colour, const char *text);

/* "Press Start" or "Insert coin", between two arrows. */
void draw_prompt(struct canvas *canvas, const struct cabinet *cabinet, struct box box);

/* The seconds left, in a ring that turns red near the end. */
void draw_countdown(struct canvas *canvas, struct box box, int ticks_left);

/* A label at the left and its value at the right. */
void draw_fact(struct canvas *canvas, struct box box, const char *label, const char *value);
