/*
 * The typeface that is built into the program, and any others that it is given: their measures, and
 * glyphs fitted to whole pixels.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/typefaces.h"
#include "view/render/sprite.h"

struct font;

/* Lengths are in heights of a capital letter, and y is up from the baseline. */
struct glyph {
	uint16_t face;  /* 0 for the built-in one */
	uint16_t index; /* 0, drawn as a box, for a character that no face has */
	float before, width, after;
	float bottom, top;
};

struct font *font_create(void);
void font_destroy(struct font *font);
FT_Library font_library(const struct font *font);

/* A request for typefaces ends its own files with this one. */
struct font_file font_built_in(void);

/* Whether it is a font of outlines, with Unicode's characters. */
bool font_is_usable(struct font_file file);

/* They stay the caller's. Draw lists that were made before must not be painted afterwards. */
void font_use_typefaces(struct font *font, struct typefaces *typefaces);

/* NULL when there are none. */
struct typefaces *font_typefaces(const struct font *font);

/* Of the built-in face. */
struct glyph font_glyph(struct font *font, uint32_t character);
float font_kerning(struct font *font, uint32_t left, uint32_t right);

/* Of the typefaces in use, with its spacing as it was shaped. */
struct glyph font_shaped_glyph(struct font *font, const struct shaped_glyph *shaped);

/* Stretches the glyph to fill the sprite, so it never leaves it. */
void font_render(struct font *font, const struct sprite_key *key, const struct mask *mask);
