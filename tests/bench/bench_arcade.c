/*
 * How long a coin of Arcade lasts for simulated players. Exits 1 if a target is missed.
 * `bench_arcade STRENGTH [GAMES]` instead plays each stage alone, for tuning; 0 is the beginner.
 */
#include <stdlib.h>

#include "cabinet/live_match.h"
#include "settings/stage_file.h"
#include "unit/bot/bout.h"
#include "verdict.h"

#define BEGINNER_COINS 101
#define BOT_RUNS 11
#define CREDITS_MAX 30
#define MINUTE SECONDS(60)

static struct bout bout;
static struct stage_set stages;

static int compare(const void *a, const void *b)
{
	return *(const int *)a - *(const int *)b;
}

static int median(int *values, int count)
{
	qsort(values, (size_t)count, sizeof(*values), compare);
	return values[count / 2];
}

/* Returns the ticks from the ready count to the end. */
static int play_coin(int first, uint64_t seed, int strength)
{
	bout_start_stages(&bout, &stages, first, seed, strength);
	bout_play(&bout, INT32_MAX);
	return READY_TICKS + bout.match.ticks;
}

static void report_beginner(void)
{
	int ticks[BEGINNER_COINS], cleared[BEGINNER_COINS];

	for (int seed = 0; seed < BEGINNER_COINS; seed++) {
		ticks[seed] = play_coin(1, (uint64_t)seed, BOUT_BEGINNER);
		cleared[seed] = bout.match.run.cleared;
	}

	double minutes = (double)median(ticks, BEGINNER_COINS) / MINUTE;
	int stages_cleared = median(cleared, BEGINNER_COINS);

	printf("a simulated beginner's median coin, of %d: %.1f minutes (target 2.5 to 5: %s; "
	       "range %.1f to %.1f)\n",
	       BEGINNER_COINS, minutes, verdict(minutes >= 2.5 && minutes <= 5),
	       (double)ticks[0] / MINUTE, (double)ticks[BEGINNER_COINS - 1] / MINUTE);
	printf("stages that it clears: %d (target 2 or more: %s; range %d to %d)\n", stages_cleared,
	       verdict(stages_cleared >= 2), cleared[0], cleared[BEGINNER_COINS - 1]);
}

struct runs {
	int finished, on_one_coin;
	int credits[BOT_RUNS], first_coin_ticks[BOT_RUNS];
};

static struct runs play_runs(int strength)
{
	struct runs runs = { 0 };

	for (int run = 0; run < BOT_RUNS; run++) {
		int credits = 1;

		runs.first_coin_ticks[run] = play_coin(1, (uint64_t)run, strength);
		for (; !match_stages_complete(&bout.match) && credits < CREDITS_MAX; credits++)
			play_coin(bout.match.round, (uint64_t)credits * BOT_RUNS + run, strength);
		runs.credits[run] = credits;
		runs.finished += match_stages_complete(&bout.match);
		runs.on_one_coin += credits == 1;
	}
	return runs;
}

static void report_bots(void)
{
	struct runs middling = play_runs(5), best = play_runs(BOT_STRENGTH_MAX);
	int credits = median(middling.credits, BOT_RUNS);
	double minutes = (double)median(best.first_coin_ticks, BOT_RUNS) / MINUTE;
	double longest = (double)best.first_coin_ticks[BOT_RUNS - 1] / MINUTE;

	printf("bot strength 5 finishes %d of %d runs, %d on one coin, with a median of %d credits "
	       "(target all, and a continue needed: %s)\n",
	       middling.finished, BOT_RUNS, middling.on_one_coin, credits,
	       verdict(middling.finished == BOT_RUNS && credits > 1));
	printf("bot strength 8 finishes %d of %d runs on one coin, in a median of %.1f minutes and "
	       "at most %.1f (target most, and under 20: %s)\n",
	       best.on_one_coin, BOT_RUNS, minutes, longest,
	       verdict(2 * best.on_one_coin > BOT_RUNS && longest < 20));
}

static void report_stage(int number, int strength, int games)
{
	const struct match *match = &bout.match;
	static struct stage_set alone = { .count = 1 };
	int won = 0, ticks = 0;

	/* Neither eased, as after a continue, nor safe, as in the first minute. */
	alone.stages[0] = stages.stages[number - 1];
	for (int seed = 0; seed < games; seed++) {
		bout_start_stages(&bout, &alone, 1, (uint64_t)seed, strength);
		bout.match.ticks = STAGE_SAFE_TICKS;
		while (!match_is_over(match) && match->phase != MATCH_TALLY)
			bout_play(&bout, match->ticks + 1);
		won += match->phase == MATCH_TALLY;
		ticks += match->wells[0].ticks;
	}
	printf("%2d %-20s won %3d%%, %3d s on average\n", number, match_stage(match)->title,
	       100 * won / games, ticks / games / TICKS_PER_SECOND);
}

int main(int count, char **words)
{
	setvbuf(stdout, NULL, _IOLBF, 0);
	stage_set_builtin(&stages);
	if (count == 1) {
		report_beginner();
		report_bots();
	}
	for (int number = 1; number <= stages.count && count > 1; number++)
		report_stage(
			number, clamp_int((int)strtol(words[1], NULL, 10), 0, BOT_STRENGTH_MAX),
			count > 2 ? clamp_int((int)strtol(words[2], NULL, 10), 1, 1000) : BOT_RUNS);
	return targets_missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
