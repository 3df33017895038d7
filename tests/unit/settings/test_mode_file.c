#include "base/text.h"
#include "helpers.h"
#include "settings/mode_file.h"

#define BASE "[mode]\nbase = brick\n"

static struct rules rules;
static struct problems problems;

static bool parse_as(const char *name, const char *text)
{
	memset(&problems, 0, sizeof(problems));
	return mode_file_parse(&rules, name, text, strlen(text), &problems);
}

static bool same_shape(const struct shape *a, const struct shape *b)
{
	struct bitmap first = shape_bitmap(a), second = shape_bitmap(b);

	return memcmp(&first, &second, sizeof(first)) == 0;
}

static void the_example_has_the_eighteen_pentominoes(UNUSED void **state)
{
	assert_true(parse_as("pentomino", source_file("config/modes/pentomino.conf")));
	assert_int_equal(rules.width, 12);
	assert_int_equal(rules.piece_count, 18);
	for (int i = 0; i < rules.piece_count; i++) {
		struct cell cells[PIECE_CELLS_MAX];

		assert_int_equal(shape_cells(&rules.pieces[i].shapes[0], 0, 0, cells), 5);
		for (int other = 0; other < i * ROTATION_COUNT; other++)
			assert_false(same_shape(&rules.pieces[i].shapes[0],
						&rules.pieces[other / ROTATION_COUNT]
							 .shapes[other % ROTATION_COUNT]));
	}
}

static void what_is_left_out_comes_from_the_base(UNUSED void **state)
{
	struct rules base;

	for (int i = 0; rules_builtin(&base, i); i++) {
		char text[64];

		snprintf(text, sizeof(text), "base = %s", base.name);
		assert_true(parse_as("Mine", text));
		assert_string_equal(rules.name, "mine");
		assert_string_equal(rules.title, "Mine");
		assert_int_equal(rules.height, base.height);
		assert_int_equal(rules.goal.lines, base.goal.lines);
		assert_int_equal(rules.ranking, base.ranking);
		assert_memory_equal(rules.pieces, base.pieces, sizeof(base.pieces));
	}
}

static void a_mode_as_people_type_it_has_the_right_values(UNUSED void **state)
{
	static const struct bitmap hook = { { 0x1, 0xf } };
	struct bitmap drawn;

	assert_true(parse_as(
		"x", "\xef\xbb\xbf[ Piece hook ] ; first\r\n  x…   # top\r\n\tXXXX\r\n"
		     "Color = Gray\r\n[MODE]\r\nTitle = \"No. #1\"\r\nWIDTH=4\r\nHeight : 40\r\n"
		     "speed = 150 %\r\nhold = Off\r\nghost = 1\r\npreviews = '2'\r\n"
		     "goal-seconds = 30\r\ntetrominoes = i, O\r\nbase = Modern"));
	assert_string_equal(rules.title, "No. #1");
	assert_int_equal(rules.ruleset, RULESET_MODERN);
	assert_true(rules.width == 4 && rules.visible_rows == 40 && rules.speed == 150);
	assert_true(!rules.hold && rules.ghost && rules.previews == 2);
	assert_int_equal(rules.goal.ticks, 1800);
	assert_int_equal(rules.piece_count, 3);
	assert_string_equal(rules.pieces[2].name, "HOOK");
	assert_int_equal(rules.pieces[2].colour, COLOUR_GREY);
	drawn = shape_bitmap(&rules.pieces[2].shapes[0]);
	assert_memory_equal(&drawn, &hook, sizeof(hook));
}

