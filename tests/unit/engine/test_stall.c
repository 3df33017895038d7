/* No sequence of presses keeps a piece from locking for ever. bench_stall searches more widely. */
#include "engine/ruleset.h"
#include "unit/engine/kit.h"
#include "unit/engine/stall.h"
#include "unit/unit.h"

static struct game game;

/* A small well with a ledge, in which a row takes a few whole ticks. */
static int longest_stall(enum ruleset_id id, int version, const char *piece)
{
	static const struct {
		int level, speed;
	} paces[RULESET_COUNT] = {
		[RULESET_ORIGINAL] = { 0, 1000 }, [RULESET_BRICK] = { 0, 1000 },
		[RULESET_MODERN] = { 7, 569 },    [RULESET_MASTER] = { 160, 100 },
		[RULESET_CLASSIC] = { 13, 100 },  [RULESET_OVERDRIVE] = { 0, 100 },
	};
	struct rules rules;

	assert_true(rules_from_ruleset(&rules, id, version));
	rules_set_board(&rules, 5, BOARD_VISIBLE_MIN);
	rules.speed = paces[id].speed;
	game_start(&game, &rules, 1);
	game.level = paces[id].level;
	kit_board(&game, "#....");
	kit_put(&game, piece, 0, 1, 3);
	return stall_search(&game, 1).ticks;
}

static void test_the_search_finds_the_stall_of_modern_1(UNUSED void **state)
{
	assert_int_equal(longest_stall(RULESET_MODERN, 1, "I"), STALL_FOR_EVER);
	assert_int_not_equal(longest_stall(RULESET_MODERN, 1, "O"), STALL_FOR_EVER);
}

static void test_no_ruleset_in_use_has_one(UNUSED void **state)
{
	static const char *const pieces[] = { "I", "L", "S", "T" };

	for (int id = 0; id < RULESET_COUNT; id++)
		for (size_t i = 0; i < ARRAY_LENGTH(pieces); i++)
			assert_in_range(longest_stall(id, ruleset_version(id), pieces[i]), 2,
					SECONDS(60));
}

/* Turns right and left whenever the I hangs one row above the floor. Returns the ticks played. */
static int juggle_an_i(int version)
{
	struct rules rules = kit_rules("marathon");

	rules.version = version;
	game_start(&game, &rules, 1);
	kit_enter(&game, "I");
	while (game.pieces == 0 && game.ticks < SECONDS(300)) {
		bool hangs = kit_y(&game) == 1 && game.hands[0].piece.rotation == 0;

		kit_tick(&game, hangs ? "cw" : "");
		if (hangs)
			kit_tick(&game, "ccw");
	}
	return game.ticks;
}

static void test_a_juggled_i_locks_from_version_2(UNUSED void **state)
{
	assert_true(juggle_an_i(1) >= SECONDS(300));
	assert_in_range(juggle_an_i(2), SECONDS(20), SECONDS(45));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_the_search_finds_the_stall_of_modern_1),
		cmocka_unit_test(test_no_ruleset_in_use_has_one),
		cmocka_unit_test(test_a_juggled_i_locks_from_version_2),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
