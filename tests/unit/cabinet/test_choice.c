/* The mode choice: its order, and what a second player is offered. */
#include "cabinet/presentation.h"
#include "unit/cabinet/rig.h"

static void assert_cursor_on(const struct rig *rig, const char *mode)
{
	assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
	assert_string_equal(shown_rules(&rig->cabinet)->name, mode);
}

static void join_a_game_of(struct rig *rig, const char *mode)
{
	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin coin start");
	rig_choose(rig, 0, mode);
	rig_run(rig, READY_TICKS + 10);
	rig_press(rig, "drop p2.start");
}

static void every_built_in_mode_has_its_place_in_a_group(void **state)
{
	struct rig *rig = *state;
	struct catalog *catalog = &rig->cabinet.catalog;
	struct mode_guide before = { 0 };
	struct rules own;

	rules_from_base(&own, "sprint");
	COPY_TEXT(own.name, "dig");
	assert_true(catalog_add(catalog, &own));
	rig_set(rig, "game.modes", "all");
	assert_int_equal(catalog->offer.count, catalog->count);
	for (int place = 0; place < catalog->offer.count; place++) {
		int mode = catalog->offer.modes[place];
		struct mode_guide guide = catalog_guide(catalog, mode);

		assert_true(guide.group >= before.group);
		assert_int_equal(guide.group == GROUP_HOUSE, catalog->own[mode]);
		assert_in_range(guide.difficulty, 1, DIFFICULTY_MARKS);
		assert_in_range(guide.length, 1, LENGTH_MARKS);
		before = guide;
	}
	assert_int_equal(before.length, 1);
}

static void two_players_are_offered_their_modes_first(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin coin start p2.start");
	assert_cursor_on(rig, "versus");
	rig_press(rig, "p2.right");
	assert_cursor_on(rig, "doubles");
}

static void a_cursor_that_was_moved_stays_when_a_second_player_comes(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "start left p2.start");
	assert_cursor_on(rig, "overdrive");
	rig_press(rig, "right");
	assert_cursor_on(rig, "versus");
}

static void an_owners_order_holds_for_two_players(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.modes", "master, versus, brick");
	rig_press(rig, "start p2.start");
	assert_cursor_on(rig, "master");
	rig_press(rig, "right");
	assert_cursor_on(rig, "versus");
	rig_press(rig, "right");
	assert_cursor_on(rig, "brick");
}

static void moving_buys_time_but_not_for_ever(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "start");
	rig_hold(rig, "right", true);
	assert_in_range(rig_run_to(rig, SCREEN_PLAY, 3 * CHOICE_TICKS), CHOICE_TICKS + SECONDS(10),
			2 * CHOICE_TICKS);
}

static void a_player_who_joins_pauses_the_game_and_chooses(void **state)
{
	struct rig *rig = *state;

	join_a_game_of(rig, "master");

	uint64_t hash = match_hash(rig_well(rig, 0).match);

	assert_cursor_on(rig, "master");
	rig_press(rig, "left start drop");
	assert_cursor_on(rig, "master");
	rig_choose(rig, 1, "brick");
	rig_run(rig, READY_TICKS);
	assert_int_equal(match_hash(rig_well(rig, 0).match), hash);
	rig_run(rig, RESUME_TICKS);
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
	assert_string_equal(rig_well(rig, 0).game->rules.name, "master");
	assert_string_equal(rig_well(rig, 1).game->rules.name, "brick");
	assert_int_equal(rig->cabinet.records.books[BOOKS_LIFETIME].credits_spent, 2);
}

static void the_pause_is_short_and_gives_the_same_mode(void **state)
{
	struct rig *rig = *state;

	join_a_game_of(rig, "sprint");
	rig_run_to(rig, SCREEN_PLAY, JOIN_CHOICE_TICKS);
	assert_string_equal(rig_well(rig, 1).game->rules.name, "sprint");
}

static void a_mode_for_two_needs_the_first_players_start(void **state)
{
	struct rig *rig = *state;

	join_a_game_of(rig, "marathon");
	rig_choose(rig, 1, "versus");
	rig_press(rig, "cw drop p2.start p2.cw");
	assert_true(rig->cabinet.choice.inviting);
	rig_run_to(rig, SCREEN_PLAY, INVITATION_TICKS);
	assert_int_equal(rig_well(rig, 0).game->pieces, 1);
	assert_string_equal(rig_well(rig, 1).game->rules.name, "marathon");
}

static void an_accepted_invitation_keeps_the_score(void **state)
{
	struct rig *rig = *state;

	join_a_game_of(rig, "marathon");
	rig_choose(rig, 1, "versus");
	rig_press(rig, "start");
	assert_int_equal(rig_scores(rig, "marathon")->count, 1);
	assert_true(rig_well(rig, 0).match->rules.versus);
	assert_int_equal(rig_well(rig, 0).role, WELL_PLAYER);
	assert_int_equal(rig_well(rig, 1).role, WELL_PLAYER);
	assert_int_equal(rig->cabinet.records.books[BOOKS_LIFETIME].credits_returned, 1);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
}

static void the_operator_menu_returns_the_credit_of_a_player_who_is_joining(void **state)
{
	struct rig *rig = *state;

	join_a_game_of(rig, "marathon");
	rig_press(rig, "test test");
	rig_run(rig, RESUME_TICKS);
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(every_built_in_mode_has_its_place_in_a_group),
		RIG_TEST(two_players_are_offered_their_modes_first),
		RIG_TEST(a_cursor_that_was_moved_stays_when_a_second_player_comes),
		RIG_TEST(an_owners_order_holds_for_two_players),
		RIG_TEST(moving_buys_time_but_not_for_ever),
		RIG_TEST(a_player_who_joins_pauses_the_game_and_chooses),
		RIG_TEST(the_pause_is_short_and_gives_the_same_mode),
		RIG_TEST(a_mode_for_two_needs_the_first_players_start),
		RIG_TEST(an_accepted_invitation_keeps_the_score),
		RIG_TEST(the_operator_menu_returns_the_credit_of_a_player_who_is_joining),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
