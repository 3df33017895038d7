/* Colours are premultiplied ARGB. One with more colour than alpha adds light to what it covers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define OPAQUE(rgb) (UINT32_C(0xff000000) | (rgb))

#define BLACK OPAQUE(0x000000)
#define WHITE OPAQUE(0xffffff)
#define NIGHT OPAQUE(0x05040f)
#define SILVER OPAQUE(0xb9c4e6)
#define SLATE OPAQUE(0x6d7599)
#define GOLD OPAQUE(0xffc928)
#define ORANGE OPAQUE(0xff8a1e)
#define RED OPAQUE(0xff3347)
#define PINK OPAQUE(0xff4fb4)
#define PURPLE OPAQUE(0xb648ff)
#define BLUE OPAQUE(0x3672ff)
#define CYAN OPAQUE(0x1fdcff)
#define GREEN OPAQUE(0x3ce04e)

static inline bool colour_is_opaque(uint32_t colour)
{
	return colour >> 24 == 0xff;
}

/* `part` runs from 0, all `from`, to 256, all `to`. */
static inline uint32_t colour_step(uint32_t from, uint32_t to, uint32_t part)
{
	const uint32_t lanes = 0x00ff00ff;
	uint32_t red_blue = (from & lanes) * (256 - part) + (to & lanes) * part;
	uint32_t alpha_green = (from >> 8 & lanes) * (256 - part) + (to >> 8 & lanes) * part;

	return (red_blue >> 8 & lanes) | (alpha_green & ~lanes);
}

static inline uint32_t colour_mix(uint32_t from, uint32_t to, float part)
{
	if (part <= 0)
		return from;
	return part >= 1 ? to : colour_step(from, to, (uint32_t)(part * 256));
}

static inline uint32_t colour_fade(uint32_t colour, float opacity)
{
	return colour_mix(0, colour, opacity);
}

static inline uint32_t colour_light(uint32_t colour, float strength)
{
	return colour_fade(colour, strength) & 0xffffff;
}

static inline uint32_t colour_tint(uint32_t colour, float white)
{
	return colour_mix(colour, WHITE, white);
}

/* Dark tones lean to the night's blue rather than to a muddy grey. */
static inline uint32_t colour_shade(uint32_t colour, float dark)
{
	return colour_mix(colour, NIGHT, dark);
}

/* Four pixels anywhere in a row, which compilers write with one vector store. */
typedef uint32_t four_pixels __attribute__((vector_size(16), aligned(4), may_alias));

static inline void fill_run(uint32_t *row, int from, int to, uint32_t colour)
{
	const four_pixels colours = { colour, colour, colour, colour };

	for (; from + 16 <= to; from += 16) {
		four_pixels *fours = (four_pixels *)(row + from);

		fours[0] = fours[1] = fours[2] = fours[3] = colours;
	}
	for (; from + 4 <= to; from += 4)
		*(four_pixels *)(row + from) = colours;
	for (; from < to; from++)
		row[from] = colour;
}

/* A vertical gradient. */
struct ink {
	uint32_t top, bottom;
};

static inline struct ink ink_flat(uint32_t colour)
{
	return (struct ink){ colour, colour };
}

/* White-hot at the top, as on display type. */
static inline struct ink ink_bright(uint32_t colour)
{
	return (struct ink){ colour_tint(colour, 0.92F), colour };
}
