/* The cabinet's effects and music, synthesised. Pure: no system calls, clock or allocation. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SOUND_RATE 48000

struct cabinet;

/* Private. It will be about 100 KB, so keep it off the stack. */
struct sound {
	int unused;
};

void sound_init(struct sound *sound);

/* Call after every cabinet_tick(), with or without a card. It only takes notes. */
void sound_follow(struct sound *sound, const struct cabinet *cabinet);

/*
 * Writes `frames` pairs of left and right samples. How a stretch is split into calls does not
 * change it. While nobody calls this, effects are dropped rather than saved up.
 */
void sound_render(struct sound *sound, int16_t *stereo, int frames);