static void each_fault_has_its_line_and_cause(UNUSED void **state)
{
	static const struct bad_file cases[] = {
		{ BASE "[piece A]\n...\n", 3, "piece A is empty" },
		{ BASE "[piece A]\n[piece B]\nX", 3, "piece A is empty" },
		{ BASE "width = 4\n[piece A]\nXXXXX", 4, "wider than the board" },
		{ BASE "[piece A]\nXXXXXX", 4, "more than 5 cells wide" },
		{ BASE "[piece A]\nX\nX\nX\nX\nX\nX", 9, "more than 5 rows high" },
		{ BASE "[piece O]\n##\n##", 3, "draw it with X, since # starts a comment" },
		{ BASE "[piece S]\n XX\nXX", 5, "do not line up" },
		{ BASE "[piece T]\n  XXX\n   X", 5, "do not line up" },
		{ BASE "[piece A]\nX X", 4, "X and dots alone" },
		{ BASE "[piece A]\nX\n[piece a]\nXX", 5, "A" },
		{ BASE "[piece A]\nX\nwidth = 5", 5, "belongs under [mode]" },
		{ BASE "[piece A]\nX\ncolour = purpel", 5, "did you mean \"purple\"?" },
		{ BASE "XX.", 3, "belongs under a header" },
		{ BASE "widht = 5", 3, "did you mean \"width\"?" },
		{ BASE "width = 21", 3, "from 4 to 20" },
		{ BASE "height = 7", 3, "from 8 to 40" },
		{ BASE "tetrominoes = none", 3, "piece" },
		{ "base = versus\n\ngoal_lines = 5", 3, "goal" },
		{ "base = sprint\ngoal_seconds = 60", 2, "no time limit" },
		{ "base = dig\nheight = 12\nhold = no", 2, "a height of 12 has room for only 7" },
		{ "base = dig\ngarbage_rows = 0", 2, "no garbage to clear" },
		{ BASE "goal_garbage = yes", 3, "set garbage_rows" },
		{ BASE "rise_seconds = 61", 3, "from 0 to 60" },
		{ BASE "players = 3", 3, "from 1 to 2" },
		{ "base = doubles\nwidth = 7\nhold = no", 2, "wider than half the board" },
		{ "base = versus\nplayers = 2", 2, "versus cannot" },
		{ BASE "rank_by = tme", 3, "did you mean \"time\"?" },
		{ BASE "rank_by = grade\ngoal_lines = 5", 3, "awards grades" },
		{ "base = ultra\nrank_by = time", 2, "no time limit" },
		{ "\nbase = moden", 2, "did you mean \"modern\"?" },
		{ "width = 5", 1, "base = modern" },
		{ "version = 2\n" BASE, 1, "needs a newer Tetrominos" },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		assert_false(parse_as("x", cases[i].text));
		assert_only_problem(&problems, &cases[i]);
	}
}

static void the_floor_the_players_and_the_ranking_can_be_set(UNUSED void **state)
{
	assert_true(parse_as("x", "base = classic\nplayers = 2\ngarbage_rows = 6\n"
				  "goal_garbage = yes\nrise_seconds = 8 s\nrank_by = Time"));
	assert_true(rules.hands == 2 && rules.start.garbage_rows == 6);
	assert_true(rules.goal.cell == CELL_GARBAGE && rules.rise_ticks == SECONDS(8));
	assert_int_equal(rules.ranking, RANK_BY_TIME);
	assert_true(parse_as("quarry", source_file("config/modes/quarry.conf")));
	assert_true(rules.hands == 2 && rules.goal.lines == 0 && rules.ranking == RANK_BY_TIME);
	assert_true(parse_as("x", "base = dig\ngoal_garbage = no"));
	assert_int_equal(rules.ranking, RANK_BY_SCORE);
	assert_true(parse_as("x", "base = overdrive\ngoal_seconds = 60"));
	assert_int_equal(rules.ranking, RANK_BY_SCORE);
}

static void a_name_must_be_new_and_plain(UNUSED void **state)
{
	assert_false(parse_as("Sprint", BASE));
	assert_true(parse_as("Dig", BASE));
	assert_false(parse_as("my mode", BASE));
	assert_false(parse_as("all", BASE));
	assert_false(parse_as("a-name-that-is-far-too-long-for-a-mode", BASE));
	assert_non_null(strstr(problems.list[0].cause.text, "rename the file"));
}

static void thirty_two_pieces_fit_and_no_more(UNUSED void **state)
{
	char buffer[1024];
	struct text text = text_start(buffer, sizeof(buffer));

	text_add(&text, BASE);
	for (int i = 0; i < PIECE_TYPES_MAX; i++)
		text_add(&text, "[piece]\nXX\n");
	assert_true(parse_as("x", buffer));
	text_add(&text, "[piece]\nXX\n");
	assert_false(parse_as("x", buffer));
	assert_only_problem(&problems, &(struct bad_file){ buffer, 67, "at most 32 pieces" });
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_example_has_the_eighteen_pentominoes),
		cmocka_unit_test(what_is_left_out_comes_from_the_base),
		cmocka_unit_test(a_mode_as_people_type_it_has_the_right_values),
		cmocka_unit_test(each_fault_has_its_line_and_cause),
		cmocka_unit_test(the_floor_the_players_and_the_ranking_can_be_set),
		cmocka_unit_test(a_name_must_be_new_and_plain),
		cmocka_unit_test(thirty_two_pieces_fit_and_no_more),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
