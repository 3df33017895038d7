/* A computer player: it sees a well and presses buttons. It copies with `=`. */
#pragma once

#include "bot/skill.h"
#include "engine/match.h"

/* A strength that is good to watch: quick and tidy, yet slow enough to follow. */
#define BOT_STRENGTH_DEMO 6

enum bot_state {
	BOT_WAITING,
	BOT_PREPARING, /* thinking about a piece that has yet to enter */
	BOT_THINKING,
	BOT_STEERING,
	BOT_SINKING,   /* holding Down until the piece rests */
	BOT_FINISHING, /* holding Down until it locks */
};

struct bot {
	int strength;
	struct random random;
	enum bot_state state;
	int round, pieces; /* which piece it is playing */
	int wait_ticks;    /* until its next press */
	int tap_ticks;     /* until it lets go of `buttons` */
	int rest_ticks;    /* until any press is humanly possible, whatever changes */
	unsigned buttons;
	int blocked_ticks; /* for which a partner's piece has been in its way */
	struct plan plan;
	struct pace pace; /* at which it steers to the plan */
	bool ahead;       /* the search has moved on to the next piece */
	struct search search;
};

/* Strength runs from 1, which a first-timer beats, to BOT_STRENGTH_MAX. */
void bot_start(struct bot *bot, int strength, uint64_t seed);

/*
 * Fills `input` with this player's presses for the coming tick; call it once before each
 * match_tick. A bot may be started in the middle of a match, as after a resume.
 */
void bot_tick(struct bot *bot, const struct match *match, int player, struct tick_input *input);
