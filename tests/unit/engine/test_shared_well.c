/* Two hands in one well, under every ruleset. */
#include "engine/play.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

#define WIDTH 14

static struct game game;
static struct hand *const left = &game.hands[0], *const right = &game.hands[1];

static struct rules shared_rules(const char *base)
{
	struct rules rules = kit_rules(base);

	rules.hands = 2;
	rules_set_board(&rules, WIDTH, rules.visible_rows);
	return rules;
}

static void start(const char *base)
{
	struct rules rules = shared_rules(base);
	struct cause cause;

	assert_true(rules_check(&rules, &cause));
	game_start(&game, &rules, 1);
	left->hang_ticks = right->hang_ticks = 0;
}

/* With the lowest, leftmost corner at (x, y). */
static void put(struct hand *hand, int type, int x, int y)
{
	const struct shape *shape = &game.rules.pieces[type].shapes[0];

	play_place(&game, hand,
		   (struct piece){ (int8_t)type, 0, (int8_t)(x - shape->left),
				   (int8_t)(y + shape->bottom) });
	hand->fall.settled = true;
}

static int x_of(const struct hand *hand)
{
	return hand->piece.x + piece_shape(&game.rules, hand->piece)->left;
}

static int y_of(const struct hand *hand)
{
	return hand->piece.y - piece_shape(&game.rules, hand->piece)->bottom;
}

static void tick(const char *left_edges, const char *right_edges)
{
	game_tick(&game, (struct tick_input[]){ kit_input(left_edges), kit_input(right_edges) });
}

static void test_each_hand_has_its_half_its_queue_and_its_buttons(UNUSED void **state)
{
	for (int id = 0; id < RULESET_COUNT; id++) {
		start(ruleset_name(id));

		int left_x = x_of(left);
		int right_x = x_of(right);

		assert_in_range(left_x, 1, 3);
		assert_in_range(right_x, WIDTH / 2 + 1, WIDTH / 2 + 3);
		tick("", "right");
		assert_int_equal(x_of(left), left_x);
		assert_int_equal(x_of(right), right_x + 1);
		assert_int_equal(kit_event(&game, EVENT_MOVE)->hand, 1);
	}
	start("modern");
	assert_memory_not_equal(left->next, right->next, sizeof(left->next));
	tick("", "hold");
	assert_true(left->hold == PIECE_NONE && right->hold != PIECE_NONE);
}

static void test_pieces_block_each_other_and_neither_always_goes_first(UNUSED void **state)
{
	for (int id = 0; id < RULESET_COUNT; id++) {
		int left_wins = 0;

		for (int wait = 0; wait < 2; wait++) {
			start(ruleset_name(id));
			if (wait)
				tick("", "");
			put(left, TETROMINO_O, 4, id == RULESET_OVERDRIVE ? 0 : 10);
			put(right, TETROMINO_O, 7, y_of(left));
			tick("right", "left");
			assert_int_equal(x_of(right), x_of(left) + 2);
			left_wins += x_of(left) == 5;
		}
		assert_int_equal(left_wins, 1);
	}
}

static void test_a_piece_never_locks_on_the_other_while_that_falls(UNUSED void **state)
{
	for (int id = 0; id < RULESET_COUNT; id++) {
		start(ruleset_name(id));
		put(left, TETROMINO_O, 6, 12);
		put(right, TETROMINO_O, 6, 6);
		tick("drop +down", "");
		for (int i = 0; i < SECONDS(30) && game.pieces < 2; i++)
			tick("", "");
		for (int y = 0; y < game.rules.height; y++)
			assert_int_equal(game.board.field.rows[y], y < 4 ? 3 << 6 : 0);
	}
}

static void test_pieces_that_hold_each_other_up_lock(UNUSED void **state)
{
	struct rules rules = shared_rules("modern");
	struct bitmap hook = kit_bitmap("##/#./##");
	struct cause cause;

	assert_true(rules_add_piece(&rules, "hook", -1, &hook, &cause));
	game_start(&game, &rules, 1);
	put(left, TETROMINO_COUNT, 2, 10);
	put(right, TETROMINO_I, 3, 11);
	for (int i = 0; i < SECONDS(1); i++)
		tick("", "");
	assert_int_equal(game.pieces, 2);
}

static void test_a_clear_is_shared_and_brings_the_other_piece_down(UNUSED void **state)
{
	for (int id = 0; id < RULESET_COUNT; id++) {
		start(ruleset_name(id));
		kit_board(&game, "..........####/............../............../..############/"
				 "..############");
		put(left, TETROMINO_O, 0, 0);
		put(right, TETROMINO_O, 11, 2);
		ruleset_of(&game.rules)->lock(&game, left);
		assert_int_equal(kit_event(&game, EVENT_CLEAR)->hand, 0);
		while (game.phase == GAME_LINE_CLEAR) {
			assert_true(x_of(right) == 11 && y_of(right) == 2);
			tick("", "left");
		}
		assert_true(right->in_play && x_of(right) == 11 && y_of(right) == 0);
		assert_true(game.lines == 2 && game.score > 0);
	}
}

