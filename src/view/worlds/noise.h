/* The arithmetic of natural shapes. All of it is stateless. */
#pragma once

#include "view/render/box.h"
#include "view/render/colour.h"
#include "view/render/motion.h"

static inline struct point at(float x, float y)
{
	return (struct point){ x, y };
}

static inline struct box box_of(float x, float y, float width, float height)
{
	return (struct box){ x, y, width, height };
}

static inline float between(float from, float to, float part)
{
	return from + (to - from) * part;
}

static inline struct point point_between(struct point from, struct point to, float part)
{
	return (struct point){ between(from.x, to.x, part), between(from.y, to.y, part) };
}

static inline float length_of(float x, float y)
{
	return sqrtf(x * x + y * y);
}

/* Eases from 0 at `from` to 1 at `to`, either of which may be the larger. */
static inline float ramp(float from, float to, float value)
{
	float part = clamp_unit((value - from) / (to - from));

	return part * part * (3 - 2 * part);
}

/* The next of a sequence of random numbers, between these two. */
static inline float roll(struct random *dice, float from, float to)
{
	return between(from, to, (float)(random_next(dice) >> 40) / (float)(1 << 24));
}

/* A colour that lets some of what is behind it through. */
static inline uint32_t veil(uint32_t rgb, float opacity)
{
	return colour_fade(OPAQUE(rgb), opacity);
}

/* From 0 to 1, and smooth; it changes over a distance of about 1. */
float noise(float x, float y);

/* Noise with finer noise on it, in up to four layers. */
float rough_noise(float x, float y, int layers);

/* The colour `part` of the way along evenly spaced ones. */
uint32_t colour_among(const uint32_t *colours, int count, float part);
