#include "view/worlds/noise.h"

#define FAR_FROM_ZERO 1024 /* so that rounding towards zero rounds down */

static float lattice(uint32_t x, uint32_t y)
{
	uint32_t hash = x * 0x9e3779b1U ^ y * 0x85ebca77U;

	hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
	return (float)(int)((hash ^ hash >> 13) >> 8 & 0xffff) / 0xffff;
}

float noise(float x, float y)
{
	int column = (int)(x + FAR_FROM_ZERO), row = (int)(y + FAR_FROM_ZERO);
	float across = x - (float)(column - FAR_FROM_ZERO), down = y - (float)(row - FAR_FROM_ZERO);
	uint32_t left = (uint32_t)column, top = (uint32_t)row;

	across *= across * (3 - 2 * across);
	down *= down * (3 - 2 * down);
	return between(between(lattice(left, top), lattice(left + 1, top), across),
		       between(lattice(left, top + 1), lattice(left + 1, top + 1), across), down);
}

float rough_noise(float x, float y, int layers)
{
	float sum = 0.5F, weight = 0.6F;

	for (int layer = 0; layer < layers; layer++) {
		/* Each layer is turned, so that the lattice does not show. */
		float next_x = 1.9F * x + 0.7F * y + 17.3F;

		sum += weight * (noise(x, y) - 0.5F);
		weight /= 2;
		y = 1.9F * y - 0.7F * x + 5.1F;
		x = next_x;
	}
	return sum;
}

uint32_t colour_among(const uint32_t *colours, int count, float part)
{
	float place = clamp_unit(part) * (float)(count - 1);
	int index = (int)place - (place >= (float)(count - 1));

	return colour_mix(colours[index], colours[index + 1], place - (float)index);
}
