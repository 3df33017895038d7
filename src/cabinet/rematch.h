/* After the results and initials, the loser of a versus match may pay to meet the winner again. */
#pragma once

#include "cabinet/games.h"

#define REMATCH_TICKS SECONDS(9)

/* Call it as the seat is about to be left. False if no rematch is due to this player. */
bool rematch_offer(struct games *games, int player);

/* Runs the offer. It ends in a new game, or with the seat free. */
void rematch_tick(struct games *games, struct records *records, int player, bool can_pay,
		  const struct tick_input *input, const struct tick_context *context);
