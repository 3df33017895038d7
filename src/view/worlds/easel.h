/*
 * What a world's still picture is painted on: trace shapes, then fill them. The picture is painted
 * a band of rows at a time, to save memory, so a world's function runs once for each band.
 */
#pragma once

#include "base/picture.h"
#include "view/render/box.h"
#include "view/render/colour.h"
#include "view/render/motion.h"
#include "view/render/path.h"

/* The whole picture in square units: the short side has 240 or more, and the long one 300. */
struct extent {
	float width, height;
};

/* A height for something that must be seen in play. In portrait a well leaves only the top. */
static inline float in_sight(struct extent extent, float landscape, float portrait)
{
	return extent.height > extent.width ? portrait : landscape;
}

/* `aspect` is the width of a pixel over its height. */
struct extent extent_of(int width, int height, float aspect);

/*
 * A flat colour, or a shader, which gives the colour at a point. A shader is asked about once a
 * unit and smoothed between, so whatever must be sharp has to be a shape.
 */
struct paint {
	uint32_t colour, to;
	struct point at, reach;
	uint32_t (*shader)(const struct paint *paint, float x, float y);
};

static inline struct paint flat(uint32_t colour)
{
	return (struct paint){ .colour = colour };
}

/* Gradients: from one point to another, from one height to another, and outwards. */
struct paint along(struct point from, uint32_t colour, struct point until, uint32_t to);
struct paint down(float top, uint32_t colour, float bottom, uint32_t to);
struct paint around(struct point centre, struct point radius, uint32_t colour, uint32_t to);

struct easel;

/* Paints `rows` rows at a time. NULL when out of memory. */
struct easel *easel_create(int width, int height, int rows, struct extent extent);
void easel_destroy(struct easel *easel);

/* Begins the band at this row, and returns where its pixels will be. */
const struct picture *easel_begin(struct easel *easel, int top);

/* While it is set, shaders are asked four times as often. */
void easel_set_fine(struct easel *easel, bool fine);

/* Whether anything between these heights can show in the band; only to save time. */
bool easel_shows(const struct easel *easel, float top, float bottom);

/* A contour of corners, and of bends: points that a smooth curve is drawn towards. */
void trace_corner(struct easel *easel, float x, float y);
void trace_bend(struct easel *easel, float x, float y);
void trace_end(struct easel *easel);

/* Each of these is a whole contour, or several. */
void trace_box(struct easel *easel, struct box box);
void trace_oval(struct easel *easel, float x, float y, float radius_x, float radius_y);
void trace_line(struct easel *easel, struct point from, struct point to, float width);
void trace_path(struct easel *easel, struct box box, const char *path); /* width < 0 mirrors */
void trace_placed(struct easel *easel, struct placing placing, const char *path);

/* A curved stroke that tapers: a branch, a leaf, a stream. */
struct limb {
	struct point from, via, to;
	float width, end_width;
};

void trace_limb(struct easel *easel, struct limb limb);
struct point limb_point(struct limb limb, float part);

/* Fills what has been traced, which must fit a struct outline. */
void fill(struct easel *easel, struct paint paint);
void fill_box(struct easel *easel, struct box box, struct paint paint);

/* Soft light, or shade, that fades out to the radius. */
void glow(struct easel *easel, float x, float y, float radius_x, float radius_y, uint32_t colour);

/* Paints a scene, and then its reflection below `level`, which sways by about `ripple` units. */
void paint_over_water(struct easel *easel, struct extent extent,
		      void (*paint)(struct easel *easel, struct extent extent), float level,
		      float ripple);
