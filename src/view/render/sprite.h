/* A sprite is named by a key that describes it fully, so it can be dropped and made again. */
#pragma once

#include <string.h>

#include "base/picture.h"

#define BLOCK_PATTERNS 32
#define PATTERN_ONE_PIP 7
#define PATTERN_DIAMOND 12
#define PATTERN_TWO_PIPS 28
#define SHARD_ANGLES 4

enum sprite_kind {
	SPRITE_NONE,     /* a plain fill */
	SPRITE_BACKDROP, /* the backdrop, which keeps its own pixels and damage */
	SPRITE_LOGO,     /* the theme's, which is not kept in the atlas either */
	SPRITE_BLOCK,    /* the last kind with colours; the rest are masks */
	SPRITE_GLYPH,
	SPRITE_ROUND, /* a rounded box, or with an edge its outline */
	SPRITE_HALO,  /* light that fades out from a rounded box */
	SPRITE_SPOT,  /* a soft round light */
	SPRITE_ICON,
	SPRITE_PATH, /* see path.h; the variant is whether it is mirrored */
};

/* What `detail` holds, in pixels where it is a length. */
enum {
	ROUND_CORNER_X,
	ROUND_CORNER_Y,
	ROUND_EDGE_X,
	ROUND_EDGE_Y
};
enum {
	GLYPH_INDEX,
	GLYPH_INK_WIDTH,
	GLYPH_CAP,
	GLYPH_LEAN,
	GLYPH_EDGE_X,
	GLYPH_EDGE_Y,
	GLYPH_FACE
};
enum {
	BLOCK_RED,
	BLOCK_GREEN,
	BLOCK_BLUE,
	BLOCK_PATTERN
};
enum {
	PATH_TURN,    /* clockwise about its middle, in 65536ths of a turn */
	PATH_GRAIN_X, /* unless 0, it is made of blocks of this size */
	PATH_GRAIN_Y,
	PATH_ADDRESS /* of its text, which never changes */
};

enum block_style {
	BLOCK_GLOSSY,
	BLOCK_CHUNKY,
	BLOCK_CHUNKY_STUD,
	BLOCK_CHUNKY_GEM,
	BLOCK_LCD,
	BLOCK_GHOST,
	BLOCK_GEM,
	BLOCK_ORE,
	BLOCK_SHARD, /* in flight; its pattern is its angle, below SHARD_ANGLES */
};

enum icon {
	ICON_LEFT,
	ICON_RIGHT,
	ICON_UP,
	ICON_DOWN,
	ICON_CW,
	ICON_CCW,
	ICON_HOLD,
	ICON_DROP,
	ICON_STAR,
	ICON_SPARKLE,
	ICON_CROWN,
	ICON_WARNING,
	ICON_TICK,
	ICON_COUNT,
};

/* Has no padding: keys are compared and hashed as bytes. */
struct sprite_key {
	uint8_t kind;
	uint8_t variant; /* a block's style, an icon, whether a glyph is heavy */
	uint16_t width, height;
	uint16_t detail[7];
};

/* The size is left to the caller. */
static inline struct sprite_key key_of_path(const char *path, bool mirrored)
{
	struct sprite_key key = { .kind = SPRITE_PATH, .variant = mirrored };

	memcpy(&key.detail[PATH_ADDRESS], &path, sizeof(path));
	return key;
}

/* Where a sprite is made. It starts out clear. */
struct mask {
	uint8_t *bytes;
	int width, height, stride;
};

/* block.c. BLOCK_PATTERN in the key is 0 for none, or up to BLOCK_PATTERNS. Pixels are ARGB. */
void block_render(const struct sprite_key *key, const struct picture *sprite);
