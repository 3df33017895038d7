/* From attract, through a game, and back. */
#include "unit/cabinet/rig.h"

static void a_game_runs_from_attract_to_attract(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "start");
	assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
	rig_choose(rig, 0, "original");
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	assert_string_equal(shown_rules(&rig->cabinet)->name, "original");
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
	rig_top_out(rig, 0);
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	assert_int_equal(rig_run_to(rig, SCREEN_ATTRACT, SECONDS(10)), RESULTS_TICKS);
	assert_int_equal(rig->cabinet.records.open_games[0].id, 0);
	assert_int_equal(rig_scores(rig, "original")->count, 0);
}

static void the_countdown_takes_the_mode_under_the_cursor(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.modes", "original, brick, classic, versus");
	rig_press(rig, "start left left up up");
	rig_run_to(rig, SCREEN_PLAY, CHOICE_TICKS);
	assert_string_equal(shown_rules(&rig->cabinet)->name, "classic");
	assert_int_equal(rig_well(rig, 0).game->level, 2);
}

static void hard_raises_the_lowest_start_level(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.difficulty", "hard");
	rig_set(rig, "game.modes", "marathon, original");
	rig_press(rig, "start down down cw");
	assert_int_equal(rig_well(rig, 0).game->level, 5);
}

static void handling_settings_reach_only_rulesets_that_allow_them(void **state)
{
	struct rig *rig = *state;
	struct rules master;

	rig_set(rig, "game.das", "6");
	rig_start(rig, "marathon");
	assert_int_equal(shown_rules(&rig->cabinet)->das, 6);
	rig_top_out(rig, 0);
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(60));
	rig_start(rig, "master");
	rules_from_base(&master, "master");
	assert_int_equal(shown_rules(&rig->cabinet)->das, master.das);
}

static void up_drops_only_where_the_mode_has_a_drop(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "original");
	rig_press(rig, "up");
	assert_int_equal(rig_well(rig, 0).game->pieces, 1);
	rig_run(rig, 30);
	rig_press(rig, "left up");
	assert_int_equal(rig_well(rig, 0).game->pieces, 1);
	rig->input.scripted[0] = true;
	rig_press(rig, "left up");
	assert_int_equal(rig_well(rig, 0).game->pieces, 2);
	rig_set(rig, "controls.up_drops", "no");
	rig_press(rig, "up");
	assert_int_equal(rig_well(rig, 0).game->pieces, 2);
}

static void a_drop_held_through_the_count_drops_nothing(void **state)
{
	struct rig *rig = *state;

	rig_hold(rig, "drop", true);
	rig_hold(rig, "left", true);
	rig_start(rig, "original");
	assert_int_equal(rig_well(rig, 0).game->pieces, 0);
	assert_int_equal(rig_well(rig, 0).game->hands[0].held, BUTTON_BIT(BUTTON_LEFT));
}

static void giving_up_through_the_socket_takes_two_starts(void **state)
{
	struct rig *rig = *state;
	int ticks;

	rig->input.scripted[0] = true;
	rig_start(rig, "original");
	rig_press(rig, "start start");
	assert_int_equal(rig->cabinet.games.seats[0].give_up_ticks, 0);
	rig_run(rig, SECONDS(5));
	rig_press(rig, "start");
	ticks = rig_well(rig, 0).game->ticks;
	rig_run(rig, SECONDS(2));
	assert_int_equal(rig_well(rig, 0).game->ticks, ticks + SECONDS(2));
	rig_press(rig, "start");
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	rig_run(rig, SECONDS(2) - 2);
	rig_press(rig, "start");
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	assert_int_equal(rig->cabinet.effects.ended_matches, 1);
	assert_int_equal(replay_verify(rig->cabinet.games.last_replays[0].bytes,
				       rig->cabinet.games.last_replays[0].size, NULL),
			 REPLAY_OK);
	rig_run(rig, SECONDS(1));
	rig_press(rig, "start");
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
}

static void a_second_player_plays_beside_the_first(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "original");
	rig_press(rig, "p2.start");
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
	assert_int_equal(rig_well(rig, 1).phase, WELL_READY);
	rig_top_out(rig, 0);
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	assert_int_equal(rig_well(rig, 1).game->pieces, 0);
	rig_top_out(rig, 1);
	rig_run_to(rig, SCREEN_ATTRACT, RESULTS_TICKS);
	assert_int_equal(rig->cabinet.records.books[BOOKS_LIFETIME].plays, 2);
}

