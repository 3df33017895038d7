/* A player made of code: it sees a well and presses buttons. It copies with `=`. */
#pragma once

#include "engine/match.h"

#define BOT_STRENGTH_MAX 8

/* A strength that is good to watch: quick and tidy, yet slow enough to follow. */
#define BOT_STRENGTH_DEMO 6

struct bot {
	int strength;
	struct random random;
	unsigned held;
};

/* Strength runs from 1, which a first-timer beats, to BOT_STRENGTH_MAX. */
void bot_start(struct bot *bot, int strength, uint64_t seed);

/*
 * Fills `input` with this well's presses for the coming tick; call it once before each match_tick.
 * A bot may be started in the middle of a match, as after a resume.
 */
void bot_tick(struct bot *bot, const struct match *match, int well, struct tick_input *input);
