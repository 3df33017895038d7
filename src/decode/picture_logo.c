/* A logo is kept in several sizes, so that the view can scale it smoothly and cheaply. */
#include <math.h>
#include <stdlib.h>

#include "decode/picture.h"

/* Enough for the title at 1920x1080, either way up. */
#define PIXELS_MAX 800000.0F
#define SIDE_MAX 2048.0F

#define SEEN_FROM 8 /* of alpha */

/* Without its clear margins. It has no pixels if it is all clear. */
static struct picture trimmed(const struct picture *picture)
{
	int left = picture->width, top = picture->height, right = 0, bottom = 0;

	for (int y = 0; y < picture->height; y++) {
		for (int x = 0; x < picture->width; x++) {
			if (picture->pixels[y * picture->stride + x] >> 24 < SEEN_FROM)
				continue;
			left = min_int(left, x);
			top = min_int(top, y);
			right = max_int(right, x + 1);
			bottom = y + 1;
		}
	}
	if (right == 0)
		return (struct picture){ 0 };
	return (struct picture){ picture->pixels + top * picture->stride + left, right - left,
				 bottom - top, picture->stride };
}

/* Takes the place of `*picture`, and of `*owned`, which is what the caller must free. */
static bool resize(struct picture *picture, uint32_t **owned, int width, int height,
		   struct cause *cause)
{
	struct picture resized;

	if (!picture_create(&resized, width, height, cause))
		return false;
	picture_lay(picture, picture_rect(&resized), &resized);
	free(*owned);
	*owned = resized.pixels;
	*picture = resized;
	return true;
}

static bool halve(struct picture *picture, uint32_t **owned, struct cause *cause)
{
	return resize(picture, owned, (picture->width + 1) / 2, (picture->height + 1) / 2, cause);
}

static bool write_sizes(struct picture logo, uint32_t **owned, FILE *out, struct cause *cause)
{
	float width = (float)logo.width, height = (float)logo.height;
	float scale = fminf(
		fminf(sqrtf(PIXELS_MAX / (width * height)), SIDE_MAX / fmaxf(width, height)), 1);
	struct logo_header header = { (int)ceilf(width * scale), (int)ceilf(height * scale),
				      picture_is_dark(&logo) };

	while (logo.width > 2 * header.width)
		if (!halve(&logo, owned, cause))
			return false;
	if (!resize(&logo, owned, header.width, header.height, cause))
		return false;
	fwrite(&header, sizeof(header), 1, out);
	for (int size = 0; size < LOGO_SIZES; size++) {
		if (size > 0 && !halve(&logo, owned, cause))
			return false;
		fwrite(logo.pixels, sizeof(uint32_t), (size_t)logo.width * (size_t)logo.height,
		       out);
	}
	return true;
}

bool write_logo(const struct picture *from, FILE *out, struct cause *cause)
{
	struct picture logo = trimmed(from);
	uint32_t *owned = NULL;
	bool written = logo.pixels ? write_sizes(logo, &owned, out, cause)
				   : cause_set(cause, "all of it is transparent");

	free(owned);
	return written;
}
