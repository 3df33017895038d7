/* Searches every sequence of presses for one that keeps a piece from locking. */
#pragma once

#include "engine/game.h"

#define STALL_FOR_EVER (-1)

struct stall {
	int ticks;  /* the longest that the piece can be kept in play, or STALL_FOR_EVER */
	int states; /* that were visited */
};

/*
 * Plays the first hand's piece through game_tick, with every choice of up to `taps` (1 or 2) of
 * left, right, down and the turns on every tick. A state that can be reached from itself is a
 * stall. Held buttons only repeat taps, and a hold only starts afresh once, so neither is tried.
 *
 * Gravity's remainder is part of the state, so the search is small only where a row takes a whole
 * number of ticks.
 */
struct stall stall_search(const struct game *start, int taps);
