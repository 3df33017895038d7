/* A canvas and a painter without a view round them, to try the parts one at a time. */
#pragma once

#include "view/render/canvas.h"
#include "view/render/lettering.h"
#include "view/render/painter.h"

struct studio {
	struct canvas canvas;
	struct painter painter;
	struct draw_list list;
};

/* `aspect` is the width of a pixel over its height. */
struct studio *studio_create(int width, int height, float aspect);
void studio_destroy(struct studio *studio);

/* Starts a new list with a black picture. */
void studio_clear(struct studio *studio);

const struct picture *studio_paint(struct studio *studio);

static inline uint32_t pixel_at(const struct picture *picture, int x, int y)
{
	return picture->pixels[y * picture->stride + x] & 0xffffff;
}
