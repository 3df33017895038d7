#include "unit/unit.h"

#include <locale.h>
#include <stdlib.h>

#include "ctl/print.h"

static char output[1024];

static void expect_grid(struct text_grid *grid, void (*print)(struct text_grid *, FILE *),
			const char *text)
{
	FILE *stream = fmemopen(output, sizeof(output), "w");

	print(grid, stream);
	fclose(stream);
	assert_string_equal(output, text);
}

static void test_columns_follow_display_width(UNUSED void **state)
{
	struct text_grid grid = { "lrl" };

	grid_headings(&grid, "NAME|N|");
	grid_headings(&grid, "日本語|1|wide");
	grid_headings(&grid, "e\xcc\x81|100|");
	expect_grid(&grid, grid_print,
		    "NAME      N\n"
		    "日本語    1  wide\n"
		    "e\xcc\x81       100\n");
}

static void test_no_escape_gets_through(UNUSED void **state)
{
	struct text_grid grid = { "l" };

	grid_text(&grid, "a\033[2Jb\nc\xc2\x9b|\x9b|\xc0\x9b|\xe2\x80\xa8|\xe2\x82");
	expect_grid(&grid, grid_print,
		    "a?[2Jb?c?|?|?"
		    "?|?|?"
		    "?\n");
}

static void test_json_escapes_what_a_terminal_obeys(UNUSED void **state)
{
	cJSON *text = cJSON_CreateString("é\033\x7f\xc2\x9b\xff\"");
	FILE *stream = fmemopen(output, sizeof(output), "w");

	print_json(stream, text);
	fclose(stream);
	cJSON_Delete(text);
	assert_string_equal(output, "\"é\\u001b\\u007f\\u009b\\ufffd\\\"\"\n");
}

static void test_csv_holds_no_formula(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "ABC", "ABC\n" },          { "", "\n" },
		{ "=A1", "\"'=A1\"\n" },     { "+1", "\"'+1\"\n" },
		{ "---", "\"'---\"\n" },     { "@A", "\"'@A\"\n" },
		{ " =A1", "\"' =A1\"\n" },   { "\t=A1", "?=A1\n" },
		{ "a;=A1", "\"a;'=A1\"\n" }, { "a,\"b\"", "\"a,\"\"b\"\"\"\n" },
	};
	struct text_grid grid = { "l" };

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		grid_text(&grid, "%s", cases[i][0]);
		expect_grid(&grid, grid_print_csv, cases[i][1]);
	}
	grid_number(&grid, -12345678901);
	expect_grid(&grid, grid_print_csv, "-12345678901\n");
}

static void test_times(UNUSED void **state)
{
	assert_string_equal(phrase_ticks(65 * 60 + 15).text, "1:05.25");
	assert_string_equal(phrase_seconds(59.4).text, "59 s");
	assert_string_equal(phrase_seconds(59.6).text, "1 min 00 s");
	assert_string_equal(phrase_seconds(366 * 86400 + 300).text, "8784 h 05 min");
	assert_string_equal(phrase_date(0).text, "");
}

static void test_lines_break_by_columns(UNUSED void **state)
{
	assert_int_equal(print_line_length("one two", 7), 7);
	assert_int_equal(print_line_length("één twéé drie", 8), sizeof("één twéé") - 1);
	assert_int_equal(print_line_length("日本語です", 7), sizeof("日本語") - 1);
	assert_int_equal(print_line_length("日本", 0), sizeof("日") - 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_columns_follow_display_width),
		cmocka_unit_test(test_no_escape_gets_through),
		cmocka_unit_test(test_json_escapes_what_a_terminal_obeys),
		cmocka_unit_test(test_csv_holds_no_formula),
		cmocka_unit_test(test_times),
		cmocka_unit_test(test_lines_break_by_columns),
	};

	setlocale(LC_CTYPE, "C.UTF-8");
	return cmocka_run_group_tests(tests, NULL, NULL);
}
