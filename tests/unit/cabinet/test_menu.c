#include "unit/cabinet/rig.h"

#include <string.h>

static const struct menu_row *go_to(struct rig *rig, const char *label)
{
	const struct menu *menu = &rig->cabinet.menu;

	for (int i = 0; i < menu->row_count && strcmp(menu->rows[menu->cursor].label, label) != 0;
	     i++)
		rig_press(rig, "down");
	assert_string_equal(menu->rows[menu->cursor].label, label);
	return &menu->rows[menu->cursor];
}

static void choose(struct rig *rig, const char *label)
{
	go_to(rig, label);
	rig_press(rig, "ccw");
}

static void the_menu_pauses_a_game_and_times_out(void **state)
{
	struct rig *rig = *state;
	int ticks;

	rig_start(rig, "original");
	ticks = rig_well(rig, 0).game->ticks;
	rig_press(rig, "test");
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
	rig_hold(rig, "down", true);
	rig_run_to(rig, SCREEN_PLAY, MENU_IDLE_TICKS + 1);
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
	assert_int_equal(rig_well(rig, 0).game->ticks, ticks);
}

static void a_setting_changes_and_is_reported(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "test");
	choose(rig, "Price");
	rig_press(rig, "down right right left");
	assert_int_equal(rig->cabinet.settings.coins.coins_per_credit, 2);
	assert_int_equal(rig->seen.changes.count, 1);
	assert_int_equal(rig->seen.changes.list[0].key, SETTING_COINS_PER_CREDIT);
	assert_string_equal(rig->seen.changes.list[0].value, "2");
}

static void changes_within_one_tick_are_all_reported(void **state)
{
	static const char *const taps[] = { "right", "right", "down", "right" };
	struct rig *rig = *state;

	rig_press(rig, "test");
	choose(rig, "Price");
	rig_press(rig, "down");
	for (size_t i = 0; i < ARRAY_LENGTH(taps); i++) {
		rig_hold(rig, taps[i], true);
		rig_hold(rig, taps[i], false);
	}
	rig_run(rig, 1);
	assert_int_equal(rig->seen.changes.count, 2);
	assert_string_equal(rig->seen.changes.list[0].value, "3");
	assert_int_equal(rig->seen.changes.list[1].key, SETTING_CURRENCY);
	assert_string_equal(rig->seen.changes.list[1].value, "EUR");
}

static void the_last_mode_cannot_be_turned_off(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "test");
	choose(rig, "Game");
	choose(rig, "Modes on offer");
	for (int i = 0; i < RULES_BUILTIN_COUNT; i++)
		rig_press(rig, "right down");
	assert_int_equal(rig->cabinet.settings.game.modes.count, 1);
	rig_press(rig, "test start");
	assert_string_equal(shown_rules(&rig->cabinet)->name,
			    rules_builtin_name(RULES_BUILTIN_COUNT - 1));
}

static void initials_are_blocked_and_allowed(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "scores.blocked_initials", "ABA, Z??");
	rig_press(rig, "test");
	choose(rig, "Game");
	choose(rig, "Blocked initials");
	choose(rig, "AAA");
	assert_string_equal(rig->cabinet.settings.scores.blocked_initials, "ABA, Z??, AAA");
	choose(rig, "Letter 2");
	choose(rig, "ABA");
	assert_string_equal(rig->cabinet.settings.scores.blocked_initials, "Z??, AAA");
}

static void a_reset_needs_a_yes(void **state)
{
	struct rig *rig = *state;
	const struct books *books = rig->cabinet.records.books;

	rig_press(rig, "coin coin test");
	choose(rig, "Resets");
	choose(rig, "Reset the books");
	rig_press(rig, "ccw");
	assert_int_equal(books[BOOKS_PERIOD].coins[0], 2);
	choose(rig, "Reset the books");
	choose(rig, "Yes");
	assert_int_equal(books[BOOKS_PERIOD].coins[0], 0);
	assert_int_equal(books[BOOKS_LIFETIME].coins[0], 2);
	choose(rig, "Clear the credits");
	choose(rig, "Yes");
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
	assert_int_equal(books[BOOKS_LIFETIME].credits_cleared, 2);
}

static void power_off_is_asked_about_first(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "test");
	choose(rig, "Power off");
	assert_int_equal(rig->seen.requests, 0);
	choose(rig, "Yes");
	assert_int_equal(rig->seen.requests, 1U << REQUEST_POWER_OFF);
}

