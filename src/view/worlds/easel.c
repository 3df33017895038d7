#include "view/worlds/easel.h"

#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "view/render/canvas.h"
#include "view/render/mask.h"
#include "view/worlds/noise.h"

#define EXTENT_MAX 640 /* a longer picture is stretched */
#define LIMB_STEPS 8
#define TILE 64 /* columns shaded at a time, so that those which a shape misses cost nothing */

struct easel {
	FT_Library library;
	struct picture band;
	int top;             /* the band's first row in the picture */
	int first_row;       /* of the band that may be painted */
	struct point scale;  /* pixels to a unit; y is negative in a reflection */
	float origin;        /* the row at which y is 0 */
	int step_x, step_y;  /* pixels between a shader's samples */
	uint32_t pen_colour; /* the one pixel of `pen` */
	pixman_image_t *target, *mask, *samples, *pen;
	struct outline outline;
};

struct extent extent_of(int width, int height, float aspect)
{
	struct canvas canvas;

	canvas_fit(&canvas, width, height, (struct rect){ 0, 0, width, height }, aspect);
	return (struct extent){ min_float(canvas.whole.width, EXTENT_MAX),
				min_float(canvas.whole.height, EXTENT_MAX) };
}

static uint32_t shade_along(const struct paint *paint, float x, float y)
{
	return colour_mix(paint->colour, paint->to,
			  (x - paint->at.x) * paint->reach.x + (y - paint->at.y) * paint->reach.y);
}

struct paint along(struct point from, uint32_t colour, struct point until, uint32_t to)
{
	float x = until.x - from.x, y = until.y - from.y;
	float square = max_float(x * x + y * y, 0.01F);

	return (struct paint){ colour, to, from, { x / square, y / square }, shade_along };
}

struct paint down(float top, uint32_t colour, float bottom, uint32_t to)
{
	return along(at(0, top), colour, at(0, bottom), to);
}

static float distance_out(const struct paint *paint, float x, float y)
{
	return length_of((x - paint->at.x) / paint->reach.x, (y - paint->at.y) / paint->reach.y);
}

static uint32_t shade_around(const struct paint *paint, float x, float y)
{
	return colour_mix(paint->colour, paint->to, distance_out(paint, x, y));
}

struct paint around(struct point centre, struct point radius, uint32_t colour, uint32_t to)
{
	return (struct paint){ colour, to, centre, radius, shade_around };
}

static uint32_t shade_glow(const struct paint *paint, float x, float y)
{
	float near = clamp_unit(1 - distance_out(paint, x, y));

	/* Shade has no point in its middle, as light has. */
	return colour_fade(paint->colour, near * near * (paint->colour >> 24 ? 3 - 2 * near : 1));
}

/* A power of two, so that every band scales its samples exactly alike. */
static int sample_step(float scale)
{
	int step = 1;

	while ((float)step * 2 <= scale * 1.5F)
		step *= 2;
	return step;
}

void easel_set_fine(struct easel *easel, bool fine)
{
	pixman_transform_t spread;

	easel->step_x = sample_step(easel->scale.x * (fine ? 0.5F : 1));
	easel->step_y = sample_step(fabsf(easel->scale.y) * (fine ? 0.5F : 1));
	pixman_transform_init_scale(&spread, pixman_fixed_1 / easel->step_x,
				    pixman_fixed_1 / easel->step_y);
	spread.matrix[0][2] = spread.matrix[1][2] = pixman_fixed_1 / 2;
	pixman_image_set_transform(easel->samples, &spread);
}

static bool create_images(struct easel *easel, int width, int rows)
{
	easel->target = pixman_image_create_bits(PIXMAN_a8r8g8b8, width, rows, NULL, 0);
	easel->mask = pixman_image_create_bits(PIXMAN_a8, width, rows, NULL, 0);
	easel->samples = pixman_image_create_bits(PIXMAN_a8r8g8b8, TILE + 3, rows + 3, NULL, 0);
	easel->pen = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, &easel->pen_colour, 4);
	if (!easel->target || !easel->mask || !easel->samples || !easel->pen)
		return false;
	easel->band = (struct picture){ pixman_image_get_data(easel->target), width, rows, width };
	pixman_image_set_repeat(easel->pen, PIXMAN_REPEAT_NORMAL);
	easel_set_fine(easel, false);
	return pixman_image_set_filter(easel->samples, PIXMAN_FILTER_BILINEAR, NULL, 0);
}

struct easel *easel_create(int width, int height, int rows, struct extent extent)
{
	struct easel *easel = calloc(1, sizeof(*easel));

