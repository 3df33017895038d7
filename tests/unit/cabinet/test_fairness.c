/* What a coin buys: a second chance at a false start, no giving up by accident, and an end. */
#include "cabinet/recovery.h"
#include "unit/cabinet/rig.h"

static void start_paid(struct rig *rig, const char *mode)
{
	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin");
	rig_start(rig, mode);
}

static const struct live_match *first_match(const struct rig *rig)
{
	return &rig->cabinet.games.live[0];
}

/* Twice a second, for as long as the well is in play. */
static void tap_on(struct rig *rig, const char *control)
{
	for (int i = 0; i < 200 && rig_well(rig, 0).phase == WELL_PLAYING; i++) {
		rig_hold(rig, control, true);
		rig_run(rig, 6);
		rig_hold(rig, control, false);
		rig_run(rig, 24);
	}
}

static void assert_last_replay_verifies(const struct rig *rig)
{
	const struct packed_replay *packed = &rig->cabinet.games.last_replays[0];

	assert_true(packed->facts.finished);
	assert_int_equal(replay_verify(packed->bytes, packed->size, NULL), REPLAY_OK);
}

/* A mode that plays itself: each I fills a row. */
static void add_endless_mode(struct rig *rig, int goal_ticks)
{
	struct rules rules;
	struct cause cause;

	rules_from_base(&rules, "original");
	COPY_TEXT(rules.name, "endless");
	rules.goal.ticks = goal_ticks;
	rules_set_board(&rules, 4, 20);
	rules_clear_pieces(&rules);
	assert_true(rules_add_piece(&rules, "I", -1, &(struct bitmap){ { 0xf } }, &cause));
	assert_true(rules_check(&rules, &cause) && catalog_add(&rig->cabinet.catalog, &rules));
}

/* The records and the replay so far are all that a killed daemon leaves. */
static struct rig *after_a_kill(struct rig *rig)
{
	struct packed_replay *packed = &rig->cabinet.games.last_replays[1];
	struct rig *next;

	assert_int_equal(rig_set_up((void **)&next), 0);
	live_pack(first_match(rig), &rig->cabinet.records.open_games[0], packed);
	next->cabinet.records = rig->cabinet.records;
	cabinet_configure(&next->cabinet, &rig->cabinet.settings, &rig->cabinet.catalog);
	recovery_note_start(&next->cabinet.records);
	assert_int_equal(recovery_resume(&next->cabinet, 0, packed->bytes, packed->size),
			 RECOVERY_RESUMED);
	rig_press(next, "left");
	rig_run(next, RESUME_TICKS);
	rig_tear_down((void **)&rig);
	return next;
}

static void taking_up_for_turn_does_not_waste_the_coin(void **state)
{
	struct rig *rig = *state;
	const struct records *records = &rig->cabinet.records;

	start_paid(rig, "marathon");
	tap_on(rig, "up");
	assert_true(first_match(rig)->restarted);
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
	assert_int_equal(rig_well(rig, 0).score, 0);
	assert_last_replay_verifies(rig);
	rig_run(rig, RESTART_TICKS);
	tap_on(rig, "up");
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	assert_int_equal(records->books[BOOKS_LIFETIME].plays, 1);
	assert_int_equal(records->books[BOOKS_LIFETIME].credits_spent, 1);
	assert_int_equal(records_find_mode(records, "marathon")->books[BOOKS_LIFETIME].games_ended,
			 1);
	assert_int_equal(rig_scores(rig, "marathon")->count, 1);
	assert_int_equal(rig_scores(rig, "marathon")->scores[0].score,
			 rig_well(rig, 0).game->score);
}

static void a_kill_neither_takes_the_restart_nor_gives_another(void **state)
{
	struct rig *rig;

	start_paid(*state, "original");
	*state = rig = after_a_kill(*state);
	tap_on(rig, "drop");
	assert_true(first_match(rig)->restarted);
	*state = rig = after_a_kill(rig);
	tap_on(rig, "drop");
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
}

static void assert_ends_without_a_restart(struct rig *rig, const char *control)
{
	tap_on(rig, control);
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(60));
}

static void only_a_false_start_is_restarted(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "original");
	assert_ends_without_a_restart(rig, "drop");
	start_paid(rig, "original");
	rig_run(rig, FALSE_START_TICKS);
	assert_ends_without_a_restart(rig, "drop");
	start_paid(rig, "original");
	rig->cabinet.games.live[0].match.wells[0].lines = 1;
	assert_ends_without_a_restart(rig, "drop");
	start_paid(rig, "original");
	rig->input.scripted[0] = true;
	assert_ends_without_a_restart(rig, "start");
	rig_set(rig, "game.free_restart", "no");
	start_paid(rig, "original");
	assert_ends_without_a_restart(rig, "drop");
}

