/* One bot alone in a versus well, to measure its attack and its manner. */
#pragma once

#include "bot/bot.h"

/* Sudden death begins here in a match. */
#define DRILL_ROUND_TICKS SECONDS(180)

struct drill {
	int strength, ticks;
	int incoming; /* rows a minute, in attacks of one to four */
};

struct drill_tally {
	int ticks, pieces, losses;
	int rows;         /* sent, or spent on cancelling */
	int clears[5];    /* by lines, without a spin */
	int spins, holds; /* clears by a T-spin; uses of Hold */
	int combo_clears; /* the third and later in a run */
	int heights;      /* the stack's, summed over the pieces */
};

/* Plays one round, and adds to `tally`. */
void drill_play(struct drill_tally *tally, struct drill drill, uint64_t seed);

int drill_clears(const struct drill_tally *tally);
