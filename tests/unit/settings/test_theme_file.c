#include "helpers.h"
#include "settings/theme_file.h"

static bool parse(struct theme_style *style, const char *text, struct problems *problems)
{
	*problems = (struct problems){ 0 };
	return theme_file_parse(style, text, strlen(text), problems);
}

static void a_colour_is_read_however_it_is_written(UNUSED void **state)
{
	static const char *const lines[] = {
		"accent = #ff8800",       "Accent=#FF8800",         "accent: ff8800",
		"accent = #f80",          "accent = \"#ff8800\"",   "accent = #ff8800 # orange",
		"accent = #ff8800; ours", "accent = ff8800 # ours", "accent =\t#ff8800\t\r",
	};
	struct theme_style style;
	struct problems problems;
	char text[128];

	for (size_t i = 0; i < ARRAY_LENGTH(lines); i++) {
		snprintf(text, sizeof(text), "[%s]\n%s\n", i % 2 ? "colours" : "Colors", lines[i]);
		if (!parse(&style, text, &problems) || style.colours[THEME_ACCENT] != 0xffff8800)
			fail_msg("%s gave %x", lines[i], style.colours[THEME_ACCENT]);
	}
}

static void each_key_has_its_place_and_the_rest_stay_default(UNUSED void **state)
{
	struct theme_style style;
	struct problems problems;

	assert_true(
		parse(&style,
		      "version = 1\ntitle = Bar#1 さくら\n[colours]\npanels = #000\nsign = none\n"
		      "prompt = default\n[pieces]\nT = #123456\n",
		      &problems));
	assert_string_equal(style.title, "Bar#1 さくら");

	const uint32_t wanted[THEME_COLOUR_COUNT] = {
		[THEME_PANELS] = 0xff000000,
		[THEME_SIGN] = THEME_COLOUR_NONE,
		[THEME_PIECES + TETROMINO_T] = 0xff123456,
	};

	assert_memory_equal(style.colours, wanted, sizeof(wanted));
}

static void a_fault_is_named_with_its_line(UNUSED void **state)
{
	static const struct bad_file files[] = {
		{ "version = 2\n[sparkle]\n", 1, "needs a newer Tetrominos" },
		{ "[colours]\naccent = orange\n", 2, "\"orange\" is not a colour" },
		{ "[colours]\naccent = #ff880\n", 2, "\"#ff880\" is not a colour" },
		{ "[colours]\naccent = #ff88zz\n", 2, "is not a colour" },
		{ "[colours]\naccent = none\n", 2, "is not a colour" },
		{ "[colours]\nacent = #fff\n", 2, "did you mean \"accent\"" },
		{ "accent = #fff\n", 1, "belongs under [colours]" },
		{ "[pieces]\nx = #fff\n", 2, "unknown piece" },
		{ "[theme]\ntitle = 12345678901234567890123456789012345678901\n", 2,
		  "longer than 40" },
	};
	struct theme_style style;
	struct problems problems;

	for (size_t i = 0; i < ARRAY_LENGTH(files); i++) {
		assert_false(parse(&style, files[i].text, &problems));
		assert_only_problem(&problems, &files[i]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_colour_is_read_however_it_is_written),
		cmocka_unit_test(each_key_has_its_place_and_the_rest_stay_default),
		cmocka_unit_test(a_fault_is_named_with_its_line),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