static void tapping_start_on_the_panel_never_gives_up(void **state)
{
	struct rig *rig = *state;

	start_paid(rig, "original");
	tap_on(rig, "start");
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
	assert_true(rig_well(rig, 0).game->pieces > 3);
	assert_false(rig->seen.cues >> CUE_GIVE_UP & 1);
}

static void holding_start_gives_up_and_letting_go_starts_over(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "original");
	rig_run(rig, GIVE_UP_AFTER_TICKS);
	rig_hold(rig, "start", true);
	rig_run(rig, GIVE_UP_TICKS - 1);
	assert_true(seat_is_giving_up(rig_well(rig, 0).seat));
	rig_hold(rig, "start", false);
	rig_run(rig, 1);
	assert_false(seat_is_giving_up(rig_well(rig, 0).seat));
	rig_hold(rig, "start", true);
	assert_int_equal(rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(10)), GIVE_UP_TICKS);
	assert_last_replay_verifies(rig);
}

static void a_start_that_is_stuck_ends_no_game(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.modes", "original");
	rig_hold(rig, "start", true);
	rig_run(rig, SECONDS(20));
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
}

static void a_paid_game_ends_after_twenty_minutes_and_its_score_stands(void **state)
{
	struct rig *rig = *state;

	add_endless_mode(rig, 0);
	start_paid(rig, "endless");
	rig_run(rig, SECONDS(10 * 60));
	*state = rig = after_a_kill(rig);
	while (!first_match(rig)->limit.warning)
		rig_run(rig, 1);
	assert_true(rig->seen.cues >> CUE_LAST_MINUTE & 1);
	assert_int_equal(rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(120)), SECONDS(60));
	assert_int_equal(first_match(rig)->match.ticks, SECONDS(20 * 60));
	assert_true(rig_well(rig, 0).seat->result.timed_out);
	assert_true(rig_scores(rig, "endless")->scores[0].score > 100);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
	assert_last_replay_verifies(rig);
}

static void auto_gives_way_to_a_longer_goal(void **state)
{
	struct rig *rig = *state;

	add_endless_mode(rig, SECONDS(21 * 60));
	start_paid(rig, "endless");
	rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(22 * 60));
	assert_int_equal(rig_well(rig, 0).game->end, END_GOAL);
	assert_false(rig->seen.cues >> CUE_LAST_MINUTE & 1);
}

static void free_play_has_no_limit_and_a_new_one_leaves_a_minute(void **state)
{
	struct rig *rig = *state;

	add_endless_mode(rig, 0);
	rig_start(rig, "endless");
	rig_run(rig, SECONDS(21 * 60));
	rig_set(rig, "coins.free_play", "no");
	rig_set(rig, "game.max_minutes", "0");
	rig_run(rig, 1);
	assert_false(rig->seen.cues >> CUE_LAST_MINUTE & 1);
	rig_set(rig, "game.max_minutes", "5");
	assert_int_equal(rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(120)), SECONDS(60) + 1);
}

static void a_challengers_credit_starts_the_time_again_for_both(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.max_minutes", "1");
	start_paid(rig, "versus");
	rig_run(rig, SECONDS(30));
	rig_press(rig, "coin p2.start");
	rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(120));
	assert_int_equal(first_match(rig)->match.ticks, SECONDS(60));
	for (int player = 0; player < PLAYER_COUNT; player++)
		assert_true(rig_well(rig, player).seat->result.timed_out);
	assert_last_replay_verifies(rig);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(taking_up_for_turn_does_not_waste_the_coin),
		RIG_TEST(a_kill_neither_takes_the_restart_nor_gives_another),
		RIG_TEST(only_a_false_start_is_restarted),
		RIG_TEST(tapping_start_on_the_panel_never_gives_up),
		RIG_TEST(holding_start_gives_up_and_letting_go_starts_over),
		RIG_TEST(a_start_that_is_stuck_ends_no_game),
		RIG_TEST(a_paid_game_ends_after_twenty_minutes_and_its_score_stands),
		RIG_TEST(auto_gives_way_to_a_longer_goal),
		RIG_TEST(free_play_has_no_limit_and_a_new_one_leaves_a_minute),
		RIG_TEST(a_challengers_credit_starts_the_time_again_for_both),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
