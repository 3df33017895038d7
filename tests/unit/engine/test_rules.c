/* The built-in modes, and building an owner's. */
#include <string.h>

#include "engine/ruleset.h"
#include "unit/engine/kit.h"
#include "unit/unit.h"

static struct rules rules;
static struct game game;
static struct cause cause;

static bool add(const char *name, const char *rows)
{
	struct bitmap bitmap = kit_bitmap(rows);

	return rules_add_piece(&rules, name, -1, &bitmap, &cause);
}

static void expect_cause(bool passed, const char *words)
{
	assert_false(passed);
	if (!strstr(cause.text, words))
		fail_msg("\"%s\" lacks \"%s\"", cause.text, words);
}

static void test_the_built_in_modes(UNUSED void **state)
{
	static const struct {
		const char *name;
		int width, visible_rows, height, previews;
		bool hold, ghost, hard_drop;
	} modes[RULES_BUILTIN_COUNT] = {
		{ "original", 10, 22, 22, 1, true, true, true },
		{ "brick", 15, 20, 20, 1, false, false, false },
		{ "marathon", 10, 20, 40, 5, true, true, true },
		{ "sprint", 10, 20, 40, 5, true, true, true },
		{ "ultra", 10, 20, 40, 5, true, true, true },
		{ "master", 10, 20, 21, 1, false, true, false },
		{ "classic", 10, 20, 20, 1, false, false, false },
		{ "versus", 10, 20, 40, 5, true, true, true },
		{ "dig", 10, 20, 40, 5, true, true, true },
		{ "doubles", 14, 20, 40, 3, true, true, true },
		{ "overdrive", 10, 20, 21, 1, false, false, false },
		{ "arcade", 10, 20, 40, 3, true, true, true },
	};

	for (int i = 0; i < RULES_BUILTIN_COUNT; i++) {
		assert_true(rules_builtin(&rules, i) && rules_check(&rules, &cause));
		assert_string_equal(rules.name, modes[i].name);
		assert_true(rules.width == modes[i].width && rules.height == modes[i].height &&
			    rules.visible_rows == modes[i].visible_rows);
		assert_true(rules.previews == modes[i].previews && rules.hold == modes[i].hold &&
			    rules.ghost == modes[i].ghost && rules.hard_drop == modes[i].hard_drop);
	}
	assert_false(rules_builtin(&rules, RULES_BUILTIN_COUNT) || rules_builtin(&rules, -1));
	assert_false(rules_from_base(&rules, "modem"));
	assert_true(rules_from_base(&rules, "Modern"));
	assert_int_equal(rules.goal.lines, 150);
}

/* Each state of every table is the one before it turned, wherever it lies in its box. */
static void test_the_shape_tables_turn_clockwise(UNUSED void **state)
{
	for (int ruleset = 0; ruleset < RULESET_COUNT; ruleset++) {
		rules = kit_rules(ruleset_name(ruleset));
		for (int i = 0; i < TETROMINO_COUNT * ROTATION_COUNT; i++) {
			const struct shape *shapes = rules.pieces[i / 4].shapes;
			struct bitmap from = shape_bitmap(&shapes[i % 4]);
			struct bitmap turned = { { 0 } };
			int height = shape_height(&shapes[i % 4]);

			for (int cell = 0; cell < height * PIECE_SIZE_MAX; cell++)
				turned.rows[cell % 5] |= (from.rows[cell / 5] >> cell % 5 & 1)
							 << (height - 1 - cell / 5);
			assert_memory_equal(shape_bitmap(&shapes[(i + 1) % 4]).rows, turned.rows,
					    5);
		}
	}
}

static void test_bad_pieces_are_refused_with_the_cause(UNUSED void **state)
{
	rules = kit_rules("brick");
	rules_set_board(&rules, 4, 8);
	expect_cause(add("A", ""), "piece A is empty");
	expect_cause(add("A", "#####"), "5 wide, wider than the board (4)");
	expect_cause(add("T", "#"), "two pieces named T");
	expect_cause(add("", "#"), "name is empty");
	expect_cause(add("a very long name indeed", "#"), "longer than 15");
	for (char name[] = "a"; rules.piece_count < PIECE_TYPES_MAX; name[0]++)
		assert_true(add(name, "#/#/#/#/#"));
	expect_cause(add("last", "#"), "more than 32");
	assert_true(rules_check(&rules, &cause));
}

#define EXPECT_REFUSED(base, change, words)                                                        \
	do {                                                                                       \
		rules = kit_rules(base);                                                           \
		(change);                                                                          \
		expect_cause(rules_check(&rules, &cause), words);                                  \
	} while (0)

