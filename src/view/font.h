/* The one typeface, built into the program: its measures, and glyphs fitted to whole pixels. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/picture.h"
#include "view/sprite.h"

struct font;

/* Lengths are in heights of a capital letter, and y is up from the baseline. */
struct glyph {
	uint16_t index; /* 0, drawn as a box, for a character that the font lacks */
	float before, width, after;
	float bottom, top;
};

struct font *font_create(void);
void font_destroy(struct font *font);
FT_Library font_library(const struct font *font);

struct glyph font_glyph(struct font *font, uint32_t character);
float font_kerning(struct font *font, uint32_t left, uint32_t right);

/*
 * The pixels that a glyph covers at the sizes in `key`, from the left end of its ink on the
 * baseline, y down. Drawing never leaves them, which is what keeps text inside its box.
 */
struct rect font_glyph_extent(const struct glyph *glyph, const struct sprite_key *key);

void font_render(struct font *font, const struct sprite_key *key, const struct mask *mask);
