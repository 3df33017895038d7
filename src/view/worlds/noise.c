#include "view/worlds/noise.h"

#define STEP_X 0x9e3779b1U
#define STEP_Y 0x85ebca77U
#define FAR_FROM_ZERO 4096 /* so that rounding towards zero rounds down */

typedef uint32_t four_words __attribute__((vector_size(16)));
typedef int32_t four_ints __attribute__((vector_size(16)));
typedef float four_floats __attribute__((vector_size(16)));

/* Four layers cost little more than one. */
static four_floats lattice(four_words hash)
{
	hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
	return __builtin_convertvector((four_ints)((hash ^ hash >> 13) >> 8 & 0xffff), four_floats);
}

static four_floats four_noises(four_floats x, four_floats y)
{
	four_ints column = __builtin_convertvector(x + FAR_FROM_ZERO, four_ints);
	four_ints row = __builtin_convertvector(y + FAR_FROM_ZERO, four_ints);
	four_floats across = x - __builtin_convertvector(column - FAR_FROM_ZERO, four_floats);
	four_floats down = y - __builtin_convertvector(row - FAR_FROM_ZERO, four_floats);
	four_words left = (four_words)column * STEP_X, top = (four_words)row * STEP_Y;
	four_floats upper = lattice(left ^ top), lower = lattice(left ^ (top + STEP_Y));

	across *= across * (3 - 2 * across);
	upper += (lattice((left + STEP_X) ^ top) - upper) * across;
	lower += (lattice((left + STEP_X) ^ (top + STEP_Y)) - lower) * across;
	return (upper + (lower - upper) * down * down * (3 - 2 * down)) / 0xffff;
}

float noise(float x, float y)
{
	return four_noises((four_floats){ x }, (four_floats){ y })[0];
}

float rough_noise(float x, float y, int layers)
{
	/* Each layer is twice as fine as the last, and turned to hide the lattice. */
	static const four_floats cosine = { 1, 1.9F, 3.12F, 4.07F },
				 sine = { 0, 0.7F, 2.66F, 7.24F };
	static const four_floats shift_x = { 0, 17.3F, 53.74F, 121.3F };
	static const four_floats shift_y = { 0, 5.1F, 2.68F, -27.4F };
	four_floats noises =
		four_noises(cosine * x + sine * y + shift_x, cosine * y - sine * x + shift_y);
	float sum = 0.5F, weight = 0.6F;

	for (int layer = 0; layer < layers && layer < 4; layer++, weight /= 2)
		sum += weight * (noises[layer] - 0.5F);
	return sum;
}

uint32_t colour_among(const uint32_t *colours, int count, float part)
{
	float place = clamp_unit(part) * (float)(count - 1);
	int index = (int)place - (place >= (float)(count - 1));

	return colour_mix(colours[index], colours[index + 1], place - (float)index);
}