static void test_bad_settings_are_refused_with_the_cause(UNUSED void **state)
{
	EXPECT_REFUSED("modern", rules_set_board(&rules, 3, 20),
		       "width is 3, but must be from 4 to 20");
	EXPECT_REFUSED("modern", rules_set_board(&rules, 10, INT32_MAX), "from 8 to 40");
	EXPECT_REFUSED("modern", rules.height = 64, "top of the board");
	EXPECT_REFUSED("modern", rules_clear_pieces(&rules), "no pieces");
	EXPECT_REFUSED("modern", rules.piece_count = 33, "number of pieces");
	EXPECT_REFUSED("modern", rules.previews = 6, "previews");
	EXPECT_REFUSED("modern", rules.speed = 0, "speed");
	EXPECT_REFUSED("modern", rules.start_level = 0, "start level");
	EXPECT_REFUSED("modern", rules.das = 0, "DAS");
	EXPECT_REFUSED("master", rules.das = 10, "allow only 15");
	EXPECT_REFUSED("classic", rules.hard_drop = true, "buttons");
	EXPECT_REFUSED("classic", rules.versus = true, "needs the modern");
	EXPECT_REFUSED("modern", rules.versus = true, "cannot have a goal");
	EXPECT_REFUSED("ultra", rules.ranking = RANK_BY_TIME, "goal in lines");
	EXPECT_REFUSED("modern", rules.ruleset = RULESET_COUNT, "unknown");
	EXPECT_REFUSED("modern", rules.pieces[2].shapes[1].bottom = 9, "piece L");
	EXPECT_REFUSED("modern", memset(rules.name, 'x', sizeof(rules.name)), "longer");
}

static void test_text_must_be_printable_utf8(UNUSED void **state)
{
	static const char *const bad[] = { "a\033b",       "\x7f",
					   "\xc3",         "\x80",
					   "\xc0\xaf",     "\xc2\x9b",
					   "\xed\xa0\x80", "\xf4\x90\x80\x80" };

	for (size_t i = 0; i < ARRAY_LENGTH(bad); i++)
		EXPECT_REFUSED("modern", COPY_TEXT(rules.title, bad[i]), "UTF-8");
	COPY_TEXT(rules.title, "Fünf 五 🧱");
	assert_true(rules_check(&rules, &cause));
}

static void test_drawn_pieces_enter_centred_in_every_ruleset(UNUSED void **state)
{
	for (int ruleset = 0; ruleset < RULESET_COUNT; ruleset++) {
		for (int width = 5; width <= BOARD_WIDTH_MAX; width++) {
			rules = kit_pentominoes(ruleset_name(ruleset), width, 8);
			game_start(&game, &rules, 0);
			kit_enter(&game, "I");
			assert_int_equal(kit_x(&game), (width - 5) / 2);
			kit_enter(&game, "X");
			assert_int_equal(kit_x(&game), (width - 3) / 2);
			assert_true(game.hands[0].in_play);
		}
	}
}

static void test_a_drawn_piece_that_enters_overlapping_ends_the_game(UNUSED void **state)
{
	static const char *const bases[] = { "original", "modern", "master", "classic" };

	for (size_t i = 0; i < ARRAY_LENGTH(bases); i++) {
		rules = kit_pentominoes(bases[i], 9, 12);
		game_start(&game, &rules, 0);
		kit_fill(&game, rules.ruleset == RULESET_MODERN ? 13 : 10, "....#");
		kit_enter(&game, "X");
		assert_int_equal(game.end, END_TOPPED_OUT);
	}
}

static void test_a_drawn_t_is_the_rulesets_t(UNUSED void **state)
{
	rules = kit_rules("master");
	assert_true(add("Tee", "./..###/...#"));
	assert_int_equal(rules.pieces[7].tetromino, TETROMINO_T);
	assert_memory_equal(rules.pieces[7].shapes, rules.pieces[TETROMINO_T].shapes,
			    sizeof(rules.pieces[7].shapes));
	assert_int_equal(cell_letter(&rules, 8), 'T');
	assert_int_equal(cell_letter(&rules, CELL_GARBAGE), '#');
}

static void test_five_lines_at_once_score_in_every_ruleset(UNUSED void **state)
{
	static const int points[RULESET_COUNT] = { 5,           5,
						   1200 + 2000, 2 * 5 * 9 * 4,
						   2000,        2 * 5 * 9 * 4 };

	for (int ruleset = 0; ruleset < RULESET_COUNT; ruleset++) {
		rules = kit_pentominoes(ruleset_name(ruleset), 5, 12);
		game_start(&game, &rules, 0);
		kit_fill(&game, 5, "####.");
		kit_put(&game, "I", 1, 4, 0);
		kit_ticks_to_lock(&game);
		assert_int_equal(game.lines, 5);
		assert_int_equal(game.score, points[ruleset]);
	}
}

static void test_danger_rises_with_the_stack(UNUSED void **state)
{
	kit_start(&game, "original", 0);
	kit_fill(&game, 12, "#");
	assert_int_equal(game_danger(&game), 0);
	kit_fill(&game, 16, "#");
	assert_int_equal(game_danger(&game), 50);
	kit_fill(&game, 22, "#");
	assert_int_equal(game_danger(&game), 100);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_the_built_in_modes),
		cmocka_unit_test(test_the_shape_tables_turn_clockwise),
		cmocka_unit_test(test_bad_pieces_are_refused_with_the_cause),
		cmocka_unit_test(test_bad_settings_are_refused_with_the_cause),
		cmocka_unit_test(test_text_must_be_printable_utf8),
		cmocka_unit_test(test_drawn_pieces_enter_centred_in_every_ruleset),
		cmocka_unit_test(test_a_drawn_piece_that_enters_overlapping_ends_the_game),
		cmocka_unit_test(test_a_drawn_t_is_the_rulesets_t),
		cmocka_unit_test(test_five_lines_at_once_score_in_every_ruleset),
		cmocka_unit_test(test_danger_rises_with_the_stack),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
