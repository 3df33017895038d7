/* Searches each ruleset for presses that keep a piece from locking, on full-sized wells. */
#include <stdio.h>

#include "engine/ruleset.h"
#include "unit/engine/kit.h"
#include "unit/engine/stall.h"
#include "verdict.h"

#define ROUGH_BOARDS 2
#define ROUGH_ROWS 6

/* Modern's levels and speeds are those at which a row takes a whole number of ticks. */
static const struct trial {
	enum ruleset_id id;
	int level, speed, taps;
	const char *pace;
} trials[] = {
	{ RULESET_ORIGINAL, 0, 100, 2, "60 ticks a row" },
	{ RULESET_BRICK, 0, 100, 2, "30 ticks a row" },
	{ RULESET_MODERN, 6, 393, 1, "4 ticks a row" },
	{ RULESET_MODERN, 7, 569, 2, "2 ticks a row" },
	{ RULESET_MODERN, 19, 100, 2, "20G" },
	{ RULESET_MASTER, 60, 100, 2, "16 ticks a row" },
	{ RULESET_MASTER, 500, 100, 2, "20G" },
	{ RULESET_CLASSIC, 0, 100, 2, "48 ticks a row" },
	{ RULESET_OVERDRIVE, 0, 100, 2, "20G" },
};

/* Board 0 is empty. The others are a third full, so they have ledges, overhangs and caves. */
static struct stall search_board(const struct trial *trial, int version, int board, int type)
{
	static struct game game;
	struct random random = { board };
	struct rules rules;

	rules_from_ruleset(&rules, trial->id, version);
	rules.speed = trial->speed;
	game_start(&game, &rules, 1);
	game.level = trial->level;
	for (int y = 0; y < ROUGH_ROWS && board > 0; y++)
		for (int x = 0; x < rules.width; x++)
			if (random_below(&random, 3) == 0)
				board_set(&game.board, x, y, CELL_GARBAGE);
	game.hands[0].in_play = false;
	game.hands[0].next[0] = (int8_t)type;
	kit_ticks_to_enter(&game);
	return stall_search(&game, trial->taps);
}

static void report(const struct trial *trial, int version)
{
	bool superseded = version < ruleset_version(trial->id);
	int stalls = 0, longest = 0;
	long states = 0;

	for (int i = 0; i < (1 + ROUGH_BOARDS) * TETROMINO_COUNT; i++) {
		struct stall stall =
			search_board(trial, version, i / TETROMINO_COUNT, i % TETROMINO_COUNT);

		stalls += stall.ticks == STALL_FOR_EVER;
		longest = max_int(longest, stall.ticks);
		states += stall.states;
	}
	printf("%-9s %d, %-14s %d taps a tick: %8ld states, %2d stalls, else at most %5d ticks; "
	       "%s: %s\n",
	       ruleset_name(trial->id), version, trial->pace, trial->taps, states, stalls, longest,
	       superseded ? "its known stall is found" : "none",
	       verdict((stalls > 0) == superseded));
	fflush(stdout);
}

int main(void)
{
	report(&(struct trial){ RULESET_MODERN, 6, 393, 1, "4 ticks a row" }, 1);
	for (size_t i = 0; i < ARRAY_LENGTH(trials); i++)
		report(&trials[i], ruleset_version(trials[i].id));
	return targets_missed > 0;
}
