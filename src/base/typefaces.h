/*
 * The fonts beyond the built-in one, and the shaping of any script with them. The code is a module
 * in typefaces/, which a cabinet loads only when some text needs it: its libraries cost over a
 * megabyte.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TYPEFACES_MAX 32
#define OWN_TYPEFACES_MAX 9

/* Longer text is not shaped. It holds any setting's value. */
#define SHAPED_BYTES_MAX 1535

/* Unicode's first four planes, which hold every script. */
#define CHARACTER_SET_END 0x40000

struct character_set {
	uint8_t bits[CHARACTER_SET_END / 8];
};

static inline bool character_set_has(const struct character_set *set, uint32_t character)
{
	return character < CHARACTER_SET_END && set->bits[character / 8] >> character % 8 & 1;
}

static inline void character_set_add(struct character_set *set, uint32_t character)
{
	if (character < CHARACTER_SET_END)
		set->bits[character / 8] |= (uint8_t)(1U << character % 8);
}

/* Lengths are in its face's units. */
struct shaped_glyph {
	uint8_t face;
	bool attached;  /* a mark, or a letter that joins its neighbours */
	uint16_t index; /* 0 for a character that no face has */
	uint16_t byte;  /* where its cluster starts in the text */
	int32_t advance, x, y;
};

/* What a line may do before a byte. */
enum line_break {
	BREAK_NEVER,
	BREAK_IF_NEED_BE, /* between two letters of a word that is longer than the line */
	BREAK_ALLOWED,
};

struct shaped_text {
	int count;
	struct shaped_glyph glyphs[SHAPED_BYTES_MAX]; /* from left to right */
	uint8_t breaks[SHAPED_BYTES_MAX];             /* enum line_break */
};

/* Made on any thread, and then used by one. Only `close` touches a file. */
struct typefaces {
	int count;
	int own_count; /* the first faces are those of the request, in its order */
	struct FT_FaceRec_ *faces[TYPEFACES_MAX];

	/* Also true of a character that is never drawn, such as a joiner. */
	bool (*has)(const struct typefaces *typefaces, uint32_t character);

	/* Takes UTF-8, valid or not. The result is good until the next call. */
	const struct shaped_text *(*shape)(struct typefaces *typefaces, const char *text);
	void (*close)(struct typefaces *typefaces);
};

struct font_file {
	const void *bytes;
	size_t size;
};

struct typeface_request {
	/* Copied, and tried in this order, before any installed font. */
	int own_count;
	struct font_file own[OWN_TYPEFACES_MAX];

	char language[16]; /* Japanese and Chinese draw some of the same characters differently */
	struct character_set wanted;
};

/* The module's one name. It reads the disk. NULL if out of memory, or if an own file is no font. */
struct typefaces *typefaces_open(const struct typeface_request *request);
