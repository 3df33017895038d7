/* Turns items into pixels. An item gives the same pixels however it is cut into rectangles. */
#pragma once

#include <pixman.h>
#include <stdbool.h>

#include "cabinet/looks.h"
#include "view/render/atlas.h"
#include "view/render/backdrop.h"
#include "view/render/draw_list.h"

#define GRADIENT_SIDE 64

struct painter {
	struct picture picture;
	struct atlas *atlas;
	struct backdrop backdrop;
	const struct logo *logo;    /* may change, or be gone, between a list and its painting */
	pixman_image_t *logo_image; /* of the size that was painted last */
	pixman_image_t *target;
	/* One repeating pixel. Changing it gives pixman a new colour without allocating. */
	pixman_image_t *pen;
	uint32_t pen_colour;
	pixman_image_t *gradient; /* a patch of ink, made afresh for each use */
	uint32_t gradient_pixels[GRADIENT_SIDE * GRADIENT_SIDE];
	/* Places in the list: of the items that touch the damage, and of those in one strip. */
	int touched_count;
	uint16_t touched[ITEMS_MAX], nearby[ITEMS_MAX];
};

/* The painter must not move afterwards. After a failure it is still safe to finish. */
bool painter_init(struct painter *painter, struct font *font, int width, int height, float scale_x,
		  float scale_y);
void painter_finish(struct painter *painter);

/*
 * The list must cover the picture with opaque items. Unless `sprites_max` is 0, it stops once it
 * has made so many sprites, and returns false with nothing painted.
 */
bool painter_paint(struct painter *painter, const struct draw_list *list,
		   const struct damage *damage, int sprites_max);