static void the_books_show_plays_and_mean_time(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "coin2");
	rig_start(rig, "original");
	rig_run(rig, SECONDS(7));
	rig->input.scripted[0] = true;
	rig_press(rig, "start start test");
	choose(rig, "Books");
	choose(rig, "Lifetime");
	assert_string_equal(go_to(rig, "Coins, slot 2")->value, "1");
	assert_string_equal(go_to(rig, "Plays")->value, "1");
	assert_string_equal(go_to(rig, rig->cabinet.catalog.modes[0].title)->value, "1 x 0:07");
	choose(rig, "Back");
	choose(rig, "By day");
	assert_int_equal(rig->cabinet.menu.chart[MENU_CHART_DAYS - 1].coins, 1);
}

static void the_switch_test_is_left_by_holding_a_button(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "test");
	choose(rig, "Tests");
	choose(rig, "Switch test");
	rig_press(rig, "cw hold start p2.drop");
	rig_run(rig, SECONDS(5));
	assert_int_equal(rig->cabinet.menu.look, MENU_LOOK_SWITCHES);
	rig_hold(rig, "p2.cw", true);
	rig_run(rig, SECONDS(3));
	assert_string_equal(rig->cabinet.menu.title, "Tests");
}

static void a_tested_lamp_goes_out_with_its_page(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "test");
	choose(rig, "Tests");
	choose(rig, "Lamp test");
	choose(rig, "Start lamp 2");
	assert_int_equal(rig->cabinet.effects.lamps, 1U << LAMP_START2 | 1U << LAMP_LOCKOUT);
	rig_press(rig, "hold");
	assert_int_equal(rig->cabinet.effects.lamps, 1U << LAMP_LOCKOUT);
}

static void every_row_has_a_label_and_help(void **state)
{
	struct rig *rig = *state;
	const struct menu *menu = &rig->cabinet.menu;
	struct random random = { 5 };
	const char *const presses[] = { "down", "down", "up", "cw", "right", "left", "hold" };

	for (int i = 0; i < 20000; i++) {
		if (!menu->open || menu->look == MENU_LOOK_SWITCHES)
			rig_press(rig, "test");
		rig_press(rig, presses[random_below(&random, ARRAY_LENGTH(presses))]);
		if (menu->open && !(menu->title[0] && menu->help[0]))
			fail_msg("row %d of the page \"%s\" has no help", menu->cursor,
				 menu->title);
		for (int row = 0; row < menu->row_count; row++)
			assert_true(menu->rows[row].label[0]);
	}
}

static void a_stuck_stick_moves_through_no_list(void **state)
{
	struct rig *rig = *state;

	rig_hold(rig, "p2.down", true);
	rig_hold(rig, "right", true);
	rig_run(rig, 1);
	rig_press(rig, "test");
	rig_run(rig, 42);
	assert_int_equal(rig->cabinet.menu.cursor, 0);
	rig_hold(rig, "down", true);
	rig_run(rig, 32);
	assert_int_equal(rig->cabinet.menu.cursor, 4);
	rig_press(rig, "test start");
	rig_run(rig, SECONDS(1));
	assert_int_equal(rig->cabinet.choice.moved_by, 0);
}

static int changes_while_held(struct rig *rig)
{
	int changes = 0;

	rig_hold(rig, "right", true);
	for (int i = 0; i < 32; i++) {
		rig_run(rig, 1);
		changes += rig->cabinet.effects.changes.count;
	}
	rig_hold(rig, "right", false);
	return changes;
}

static void a_held_stick_runs_through_numbers_but_flips_a_switch_once(void **state)
{
	struct rig *rig = *state;

	rig_press(rig, "test");
	choose(rig, "Price");
	assert_int_equal(changes_while_held(rig), 1);
	rig_press(rig, "down");
	assert_int_equal(changes_while_held(rig), 4);
	rig_press(rig, "hold");
	choose(rig, "Picture");
	assert_int_equal(changes_while_held(rig), 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(the_menu_pauses_a_game_and_times_out),
		RIG_TEST(a_setting_changes_and_is_reported),
		RIG_TEST(changes_within_one_tick_are_all_reported),
		RIG_TEST(the_last_mode_cannot_be_turned_off),
		RIG_TEST(initials_are_blocked_and_allowed),
		RIG_TEST(a_reset_needs_a_yes),
		RIG_TEST(power_off_is_asked_about_first),
		RIG_TEST(the_books_show_plays_and_mean_time),
		RIG_TEST(the_switch_test_is_left_by_holding_a_button),
		RIG_TEST(a_tested_lamp_goes_out_with_its_page),
		RIG_TEST(every_row_has_a_label_and_help),
		RIG_TEST(a_stuck_stick_moves_through_no_list),
		RIG_TEST(a_held_stick_runs_through_numbers_but_flips_a_switch_once),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
