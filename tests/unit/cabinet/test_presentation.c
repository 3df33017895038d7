#include "cabinet/presentation.h"
#include "unit/unit.h"

static void test_every_ruleset_has_a_mode_and_a_whole_row(UNUSED void **state)
{
	for (int id = 0; id < RULESET_COUNT; id++) {
		struct rules rules;

		assert_true(rules_from_base(&rules, ruleset_name(id)));

		const struct presentation *row = presentation_of(&rules);

		assert_in_range(row->tune, TUNE_NONE + 1, TUNE_COUNT - 1);
		assert_true(row->peak_level > 0 && row->levels_per_world > 0);
		assert_int_equal(row->first_level, rules.start_level_min);
		assert_true(row->readouts[0] != READOUT_NONE && row->result != READOUT_NONE);
		assert_true(standard_of(&rules)->difficulty > 0 &&
			    standard_of(&rules)->line_points > 0);
	}
}

static void assert_readouts(const char *mode, struct goal goal,
			    const enum readout_kind wanted[MODE_READOUTS_MAX])
{
	enum readout_kind kinds[MODE_READOUTS_MAX] = { READOUT_NONE };
	struct rules rules;

	assert_true(rules_from_base(&rules, mode));
	rules.goal = goal;
	presentation_readouts(&rules, kinds);
	assert_memory_equal(kinds, wanted, sizeof(kinds));
}

#define KINDS(...) ((enum readout_kind[MODE_READOUTS_MAX]){ __VA_ARGS__ })

static void test_a_goal_adds_its_readout(UNUSED void **state)
{
	assert_readouts("brick", (struct goal){ 0 },
			KINDS(READOUT_SCORE, READOUT_LEVEL, READOUT_TIME));
	assert_readouts("brick", (struct goal){ .lines = 9, .ticks = 9 },
			KINDS(READOUT_SCORE, READOUT_TIME, READOUT_LINES, READOUT_LEVEL));
	assert_readouts("marathon", (struct goal){ .lines = 9 },
			KINDS(READOUT_SCORE, READOUT_LINES, READOUT_LEVEL, READOUT_TIME));
	assert_readouts("sprint", (struct goal){ .lines = 9 },
			KINDS(READOUT_TIME, READOUT_LINES, READOUT_PIECES));
	assert_readouts("versus", (struct goal){ 0 },
			KINDS(READOUT_SCORE, READOUT_WINS, READOUT_SENT));
}

static void test_each_ranking_orders_its_results(UNUSED void **state)
{
	assert_true(ranking_key(RANK_BY_SCORE, 2, 0, 0, 9) >
		    ranking_key(RANK_BY_SCORE, 1, 9, 9, 1));
	assert_true(ranking_key(RANK_BY_TIME, 1, 0, 0, 1) > ranking_key(RANK_BY_TIME, 9, 9, 9, 2));
	assert_true(ranking_key(RANK_BY_GRADE, 0, 2, 0, GAME_TICKS_MAX) >
		    ranking_key(RANK_BY_GRADE, SCORE_MAX, 1, 999, 1));
	assert_true(ranking_key(RANK_BY_GRADE, 0, 1, 2, GAME_TICKS_MAX) >
		    ranking_key(RANK_BY_GRADE, 0, 1, 1, 1));
	assert_true(ranking_key(RANK_BY_GRADE, 0, 1, 1, 1) >
		    ranking_key(RANK_BY_GRADE, 9, 1, 1, 2));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_every_ruleset_has_a_mode_and_a_whole_row),
		cmocka_unit_test(test_a_goal_adds_its_readout),
		cmocka_unit_test(test_each_ranking_orders_its_results),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
