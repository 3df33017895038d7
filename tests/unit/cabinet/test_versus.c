#include "unit/cabinet/rig.h"

static void beat_the_bot(struct rig *rig)
{
	struct match *match = &rig->cabinet.games.live[0].match;

	rig_run(rig, READY_TICKS + 10);
	rig_press(rig, "drop");
	match_give_up(match, 1);
	rig_run(rig, 1);
	assert_int_equal(match->winner, 0);
}

static void each_win_brings_a_stronger_bot_until_the_last(void **state)
{
	struct rig *rig = *state;
	const int strengths[] = { 1, 3, 5, 7, BOT_STRENGTH_MAX };
	int64_t score = 0;

	rig_start(rig, "versus");
	for (size_t i = 0; i < ARRAY_LENGTH(strengths); i++) {
		assert_int_equal(rig_well(rig, 1).role, WELL_BOT);
		assert_int_equal(rig_well(rig, 1).open->bot_strength, strengths[i]);
		beat_the_bot(rig);
		score += rig_well(rig, 0).game->score;
		assert_int_equal(rig_well(rig, 0).score, score);
		rig_run(rig, SECONDS(4));
	}
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	assert_int_equal(rig->cabinet.games.seats[0].result.matches_won, 5);
	assert_int_equal(rig_scores(rig, "versus")->scores[0].score, score);
	assert_int_equal(rig->cabinet.records.books[BOOKS_LIFETIME].plays, 1);
}

static void losing_to_the_bot_ends_the_game(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	rig_top_out(rig, 0);
	assert_int_equal(rig_well(rig, 1).match->wins[1], 2);
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(60));
}

static void a_challenger_pays_and_the_winner_stays_on(void **state)
{
	struct rig *rig = *state;
	const struct open_game *open = &rig->cabinet.records.open_games[0];

	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin");
	rig_start(rig, "versus");
	rig_press(rig, "p2.start");
	assert_int_equal(rig_well(rig, 1).role, WELL_BOT);
	rig_press(rig, "coin p2.start");
	assert_int_equal(rig->cabinet.effects.ended_matches, 1);
	assert_int_equal(rig_well(rig, 1).role, WELL_PLAYER);
	assert_true(open->paid[0] && open->paid[1]);
	rig_top_out(rig, 0);
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	assert_int_equal(open->seats, 2);
	rig_run(rig, RESULTS_TICKS + INITIALS_TICKS);
	assert_int_equal(rig_well(rig, 0).role, WELL_BOT);
	assert_int_equal(rig_well(rig, 1).phase, WELL_READY);
}

static void two_who_choose_together_meet_each_other(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.modes", "original, versus");
	rig_press(rig, "p2.start start p2.left");
	assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
	rig_press(rig, "cw");
	assert_int_equal(rig_well(rig, 0).role, WELL_PLAYER);
	assert_int_equal(rig_well(rig, 1).role, WELL_PLAYER);
	assert_true(rig_well(rig, 1).match->rules.versus);
}

static void an_opponent_cannot_end_the_pause_of_an_unplug(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	rig_press(rig, "p2.start");
	rig_run(rig, READY_TICKS);
	rig->input.panel.unplugged[0] = true;
	rig_press(rig, "p2.left p2.cw p2.drop");
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
	rig->input.panel.returned[0] = true;
	rig_run(rig, 1);
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
}

static void an_unplug_while_no_piece_falls_pauses_what_follows(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	beat_the_bot(rig);
	rig->input.panel.unplugged[0] = true;
	rig_run(rig, SECONDS(10));
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
	rig_press(rig, "cw test");
	rig->input.panel.unplugged[0] = true;
	rig_press(rig, "test");
	rig_run(rig, SECONDS(10));
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(each_win_brings_a_stronger_bot_until_the_last),
		RIG_TEST(losing_to_the_bot_ends_the_game),
		RIG_TEST(a_challenger_pays_and_the_winner_stays_on),
		RIG_TEST(two_who_choose_together_meet_each_other),
		RIG_TEST(an_opponent_cannot_end_the_pause_of_an_unplug),
		RIG_TEST(an_unplug_while_no_piece_falls_pauses_what_follows),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