static void an_unplug_pauses_for_at_most_thirty_seconds(void **state)
{
	struct rig *rig = *state;
	int ticks;

	rig_start(rig, "original");
	rig_hold(rig, "down", true);
	rig_run(rig, 1);
	ticks = rig_well(rig, 0).game->ticks;
	rig_hold(rig, "down", false);
	rig->input.panel.unplugged[0] = true;
	rig_run(rig, UNPLUGGED_TICKS);
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
	assert_int_equal(rig_well(rig, 0).game->ticks, ticks);
	rig_run(rig, 1 + RESUME_TICKS);
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
	assert_int_equal(rig_well(rig, 0).game->hands[0].held, 0);
	rig->input.panel.unplugged[0] = true;
	rig_run(rig, 5);
	rig->input.panel.returned[0] = true;
	rig_run(rig, 1);
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
}

static void nobody_can_play_the_demo(void **state)
{
	struct rig *rig = *state, *idle;

	assert_int_equal(rig_set_up((void **)&idle), 0);
	rig_run(idle, SECONDS(20));
	for (int i = 0; i < SECONDS(20) / 4; i++)
		rig_press(rig, "left cw drop p2.hold");
	assert_int_equal(rig_well(rig, 0).role, WELL_DEMO);
	assert_true(rig_well(rig, 0).game->pieces > 3);
	assert_int_equal(match_hash(rig_well(rig, 0).match), match_hash(rig_well(idle, 0).match));
	rig_tear_down((void **)&idle);
}

static void attract_shows_every_page_and_the_record(void **state)
{
	struct rig *rig = *state;
	const struct packed_replay *packed = &rig->cabinet.games.last_replays[0];
	unsigned pages = 0;
	int record_score = 0;

	rig_set(rig, "attract.line1", "Hello");
	rig_start(rig, "marathon");
	rig_top_out(rig, 0);
	rig_set(rig, "game.modes", "marathon, dig");
	for (int i = 0; i < SECONDS(170); i++) {
		rig_run(rig, 1);
		if (rig->cabinet.effects.fetch_replay == packed->facts.id)
			attract_offer_replay(&rig->cabinet.attract, packed->facts.id, packed->bytes,
					     packed->size);
		if (rig->cabinet.screen != SCREEN_ATTRACT)
			continue;
		pages |= 1U << rig->cabinet.attract.page;
		if (rig->cabinet.attract.page == ATTRACT_RECORD)
			record_score = max_int(record_score, rig_well(rig, 0).game->score);
	}
	assert_int_equal(pages, (1U << ATTRACT_PAGES) - 1 - (1U << ATTRACT_SLIDE) -
					(1U << ATTRACT_CONTEST));
	assert_int_equal(record_score, rig_scores(rig, "marathon")->scores[0].score);
}

static void the_press_that_wakes_the_monitor_starts_nothing(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "display.sleep_after", "1");
	rig_run(rig, SECONDS(60) - 1);
	assert_false(rig->cabinet.asleep);
	rig_run(rig, 1);
	assert_true(rig->cabinet.asleep);
	rig_press(rig, "start");
	assert_false(rig->cabinet.asleep);
	assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
	rig_run(rig, SECONDS(60));
	rig_press(rig, "coin");
	assert_false(rig->cabinet.asleep);
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
}

static void holding_a_button_begins_set_up_only_on_free_play(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "coins.free_play", "no");
	rig->input.panel.setup_wanted = true;
	rig_run(rig, 1);
	assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
	rig_set(rig, "coins.free_play", "yes");
	rig->input.panel.setup_wanted = true;
	rig_run(rig, 1);
	assert_int_equal(rig->cabinet.screen, SCREEN_SETUP);
	assert_true(cabinet_requested(&rig->cabinet, REQUEST_BEGIN_SETUP));
	rig->input.panel.setup.phase = SETUP_TIMED_OUT;
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(4));
}