	if (!easel)
		return NULL;
	easel->scale = at((float)width / extent.width, (float)height / extent.height);
	outline_clear(&easel->outline);
	/* A library of its own, since this may run beside the thread that draws text. */
	if (FT_Init_FreeType(&easel->library) == 0 && create_images(easel, width, rows))
		return easel;
	easel_destroy(easel);
	return NULL;
}

void easel_destroy(struct easel *easel)
{
	pixman_image_t *images[] = { easel->target, easel->mask, easel->samples, easel->pen };

	for (size_t i = 0; i < ARRAY_LENGTH(images); i++)
		if (images[i])
			pixman_image_unref(images[i]);
	if (easel->library)
		FT_Done_FreeType(easel->library);
	free(easel);
}

const struct picture *easel_begin(struct easel *easel, int top)
{
	easel->top = top;
	fill_run(easel->band.pixels, 0, easel->band.width * easel->band.height, BLACK);
	return &easel->band;
}

static struct point to_pixels(const struct easel *easel, float x, float y)
{
	return at(x * easel->scale.x, easel->origin + y * easel->scale.y);
}

bool easel_shows(const struct easel *easel, float top, float bottom)
{
	float a = to_pixels(easel, 0, top).y - (float)easel->top;
	float b = to_pixels(easel, 0, bottom).y - (float)easel->top;

	return easel->first_row < easel->band.height &&
	       max_float(a, b) >= (float)easel->first_row - 1 &&
	       min_float(a, b) <= (float)easel->band.height + 1;
}

void trace_corner(struct easel *easel, float x, float y)
{
	outline_add(&easel->outline, to_pixels(easel, x, y), FT_CURVE_TAG_ON);
}

void trace_bend(struct easel *easel, float x, float y)
{
	outline_add(&easel->outline, to_pixels(easel, x, y), FT_CURVE_TAG_CONIC);
}

void trace_end(struct easel *easel)
{
	outline_close(&easel->outline, false);
}

void trace_box(struct easel *easel, struct box box)
{
	if (!easel_shows(easel, box.y, box.y + box.height))
		return;
	trace_corner(easel, box.x, box.y);
	trace_corner(easel, box.x + box.width, box.y);
	trace_corner(easel, box.x + box.width, box.y + box.height);
	trace_corner(easel, box.x, box.y + box.height);
	trace_end(easel);
}

static struct placing placing_in_pixels(const struct easel *easel, struct placing in)
{
	struct point scale = easel->scale;

	return (struct placing){ to_pixels(easel, in.origin.x, in.origin.y),
				 { in.across.x * scale.x, in.across.y * scale.y },
				 { in.down.x * scale.x, in.down.y * scale.y } };
}

void trace_oval(struct easel *easel, float x, float y, float radius_x, float radius_y)
{
	if (!easel_shows(easel, y - radius_y, y + radius_y))
		return;
	struct placing placing =
		placing_in_pixels(easel, (struct placing){ { x, y }, { 1, 0 }, { 0, 1 } });

	outline_add_ellipse(&easel->outline, &placing, at(0, 0), at(radius_x, radius_y));
	trace_end(easel);
}

/* Half of `width`, at right angles to the way from one point to the other. */
static struct point aside(struct point from, struct point to, float width)
{
	float scale = width / 2 / max_float(length_of(to.x - from.x, to.y - from.y), 0.001F);

	return at((from.y - to.y) * scale, (to.x - from.x) * scale);
}

void trace_line(struct easel *easel, struct point from, struct point to, float width)
{
	if (!easel_shows(easel, min_float(from.y, to.y) - width, max_float(from.y, to.y) + width))
		return;
	struct point side = aside(from, to, width);

	trace_corner(easel, from.x + side.x, from.y + side.y);
	trace_corner(easel, to.x + side.x, to.y + side.y);
	trace_corner(easel, to.x - side.x, to.y - side.y);
	trace_corner(easel, from.x - side.x, from.y - side.y);
	trace_end(easel);
}

void trace_placed(struct easel *easel, struct placing placing, const char *path)
{
	struct placing pixels = placing_in_pixels(easel, placing);

	outline_add_path(&easel->outline, &pixels, path);
}

void trace_path(struct easel *easel, struct box box, const char *path)
{
	if (easel_shows(easel, box.y, box.y + box.height))
		trace_placed(easel,
			     (struct placing){ { box.x, box.y },
					       { box.width / PATH_GRID, 0 },
					       { 0, box.height / PATH_GRID } },
			     path);
}

