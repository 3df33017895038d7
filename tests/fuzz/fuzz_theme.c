/* A theme's theme.conf, and its pictures, which are told apart by how they start. */
#include "decode/picture.h"
#include "fuzz.h"
#include "settings/theme_file.h"

static void fit_every_way(const struct picture *from)
{
	uint32_t pixels[24 * 16];
	const struct picture to = { pixels, 24, 16, 24 };
	const struct picture_order order = { 24, 16, 1, { 1, 1, 20, 13 } };

	fit_slide(from, &order, &to);
	fit_backdrop(from, &order, &to);
	for (int y = 0; y < to.height; y++)
		REQUIRE(pixel_brightness(pixels[y * 24 + 12]) <= BRIGHTNESS_BEHIND_WORDS);
}

static void read_picture(const uint8_t *data, size_t size)
{
	struct reducer reducer = { 24, 16 };
	struct cause cause = { "" };

	if ((data[0] == 0xff ? jpeg_reduce : png_reduce)(data, size, &reducer, &cause))
		fit_every_way(&reducer.picture);
	else
		REQUIRE(cause.text[0] && text_is_clean(cause.text));
	reducer_finish(&reducer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct problems problems = { 0 };
	struct theme_style style;

	if (size > 0 && (data[0] == 0xff || data[0] == 0x89)) {
		read_picture(data, size);
		return 0;
	}
	require_verdict(theme_file_parse(&style, (const char *)data, size, &problems), &problems);
	REQUIRE(text_is_clean(style.title));
	for (int which = 0; which < THEME_COLOUR_COUNT; which++)
		REQUIRE(style.colours[which] <= THEME_COLOUR_NONE ||
			style.colours[which] >> 24 == 0xff);
	return 0;
}
