#include "settings/stage_file.h"
#include "unit/settings/helpers.h"

#define DIG "[stage]\ngoal = dig\n[board]\n"
#define ROW "X*X.XXXXXX\n"
#define FIVE_ROWS ROW ROW ROW ROW ROW

static struct stage parsed(const char *text)
{
	struct problems problems = { 0 };
	struct stage stage;

	if (!stage_file_parse(&stage, "file name", text, strlen(text), &problems))
		fail_msg("%d: %s", problems.list[0].line, problems.list[0].cause.text);
	return stage;
}

static void every_key_reaches_the_stage(UNUSED void **state)
{
	struct stage stage =
		parsed("version = 1\n[stage]\ntitle = Big Boss\nworld = Volcano\n"
		       "goal = rival\nrival = 7\nrival_rows = 5\npunch = 2\nlevel = 9\n"
		       "par_seconds = 70 s\nrise_seconds = 2,5\ngarbage_rows = 3\n"
		       "coach = yes\npieces = t, I o\n");

	assert_string_equal(stage.title, "Big Boss");
	assert_int_equal(stage.world, WORLD_VOLCANO);
	assert_true(stage.goal == STAGE_RIVAL && stage.amount == 7 && stage.rival_rows == 5);
	assert_true(stage.punch == 2 && stage.level == 9 && stage.par_seconds == 70);
	assert_true(stage.rise_ticks == 150 && stage.garbage_rows == 3 && stage.coached);
	assert_int_equal(stage.opening_count, 3);
	assert_memory_equal(stage.opening, ((uint8_t[]){ TETROMINO_T, TETROMINO_I, TETROMINO_O }),
			    3);
}

static void the_last_row_drawn_lies_on_the_floor(UNUSED void **state)
{
	struct stage stage = parsed(DIG "r…......\n# the floor\n. * . . . . . . . X\n");

	assert_string_equal(stage.title, "file name");
	assert_int_equal(stage.drawn_rows, 2);
	assert_int_equal(stage.cells[1][0], CELL_COLOURED + COLOUR_RED);
	assert_int_equal(stage.cells[0][1], CELL_MARKED);
	assert_int_equal(stage.cells[0][9], CELL_COLOURED + COLOUR_GREY);
	assert_int_equal(stage_marked_cells(&stage), 1);
}

static void a_bad_file_is_refused_at_its_line(UNUSED void **state)
{
	static const struct bad_file files[] = {
		{ "", 1, "the goal is missing" },
		{ "version = 2\nfuture = yes\n", 1, "needs a newer Tetrominos" },
		{ "goal = digg\n", 1, "did you mean \"dig\"" },
		{ "\ngoal = lines\n", 2, "needs a line such as lines = 5" },
		{ "goal = lines\nlines = 4\nseconds = 9\n", 3, "only with goal = survive" },
		{ "goal = lines\nlines = 4\npunch = 1\n", 3, "only with goal = rival" },
		{ "goal = lines\nlines = 201\n", 2, "200" },
		{ "goal = rival\nrival = 9\n", 2, "8" },
		{ "goal = dig\nworld = moon\n", 2, "unknown world" },
		{ "goal = dig\npieces = I X\n", 2, "letters out of IJLOSTZ" },
		{ "goal = dig\npieces = IIIIIIIIIIIIIIIIIIIIII\n", 2, "more than 21" },
		{ "goal = dig\nrise_seconds = 0.1\n", 2, "from 0.5 to 60" },
		{ "goal = dig\ngoal = lines\n", 2, "one stage" },
		{ "goal = dig\n" ROW, 2, "belongs under [board]" },
		{ DIG "XXX.XXXXXX\n", 3, "nothing to dig for" },
		{ DIG "X*X.\n", 4, "10 cells, not 4" },
		{ DIG "X*X.XXXXXXXXXXXX\n", 4, "10 cells, not 16" },
		{ DIG "X*XXXXXXXX\n", 4, "already full" },
		{ DIG "X*X.XXXXX?\n", 4, "draw a row with" },
		{ DIG ROW "###.######\n", 5, "# starts a comment" },
		{ DIG ROW "[board]\n", 5, "one stage" },
		{ DIG FIVE_ROWS FIVE_ROWS FIVE_ROWS ROW, 19, "more than 15 rows" },
		{ "garbage_rows = 11\n" DIG FIVE_ROWS, 4, "more than 15 rows" },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(files); i++) {
		struct problems problems = { 0 };
		struct stage stage;

		assert_false(stage_file_parse(&stage, "bad", files[i].text, strlen(files[i].text),
					      &problems));
		assert_only_problem(&problems, &files[i]);
	}
}

static void the_built_in_set_has_five_worlds_with_every_goal(UNUSED void **state)
{
	static struct stage_set set;
	unsigned goals[WORLD_COUNT] = { 0 };
	int worlds = 0;

	stage_set_builtin(&set);
	assert_int_equal(set.count, shipped_stage_count);
	assert_true(set.count >= 20 && set.stages[0].coached);
	for (int i = 0; i < set.count; i++)
		goals[set.stages[i].world] |= 1U << set.stages[i].goal;
	for (int world = 0; world < WORLD_COUNT; world++)
		worlds += goals[world] == (1U << STAGE_GOAL_COUNT) - 1;
	assert_int_equal(worlds, 5);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_key_reaches_the_stage),
		cmocka_unit_test(the_last_row_drawn_lies_on_the_floor),
		cmocka_unit_test(a_bad_file_is_refused_at_its_line),
		cmocka_unit_test(the_built_in_set_has_five_worlds_with_every_goal),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
