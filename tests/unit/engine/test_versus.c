#include "engine/garbage.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct match match;
static struct game *const left = &match.wells[0];
static struct game *const right = &match.wells[1];

static void start(void)
{
	struct rules rules = kit_rules("versus");

	match_start(&match, &rules, 11);
}

static void tick(const char *left_edges, const char *right_edges)
{
	match_tick(&match, (struct tick_input[]){ kit_input(left_edges), kit_input(right_edges) });
}

static void idle(int ticks)
{
	for (int i = 0; i < ticks; i++)
		tick("", "");
}

static void ready_quad(struct game *game)
{
	kit_fill(game, 4, "#########.");
	board_set(&game->board, 0, 4, CELL_GARBAGE);
	kit_put(game, "I", 1, 9, 0);
}

static void ready_to_lose(struct game *game)
{
	kit_fill(game, 20, "#");
	kit_put(game, "O", 0, 0, 20);
}

static void test_both_get_the_same_pieces_and_each_round_new_ones(UNUSED void **state)
{
	start();

	struct game first_round = *left;

	assert_memory_equal(left->hands[0].next, right->hands[0].next, PREVIEWS_MAX);
	ready_to_lose(left);
	tick("drop", "");
	idle(MATCH_ROUND_OVER_TICKS);
	assert_memory_equal(left->hands[0].next, right->hands[0].next, PREVIEWS_MAX);
	assert_memory_not_equal(left->hands[0].next, first_round.hands[0].next, PREVIEWS_MAX);
}

static void test_an_attack_waits_then_rises_with_one_hole(UNUSED void **state)
{
	start();
	ready_quad(left);
	tick("drop", "");
	assert_int_equal(kit_event(left, EVENT_GARBAGE_SENT)->amount, 4);
	assert_int_equal(right->garbage_waiting, 4);
	assert_int_equal(field_stack_height(&right->board.field), 0);
	idle(ATTACK_FLIGHT_TICKS);
	tick("", "drop");
	assert_int_equal(kit_event(right, EVENT_GARBAGE_RISEN)->amount, 4);
	assert_int_equal(right->garbage_waiting, 0);
	assert_int_equal(__builtin_popcount(right->board.field.rows[0]), 9);
	for (int y = 1; y < 4; y++)
		assert_int_equal(right->board.field.rows[y], right->board.field.rows[0]);
}

static void test_an_attack_in_the_air_cannot_rise(UNUSED void **state)
{
	for (int wait = ATTACK_FLIGHT_TICKS - 2; wait < ATTACK_FLIGHT_TICKS; wait++) {
		start();
		ready_quad(left);
		tick("drop", "");
		idle(wait);
		tick("", "drop");
		assert_int_equal(right->garbage_waiting, wait + 1 < ATTACK_FLIGHT_TICKS ? 4 : 0);
	}
}

static void test_an_attack_cancels_the_oldest_rows_first(UNUSED void **state)
{
	start();
	garbage_receive(left, 3);
	garbage_receive(left, 5);

	int newer_hole = left->garbage.attacks[1].hole;

	ready_quad(left);
	tick("drop", "");
	assert_null(kit_event(left, EVENT_GARBAGE_RISEN));
	assert_int_equal(left->garbage_waiting, 4);
	assert_int_equal(left->garbage.attacks[0].hole, newer_hole);
	assert_int_equal(right->garbage_waiting, 0);
	ready_quad(left);
	tick("drop", "");
	assert_int_equal(left->garbage_waiting, 0);
	assert_int_equal(right->garbage_waiting, 1);
}

static void test_attacks_on_one_tick_favour_neither(UNUSED void **state)
{
	start();
	ready_quad(left);
	ready_quad(right);
	tick("drop", "drop");
	assert_int_equal(left->garbage_waiting, 4);
	assert_int_equal(right->garbage_waiting, 4);
}

static void test_at_most_ten_rows_rise_for_a_piece(UNUSED void **state)
{
	start();
	for (int i = 0; i < 2 * GARBAGE_ATTACKS_MAX; i++)
		garbage_receive(left, 1);
	idle(ATTACK_FLIGHT_TICKS);
	tick("drop", "");
	assert_int_equal(left->garbage_waiting, 2 * GARBAGE_ATTACKS_MAX - 10);
}

