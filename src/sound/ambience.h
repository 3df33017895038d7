/* What makes the sound wide: a room, and an echo in time with the music. */
#pragma once

#include "sound/synth.h"

#define ROOM_SLOTS 6144
#define ECHO_MS_MAX 480

/* All of its delay lines lie end to end, and slide towards the start of `samples`. */
struct room {
	int32_t samples[ROOM_SLOTS];
	int place;
	int32_t tone, damping[2];
};

/* The left is the longer. Both are 0 for no echo. */
struct echo_times {
	int left_ms, right_ms;
};

struct echo {
	struct echo_times wanted, times;
	int level; /* it dips to nothing while the times change, which would click */
	int place_ms;
	int32_t tone;
	int16_t ring[ECHO_MS_MAX][BLOCK_SLOTS];
};

/* Each adds to the mix's dull samples. The two sides are unrelated, so nothing cancels in mono. */
void room_run(struct room *room, struct mix *mix);
void echo_run(struct echo *echo, struct mix *mix);
