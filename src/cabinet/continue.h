/*
 * After a lost stage, a credit buys a new game from that stage. The lost game stays open until the
 * player has answered, so that a restart puts the question again.
 */
#pragma once

#include "cabinet/games.h"

#define CONTINUE_TICKS SECONDS(10)

/* Runs a seat in SEAT_CONTINUE. It plays again, stays, or goes on to its results. */
void continue_tick(struct games *games, struct records *records, int player, bool can_pay,
		   const struct tick_input *input, const struct tick_context *context);

static inline int continue_ticks_left(const struct seat *seat)
{
	return CONTINUE_TICKS - seat->phase_ticks;
}
