#include "unit/bot/bout.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct bout bout;
static struct game *const game = &bout.match.wells[0];

static void start(struct rules rules, uint64_t seed, int strength)
{
	bout_start(&bout, &rules, seed, strength, strength);
}

static void play_until_pieces(int pieces)
{
	while (game->pieces < pieces && !match_is_over(&bout.match))
		bout_play(&bout, bout.match.ticks + 1);
}

static void test_a_demo_clears_lines_in_every_mode(UNUSED void **state)
{
	for (int mode = 0; mode < RULES_BUILTIN_COUNT; mode++) {
		start(kit_rules(rules_builtin_name(mode)), mode, BOT_STRENGTH_DEMO);
		bout_play(&bout, SECONDS(45));
		assert_int_not_equal(game->end, END_TOPPED_OUT);
		assert_true(game->rules.hands > 1 ? game->pieces >= 10 : game->lines >= 4);
	}
}

static void test_it_plays_pentominoes_under_every_ruleset(UNUSED void **state)
{
	for (int ruleset = 0; ruleset < RULESET_COUNT; ruleset++) {
		start(kit_pentominoes(ruleset_name(ruleset), 12, 24), ruleset, 5);
		play_until_pieces(50);
		assert_int_equal(game->end, END_NONE);
		assert_true(game->lines >= (ruleset == RULESET_OVERDRIVE ? 8 : 12));
	}
}

static void test_under_any_rules_it_presses_one_button_at_a_human_pace(UNUSED void **state)
{
	for (int seed = 0; seed < 48; seed++) {
		struct random random = { seed };
		struct rules rules = kit_random_rules(&random);
		int last_press = -100;

		/* A quicker floor can end the game before a slow bot's first press. */
		rules.rise_ticks += rules.rise_ticks > 0 ? SECONDS(1) : 0;
		start(rules, seed, 1 + seed % BOT_STRENGTH_MAX);
		while (!match_is_over(&bout.match) && bout.match.ticks < 400) {
			unsigned held = game->hands[0].held;

			bout_play(&bout, bout.match.ticks + 1);
			assert_true(__builtin_popcount(game->hands[0].held) <= 1);
			if (!(game->hands[0].held & ~held))
				continue;
			assert_true(bout.match.ticks - last_press >= 3);
			last_press = bout.match.ticks;
		}
		assert_true(last_press > 0 || game->pieces > 0);
	}
}

static void test_it_spins_a_t_into_a_slot(UNUSED void **state)
{
	start(kit_rules("marathon"), 1, BOT_STRENGTH_MAX);
	game->rules.hold = false;
	game->rules.previews = 0;
	kit_board(game, "####....../###...####/####.#####");
	kit_enter(game, "T");
	play_until_pieces(1);
	assert_int_equal(kit_event(game, EVENT_LOCK)->spin, SPIN_FULL);
	assert_int_equal(game->lines, 2);
}

static void test_it_takes_a_held_i_for_a_quad(UNUSED void **state)
{
	start(kit_rules("marathon"), 1, BOT_STRENGTH_MAX);
	kit_fill(game, 16, "#########.");
	kit_enter(game, "S");
	game->hands[0].hold = TETROMINO_I;
	play_until_pieces(1);
	assert_int_equal(game->lines, 4);
}

static void test_at_20g_it_brings_the_i_in_upright_for_the_far_well(UNUSED void **state)
{
	start(kit_rules("master"), 1, BOT_STRENGTH_MAX);
	game->level = 600;
	kit_fill(game, 8, "#########.");
	kit_put(game, "O", 0, 0, 8);
	game->hands[0].next[0] = TETROMINO_I;
	kit_tick(game, "down");
	play_until_pieces(2);
	assert_int_equal(game->lines, 4);
}

static void test_a_new_bot_takes_over_in_mid_game(UNUSED void **state)
{
	start(kit_rules("marathon"), 1, 5);
	bout_play(&bout, 500);
	kit_tick(game, "+left +down");
	bot_start(&bout.bots[0], 5, 9);
	play_until_pieces(60);
	assert_int_equal(game->end, END_NONE);
	assert_true(game->lines >= 12);
}

static void test_a_copy_of_the_bot_plays_the_same_game(UNUSED void **state)
{
	start(kit_rules("versus"), 4, 6);
	bout_play(&bout, 303);

	struct bout copy = bout;

	bout_play(&bout, 700);
	bout_play(&copy, 700);
	assert_int_equal(match_hash(&copy.match), match_hash(&bout.match));
}

static void test_a_beginner_beats_the_lowest_strength_but_not_the_third(UNUSED void **state)
{
	assert_true(bout_wins(BOUT_BEGINNER, 1, 6) >= 4);
	assert_true(bout_wins(BOUT_BEGINNER, 3, 4) <= 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_a_demo_clears_lines_in_every_mode),
		cmocka_unit_test(test_it_plays_pentominoes_under_every_ruleset),
		cmocka_unit_test(test_under_any_rules_it_presses_one_button_at_a_human_pace),
		cmocka_unit_test(test_it_spins_a_t_into_a_slot),
		cmocka_unit_test(test_it_takes_a_held_i_for_a_quad),
		cmocka_unit_test(test_at_20g_it_brings_the_i_in_upright_for_the_far_well),
		cmocka_unit_test(test_a_new_bot_takes_over_in_mid_game),
		cmocka_unit_test(test_a_copy_of_the_bot_plays_the_same_game),
		cmocka_unit_test(test_a_beginner_beats_the_lowest_strength_but_not_the_third),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
