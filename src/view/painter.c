#include "view/painter.h"

#include <stdlib.h>

#define STRIP_PIXELS (48 * 1024) /* painted at a time, so that the layers meet in the cache */
#define MASK_INK_STEP 5          /* levels of a gradient that one strip of a mask may span */

bool painter_init(struct painter *painter, struct font *font, int width, int height, float scale_x,
		  float scale_y)
{
	int stride = (width + 15) / 16 * 16;
	uint32_t *pixels = aligned_alloc(64, (size_t)stride * (size_t)height * sizeof(uint32_t));

	if (!pixels)
		return false;
	painter->picture = (struct picture){ pixels, width, height, stride };
	painter->atlas = atlas_create(font, scale_x, scale_y);
	painter->backdrop = backdrop_create(width, height, scale_y / scale_x);
	painter->target =
		pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels, stride * 4);
	painter->pen = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, &painter->pen_colour, 4);
	if (!painter->atlas || !painter->backdrop || !painter->target || !painter->pen)
		return false;
	pixman_image_set_repeat(painter->pen, PIXMAN_REPEAT_NORMAL);
	return true;
}

void painter_finish(struct painter *painter)
{
	if (painter->pen)
		pixman_image_unref(painter->pen);
	if (painter->target)
		pixman_image_unref(painter->target);
	backdrop_destroy(painter->backdrop);
	atlas_destroy(painter->atlas);
	free(painter->picture.pixels);
	painter->picture = (struct picture){ 0 };
	painter->pen = painter->target = NULL;
	painter->backdrop = NULL;
	painter->atlas = NULL;
}

/* How many rows share one colour, for the gradient to move by `step` levels at most. */
static int ink_rows(const struct item *item, int step)
{
	int levels = 0;

	for (int shift = 0; shift < 32; shift += 8)
		levels = max_int(levels, abs((int)(item->ink.top >> shift & 0xff) -
					     (int)(item->ink.bottom >> shift & 0xff)));
	return max_int(item->ink_height * step / max_int(levels, 1), 1);
}

/* The colour at row `y`. Lowers `*count` to the number of rows for which it holds. */
static uint32_t ink_at(const struct item *item, int rows, int y, int *count)
{
	int down = y - item->ink_y;

	if (item->ink.top == item->ink.bottom || down >= item->ink_height)
		return item->ink.bottom;
	if (down < 0) {
		*count = min_int(*count, -down);
		return item->ink.top;
	}
	int first = down - down % rows;
	int end = min_int(first + rows, item->ink_height);

	*count = min_int(*count, end - down);
	return colour_step(item->ink.top, item->ink.bottom,
			   (uint32_t)((first + end) * 128 / item->ink_height));
}

static void paint_fill(struct painter *painter, const struct item *item, struct rect area)
{
	const struct picture *picture = &painter->picture;
	int rows = ink_rows(item, item->shape.width < 16 ? MASK_INK_STEP : 1);

	for (int y = area.y, count; y < area.y + area.height; y += count) {
		count = area.y + area.height - y;
		painter->pen_colour = ink_at(item, rows, y, &count);
		if (colour_is_opaque(painter->pen_colour) &&
		    pixman_fill(picture->pixels, picture->stride, 32, area.x, y, area.width, count,
				painter->pen_colour))
			continue;
		pixman_image_composite32(PIXMAN_OP_OVER, painter->pen, NULL, painter->target, 0, 0,
					 0, 0, area.x, y, area.width, count);
	}
}

/*
 * Where position `at` of a shape comes from in a sprite that keeps `corner` pixels at each end and
 * repeats the rest. Lowers `*count` to the number of positions that follow on from there.
 */
static int slice_at(int at, int shape, int sprite, int corner, int *count)
{
	int middle = sprite - 2 * corner;

	if (shape == sprite)
		return at;
	if (at >= shape - corner)
		return at - shape + sprite;
	int from = at < corner ? at : corner + (at - corner) % middle;

	*count = min_int(*count, min_int(corner + middle - from, shape - corner - at));
	return from;
}

