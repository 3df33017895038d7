/* Whatever a file describes must also be playable. */
#pragma once

#include "fuzz.h"
#include "replay/replay.h"

#define PLAYED_TICKS 150

/* Plays a match that has just started, and verifies its replay. */
static inline void require_playable(struct match *match)
{
	static struct recorder recorder;
	static uint8_t bytes[REPLAY_SIZE_MAX];
	struct random random = { match->seed };
	size_t size;

	recorder_start(&recorder);
	for (int tick = 0; tick < PLAYED_TICKS; tick++) {
		struct tick_input inputs[MATCH_WELLS_MAX] = { 0 };
		enum button button = random_below(&random, BUTTON_START);

		tick_input_add(&inputs[0], button, true);
		tick_input_add(&inputs[0], button, false);
		recorder_tick(&recorder, match, inputs);
	}
	size = recorder_encode(&recorder, match, bytes, sizeof(bytes));
	REQUIRE(replay_verify(bytes, size, NULL) == REPLAY_OK);
}
