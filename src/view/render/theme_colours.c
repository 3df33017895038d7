#include "view/render/theme_colours.h"

#include "view/render/colour.h"

/* Labels in the accent are read on panels, and pieces are seen in a well that is nearly black. */
#define ACCENT_MIN 125
#define PIECE_MIN 70
#define PANEL_MAX 48

/* It is turned up as far as it will go before white is added, so that navy stays blue. */
static uint32_t no_darker_than(uint32_t colour, int least)
{
	int red = (int)(colour >> 16 & 0xff), green = (int)(colour >> 8 & 0xff);
	int blue = (int)(colour & 0xff), strongest = max_int(max_int(red, green), max_int(blue, 1));
	int gain = clamp_int(least * 256 / max_int(pixel_brightness(colour), 1), 256,
			     255 * 256 / strongest);

	colour = OPAQUE(
		(uint32_t)(red * gain >> 8 << 16 | green * gain >> 8 << 8 | blue * gain >> 8));

	int brightness = pixel_brightness(colour);

	return colour_tint(colour, (float)(least - brightness) / (float)(256 - brightness));
}

static uint32_t no_brighter_than(uint32_t colour, int most)
{
	return colour_mix(BLACK, colour, (float)most / (float)max_int(pixel_brightness(colour), 1));
}

uint32_t theme_colour(const struct artwork *artwork, enum theme_colour which, uint32_t usual)
{
	uint32_t colour = artwork ? artwork->style.colours[which] : THEME_COLOUR_DEFAULT;

	if (colour == THEME_COLOUR_DEFAULT)
		return usual;
	switch (which) {
	case THEME_ACCENT:
	case THEME_PROMPT:
		return no_darker_than(colour, ACCENT_MIN);
	case THEME_PANELS:
		return no_brighter_than(colour, PANEL_MAX);
	case THEME_BACKGROUND:
		return no_brighter_than(colour, BRIGHTNESS_BEHIND_WORDS);
	case THEME_SIGN:
		return colour == THEME_COLOUR_NONE ? 0 : colour;
	default:
		return no_darker_than(colour, PIECE_MIN);
	}
}
