/* What tetrominos-decode is asked to make of an owner's picture, and what it gives. */
#pragma once

#include "base/picture.h"

#define LOGO_SIZES 6

/* The answer is `width` by `height` opaque pixels. */
struct picture_order {
	int width, height;
	float aspect; /* the width of a pixel over its height */
	/*
	 * A slide is shown whole inside this. Without one, the picture is a backdrop: it is cropped
	 * to fill the screen, and darkened until words can be read over it.
	 */
	struct rect frame;
};

/* Premultiplied ARGB follows, in LOGO_SIZES sizes, each half the one before, rounded up. */
struct logo_header {
	int32_t width, height;
	int32_t is_dark; /* and partly clear, so that it would be lost on a dark picture */
};

/* No brighter than this, of 255, may anything be that has white words straight on it. */
#define BRIGHTNESS_BEHIND_WORDS 96

/* From 0 to 255. */
static inline int pixel_brightness(uint32_t pixel)
{
	return (int)((pixel >> 16 & 0xff) * 54 + (pixel >> 8 & 0xff) * 183 + (pixel & 0xff) * 19) >>
	       8;
}
