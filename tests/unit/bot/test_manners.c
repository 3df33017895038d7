/* Each rival plays in its own way, as counted over a short round with no opponent. */
#include "unit/bot/drill.h"
#include "unit/unit.h"

enum {
	TIMID = 1,
	PAIRS,
	DIGGER,
	QUADS,
	COMBOS,
	RUSHER,
	SPINNER,
	CHAMPION
};

static struct drill_tally tallies[BOT_STRENGTH_MAX + 1];

/* The slow rivals are cheap to run, and need longer to show anything. */
static int play_rounds(UNUSED void **state)
{
	for (int strength = TIMID; strength <= CHAMPION; strength++) {
		int seconds = strength == SPINNER || strength == CHAMPION ? 45 : 120;

		for (int seed = 0; seed < (strength <= DIGGER ? 4 : 1); seed++)
			drill_play(&tallies[strength], (struct drill){ strength, SECONDS(seconds) },
				   seed);
	}
	return 0;
}

static void assert_share(int strength, int clears, int percent)
{
	assert_true(clears >= 4);
	assert_true(100 * clears >= percent * drill_clears(&tallies[strength]));
}

static void test_each_rival_prefers_its_own_kind_of_clear(UNUSED void **state)
{
	assert_share(TIMID, tallies[TIMID].clears[1], 75);
	assert_share(PAIRS, tallies[PAIRS].clears[2], 50);
	assert_share(QUADS, tallies[QUADS].clears[4], 75);
	assert_share(COMBOS, tallies[COMBOS].combo_clears, 50);
	assert_share(RUSHER, tallies[RUSHER].clears[2] + tallies[RUSHER].clears[3], 40);
	assert_share(SPINNER, tallies[SPINNER].spins, 60);
	assert_share(CHAMPION, tallies[CHAMPION].spins + tallies[CHAMPION].clears[4], 75);
}

static void test_the_digger_keeps_lowest_and_the_rusher_is_quickest(UNUSED void **state)
{
	const struct drill_tally *digger = &tallies[DIGGER];
	const struct drill_tally *rusher = &tallies[RUSHER];

	for (int strength = TIMID; strength <= CHAMPION; strength++) {
		const struct drill_tally *other = &tallies[strength];

		assert_true(digger->heights * other->pieces <= other->heights * digger->pieces);
		assert_true(rusher->pieces * other->ticks >= other->pieces * rusher->ticks);
	}
	assert_int_equal(rusher->holds, 0);
}

static void test_the_digger_outlasts_garbage_that_buries_the_rival_below(UNUSED void **state)
{
	struct drill_tally digger = { 0 };
	struct drill_tally pairs = { 0 };

	drill_play(&digger, (struct drill){ DIGGER, SECONDS(120), 22 }, 1);
	drill_play(&pairs, (struct drill){ PAIRS, SECONDS(120), 22 }, 1);
	assert_int_equal(digger.losses, 0);
	assert_int_equal(pairs.losses, 1);
}

/* One short round is too rough to tell neighbours apart; the benchmark does that. */
static void test_each_rival_sends_more_than_the_one_two_below(UNUSED void **state)
{
	for (int strength = DIGGER; strength <= CHAMPION; strength++) {
		const struct drill_tally *higher = &tallies[strength];
		const struct drill_tally *lower = &tallies[strength - 2];

		assert_true(higher->rows * lower->ticks > lower->rows * higher->ticks);
	}
	assert_true(100 * tallies[CHAMPION].rows >= 60 * tallies[CHAMPION].pieces);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_each_rival_prefers_its_own_kind_of_clear),
		cmocka_unit_test(test_the_digger_keeps_lowest_and_the_rusher_is_quickest),
		cmocka_unit_test(test_the_digger_outlasts_garbage_that_buries_the_rival_below),
		cmocka_unit_test(test_each_rival_sends_more_than_the_one_two_below),
	};

	return cmocka_run_group_tests(tests, play_rounds, NULL);
}
