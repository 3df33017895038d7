/* What each strength aims for, how far it thinks and how fast it moves. */
#pragma once

#include "bot/search.h"

#define BOT_STRENGTH_MAX 8
#define PRESS_TICKS_MIN 3

/* The search to run for the hand's next move. `random` varies its pauses and its mistakes. */
struct search_goal skill_goal(int strength, const struct game *game, const struct hand *hand,
			      struct random *random);