/* Whatever is pressed, the books balance, every replay verifies and attract comes back. */
static void random_hands_never_strand_the_cabinet(void **state)
{
	struct rig *rig = *state;
	struct random random = { 1 };
	unsigned screens = 0;

	rig_set(rig, "coins.free_play", "no");
	for (int round = 0; round < 12; round++) {
		for (int i = 0; i < 6000; i++) {
			rig_fumble(rig, &random);
			rig->input.panel.unplugged[i % 2] = random_below(&random, 2000) == 0;
			rig_run(rig, 1);
			screens |= 1U << rig->cabinet.screen;
			for (int index = 0; index < PLAYER_COUNT; index++) {
				const struct packed_replay *packed =
					&rig->cabinet.games.last_replays[index];

				if (rig->cabinet.effects.ended_matches >> index & 1)
					assert_int_equal(
						replay_verify(packed->bytes, packed->size, NULL),
						REPLAY_OK);
			}
		}
		rig_run_to(rig, SCREEN_ATTRACT, SECONDS(30 * 60));
	}
	assert_int_equal(screens & 0x3f, 0x3f);
}

static void a_change_of_settings_keeps_what_is_being_chosen(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.modes", "original, brick, classic, versus");
	rig_press(rig, "start left left up up");
	rig_set(rig, "game.modes", "classic, original, brick");
	rig_press(rig, "cw");
	assert_string_equal(shown_rules(&rig->cabinet)->name, "classic");
	assert_int_equal(rig_well(rig, 0).game->level, 2);
}

static void a_second_player_does_not_inherit_a_high_start_level(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.modes", "original, brick, classic, versus");
	rig_press(rig, "start left left up up up up up up up up up cw p2.start p2.start");
	assert_int_equal(rig_well(rig, 0).game->level, 9);
	assert_int_equal(rig_well(rig, 1).game->level, 0);
}

static void set_up_needs_a_picture(void **state)
{
	struct rig *rig = *state;

	rig->input.display_connected = false;
	rig->input.panel.setup_wanted = true;
	rig_run(rig, 1);
	assert_int_equal(rig->seen.requests, 0);
	rig->input.display_connected = rig->input.panel.setup_wanted = true;
	rig->input.panel.setup.phase = SETUP_RUNNING;
	rig_run(rig, 2);
	assert_int_equal(rig->seen.requests, 1U << REQUEST_BEGIN_SETUP);
	rig->input.display_connected = false;
	rig_run(rig, 1);
	assert_true(cabinet_requested(&rig->cabinet, REQUEST_CANCEL_SETUP));
}

static void a_controller_that_is_back_within_a_tick_is_not_waited_for(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "original");
	rig->input.panel.unplugged[0] = rig->input.panel.returned[0] = true;
	rig_run(rig, 1);
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
}

static void every_mode_ends_when_its_players_walk_away(void **state)
{
	struct rig *rig = *state;

	for (int mode = 0; mode < rig->cabinet.catalog.count; mode++) {
		rig_start(rig, rig->cabinet.catalog.modes[mode].name);
		rig_press(rig, "p2.start");
		rig_run_to(rig, SCREEN_ATTRACT, SECONDS(15 * 60));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(a_game_runs_from_attract_to_attract),
		RIG_TEST(the_countdown_takes_the_mode_under_the_cursor),
		RIG_TEST(hard_raises_the_lowest_start_level),
		RIG_TEST(handling_settings_reach_only_rulesets_that_allow_them),
		RIG_TEST(up_drops_only_where_the_mode_has_a_drop),
		RIG_TEST(a_drop_held_through_the_count_drops_nothing),
		RIG_TEST(giving_up_through_the_socket_takes_two_starts),
		RIG_TEST(a_second_player_plays_beside_the_first),
		RIG_TEST(an_unplug_pauses_for_at_most_thirty_seconds),
		RIG_TEST(nobody_can_play_the_demo),
		RIG_TEST(attract_shows_every_page_and_the_record),
		RIG_TEST(the_press_that_wakes_the_monitor_starts_nothing),
		RIG_TEST(holding_a_button_begins_set_up_only_on_free_play),
		RIG_TEST(random_hands_never_strand_the_cabinet),
		RIG_TEST(a_change_of_settings_keeps_what_is_being_chosen),
		RIG_TEST(a_second_player_does_not_inherit_a_high_start_level),
		RIG_TEST(set_up_needs_a_picture),
		RIG_TEST(a_controller_that_is_back_within_a_tick_is_not_waited_for),
		RIG_TEST(every_mode_ends_when_its_players_walk_away),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
