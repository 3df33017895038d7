/*
 * Text as a row of glyphs. What the built-in face can draw letter by letter needs nothing more; the
 * rest is shaped by the font's typefaces, and remembered.
 */
#pragma once

#include "view/render/font.h"

struct lettering;

struct lettered_text {
	int count;
	const struct lettered_glyph {
		struct glyph glyph; /* kerned */
		uint16_t byte;      /* where its cluster starts in the text */
		bool digit;
	} * glyphs;            /* from left to right */
	int length;            /* of the text, up to SHAPED_BYTES_MAX */
	const uint8_t *breaks; /* an enum line_break for each byte */
	float digit_width;
	bool built_in; /* every glyph is of the built-in face */
	bool attached; /* some glyph must keep its exact place beside another */
};

/* The characters that were seen and are not plain letters of the built-in face. */
struct wanted_characters {
	struct character_set set;
	bool unmet; /* one is new, and the typefaces lack it; the reader clears this */
};

/* It owns a font. NULL when out of memory. */
struct lettering *lettering_create(void);
void lettering_destroy(struct lettering *lettering);
struct font *lettering_font(const struct lettering *lettering);

/* As font_use_typefaces(). */
void lettering_use_typefaces(struct lettering *lettering, struct typefaces *typefaces);

/* Takes UTF-8, valid or not. The result is good until the next call. */
const struct lettered_text *letter_text(struct lettering *lettering, const char *text);

struct wanted_characters *lettering_wanted(struct lettering *lettering);

/* Notes the text's characters as letter_text() does. Returns the first that no face has, or 0. */
uint32_t lettering_want(struct lettering *lettering, const char *text);
