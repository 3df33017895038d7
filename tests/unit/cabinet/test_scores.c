#include "cabinet/scores.h"
#include "unit/cabinet/rig.h"

static void reach_initials(struct rig *rig)
{
	rig_start(rig, "marathon");
	rig_top_out(rig, 0);
	assert_int_equal(rig_scores(rig, "marathon")->scores[0].score,
			 rig_well(rig, 0).game->score);
	assert_string_equal(rig_scores(rig, "marathon")->scores[0].initials, "---");
	rig_run_to(rig, SCREEN_INITIALS, RESULTS_TICKS);
}

static const char *best_initials(const struct rig *rig)
{
	return rig_scores(rig, "marathon")->scores[0].initials;
}

static void initials_are_typed_with_the_stick(void **state)
{
	struct rig *rig = *state;

	reach_initials(rig);
	rig_press(rig, "up up cw down right up left down ccw drop");
	assert_string_equal(best_initials(rig), "C9B");
	assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
	assert_int_equal(rig->cabinet.attract.page, ATTRACT_SCORES);
}

static void the_timeout_keeps_the_score_and_the_letters(void **state)
{
	struct rig *rig = *state;

	reach_initials(rig);
	rig_press(rig, "up");
	rig_run_to(rig, SCREEN_ATTRACT, INITIALS_TICKS);
	assert_string_equal(best_initials(rig), "BAA");
}

static void blocked_initials_never_reach_the_table(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "scores.blocked_initials", "baa");
	reach_initials(rig);
	rig_press(rig, "up start");
	assert_int_equal(rig->cabinet.screen, SCREEN_INITIALS);
	rig_run_to(rig, SCREEN_ATTRACT, INITIALS_TICKS);
	assert_string_equal(best_initials(rig), "---");
}

static void an_unfinished_sprint_has_no_time(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "sprint");
	rig_top_out(rig, 0);
	assert_true(rig_well(rig, 0).game->score > 0);
	assert_int_equal(rig_scores(rig, "sprint")->count, 0);
}

static struct result enter(struct rig *rig, int score, int ticks, int32_t date)
{
	struct result result = { .mode = "test", .score = { .score = score, .ticks = ticks } };

	scores_enter(&rig->cabinet.records, &result, date);
	return result;
}

static void tables_keep_ten_and_the_earlier_of_equals(void **state)
{
	struct rig *rig = *state;
	const struct mode_record *mode = records_mode(&rig->cabinet.records, "test");

	for (int i = 1; i <= SCORES_MAX; i++)
		assert_int_equal(enter(rig, 10 * i, 0, RIG_DATE).rank, 1);
	assert_int_equal(enter(rig, 10, 0, RIG_DATE).rank, 0);
	assert_int_equal(enter(rig, 100, 0, RIG_DATE).rank, 2);
	assert_int_equal(mode->all_time.scores[SCORES_MAX - 1].score, 20);
	assert_int_equal(records_today(mode, RIG_DATE + 1)->count, 0);
	assert_int_equal(enter(rig, 1, 0, RIG_DATE + 1).rank_today, 1);
	assert_int_equal(records_today(mode, RIG_DATE + 1)->count, 1);
}

static void an_edited_mode_is_ranked_afresh(void **state)
{
	struct rig *rig = *state;
	const struct rules by_time = { .name = "test", .ranking = RANK_BY_TIME };

	enter(rig, 20, 900, RIG_DATE);
	enter(rig, 10, 500, RIG_DATE);
	scores_set_ranking(&rig->cabinet.records, &by_time);
	assert_int_equal(rig_scores(rig, "test")->scores[0].ticks, 500);
	assert_int_equal(enter(rig, 99, 700, RIG_DATE).rank, 2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(initials_are_typed_with_the_stick),
		RIG_TEST(the_timeout_keeps_the_score_and_the_letters),
		RIG_TEST(blocked_initials_never_reach_the_table),
		RIG_TEST(an_unfinished_sprint_has_no_time),
		RIG_TEST(tables_keep_ten_and_the_earlier_of_equals),
		RIG_TEST(an_edited_mode_is_ranked_afresh),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