static void paint_mask(struct painter *painter, const struct item *item, struct sprite sprite,
		       struct rect area)
{
	const struct sprite_key *key = &item->sprite;
	int rows = ink_rows(item, MASK_INK_STEP);

	for (int y = area.y, height; y < area.y + area.height; y += height) {
		height = area.y + area.height - y;
		painter->pen_colour = ink_at(item, rows, y, &height);
		int from_y = slice_at(y - item->shape.y, item->shape.height, key->height,
				      key->detail[ROUND_CORNER_Y], &height);

		for (int x = area.x, width; x < area.x + area.width; x += width) {
			width = area.x + area.width - x;
			int from_x = slice_at(x - item->shape.x, item->shape.width, key->width,
					      key->detail[ROUND_CORNER_X], &width);

			pixman_image_composite32(PIXMAN_OP_OVER, painter->pen, sprite.image,
						 painter->target, 0, 0, sprite.x + from_x,
						 sprite.y + from_y, x, y, width, height);
		}
	}
}

static void paint_block(struct painter *painter, const struct item *item, struct sprite sprite,
			struct rect area)
{
	painter->pen_colour = item->ink.top;
	pixman_image_composite32(
		PIXMAN_OP_OVER, sprite.image, colour_is_opaque(item->ink.top) ? NULL : painter->pen,
		painter->target, sprite.x + area.x - item->shape.x,
		sprite.y + area.y - item->shape.y, 0, 0, area.x, area.y, area.width, area.height);
}

static void paint_item(struct painter *painter, const struct item *item, struct rect area)
{
	struct sprite sprite;

	if (item->sprite.kind == SPRITE_NONE)
		paint_fill(painter, item, area);
	else if (item->sprite.kind == SPRITE_BACKDROP)
		backdrop_paint(painter->backdrop, item->sprite.detail[BACKDROP_HUE], area,
			       &painter->picture);
	else if (!atlas_find(painter->atlas, &item->sprite, &sprite))
		return;
	else if (item->sprite.kind == SPRITE_BLOCK)
		paint_block(painter, item, sprite, area);
	else
		paint_mask(painter, item, sprite, area);
}

static bool hides(const struct item *item, struct rect overlap, struct rect area)
{
	return overlap.width == area.width && overlap.height == area.height &&
	       item->sprite.kind == SPRITE_NONE && colour_is_opaque(item->ink.top) &&
	       colour_is_opaque(item->ink.bottom);
}

/* Lists the items that show in `area`, front to back, and returns their number. */
static int find_nearby(struct painter *painter, const struct list *list, struct rect area)
{
	int count = 0;

	for (int at = painter->touched_count - 1; at >= 0; at--) {
		int i = painter->touched[at];
		const struct area *bounds = &list->items[i].bounds;

		if (bounds->y >= area.y + area.height || bounds->y + bounds->height <= area.y ||
		    bounds->x >= area.x + area.width || bounds->x + bounds->width <= area.x)
			continue;
		painter->nearby[count++] = (uint16_t)i;
		if (hides(&list->items[i], rect_overlap(area_rect(*bounds), area), area))
			break;
	}
	return count;
}

static void paint_area(struct painter *painter, const struct list *list, struct rect area)
{
	for (int i = find_nearby(painter, list, area) - 1; i >= 0; i--) {
		const struct item *item = &list->items[painter->nearby[i]];

		paint_item(painter, item, rect_overlap(area_rect(item->bounds), area));
	}
}

void painter_paint(struct painter *painter, const struct list *list, struct dirty *dirty,
		   struct damage *damage)
{
	dirty_to_damage(dirty, damage);
	painter->touched_count = 0;
	for (int i = 0; i < list->count && damage->count > 0; i++)
		if (dirty_touches(dirty, area_rect(list->items[i].bounds)))
			painter->touched[painter->touched_count++] = (uint16_t)i;
	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];
		int rows = max_int(STRIP_PIXELS / rect.width, 32);

		for (int y = 0; y < rect.height; y += rows)
			paint_area(painter, list,
				   (struct rect){ rect.x, rect.y + y, rect.width,
						  min_int(rows, rect.height - y) });
	}
}
