/* The house's par scores, and which results are celebrated. */
#include "cabinet/scores.h"
#include "unit/cabinet/rig.h"

static const struct rules *mode_named(const struct rig *rig, const char *name)
{
	return &rig->cabinet.catalog.modes[catalog_find(&rig->cabinet.catalog, name)];
}

static struct table_place enter(struct rig *rig, const char *name, struct score score)
{
	struct records *records = &rig->cabinet.records;
	struct history_row row = { .kind = ROW_GAME, .score = score };

	records_follow_rules(records, mode_named(rig, name));
	row.id = row.score.game = records_new_id(records);
	COPY_TEXT(row.mode, name);
	COPY_TEXT(row.score.initials, INITIALS_NONE);
	records_add(records, row);
	return par_place(records, mode_named(rig, name), &row.score);
}

static void assert_has_a_ladder_of_pars(const struct records *records, const struct rules *rules)
{
	struct score_table table;

	par_table(records, rules, &table);
	assert_int_equal(table.count, SCORES_MAX);
	for (int i = 0; i < SCORES_MAX; i++) {
		assert_true(score_is_house(&table.scores[i]));
		assert_true(par_is_beaten(rules, &table.scores[i]));
		assert_true(i == 0 || scores_key(rules->ranking, &table.scores[i]) <=
					      scores_key(rules->ranking, &table.scores[i - 1]));
	}
	assert_false(par_is_beaten(rules, &(struct score){ .ticks = 1 }));
}

static void every_mode_has_pars_whatever_an_owner_sets(void **state)
{
	struct rig *rig = *state;

	for (int i = 0; i < rig->cabinet.catalog.count; i++) {
		struct rules rules = rig->cabinet.catalog.modes[i];

		assert_has_a_ladder_of_pars(&rig->cabinet.records, &rules);
		for (int goal = 1; goal <= GOAL_LINES_MAX; goal = goal * 9 + 1) {
			rules.goal = (struct goal){ .lines = goal };
			assert_has_a_ladder_of_pars(&rig->cabinet.records, &rules);
			rules.goal = (struct goal){ .ticks = 29 * goal };
			assert_has_a_ladder_of_pars(&rig->cabinet.records, &rules);
		}
	}
}

/* That includes losing the first versus match on a new cabinet. */
static void piling_pieces_up_is_celebrated_in_no_mode(void **state)
{
	struct rig *rig = *state;
	const struct seat *seat = &rig->cabinet.games.seats[0];

	rig_set(rig, "game.continues", "no");
	for (int mode = 0; mode < rig->cabinet.catalog.count; mode++) {
		rig_start(rig, rig->cabinet.catalog.modes[mode].name);
		for (int i = 0; i < 9999 && seat->phase == SEAT_PLAYING; i++) {
			rig_hold(rig, "down", true);
			rig_run(rig, 20);
			rig_hold(rig, "down", false);
			rig_press(rig, "drop");
		}
		assert_int_equal(seat->phase, SEAT_RESULTS);
		if (seat->result.place.beats_par)
			fail_msg("%s celebrates %d", seat->result.mode,
				 (int)seat->result.score.score);
		rig_run_to(rig, SCREEN_ATTRACT, SECONDS(60));
	}
	assert_false(rig->seen.cues >> CUE_HIGH_SCORE & 1);
}

static void a_result_is_placed_among_the_pars_and_told_the_next(void **state)
{
	struct rig *rig = *state;
	struct score_table pars;

	par_table(&rig->cabinet.records, mode_named(rig, "marathon"), &pars);

	struct table_place place = enter(rig, "marathon", (struct score){ .score = 266 });

	assert_true(!place.beats_par && place.has_target && place.next_place == 0);
	assert_int_equal(place.to_beat.score, pars.scores[SCORES_MAX - 1].score);
	place = enter(rig, "marathon", (struct score){ .score = pars.scores[2].score });
	assert_true(place.beats_par && place.place == 3 && place.next_place == 2);
	assert_int_equal(place.to_beat.score, pars.scores[1].score);
	place = enter(rig, "marathon", (struct score){ .score = pars.scores[0].score + 1 });
	assert_true(place.place == 1 && !place.has_target);
	assert_int_equal(rig_scores(rig, "marathon")->count, 3);
}

static void the_house_never_pushes_a_player_off_the_table(void **state)
{
	struct rig *rig = *state;
	struct score_table table;

	for (int entered = 1; entered <= SCORES_MAX; entered++) {
		int players = 0;

		enter(rig, "ultra", (struct score){ .score = entered * entered * 30 });
		par_table(&rig->cabinet.records, mode_named(rig, "ultra"), &table);
		for (int i = 0; i < SCORES_MAX; i++)
			players += !score_is_house(&table.scores[i]);
		assert_int_equal(players, entered);
	}
	assert_int_equal(enter(rig, "ultra", (struct score){ .score = 1 }).next_place, SCORES_MAX);
}

static void only_a_finished_race_has_a_place(void **state)
{
	struct rig *rig = *state;
	struct score run = { .lines = 40, .ticks = SECONDS(50) };
	struct table_place place = enter(rig, "sprint", run);

	assert_true(!place.beats_par && !place.has_target);
	run.finished = true;
	assert_int_equal(enter(rig, "sprint", run).place, 1);
}

static void the_par_of_arcade_follows_the_number_of_stages(void **state)
{
	struct rig *rig = *state;
	const struct rules *arcade = mode_named(rig, "arcade");
	struct cabinet *cabinet = &rig->cabinet;

	assert_int_equal(par_best(&cabinet->records, arcade).score, 310000);
	cabinet->catalog.stages.count = 5;
	catalog_set_offer(&cabinet->catalog, &cabinet->settings.game.modes);
	assert_int_equal(par_best(&cabinet->records, arcade).score, 48000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(every_mode_has_pars_whatever_an_owner_sets),
		RIG_TEST(piling_pieces_up_is_celebrated_in_no_mode),
		RIG_TEST(a_result_is_placed_among_the_pars_and_told_the_next),
		RIG_TEST(the_house_never_pushes_a_player_off_the_table),
		RIG_TEST(the_par_of_arcade_follows_the_number_of_stages),
		RIG_TEST(only_a_finished_race_has_a_place),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