static void test_a_piece_waits_for_the_other_to_leave_its_entry(UNUSED void **state)
{
	for (int id = 0; id < RULESET_COUNT; id++) {
		if (id == RULESET_OVERDRIVE)
			continue; /* no piece stays in the air */
		start(ruleset_name(id));
		left->next[0] = TETROMINO_O;
		put(left, TETROMINO_O, 0, 0);

		struct piece in_the_way = play_entry(&game, left, TETROMINO_O);

		in_the_way.y += ruleset_of(&game.rules)->entry_drops;
		play_place(&game, right, in_the_way);
		assert_false(play_hold(&game, left));
		ruleset_of(&game.rules)->lock(&game, left);
		for (int i = 0; i < SECONDS(1); i++) {
			play_place(&game, right, in_the_way);
			tick("", "");
			assert_true(game.phase == GAME_RUNNING && !left->in_play);
		}
		put(right, TETROMINO_O, 11, 10);
		tick("", "");
		assert_true(left->in_play && left->piece.type == TETROMINO_O);
	}
}

/* Each hand mostly pushes at the other's piece, turns and holds, and now and then drops. */
static const char *jostle(struct random *random, const struct hand *hand)
{
	static const char *const others[] = { "cw", "ccw", "cw", "down", "down", "hold", "", "" };
	const struct hand *partner = hand == left ? right : left;

	if (random_below(random, 200) == 0)
		return "drop";
	if (random_below(random, 2))
		return others[random_below(random, ARRAY_LENGTH(others))];
	return x_of(hand) < x_of(partner) ? "right" : "left";
}

static bool pieces_meet(void)
{
	struct field scratch;

	if (!left->in_play || !right->in_play)
		return false;

	const struct field *field = play_obstacles(&game, left, &scratch);

	assert_true(piece_fits(&game.rules, field, left->piece) ||
		    ruleset_of(&game.rules)->may_overlap || game.phase != GAME_RUNNING);
	return !piece_fits(&game.rules, field, piece_moved(left->piece, 0, -1)) &&
	       !play_resting(&game, left);
}

static void test_jostling_pieces_never_overlap_or_trap_each_other(UNUSED void **state)
{
	int meetings = 0;

	for (int seed = 0; seed < 36; seed++) {
		struct random random = { seed };
		const char *base = seed % 3 ? "doubles" : ruleset_name(seed / 3 % RULESET_COUNT);
		struct rules rules =
			seed % 2 ? kit_pentominoes(base, WIDTH, 12) : shared_rules(base);
		int locked_at[HANDS_MAX] = { 0 };

		rules.hands = 2;
		game_start(&game, &rules, seed);
		while (game.phase != GAME_OVER && game.ticks < SECONDS(120)) {
			/* In the end both let go, and gravity alone must part them. */
			bool busy = game.ticks < SECONDS(1 + seed);
			const char *left_edges = busy ? jostle(&random, left) : "";

			tick(left_edges, busy ? jostle(&random, right) : "");
			meetings += pieces_meet();
			for (int i = 0; i < game.event_count; i++)
				if (game.events[i].type == EVENT_LOCK)
					locked_at[game.events[i].hand] = game.ticks;
			assert_true(game.ticks - min_int(locked_at[0], locked_at[1]) < SECONDS(45));
		}
	}
	assert_true(meetings > 100);
}

static void test_rules_that_two_cannot_share_are_refused(UNUSED void **state)
{
	struct rules rules = shared_rules("versus");
	struct cause cause;

	assert_false(rules_check(&rules, &cause));
	rules = shared_rules("modern");
	rules_set_board(&rules, 7, 20);
	assert_false(rules_check(&rules, &cause));
	assert_string_equal(cause.text, "piece I is 4 wide, wider than half the board (7)");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_each_hand_has_its_half_its_queue_and_its_buttons),
		cmocka_unit_test(test_pieces_block_each_other_and_neither_always_goes_first),
		cmocka_unit_test(test_a_piece_never_locks_on_the_other_while_that_falls),
		cmocka_unit_test(test_pieces_that_hold_each_other_up_lock),
		cmocka_unit_test(test_a_clear_is_shared_and_brings_the_other_piece_down),
		cmocka_unit_test(test_a_piece_waits_for_the_other_to_leave_its_entry),
		cmocka_unit_test(test_jostling_pieces_never_overlap_or_trap_each_other),
		cmocka_unit_test(test_rules_that_two_cannot_share_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
