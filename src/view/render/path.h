/*
 * Smooth shapes for FreeType's rasteriser. A path is written as in SVG, with absolute commands and
 * y down: M, L, H, V, Q and C, and an optional Z. Two more are our own:
 *
 *   O x y rx ry   an ellipse, which is a whole contour
 *   X             the next contour is a hole; it must lie inside the others
 *
 * Contours that overlap are joined, whichever way round they run.
 */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <stdbool.h>

#include "view/render/box.h"

#define PATH_GRID 100 /* a path that is drawn in a box fills it from 0 to this */
#define OUTLINE_POINTS_MAX 1024
#define OUTLINE_CONTOURS_MAX 128

/* The types are FreeType's own, since their signedness changed between its releases. */
struct outline {
	FT_Outline ft;
	FT_Vector points[OUTLINE_POINTS_MAX];
	__typeof__(*((FT_Outline *)0)->tags) tags[OUTLINE_POINTS_MAX];
	__typeof__(*((FT_Outline *)0)->contours) ends[OUTLINE_CONTOURS_MAX];
};

/* Takes a point to pixels: `origin`, plus x times `across`, plus y times `down`. */
struct placing {
	struct point origin, across, down;
};

static inline struct point placed(const struct placing *placing, float x, float y)
{
	return (struct point){ placing->origin.x + x * placing->across.x + y * placing->down.x,
			       placing->origin.y + x * placing->across.y + y * placing->down.y };
}

/* The outline must not move afterwards. What does not fit in it is left out. */
void outline_clear(struct outline *outline);

/* In pixels. The tag is FT_CURVE_TAG_ON, _CONIC or _CUBIC. */
void outline_add(struct outline *outline, struct point point, int tag);
void outline_close(struct outline *outline, bool hole);

void outline_add_ellipse(struct outline *outline, const struct placing *placing,
			 struct point centre, struct point radius);

/* Returns false at the first thing in the path that it does not understand. */
bool outline_add_path(struct outline *outline, const struct placing *placing, const char *path);
