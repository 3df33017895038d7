/* Rectangles of pixels, a picture in memory, and the parts of it that changed. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

struct rect {
	int x, y, width, height;
};

/* Has a width or height of zero or less when they do not meet. */
static inline struct rect rect_overlap(struct rect a, struct rect b)
{
	int x = max_int(a.x, b.x);
	int y = max_int(a.y, b.y);

	return (struct rect){ x, y, min_int(a.x + a.width, b.x + b.width) - x,
			      min_int(a.y + a.height, b.y + b.height) - y };
}

static inline bool rect_is_empty(struct rect rect)
{
	return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_holds(struct rect outer, struct rect inner)
{
	struct rect overlap = rect_overlap(outer, inner);

	return overlap.width == inner.width && overlap.height == inner.height;
}

/* XRGB8888, upright as the player sees it. */
struct picture {
	uint32_t *pixels;
	int width, height;
	int stride; /* in pixels */
};

static inline struct rect picture_rect(const struct picture *picture)
{
	return (struct rect){ 0, 0, picture->width, picture->height };
}

#define DAMAGE_RECTS_MAX 128

/* Rectangles inside the picture that do not overlap. */
struct damage {
	int count;
	struct rect rects[DAMAGE_RECTS_MAX];
};

/* How much of what is only for show gets drawn. A machine that cannot keep up draws less. */
enum decoration {
	DECORATION_FULL,
	DECORATION_REDUCED, /* less life in the worlds, and fewer particles */
	DECORATION_MINIMAL, /* only what tells the player something moves */
};