struct point limb_point(struct limb limb, float part)
{
	return point_between(point_between(limb.from, limb.via, part),
			     point_between(limb.via, limb.to, part), part);
}

void trace_limb(struct easel *easel, struct limb limb)
{
	float width = max_float(limb.width, limb.end_width);

	if (!easel_shows(easel, min_float(min_float(limb.from.y, limb.via.y), limb.to.y) - width,
			 max_float(max_float(limb.from.y, limb.via.y), limb.to.y) + width))
		return;
	for (int i = 0; i < 2 * (LIMB_STEPS + 1); i++) {
		int step = i <= LIMB_STEPS ? i : 2 * LIMB_STEPS + 1 - i;
		float part = (float)step / LIMB_STEPS;
		struct point behind = point_between(limb.from, limb.via, part);
		struct point ahead = point_between(limb.via, limb.to, part);
		struct point spot = point_between(behind, ahead, part);
		struct point side = aside(behind, ahead,
					  between(limb.width, limb.end_width, part) *
						  (i <= LIMB_STEPS ? 1.0F : -1.0F));

		(step % LIMB_STEPS ? trace_bend : trace_corner)(easel, spot.x + side.x,
								spot.y + side.y);
	}
	trace_end(easel);
}

/* The part of the band that a box of the picture covers, given in 64ths of a pixel. */
static struct rect band_area(const struct easel *easel, FT_BBox box)
{
	int x = (int)(box.xMin >> 6), y = (int)(box.yMin >> 6);

	return rect_overlap((struct rect){ x, y - easel->top, (int)((box.xMax + 63) >> 6) - x,
					   (int)((box.yMax + 63) >> 6) - y },
			    (struct rect){ 0, easel->first_row, easel->band.width,
					   easel->band.height - easel->first_row });
}

/* What some pixels have between them. */
struct bits {
	uint32_t in_any, in_all;
};

static struct bits take_samples(struct easel *easel, const struct paint *paint, struct rect area)
{
	int stride = pixman_image_get_stride(easel->samples) / 4;
	int first = (easel->top + area.y) / easel->step_y;
	int last = (easel->top + area.y + area.height - 1) / easel->step_y + 1;
	int left = area.x / easel->step_x, right = (area.x + area.width - 1) / easel->step_x + 1;
	float across = (float)easel->step_x / easel->scale.x;
	uint32_t *to = pixman_image_get_data(easel->samples);
	struct bits bits = { 0, UINT32_MAX };

	for (int row = first; row <= last; row++, to += stride) {
		float y = ((float)(row * easel->step_y) - easel->origin) / easel->scale.y;

		for (int column = left; column <= right; column++) {
			to[column - left] = paint->shader(paint, (float)column * across, y);
			bits.in_any |= to[column - left];
			bits.in_all &= to[column - left];
		}
	}
	return bits;
}

/* The mask lies over the band, pixel for pixel. */
static void lay_colour(struct easel *easel, uint32_t colour, pixman_image_t *mask, struct rect area)
{
	easel->pen_colour = colour;
	if (colour_is_opaque(colour) && !mask)
		pixman_fill(easel->band.pixels, easel->band.stride, 32, area.x, area.y, area.width,
			    area.height, colour);
	else if (colour != 0)
		pixman_image_composite32(PIXMAN_OP_OVER, easel->pen, mask, easel->target, 0, 0,
					 area.x, area.y, area.x, area.y, area.width, area.height);
}

static void lay_samples(struct easel *easel, const struct paint *paint, pixman_image_t *mask,
			struct rect area)
{
	struct bits bits = take_samples(easel, paint, area);
	bool hides = !mask && colour_is_opaque(bits.in_all);

	if (bits.in_any == bits.in_all)
		lay_colour(easel, bits.in_all, mask, area);
	else
		pixman_image_composite32(hides ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, easel->samples,
					 mask, easel->target, area.x % easel->step_x,
					 (easel->top + area.y) % easel->step_y, area.x, area.y,
					 area.x, area.y, area.width, area.height);
}

/* Cuts the area down to the rows that the shape touches. Returns whether it covers them fully. */
static bool trim_to_mask(const struct easel *easel, struct rect *area)
{
	int stride = pixman_image_get_stride(easel->mask), top = area->y + area->height, foot = 0;
	const uint8_t *bytes = (const uint8_t *)pixman_image_get_data(easel->mask) + area->x;
	int full_rows = 0;

	for (int y = area->y; y < area->y + area->height; y++) {
		const uint8_t *row = bytes + y * stride;
		bool even = memcmp(row, row + 1, (size_t)area->width - 1) == 0;

		if (even && row[0] == 0)
			continue;
		full_rows += even && row[0] == 0xff;
		top = min_int(top, y);
		foot = y + 1;
	}
	area->y = top;
	area->height = foot - top;
	return full_rows == area->height;
}

