/* Points and boxes in the units of a canvas, and the ways that screens divide boxes. */
#pragma once

#include <stdbool.h>

struct point {
	float x, y;
};

struct box {
	float x, y, width, height;
};

static inline struct box box_inset(struct box box, float x, float y)
{
	return (struct box){ box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y };
}

static inline struct box box_moved(struct box box, float x, float y)
{
	return (struct box){ box.x + x, box.y + y, box.width, box.height };
}

/* Moved by multiples of its own width and height, as from one cell of a grid to another. */
static inline struct box box_stepped(struct box box, float across, float down)
{
	return box_moved(box, box.width * across, box.height * down);
}

static inline struct point box_middle(struct box box)
{
	return (struct point){ box.x + box.width / 2, box.y + box.height / 2 };
}

static inline struct box box_around(float x, float y, float width, float height)
{
	return (struct box){ x - width / 2, y - height / 2, width, height };
}

static inline struct box box_centred(struct box box, float width, float height)
{
	return box_around(box.x + box.width / 2, box.y + box.height / 2, width, height);
}

/* The largest square that the box holds, at its middle. */
static inline struct box box_square(struct box box)
{
	float side = box.width < box.height ? box.width : box.height;

	return box_centred(box, side, side);
}

/* Each of these cuts a strip off one side of the box and returns it. */
static inline struct box box_take_top(struct box *box, float height)
{
	box->y += height;
	box->height -= height;
	return (struct box){ box->x, box->y - height, box->width, height };
}

static inline struct box box_take_bottom(struct box *box, float height)
{
	box->height -= height;
	return (struct box){ box->x, box->y + box->height, box->width, height };
}

static inline struct box box_take_left(struct box *box, float width)
{
	box->x += width;
	box->width -= width;
	return (struct box){ box->x - width, box->y, width, box->height };
}

static inline struct box box_take_right(struct box *box, float width)
{
	box->width -= width;
	return (struct box){ box->x + box->width, box->y, width, box->height };
}

/* One of `count` equal columns. */
static inline struct box box_column(struct box box, int index, int count)
{
	float width = box.width / (float)count;

	return (struct box){ box.x + width * (float)index, box.y, width, box.height };
}

static inline bool boxes_meet(struct box a, struct box b)
{
	return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
	       b.y < a.y + a.height;
}
