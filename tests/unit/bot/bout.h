/* Whole matches played by bots and by a simulated beginner, for tests and benchmarks. */
#pragma once

#include "bot/bot.h"

/* In place of a strength. */
#define BOUT_BEGINNER 0

/*
 * Slow and sloppy, and sharing no judgement with the bot: it looks for over a second, makes three
 * presses a second, sees only where the piece lands and the gaps under it, never holds, and puts
 * one piece in eight a column off.
 */
struct beginner {
	struct random random;
	int round;
	unsigned dealt; /* tells one piece from the next */
	int wait_ticks, turns, shifts;
};

struct bout {
	struct match match;
	int strengths[MATCH_WELLS_MAX];
	struct bot bots[MATCH_WELLS_MAX];
	struct beginner beginners[MATCH_WELLS_MAX];
	struct tick_input inputs[MATCH_WELLS_MAX];
};

void bout_start(struct bout *bout, const struct rules *rules, uint64_t seed, int first, int second);

/* One credit of Arcade, from stage number `first`. */
void bout_start_stages(struct bout *bout, const struct stage_set *set, int first, uint64_t seed,
		       int strength);

/* Fills `inputs` for the coming tick. */
void bout_choose(struct bout *bout);

/* Plays until the match is over or has lasted `ticks` in all. */
void bout_play(struct bout *bout, int ticks);

/* How many of `matches` of versus the first wins. The two change sides each time. */
int bout_wins(int first, int second, int matches);
