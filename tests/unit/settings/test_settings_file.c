#include "helpers.h"
#include "settings/price.h"

static struct settings_file file;

static bool parse(const char *text)
{
	return settings_file_parse(&file, text, strlen(text));
}

static void good_lines_are_kept_and_every_bad_one_is_reported(UNUSED void **state)
{
	assert_false(parse("[sound]\nvolum = 5\nvolume = 10\nvolume = 20\nattract = maybe\n"
			   "[Coins]\nFree Play = no#!\ndisplay.rotate = 90\n"));
	assert_int_equal(file.problems.count, 2);
	assert_int_equal(file.problems.list[1].line, 5);
	assert_int_equal(file.values.sound.volume, 20);
	assert_int_equal(file.lines[SETTING_VOLUME], 4);
	assert_int_equal(file.lines[SETTING_ATTRACT_SOUND], 0);
	assert_int_equal(file.values.display.rotate, 90);
	assert_false(file.values.coins.free_play);
}

static void comments_end_values_but_not_words_or_lists(UNUSED void **state)
{
	assert_true(parse(
		"[game]\nmodes = brick; sprint ; two\ndas = 9;fast\n"
		"[attract]\nline1 = No#1; truly # not this\nline2 = \"Bar #1 ; ok\" # nor this"));
	assert_string_equal(formatted(&file.values, SETTING_MODES), "brick, sprint");
	assert_int_equal(file.values.game.das, 9);
	assert_string_equal(file.values.attract.lines[0], "No#1; truly");
	assert_string_equal(file.values.attract.lines[1], "Bar #1 ; ok");
}

/* A comment that touches a list must not become part of it. */
static void a_comment_can_touch_a_list(UNUSED void **state)
{
	assert_true(parse("[game]\nmodes = brick, sprint#two"));
	assert_string_equal(formatted(&file.values, SETTING_MODES), "brick, sprint");
}

static void each_fault_has_its_line_and_cause(UNUSED void **state)
{
	static const struct bad_file cases[] = {
		{ "\n[conis]\nfree_play = no", 2, "did you mean \"coins\"?" },
		{ "[sound]\nfree_play = no", 2, "did you mean \"coins.free_play\"?" },
		{ "volume = 5", 1, "did you mean \"sound.volume\"?" },
		{ "[coins]\nfree_play no", 2, "neither key = value" },
		{ "[coins]\nfree_play =", 2, "neither yes nor no" },
		{ "[coins 2]", 1, "nothing after the name" },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		assert_false(parse(cases[i].text));
		assert_only_problem(&file.problems, &cases[i]);
	}
}

static void unknown_modes_are_reported_on_their_line(UNUSED void **state)
{
	static const char *const names[] = { "original", "brick" };
	static const struct bad_file bad = {
		"[game]\n\nmodes = brick, orignal", 3,
		"unknown mode \"orignal\"; did you mean \"original\"?"
	};
	struct cause cause;

	assert_true(parse(bad.text));
	assert_false(settings_check_modes(&file.values, names, 2, &cause));
	assert_false(settings_file_check_modes(&file, names, 2));
	assert_only_problem(&file.problems, &bad);
	assert_true(parse("[game]\nmodes = Brick"));
	assert_true(settings_file_check_modes(&file, names, 2));
}

static void a_coin_s_value_is_exact_or_refused(UNUSED void **state)
{
	static const struct {
		const char *text;
		int money; /* 0 if it is refused */
	} cases[] = {
		{ "coin_value = 0.29\ncurrency = usd", 29 },
		{ "currency = €\ncoin_value = 0,5 €", 50 },
		{ "currency = GBP\ncoin_value = £.20", 20 },
		{ "currency = JPY\ncoin_value = 100", 100 },
		{ "currency = KWD\ncoin_value = 0.250", 250 },
		{ "coin_value = 0.50\ncurrency = JPY", 0 },
		{ "currency = KRW\ncoin_value = 1,000", 0 },
		{ "currency = EUR\ncoin_value = $1", 0 },
		{ "currency = GBP\ncoin_value = 50p", 0 },
		{ "currency = EURO\ncoin_value = 1", 0 },
	};
	char text[100];

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		snprintf(text, sizeof(text), "[coins]\n%s", cases[i].text);
		assert_int_equal(settings_file_parse(&file, text, strlen(text)),
				 cases[i].money > 0);
		assert_int_equal(price_of_coin(&file.values), cases[i].money);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_coin_s_value_is_exact_or_refused),
		cmocka_unit_test(good_lines_are_kept_and_every_bad_one_is_reported),
		cmocka_unit_test(comments_end_values_but_not_words_or_lists),
		cmocka_unit_test(a_comment_can_touch_a_list),
		cmocka_unit_test(each_fault_has_its_line_and_cause),
		cmocka_unit_test(unknown_modes_are_reported_on_their_line),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