static void lay_paint(struct easel *easel, const struct paint *paint, pixman_image_t *mask,
		      struct rect area)
{
	if (!paint->shader) {
		lay_colour(easel, paint->colour, mask, area);
	} else if (paint->shader == shade_along && paint->reach.x == 0) {
		for (int y = area.y; y < area.y + area.height; y++) {
			float row = (float)(easel->top + y) + 0.5F - easel->origin;

			lay_colour(easel, shade_along(paint, 0, row / easel->scale.y), mask,
				   (struct rect){ area.x, y, area.width, 1 });
		}
	} else {
		for (int x = area.x; x < area.x + area.width; x += TILE) {
			struct rect tile =
				rect_overlap(area, (struct rect){ x, area.y, TILE, area.height });
			bool full = !mask || trim_to_mask(easel, &tile);

			if (tile.height > 0)
				lay_samples(easel, paint, full ? NULL : mask, tile);
		}
	}
}

static void rasterise(struct easel *easel, struct rect area)
{
	int stride = pixman_image_get_stride(easel->mask);
	uint8_t *corner = (uint8_t *)pixman_image_get_data(easel->mask) + area.y * stride + area.x;

	for (int y = 0; y < area.height; y++)
		memset(corner + y * stride, 0, (size_t)area.width);
	FT_Outline_Translate(&easel->outline.ft, -64L * area.x, -64L * (easel->top + area.y));
	mask_fill_outline(easel->library, &easel->outline.ft,
			  &(struct mask){ corner, area.width, area.height, -stride });
}

void fill(struct easel *easel, struct paint paint)
{
	FT_BBox box;

	if (easel->outline.ft.n_points == 0)
		return;
	trace_end(easel);
	FT_Outline_Get_CBox(&easel->outline.ft, &box);
	struct rect area = band_area(easel, box);

	if (!rect_is_empty(area)) {
		rasterise(easel, area);
		lay_paint(easel, &paint, easel->mask, area);
	}
	outline_clear(&easel->outline);
}

/* It needs no mask, as its edges are put on whole pixels. */
void fill_box(struct easel *easel, struct box box, struct paint paint)
{
	struct point a = to_pixels(easel, box.x, box.y);
	struct point b = to_pixels(easel, box.x + box.width, box.y + box.height);
	struct rect area = band_area(
		easel, (FT_BBox){ 64L * round_int(a.x), 64L * round_int(min_float(a.y, b.y)),
				  64L * round_int(b.x), 64L * round_int(max_float(a.y, b.y)) });

	if (!rect_is_empty(area))
		lay_paint(easel, &paint, NULL, area);
}

void glow(struct easel *easel, float x, float y, float radius_x, float radius_y, uint32_t colour)
{
	fill_box(easel, box_around(x, y, 2 * radius_x, 2 * radius_y),
		 (struct paint){ colour, 0, { x, y }, { radius_x, radius_y }, shade_glow });
}

static void begin_reflection(struct easel *easel, float level)
{
	easel->origin = 2 * level * easel->scale.y;
	easel->first_row = max_int(round_int(level * easel->scale.y) - easel->top, 0);
	easel->scale.y = -easel->scale.y;
}

/* Each row slides sideways, the more the nearer it is. */
static void end_reflection(struct easel *easel, float level, float ripple)
{
	int width = easel->band.width;

	easel->scale.y = -easel->scale.y;
	for (int y = easel->first_row; y < easel->band.height; y++) {
		float depth = max_float((float)(easel->top + y) / easel->scale.y - level, 0);
		float swing = (noise(sqrtf(depth) * 9, 0.5F) - 0.5F) * ripple * (0.4F + depth / 24);
		int shift = clamp_int(round_int(swing * easel->scale.x), 1 - width, width - 1);
		uint32_t *row = easel->band.pixels + y * width;

		memmove(row + max_int(shift, 0), row + max_int(-shift, 0),
			(size_t)(width - abs(shift)) * sizeof(*row));
	}
	easel->origin = 0;
	easel->first_row = 0;
}

void paint_over_water(struct easel *easel, struct extent extent,
		      void (*paint)(struct easel *easel, struct extent extent), float level,
		      float ripple)
{
	paint(easel, extent);
	begin_reflection(easel, level);
	paint(easel, extent);
	end_reflection(easel, level, ripple);
}