static void test_a_handicap_scales_attacks_and_keeps_the_parts(UNUSED void **state)
{
	struct rules rules = kit_rules("versus");

	rules.handicap[0] = HANDICAP_MIN;
	rules.handicap[1] = HANDICAP_MAX;
	match_start(&match, &rules, 11);
	for (int round = 1; round <= 2; round++) {
		for (int i = 0; i < 8; i++)
			garbage_attack(left, 1);
		garbage_attack(right, 3);
		tick("", "");
		assert_int_equal(right->garbage_waiting, 2);
		assert_int_equal(left->garbage_waiting, 6);
		game_end(left, END_TOPPED_OUT);
		idle(1 + MATCH_ROUND_OVER_TICKS + MATCH_COUNTDOWN_TICKS);
	}
}

static void test_garbage_out_at_row_40(UNUSED void **state)
{
	for (int rows = 5; rows <= 6; rows++) {
		start();
		kit_fill(left, 35, "#");
		garbage_receive(left, rows);
		left->garbage.attacks[0].lands_at = 0;
		tick("drop", "");
		assert_int_equal(left->end, rows == 6 ? END_TOPPED_OUT : END_NONE);
	}
}

static void lose_round(struct game *loser)
{
	assert_int_equal(match.phase, MATCH_PLAYING);
	ready_to_lose(loser);
	tick(loser == left ? "drop" : "", loser == right ? "drop" : "");
	assert_int_equal(match.round_winner, loser == left);
	if (match_is_over(&match))
		return;
	idle(MATCH_ROUND_OVER_TICKS);
	assert_int_equal(match.phase, MATCH_COUNTDOWN);
	idle(MATCH_COUNTDOWN_TICKS);
	assert_int_equal(left->ticks, 0);
}

static void test_best_of_three(UNUSED void **state)
{
	start();
	lose_round(left);
	lose_round(right);
	assert_int_equal(match.winner, MATCH_NOBODY);
	lose_round(right);
	assert_true(match_is_over(&match));
	assert_int_equal(match.winner, 0);
	assert_int_equal(match_totals(&match, 1).pieces, 2);

	start();
	lose_round(left);
	lose_round(left);
	assert_true(match_is_over(&match));
	assert_int_equal(match.winner, 1);
}

static void test_buttons_held_between_rounds_are_not_pressed_again(UNUSED void **state)
{
	start();
	ready_to_lose(left);
	tick("+drop", "+left");
	idle(MATCH_ROUND_OVER_TICKS + MATCH_COUNTDOWN_TICKS);
	tick("+drop", "");
	assert_int_equal(left->pieces, 0);
	assert_non_null(kit_event(right, EVENT_MOVE));
}

static void test_two_idle_players_draw_and_the_match_ends(UNUSED void **state)
{
	start();
	while (!match_is_over(&match) && match.ticks < SECONDS(600))
		tick("", "");
	assert_true(match_is_over(&match));
	assert_int_equal(match.round, MATCH_ROUNDS);
	assert_int_equal(match.winner, MATCH_NOBODY);
}

static void test_a_long_round_speeds_up_and_then_rains_garbage(UNUSED void **state)
{
	start();
	left->ticks = right->ticks = SECONDS(180) - 2;
	tick("", "");
	assert_int_equal(left->level, 9);
	assert_false(match.sudden_death);
	tick("", "");
	assert_int_equal(right->level, 10);
	assert_true(match.sudden_death);
	assert_int_equal(left->garbage_waiting, 1);
	left->ticks = right->ticks = SECONDS(240) - 1;
	tick("", "");
	assert_int_equal(right->garbage_waiting, 1 + 4);
}

static void test_giving_up_loses_the_match(UNUSED void **state)
{
	start();
	lose_round(left);
	match_give_up(&match, 1);
	match_give_up(&match, 0);
	assert_int_equal(match.winner, 0);
	assert_int_equal(right->end, END_GAVE_UP);
	assert_non_null(kit_event(right, EVENT_OVER));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_both_get_the_same_pieces_and_each_round_new_ones),
		cmocka_unit_test(test_an_attack_waits_then_rises_with_one_hole),
		cmocka_unit_test(test_an_attack_in_the_air_cannot_rise),
		cmocka_unit_test(test_an_attack_cancels_the_oldest_rows_first),
		cmocka_unit_test(test_attacks_on_one_tick_favour_neither),
		cmocka_unit_test(test_at_most_ten_rows_rise_for_a_piece),
		cmocka_unit_test(test_a_handicap_scales_attacks_and_keeps_the_parts),
		cmocka_unit_test(test_garbage_out_at_row_40),
		cmocka_unit_test(test_best_of_three),
		cmocka_unit_test(test_buttons_held_between_rounds_are_not_pressed_again),
		cmocka_unit_test(test_two_idle_players_draw_and_the_match_ends),
		cmocka_unit_test(test_a_long_round_speeds_up_and_then_rains_garbage),
		cmocka_unit_test(test_giving_up_loses_the_match),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
