#include "view/render/painter.h"

#include <limits.h>
#include <stdlib.h>

#define STRIP_PIXELS (48 * 1024) /* painted at a time, so that the layers meet in the cache */
#define STRIP_ROWS_MIN 6         /* a gradient with taller strips is blended strip by strip */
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
	backdrop_init(&painter->backdrop, width, height, scale_y / scale_x);
	painter->target =
		pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels, stride * 4);
	painter->pen = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, &painter->pen_colour, 4);
	painter->gradient = pixman_image_create_bits(PIXMAN_a8r8g8b8, GRADIENT_SIDE, GRADIENT_SIDE,
						     painter->gradient_pixels, GRADIENT_SIDE * 4);
	if (!painter->atlas || !painter->target || !painter->pen || !painter->gradient)
		return false;
	pixman_image_set_repeat(painter->pen, PIXMAN_REPEAT_NORMAL);
	return true;
}

void painter_finish(struct painter *painter)
{
	if (painter->pen)
		pixman_image_unref(painter->pen);
	if (painter->gradient)
		pixman_image_unref(painter->gradient);
	if (painter->logo_image)
		pixman_image_unref(painter->logo_image);
	if (painter->target)
		pixman_image_unref(painter->target);
	backdrop_finish(&painter->backdrop);
	atlas_destroy(painter->atlas);
	free(painter->picture.pixels);
	painter->picture = (struct picture){ 0 };
	painter->pen = painter->gradient = painter->logo_image = painter->target = NULL;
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

static int fill_step(const struct item *item)
{
	return item->shape.width < 16 ? MASK_INK_STEP : item->shape.height < 128 ? 2 : 1;
}

/* Writes the item's ink for `area` to `to`, whatever is there. */
static void lay_ink(const struct item *item, int rows, struct rect area, uint32_t *to, int stride)
{
	for (int y = 0, count; y < area.height; y += count) {
		count = area.height - y;

		uint32_t colour = ink_at(item, rows, area.y + y, &count);

		for (int i = 0; i < count; i++, to += stride)
			fill_run(to, 0, area.width, colour);
	}
}

/*
 * The source for blending the item's ink into `area`, which is cut to what the source serves. A
 * call to pixman costs as much as a hundred pixels, so a narrow gradient is not sent strip by
 * strip.
 */
static pixman_image_t *take_ink(struct painter *painter, const struct item *item, int rows,
				struct rect *area)
{
	int height = area->height;

	painter->pen_colour = ink_at(item, rows, area->y, &height);
	if (height == area->height || area->width > GRADIENT_SIDE || rows > STRIP_ROWS_MIN) {
		area->height = height;
		return painter->pen;
	}
	area->height = min_int(area->height, GRADIENT_SIDE);
	lay_ink(item, rows, *area, painter->gradient_pixels, GRADIENT_SIDE);
	return painter->gradient;
}

static bool is_opaque(const struct item *item)
{
	return colour_is_opaque(item->ink.top) && colour_is_opaque(item->ink.bottom);
}

static void paint_fill(struct painter *painter, const struct item *item, struct rect area)
{
	const struct picture *picture = &painter->picture;
	int rows = ink_rows(item, fill_step(item));

	if (is_opaque(item)) {
		lay_ink(item, rows, area, picture->pixels + area.y * picture->stride + area.x,
			picture->stride);
		return;
	}
	for (struct rect part = area; part.y < area.y + area.height; part.y += part.height) {
		part.height = area.y + area.height - part.y;

		pixman_image_t *ink = take_ink(painter, item, rows, &part);

		pixman_image_composite32(PIXMAN_OP_OVER, ink, NULL, painter->target, 0, 0, 0, 0,
					 part.x, part.y, part.width, part.height);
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
	/* A solid box must shade its corners in step with the fill between them. */
	bool solid = key->kind == SPRITE_ROUND && key->detail[ROUND_EDGE_Y] == 0;
	int rows = ink_rows(item, solid ? fill_step(item) : MASK_INK_STEP);

	for (struct rect part = area; part.y < area.y + area.height; part.y += part.height) {
		part.height = area.y + area.height - part.y;

		int from_y = slice_at(part.y - item->shape.y, item->shape.height, key->height,
				      key->detail[ROUND_CORNER_Y], &part.height);
		pixman_image_t *ink = take_ink(painter, item, rows, &part);

		for (int x = area.x, width; x < area.x + area.width; x += width) {
			width = area.x + area.width - x;
			int from_x = slice_at(x - item->shape.x, item->shape.width, key->width,
					      key->detail[ROUND_CORNER_X], &width);

			pixman_image_composite32(PIXMAN_OP_OVER, ink, sprite.image, painter->target,
						 0, 0, sprite.x + from_x, sprite.y + from_y, x,
						 part.y, width, part.height);
		}
	}
}

/* Between its corners a rounded box is solid, and an outline or a halo is only its two edges. */
static void paint_round(struct painter *painter, const struct item *item, struct sprite sprite,
			struct rect area)
{
	const uint16_t *detail = item->sprite.detail;
	struct rect shape = area_rect(item->shape);
	int corner = min_int(detail[ROUND_CORNER_X], shape.width / 2);
	int span = shape.width - 2 * corner;
	int edge = min_int(detail[ROUND_EDGE_Y], shape.height / 2);
	const struct rect parts[] = {
		{ shape.x, shape.y, corner, shape.height },
		{ shape.x + corner + span, shape.y, corner, shape.height },
		{ shape.x + corner, shape.y, span, edge },
		{ shape.x + corner, shape.y + shape.height - edge, span, edge },
	};
	struct rect middle =
		rect_overlap(area, (struct rect){ shape.x + corner, shape.y, span, shape.height });

	for (size_t i = 0; i < ARRAY_LENGTH(parts); i++)
		if (!rect_is_empty(rect_overlap(parts[i], area)))
			paint_mask(painter, item, sprite, rect_overlap(parts[i], area));
	if (detail[ROUND_EDGE_Y] == 0 && !rect_is_empty(middle))
		paint_fill(painter, item, middle);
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

static pixman_image_t *logo_image(struct painter *painter, const struct logo_size *size)
{
	pixman_image_t *image = painter->logo_image;

	if (image && pixman_image_get_data(image) == size->pixels &&
	    pixman_image_get_width(image) == size->width &&
	    pixman_image_get_height(image) == size->height)
		return image;
	if (image)
		pixman_image_unref(image);
	image = pixman_image_create_bits(PIXMAN_a8r8g8b8, size->width, size->height,
					 (uint32_t *)size->pixels, size->width * 4);
	if (image) {
		pixman_image_set_filter(image, PIXMAN_FILTER_BILINEAR, NULL, 0);
		pixman_image_set_repeat(image, PIXMAN_REPEAT_PAD);
	}
	return painter->logo_image = image;
}

/* From the smallest of its sizes that is large enough. */
static void paint_logo(struct painter *painter, struct rect shape, struct rect area)
{
	if (!painter->logo || !painter->logo->present)
		return;

	const struct logo_size *size = &painter->logo->sizes[LOGO_SIZES - 1];
	pixman_transform_t transform;

	while (size > painter->logo->sizes && size->height < shape.height)
		size--;

	pixman_image_t *image = logo_image(painter, size);

	pixman_transform_init_scale(&transform, pixman_int_to_fixed(size->width) / shape.width,
				    pixman_int_to_fixed(size->height) / shape.height);
	if (image && pixman_image_set_transform(image, &transform))
		pixman_image_composite32(PIXMAN_OP_OVER, image, NULL, painter->target,
					 area.x - shape.x, area.y - shape.y, 0, 0, area.x, area.y,
					 area.width, area.height);
}

static void paint_item(struct painter *painter, const struct item *item, struct rect area)
{
	struct sprite sprite;

	if (item->sprite.kind == SPRITE_NONE)
		paint_fill(painter, item, area);
	else if (item->sprite.kind == SPRITE_BACKDROP)
		backdrop_paint(&painter->backdrop, area, &painter->picture);
	else if (item->sprite.kind == SPRITE_LOGO)
		paint_logo(painter, area_rect(item->shape), area);
	else if (!atlas_find(painter->atlas, &item->sprite, &sprite))
		return;
	else if (item->sprite.kind == SPRITE_BLOCK)
		paint_block(painter, item, sprite, area);
	else if (item->sprite.kind == SPRITE_ROUND || item->sprite.kind == SPRITE_HALO)
		paint_round(painter, item, sprite, area);
	else
		paint_mask(painter, item, sprite, area);
}

static bool is_opaque_fill(const struct item *item)
{
	return item->sprite.kind == SPRITE_NONE && is_opaque(item);
}

/* Lists the items that show in `area`, front to back, and returns their number. */
static int find_nearby(struct painter *painter, const struct draw_list *list, struct rect area)
{
	int count = 0;

	for (int at = painter->touched_count - 1; at >= 0; at--) {
		int i = painter->touched[at];
		const struct area *bounds = &list->items[i].bounds;

		if (bounds->y >= area.y + area.height || bounds->y + bounds->height <= area.y ||
		    bounds->x >= area.x + area.width || bounds->x + bounds->width <= area.x)
			continue;
		painter->nearby[count++] = (uint16_t)i;
		if (is_opaque_fill(&list->items[i]) && rect_holds(area_rect(*bounds), area))
			break;
	}
	return count;
}

/* The widest columns of `area` that one item hides from top to bottom. */
static struct rect widest_cover(const struct painter *painter, const struct draw_list *list,
				int count, struct rect area)
{
	struct rect widest = { area.x, area.y, 0, area.height };

	for (int i = 0; i < count; i++) {
		const struct item *item = &list->items[painter->nearby[i]];
		struct rect overlap = rect_overlap(area_rect(item->bounds), area);

		if (is_opaque_fill(item) && overlap.height == area.height &&
		    overlap.width > widest.width)
			widest = overlap;
	}
	return widest;
}

static void paint_area(struct painter *painter, const struct draw_list *list, struct rect area)
{
	int count = find_nearby(painter, list, area);
	struct rect cover = widest_cover(painter, list, count, area);

	for (int i = count - 1; i >= 0; i--) {
		const struct item *item = &list->items[painter->nearby[i]];
		struct rect part = rect_overlap(area_rect(item->bounds), area);
		int end = cover.x + cover.width;

		/* The backdrop is behind everything, so it can go round the cover. */
		if (item->sprite.kind == SPRITE_BACKDROP && cover.width > 0) {
			paint_item(painter, item,
				   (struct rect){ part.x, part.y, cover.x - part.x, part.height });
			part = (struct rect){ end, part.y, part.x + part.width - end, part.height };
		}
		paint_item(painter, item, part);
	}
}

static void find_touched(struct painter *painter, const struct draw_list *list,
			 const struct damage *damage)
{
	int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
	struct dirty dirty;

	dirty_init(&dirty, painter->picture.width, painter->picture.height);
	dirty_add_damage(&dirty, damage);
	for (const struct rect *rect = damage->rects; rect < damage->rects + damage->count;
	     rect++) {
		left = min_int(left, rect->x);
		top = min_int(top, rect->y);
		right = max_int(right, rect->x + rect->width);
		bottom = max_int(bottom, rect->y + rect->height);
	}
	painter->touched_count = 0;
	for (int i = 0; i < list->count && bottom > 0; i++) {
		const struct area *bounds = &list->items[i].bounds;

		if (bounds->x < right && bounds->x + bounds->width > left && bounds->y < bottom &&
		    bounds->y + bounds->height > top && dirty_touches(&dirty, area_rect(*bounds)))
			painter->touched[painter->touched_count++] = (uint16_t)i;
	}
}

/* Makes up to `most` of the sprites that the touched items lack. Returns how many. */
static int make_sprites(struct painter *painter, const struct draw_list *list, int most)
{
	struct sprite sprite;
	int made = 0;

	for (int i = 0; i < painter->touched_count && made < most; i++) {
		const struct sprite_key *key = &list->items[painter->touched[i]].sprite;

		if (key->kind >= SPRITE_BLOCK && !atlas_has(painter->atlas, key))
			made += atlas_find(painter->atlas, key, &sprite);
	}
	return made;
}

bool painter_paint(struct painter *painter, const struct draw_list *list,
		   const struct damage *damage, int sprites_max)
{
	find_touched(painter, list, damage);
	if (sprites_max > 0 && make_sprites(painter, list, sprites_max) == sprites_max)
		return false;
	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];
		int rows = max_int(STRIP_PIXELS / rect.width, 32);

		for (int y = 0; y < rect.height; y += rows)
			paint_area(painter, list,
				   (struct rect){ rect.x, rect.y + y, rect.width,
						  min_int(rows, rect.height - y) });
	}
	return true;
}
