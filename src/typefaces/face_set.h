/* What lies behind a struct typefaces. */
#pragma once

#include <fribidi.h>
#include <hb.h>
#include <linebreak.h>
#include <thai/thbrk.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/typefaces.h"

/* The characters of one text, in the order in which they are written. */
struct characters {
	int count;
	uint32_t codes[SHAPED_BYTES_MAX];
	uint16_t bytes[SHAPED_BYTES_MAX];
	hb_script_t scripts[SHAPED_BYTES_MAX];
	uint8_t faces[SHAPED_BYTES_MAX];
	FriBidiLevel levels[SHAPED_BYTES_MAX];
	FriBidiStrIndex from_left[SHAPED_BYTES_MAX];
};

struct face_set {
	struct typefaces typefaces;
	FT_Library library;
	hb_font_t *fonts[TYPEFACES_MAX];
	hb_language_t language;
	hb_buffer_t *buffer;
	__typeof__(set_linebreaks_utf32) *break_lines;
	ThBrk *thai_words; /* NULL unless Thai was wanted */
	struct characters characters;
	struct shaped_text shaped;
};

/* shaping.c */
bool face_set_has(const struct typefaces *typefaces, uint32_t character);
const struct shaped_text *face_set_shape(struct typefaces *typefaces, const char *text);
