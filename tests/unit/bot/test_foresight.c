/* What the bot foresees is what the engine does, and it foresees nothing that a player could not.
 */
#include "bot/drops.h"
#include "engine/garbage.h"
#include "unit/bot/bout.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct bout bout;
static struct game *const game = &bout.match.wells[0];

static void test_a_move_leaves_the_position_that_the_engine_does(UNUSED void **state)
{
	static const char *const modes[] = { "marathon", "dig", "master", "classic", "original" };

	for (size_t mode = 0; mode < ARRAY_LENGTH(modes); mode++) {
		struct rules rules = kit_rules(modes[mode]);

		bout_start(&bout, &rules, mode, 4, 4);
		while (!match_is_over(&bout.match) && game->pieces < 40) {
			struct position foreseen = position_of(game, game->hands, rules.goal.cell);
			struct outcome outcome;

			bout_play(&bout, bout.match.ticks + 1);

			const struct game_event *lock = kit_event(game, EVENT_LOCK);

			if (!lock)
				continue;

			struct position real = position_of(game, game->hands, rules.goal.cell);
			struct placement placement = { lock->piece, lock->spin };

			assert_true(position_play(&foreseen, &rules, &placement, &outcome));
			assert_int_equal(position_hash(&foreseen), position_hash(&real));
			assert_int_equal(foreseen.stack.dig_rows, real.stack.dig_rows);
			assert_memory_equal(foreseen.stack.heights, real.stack.heights,
					    rules.width);
		}
		assert_true(game->lines > 0);
	}
}

static void test_every_quick_placement_can_really_be_reached(UNUSED void **state)
{
	struct pace pace = {
		.gravity = 1, .lock_ticks = 30, .press_ticks = 3, .tucks = true, .spins = true
	};
	struct reach quick;
	struct reach exact;
	int spins = 0;

	kit_start(game, "marathon", 1);
	kit_board(game, "####....../###...##../####.####.");

	struct stack stack = stack_of_board(&game->board, CELL_EMPTY);

	for (int type = 0; type < TETROMINO_COUNT; type++) {
		drops_find(&quick, &game->rules, &stack, &pace, type);
		reach_from_entry(&exact, &game->rules, &game->board.field, &pace, 0, type);
		assert_true(quick.count >= 9);
		for (int i = 0; i < quick.count; i++) {
			assert_non_null(reach_find(&exact, &game->rules, &quick.placements[i]));
			spins += quick.placements[i].spin == SPIN_FULL;
		}
	}
	assert_true(spins > 0);
}

/* The order in the bag, the source of later pieces, and the gaps of rows that have yet to rise. */
static void change_secrets(struct game *well)
{
	struct dealer *dealer = &well->hands[0].dealer;

	for (int i = 0; i + 1 < dealer->bag_left; i++) {
		int8_t type = dealer->bag[i];

		dealer->bag[i] = dealer->bag[i + 1];
		dealer->bag[i + 1] = type;
	}
	random_next(&dealer->random);
	random_next(&well->garbage.random);
	for (int i = 0; i < well->garbage.count; i++)
		well->garbage.attacks[i].hole = (well->garbage.attacks[i].hole + 5) % 10;
}

static void test_what_is_hidden_changes_no_press(UNUSED void **state)
{
	static struct match changed;
	static struct bot twin;
	struct rules rules = kit_rules("versus");
	struct tick_input input;

	bout_start(&bout, &rules, 3, 7, BOUT_BEGINNER);
	twin = bout.bots[0];
	while (game->pieces < 16) {
		if (bout.match.ticks % 150 == 100)
			garbage_receive(game, 2);
		changed = bout.match;
		change_secrets(&changed.wells[0]);
		bot_tick(&twin, &changed, 0, &input);
		bout_play(&bout, bout.match.ticks + 1);
		assert_int_equal(twin.buttons, bout.bots[0].buttons);
	}
}

static void test_it_starts_on_a_piece_before_that_enters(UNUSED void **state)
{
	struct rules rules = kit_rules("versus");
	const struct search *search = &bout.bots[0].search;

	bout_start(&bout, &rules, 1, BOT_STRENGTH_MAX, BOUT_BEGINNER);
	while (game->pieces == 0 || !game->hands[0].in_play)
		bout_play(&bout, bout.match.ticks + 1);
	bout_play(&bout, bout.match.ticks + 1);
	assert_true(search->depth >= 4);
	assert_int_equal(search->outlook.piece_count, 1 + rules.previews);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_a_move_leaves_the_position_that_the_engine_does),
		cmocka_unit_test(test_every_quick_placement_can_really_be_reached),
		cmocka_unit_test(test_what_is_hidden_changes_no_press),
		cmocka_unit_test(test_it_starts_on_a_piece_before_that_enters),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
