/* game.max_minutes: how much play one credit buys. Pauses and ready counts are not play. */
#pragma once

#include "cabinet/records.h"
#include "cabinet/tick.h"
#include "engine/match.h"

#define LIMIT_AUTO_MINUTES 20
#define LIMIT_WARNING_TICKS SECONDS(60)

/* Zeroed at the start of a match. */
struct time_limit {
	bool followed;  /* it has seen a tick of this match */
	bool warning;   /* the limit will end the game within a minute */
	int ticks_left; /* during the warning */
};

/* Starts the time afresh, for a credit that is spent `match_ticks` into the match. */
static inline void limit_note_credit(struct open_game *open, int match_ticks)
{
	open->credit_ticks = -match_ticks;
}

/* Call it after each tick of the match. Returns whether the time is up. */
bool limit_follow(struct time_limit *limit, struct open_game *open, const struct match *match,
		  const struct tick_context *context);
