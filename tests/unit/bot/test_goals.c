/* The bot plays for what each mode asks: digging, outlasting, sharing a well, and sheer speed. */
#include "engine/ruleset.h"
#include "unit/bot/bout.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct bout bout;
static struct game *const game = &bout.match.wells[0];

static void play(struct rules rules, int first, int second, int ticks)
{
	bout_start(&bout, &rules, 1, first, second);
	bout_play(&bout, ticks);
}

static void test_it_digs_ten_rows_with_few_pieces(UNUSED void **state)
{
	play(kit_rules("dig"), 6, 6, SECONDS(60));
	assert_int_equal(game->end, END_GOAL);
	assert_in_range(game->pieces, 10, 36);
	play(kit_rules("dig"), 2, 2, SECONDS(400));
	assert_int_equal(game->end, END_GOAL);
}

static void test_it_uncovers_a_marked_cell(UNUSED void **state)
{
	struct rules rules = kit_rules("dig");

	rules.goal.cell = CELL_MARKED;
	rules.start = (struct start_board){ .garbage_rows = 4, .drawn_rows = 3 };
	for (int y = 0; y < rules.start.drawn_rows; y++)
		for (int x = 0; x < rules.width; x++)
			rules.start.cells[y][x] = x == 1 + 3 * y ? CELL_EMPTY : CELL_COLOURED;
	rules.start.cells[0][5] = CELL_MARKED;
	play(rules, 5, 5, SECONDS(60));
	assert_int_equal(game->end, END_GOAL);
	assert_in_range(game->pieces, 1, 12);
}

static void test_it_takes_the_last_line_of_a_goal_rather_than_build(UNUSED void **state)
{
	struct rules rules = kit_rules("marathon");

	rules.goal.lines = 1;
	play(rules, 6, 6, SECONDS(30));
	assert_int_equal(game->end, END_GOAL);
	assert_in_range(game->pieces, 3, 5);
}

static void test_it_outlasts_a_floor_that_rises_twice_the_wells_height(UNUSED void **state)
{
	struct rules rules = kit_rules("marathon");

	rules.rise_ticks = SECONDS(3);
	play(rules, 5, 5, SECONDS(150));
	assert_int_equal(game->end, END_NONE);
}

static void test_it_keeps_up_with_the_shortest_delays(UNUSED void **state)
{
	play(kit_rules("overdrive"), 6, 6, 0);
	game->level = 500;
	bout_play(&bout, SECONDS(20));
	assert_int_equal(game->end, END_NONE);
	assert_true(game->lines >= 12);
}

static void test_two_bots_keep_a_shared_well_low_and_to_their_halves(UNUSED void **state)
{
	int locks[HANDS_MAX] = { 0 };
	int at_home = 0;

	play(kit_rules("doubles"), 5, 5, 0);
	while (!match_is_over(&bout.match) && game->pieces < 80) {
		bout_play(&bout, bout.match.ticks + 1);
		for (int i = 0; i < game->event_count; i++) {
			const struct game_event *event = &game->events[i];

			if (event->type != EVENT_LOCK)
				continue;
			locks[event->hand]++;
			at_home += (event->piece.x + 1 >= game->rules.width / 2) == event->hand;
		}
	}
	assert_true(locks[0] >= 30 && locks[1] >= 30);
	assert_true(at_home >= 68);
	assert_true(game->lines >= 18);
}

static void test_it_slows_down_for_a_partner_who_does_nothing(UNUSED void **state)
{
	play(kit_rules("doubles"), 6, 6, SECONDS(40));

	int pieces_each = game->pieces / 2;

	play(kit_rules("doubles"), 6, 6, 0);
	while (bout.match.ticks < SECONDS(40)) {
		bot_tick(&bout.bots[0], &bout.match, 0, &bout.inputs[0]);
		match_tick(&bout.match, bout.inputs);
	}
	assert_int_equal(game->end, END_NONE);
	assert_in_range(game->pieces, 10, pieces_each * 3 / 4);
}

static void test_a_beginner_clears_more_with_the_bot_than_with_another(UNUSED void **state)
{
	play(kit_rules("doubles"), BOUT_BEGINNER, BOUT_BEGINNER, SECONDS(90));

	int lines = game->lines;

	play(kit_rules("doubles"), BOUT_BEGINNER, 5, SECONDS(90));
	assert_true(game->lines >= lines + 6);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_it_digs_ten_rows_with_few_pieces),
		cmocka_unit_test(test_it_uncovers_a_marked_cell),
		cmocka_unit_test(test_it_takes_the_last_line_of_a_goal_rather_than_build),
		cmocka_unit_test(test_it_outlasts_a_floor_that_rises_twice_the_wells_height),
		cmocka_unit_test(test_it_keeps_up_with_the_shortest_delays),
		cmocka_unit_test(test_two_bots_keep_a_shared_well_low_and_to_their_halves),
		cmocka_unit_test(test_it_slows_down_for_a_partner_who_does_nothing),
		cmocka_unit_test(test_a_beginner_clears_more_with_the_bot_than_with_another),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
