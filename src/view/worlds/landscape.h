/* What several worlds are painted from. */
#pragma once

#include "view/worlds/easel.h"
#include "view/worlds/noise.h"

/* Evenly spaced colours, from the top of the picture down to `bottom`. */
void paint_sky(struct easel *easel, struct extent extent, float bottom, const uint32_t *colours,
	       int count);

/* They thin out towards `bottom`. */
void paint_stars(struct easel *easel, struct extent extent, float bottom, int count);

void paint_moon(struct easel *easel, struct point centre, float radius, uint32_t lit,
		uint32_t shade);

/* Long thin clouds between two heights, with `lit` undersides. */
void paint_streaks(struct easel *easel, struct box sky, uint32_t colour, uint32_t lit);

/* Mist that is thickest at `y`. */
void paint_mist(struct easel *easel, struct extent extent, float y, float reach, uint32_t colour);

/* Shafts of light that fan out downwards from a point, and fade over `reach`. */
struct paint shafts(struct point source, float reach, uint32_t colour);

/* A gradient downwards, broken up by blotches, like rock. */
struct paint mottled(float top, uint32_t colour, float bottom, uint32_t to);

/* A line across the picture. */
struct ridge {
	float y, swing, wavelength;
	float sides;   /* how much higher it is at the picture's sides */
	int roughness; /* from 1, rolling, to 4, craggy */
};

/* All that lies between the ridge and the height `edge`. */
void trace_ridge(struct easel *easel, struct ridge ridge, struct extent extent, float edge);

/* A mountain with a lit face, on its right if `light` is 1 and on its left if it is -1. */
struct peak {
	struct point top;
	float foot, half_width, light;
	uint32_t lit, shade, haze;
};

void paint_peak(struct easel *easel, struct peak peak);

/* A heap of round billows in a box, rimmed with light on the side that `light` points to. */
void paint_billows(struct easel *easel, struct box box, struct point light, uint32_t rim,
		   struct paint body);

/* A fan of curved blades: grass, or weed. */
void trace_tuft(struct easel *easel, struct point root, float height, int blades);

/* A rib with leaflets on both sides: a fern, or a palm's leaf. */
void trace_frond(struct easel *easel, struct limb rib, float leaflet);

/* Girders that zigzag between two rails. */
void trace_truss(struct easel *easel, struct point from, struct point to, float depth);
