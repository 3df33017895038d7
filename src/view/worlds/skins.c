#include "view/worlds/skins.h"

#include "view/render/colour.h"
#include "view/render/motion.h"

#define CHUNKY_STEP 34 /* between the levels of a channel */
#define LCD_SHADES 6
#define LCD_DARKEST OPAQUE(0x121511)
#define LCD_LIGHTEST OPAQUE(0x8d9786)
#define LCD_GAP_FROM 4 /* pixels to a dot; a smaller one has no gap round it */

int skin_grain(enum skin skin, float scale)
{
	return skin == SKIN_GLOSSY ? 1 : max_int(round_int(scale * 1.8F), 1);
}

static int brightness(uint32_t colour)
{
	return (int)((colour >> 16 & 0xff) * 77 + (colour >> 8 & 0xff) * 140 +
		     (colour & 0xff) * 39) >>
	       8;
}

uint32_t skin_colour(enum skin skin, uint32_t colour)
{
	if (skin != SKIN_LCD)
		return colour;
	return (colour & BLACK) |
	       colour_light(LCD_LIGHTEST, clamp_unit((float)brightness(colour) / 170));
}

/* A chequer mixes two levels where a colour lies about half way between them. */
static uint32_t coarsen(enum skin skin, uint32_t colour, bool odd)
{
	uint32_t chunky = BLACK;

	if (skin == SKIN_LCD) {
		int shade = (brightness(colour) + (odd ? 7 : 15)) / 24;

		return colour_mix(LCD_DARKEST, LCD_LIGHTEST, (float)shade / (LCD_SHADES - 1));
	}
	for (int shift = 0; shift < 24; shift += 8) {
		int level = ((int)(colour >> shift & 0xff) + (odd ? 11 : 23)) / CHUNKY_STEP;

		chunky |= (uint32_t)min_int(level * CHUNKY_STEP, 0xff) << shift;
	}
	return chunky;
}

void skin_spread_row(enum skin skin, const uint32_t *coarse, int grain_x, int grain_y, int y,
		     uint32_t *row, int width)
{
	bool gaps = skin == SKIN_LCD && min_int(grain_x, grain_y) >= LCD_GAP_FROM;
	bool in_gap = gaps && y % grain_y < (grain_y + 3) / 7;

	for (int column = 0, x = 0; x < width; column++, x += grain_x) {
		uint32_t colour = coarsen(skin, coarse[column], (column + y / grain_y) % 2);
		int end = min_int(x + grain_x, width);

		fill_run(row, x, end, colour);
		if (gaps)
			fill_run(row, x, in_gap ? end : min_int(x + (grain_x + 3) / 7, end),
				 colour_mix(colour, LCD_DARKEST, 0.3F));
	}
}
