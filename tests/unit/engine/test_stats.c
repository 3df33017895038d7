/* The figures for the results, and the pace of a race. */
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct game game;

/* An upright I locks in the last column of these rows at `ticks`, and the next piece enters. */
static void clear_at(int lines, int ticks)
{
	kit_fill(&game, lines, "#########.");
	kit_put(&game, "I", 1, 9, 0);
	game.ticks = ticks - 1;
	kit_tick(&game, "drop down");
	if (game.phase != GAME_OVER)
		kit_ticks_to_enter(&game);
}

static void test_quads_spins_and_combos_are_counted(UNUSED void **state)
{
	kit_start(&game, "marathon", 1);
	clear_at(4, 100);
	clear_at(1, 200);
	kit_board(&game, "##......../#...######/##.#######");
	kit_put(&game, "T", 1, 2, 0);
	kit_tick(&game, "cw drop");
	kit_ticks_to_enter(&game);
	kit_tick(&game, "drop");
	assert_int_equal(game.lines, 7);
	assert_true(game.stats.quads == 1 && game.stats.spins == 1 && game.stats.perfects == 1);
	assert_int_equal(game.stats.best_combo, 2);
	assert_int_equal(stats_quad_rate(&game.stats, game.lines), 57);
	assert_int_equal(stats_quad_rate(&(struct stats){ 0 }, 0), 0);
}

static void test_rounds_add_up_but_for_the_best_combo(UNUSED void **state)
{
	struct stats sum = stats_with_round((struct stats){ 1, 4, 2, .best_combo = 5 },
					    &(struct stats){ 2, 8, 1, .best_combo = 3 });

	assert_true(sum.quads == 3 && sum.quad_lines == 12 && sum.spins == 3);
	assert_int_equal(sum.best_combo, 5);
}

static void test_all_ten_sections_are_timed(UNUSED void **state)
{
	kit_start(&game, "overdrive", 0);
	for (int section = 0; section < LEVEL_SECTIONS_MAX; section++) {
		game.level = 100 * section + 50;
		clear_at(1, 2000 * section + 900);
		assert_int_equal(game.stats.sections, section);
		game.level = 100 * section + 97;
		clear_at(4, 2000 * section + 1500);
		assert_int_equal(stats_section_ticks(&game.stats, section), section ? 2000 : 1500);
	}
	assert_int_equal(game.stats.sections, LEVEL_SECTIONS_MAX);
}

static void test_sprint_is_paced_by_lines(UNUSED void **state)
{
	int behind;

	kit_start(&game, "sprint", 1);
	assert_false(game_pace(&game, 4000, &behind));
	clear_at(4, 460);
	assert_true(game_pace(&game, 4000, &behind) && behind == 60);
	game.lines = 38;
	clear_at(4, 3900);
	assert_true(game_pace(&game, 4000, &behind) && behind == -100);
}

static void test_dig_is_paced_by_its_garbage_alone(UNUSED void **state)
{
	int behind;

	kit_start(&game, "dig", 1);
	assert_int_equal(game_goal_size(&game), 10);
	for (int x = 0; x < 6; x++)
		board_set(&game.board, x, 10, CELL_COLOURED);
	kit_put(&game, "I", 0, 6, 10);
	kit_tick(&game, "drop");
	kit_ticks_to_enter(&game);
	assert_true(game.lines == 1 && !game_pace(&game, 1000, &behind));
	kit_fill(&game, 10, "#########.");
	kit_put(&game, "I", 1, 9, 0);
	game.ticks = 449;
	kit_tick(&game, "drop");
	assert_true(game_pace(&game, 1000, &behind) && behind == 50);
}

static void test_no_hash_covers_them(UNUSED void **state)
{
	kit_start(&game, "sprint", 1);
	clear_at(4, 100);

	uint64_t hash = game_hash(&game);

	game.stats = (struct stats){ 0 };
	assert_int_equal(game_hash(&game), hash);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_quads_spins_and_combos_are_counted),
		cmocka_unit_test(test_rounds_add_up_but_for_the_best_combo),
		cmocka_unit_test(test_all_ten_sections_are_timed),
		cmocka_unit_test(test_sprint_is_paced_by_lines),
		cmocka_unit_test(test_dig_is_paced_by_its_garbage_alone),
		cmocka_unit_test(test_no_hash_covers_them),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
