/* game.idle_seconds: freeing the seat of a player who has walked away. The score stands. */
#pragma once

#include "cabinet/games.h"

/* Call it after games_tick(), with the presses and their repeats. */
void walk_away_follow(struct games *games, struct records *records,
		      const struct tick_input inputs[PLAYER_COUNT],
		      const struct tick_context *context);
