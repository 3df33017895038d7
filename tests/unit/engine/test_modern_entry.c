/* Buttons that are down as a Modern piece enters. */
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct game game;
static struct hand *const hand = game.hands;

/* Locks a piece in a corner, then makes these edges while a T and an L are next. */
static void between_pieces(int version, const char *edges)
{
	kit_start(&game, "marathon", 1);
	game.rules.version = version;
	hand->next[0] = TETROMINO_T;
	hand->next[1] = TETROMINO_L;
	kit_put(&game, "O", 0, 0, 0);
	kit_tick(&game, "drop");
	kit_tick(&game, edges);
}

static void expect_entry(int type, int rotation, int hold)
{
	kit_ticks_to_enter(&game);
	assert_int_equal(hand->piece.type, type);
	assert_int_equal(hand->piece.rotation, rotation);
	assert_int_equal(hand->hold, hold);
}

static void test_a_held_turn_applies_once(UNUSED void **state)
{
	between_pieces(2, "+cw");
	expect_entry(TETROMINO_T, 1, PIECE_NONE);
	kit_idle(&game, 10);
	assert_int_equal(hand->piece.rotation, 1);
	between_pieces(2, "+ccw");
	expect_entry(TETROMINO_T, 3, PIECE_NONE);
	between_pieces(2, "cw hold");
	expect_entry(TETROMINO_T, 0, PIECE_NONE);
}

static void test_the_hold_comes_first_and_is_spent(UNUSED void **state)
{
	between_pieces(2, "+cw +hold");
	expect_entry(TETROMINO_L, 1, TETROMINO_T);
	kit_tick(&game, "-hold hold");
	assert_int_equal(hand->piece.type, TETROMINO_L);
	between_pieces(2, "+hold");
	game.rules.hold = false;
	expect_entry(TETROMINO_T, 0, PIECE_NONE);
}

static void test_a_turn_that_does_not_fit_is_not_kicked(UNUSED void **state)
{
	between_pieces(2, "+cw");
	board_set(&game.board, 4, 18, CELL_GARBAGE);
	expect_entry(TETROMINO_T, 0, PIECE_NONE);
}

static void test_a_held_hold_saves_a_piece_that_could_not_enter(UNUSED void **state)
{
	between_pieces(2, "+hold");
	hand->next[0] = TETROMINO_I;
	board_set(&game.board, 6, 20, CELL_GARBAGE);
	expect_entry(TETROMINO_L, 0, TETROMINO_I);
	assert_int_equal(game.end, END_NONE);
}

static void test_a_turn_in_the_tick_of_a_hold_counts_once(UNUSED void **state)
{
	between_pieces(2, "");
	kit_ticks_to_enter(&game);
	kit_tick(&game, "hold +cw");
	assert_true(hand->piece.type == TETROMINO_L && hand->piece.rotation == 1);
}

static void test_version_1_ignores_them(UNUSED void **state)
{
	between_pieces(1, "+cw +hold");
	expect_entry(TETROMINO_T, 0, PIECE_NONE);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_a_held_turn_applies_once),
		cmocka_unit_test(test_the_hold_comes_first_and_is_spent),
		cmocka_unit_test(test_a_turn_that_does_not_fit_is_not_kicked),
		cmocka_unit_test(test_a_held_hold_saves_a_piece_that_could_not_enter),
		cmocka_unit_test(test_a_turn_in_the_tick_of_a_hold_counts_once),
		cmocka_unit_test(test_version_1_ignores_them),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
