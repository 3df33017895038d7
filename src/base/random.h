/* SplitMix64. Replays depend on every number that it gives, so it never changes. */
#pragma once

#include <stdint.h>

struct random {
	uint64_t state;
};

/* Scrambles a number; also a stateless source for cosmetics. */
static inline uint64_t random_mix(uint64_t value)
{
	value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
	return value ^ value >> 31;
}

static inline uint64_t random_next(struct random *random)
{
	random->state += UINT64_C(0x9e3779b97f4a7c15);
	return random_mix(random->state);
}

/* From 0 to count - 1. The bias is under count / 2^32. */
static inline int random_below(struct random *random, int count)
{
	return (int)((random_next(random) >> 32) * (uint64_t)count >> 32);
}
