/* What each manner of play is after. */
#pragma once

#include "bot/scoring.h"

extern const struct rewards rewards_pairs, rewards_digging, rewards_quads, rewards_combos,
	rewards_rush, rewards_spins, rewards_best, rewards_instant_gravity;
