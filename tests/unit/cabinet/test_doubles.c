/* Two players in one well: their seats, their credits and their one score. */
#include "cabinet/recovery.h"
#include "unit/cabinet/rig.h"

static struct shown_well shared_well(const struct rig *rig)
{
	struct shown_wells shown;

	shown_wells_get(&rig->cabinet, &shown);
	assert_int_equal(shown.count, 1);
	return shown.wells[0];
}

static const struct game *well_of(const struct rig *rig)
{
	return shared_well(rig).game;
}

static int column_of(const struct rig *rig, int hand)
{
	return well_of(rig)->hands[hand].piece.x;
}

static enum well_role role_of(const struct rig *rig, int player)
{
	struct shown_wells shown;

	shown_players_get(&rig->cabinet, &shown);
	assert_int_equal(shown.count, 2);
	assert_int_equal(shown.wells[player].player, player);
	return shown.wells[player].role;
}

static void start(struct rig *rig, const char *presses)
{
	rig_set(rig, "coins.free_play", "no");
	rig_set(rig, "game.modes", "doubles");
	rig_press(rig, "coin coin");
	rig_press(rig, presses);
	for (int i = 0; i < SECONDS(40) && !(rig->cabinet.screen == SCREEN_PLAY &&
					     shared_well(rig).phase == WELL_PLAYING);
	     i++)
		rig_run(rig, 1);
	rig_run(rig, 1);
}

static void top_out(struct rig *rig)
{
	for (int i = 0; i < 2000 && rig->cabinet.screen == SCREEN_PLAY; i++)
		rig_press(rig, "drop p2.drop");
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
}

static void two_players_pay_twice_and_score_once(void **state)
{
	struct rig *rig = *state;

	start(rig, "start p2.start");

	int left = column_of(rig, 0), right = column_of(rig, 1);

	rig_press(rig, "left p2.right p2.right");
	assert_true(column_of(rig, 0) == left - 1 && column_of(rig, 1) == right + 2);
	top_out(rig);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
	assert_int_equal(rig_scores(rig, "doubles")->count, 1);
	assert_int_equal(rig_scores(rig, "doubles")->scores[0].score, well_of(rig)->score);
	assert_int_equal(rig->cabinet.records.open_games[0].id, 0);

	const struct mode_books *books = records_find_mode(&rig->cabinet.records, "doubles")->books;

	assert_true(books->plays == 2 && books->games_ended == 2);
}

static void either_stick_signs(void **state)
{
	struct rig *rig = *state;

	start(rig, "start p2.start");
	top_out(rig);
	rig_run_to(rig, SCREEN_INITIALS, SECONDS(30));
	rig_press(rig, "up cw p2.up p2.up p2.start");
	assert_string_equal(rig_scores(rig, "doubles")->scores[0].initials, "BCA");
	assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
}

static void the_bot_takes_whichever_half_is_free(void **state)
{
	struct rig *rig = *state;

	start(rig, "p2.start");
	assert_true(role_of(rig, 0) == WELL_BOT && role_of(rig, 1) == WELL_PLAYER);

	int right = column_of(rig, 1);

	rig_press(rig, "p2.right");
	assert_int_equal(column_of(rig, 1), right + 1);
	rig_run(rig, SECONDS(8));
	assert_true(well_of(rig)->pieces >= 2);
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
}

static void a_second_player_takes_the_bots_place_in_the_same_game(void **state)
{
	struct rig *rig = *state;

	start(rig, "p2.start");
	rig_run(rig, SECONDS(8));

	uint64_t seed = shared_well(rig).match->seed;
	int score = well_of(rig)->score;

	rig_press(rig, "start");
	assert_true(role_of(rig, 0) == WELL_PLAYER && shared_well(rig).phase == WELL_READY);
	assert_true(shared_well(rig).match->seed == seed && shared_well(rig).score == score);
	assert_true(score > 0 && cabinet_credits(&rig->cabinet) == 0);
	rig_run(rig, RESUME_TICKS);
	assert_int_equal(well_of(rig)->hands[0].held, 0);
	top_out(rig);
	assert_int_equal(rig_scores(rig, "doubles")->count, 1);
	assert_int_equal(replay_verify(rig->cabinet.games.last_replays[0].bytes,
				       rig->cabinet.games.last_replays[0].size, NULL),
			 REPLAY_OK);
}

static void the_second_player_can_give_up_and_is_asked(void **state)
{
	struct rig *rig = *state;

	start(rig, "start p2.start");
	rig_run(rig, GIVE_UP_AFTER_TICKS);
	rig_hold(rig, "p2.start", true);
	rig_run(rig, GIVE_UP_TICKS / 2);
	assert_true(seat_is_giving_up(shared_well(rig).seat));
	rig_run(rig, GIVE_UP_TICKS);
	assert_int_equal(well_of(rig)->end, END_GAVE_UP);
}

static void a_game_that_cannot_resume_returns_both_credits_and_scores_once(void **state)
{
	struct rig *old = *state, *rig;
	struct packed_replay *packed = &old->cabinet.games.last_replays[0];

	start(old, "start p2.start");

	struct records saved = old->cabinet.records;

	rig_press(old, "drop p2.drop");
	live_pack(&old->cabinet.games.live[0], &old->cabinet.records.open_games[0], packed);
	assert_int_equal(rig_set_up(state), 0);
	rig = *state;
	rig->cabinet.records = saved;
	rig->cabinet.records.open_games[0].crashes = 2;
	recovery_resume(&rig->cabinet, 0, packed->bytes, packed->size);
	assert_int_equal(cabinet_credits(&rig->cabinet), 2);
	assert_int_equal(rig_scores(rig, "doubles")->count, 1);
	assert_int_equal(rig_scores(rig, "doubles")->scores[0].score, well_of(old)->score);
	rig_tear_down((void **)&old);
}

/* The rig checks the books on every tick. */
static void no_fumbling_loses_a_game_or_strands_a_seat(void **state)
{
	struct rig *rig = *state;
	struct random random = { 1 };

	rig_set(rig, "game.modes", "doubles, sprint");
	for (int i = 0; i < 12000; i++) {
		rig_fumble(rig, &random);
		rig_run(rig, 1);
	}
	for (int control = 0; control < CONTROL_COUNT; control++)
		if (rig->input.panel.held >> control & 1)
			rig_hold(rig, control_name(control), false);
	if (rig->cabinet.menu.open)
		rig_press(rig, "test");
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(600));

	const struct mode_books *books = records_find_mode(&rig->cabinet.records, "doubles")->books;

	assert_true(books->plays >= 4);
	assert_int_equal(books->games_ended, books->plays);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(two_players_pay_twice_and_score_once),
		RIG_TEST(either_stick_signs),
		RIG_TEST(the_bot_takes_whichever_half_is_free),
		RIG_TEST(a_second_player_takes_the_bots_place_in_the_same_game),
		RIG_TEST(the_second_player_can_give_up_and_is_asked),
		RIG_TEST(a_game_that_cannot_resume_returns_both_credits_and_scores_once),
		RIG_TEST(no_fumbling_loses_a_game_or_strands_a_seat),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
