/* Overdrive, tick by tick. What it shares with Master is tested there. */
#include "engine/ruleset.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct game game;

static void start_at(int level)
{
	kit_start(&game, "overdrive", 0);
	game.level = level;
}

/* The I locks by itself. Returns its lock delay. */
static int clear_lines(int lines)
{
	kit_board(&game, "");
	kit_fill(&game, lines, "#########.");
	board_set(&game.board, 0, lines, CELL_GARBAGE);
	kit_put(&game, "I", 1, 9, 0);
	return kit_ticks_to_lock(&game);
}

static void test_the_first_piece_is_on_the_floor_at_once_without_a_ghost(UNUSED void **state)
{
	struct piece ghost;

	start_at(0);
	assert_int_equal(kit_y(&game), 0);
	assert_false(game_ghost(&game, game.hands, &ghost));
	assert_string_equal(master_grade_name(game.grade), "-");
}

static void test_the_delays_of_each_section(UNUSED void **state)
{
	/* Level, entry, entry after a clear, clear, DAS, lock. */
	static const int table[][6] = {
		{ 0, 18, 14, 12, 12, 30 }, { 98, 18, 14, 12, 12, 30 }, { 100, 14, 8, 6, 12, 26 },
		{ 200, 14, 8, 6, 11, 22 }, { 300, 8, 7, 7, 10, 18 },   { 400, 7, 7, 5, 8, 15 },
		{ 500, 6, 6, 4, 8, 15 },   { 990, 6, 6, 4, 8, 15 },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(table); i++) {
		const int *row = table[i];

		start_at(row[0]);
		kit_put(&game, "O", 0, 0, 0);
		kit_tick(&game, "+right");
		assert_int_equal(kit_ticks_to_shift(&game), row[4]);
		assert_int_equal(kit_ticks_to_shift(&game), 1);
		kit_tick(&game, "-right down");
		assert_int_equal(kit_ticks_to_enter(&game), row[1]);

		start_at(row[0]);
		assert_int_equal(clear_lines(1), row[5]);
		assert_int_equal(kit_ticks_to_enter(&game), row[3] + row[2]);
	}
}

static void test_a_full_charge_shifts_one_column_when_das_shrinks(UNUSED void **state)
{
	start_at(0);
	kit_put(&game, "O", 0, 8, 0);
	kit_tick(&game, "+right");
	kit_idle(&game, 15);
	game.level = 400;
	kit_put(&game, "O", 0, 0, 0);
	kit_idle(&game, 1);
	assert_int_equal(kit_x(&game), 1);
}

static void reach_500_at(int ticks)
{
	start_at(499);
	game.ticks = ticks - 15;
	clear_lines(2);
}

static void test_500_after_3_25_ends_the_game(UNUSED void **state)
{
	reach_500_at(SECONDS(205) + 1);
	assert_true(game.end == END_TOO_SLOW && game.level == 500);
	assert_string_equal(master_grade_name(game.grade), "-");
}

static void test_500_in_time_earns_m_and_999_gm(UNUSED void **state)
{
	reach_500_at(SECONDS(205));
	assert_true(game.end == END_NONE && game.level == 501);
	assert_string_equal(master_grade_name(game.grade), "M");
	kit_ticks_to_enter(&game);
	game.level = 998;
	clear_lines(4);
	assert_true(game.end == END_GOAL && game.level == 999);
	assert_string_equal(master_grade_name(game.grade), "GM");
}

static void test_points_earn_no_grade(UNUSED void **state)
{
	start_at(300);
	game.score = 200000;
	clear_lines(4);
	assert_int_equal(game.score, 200000 + 76 * 4 * 7);
	assert_int_equal(game.grade, OVERDRIVE_GRADE_NONE);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_the_first_piece_is_on_the_floor_at_once_without_a_ghost),
		cmocka_unit_test(test_the_delays_of_each_section),
		cmocka_unit_test(test_a_full_charge_shifts_one_column_when_das_shrinks),
		cmocka_unit_test(test_500_after_3_25_ends_the_game),
		cmocka_unit_test(test_500_in_time_earns_m_and_999_gm),
		cmocka_unit_test(test_points_earn_no_grade),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
