#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "phrases/phrases.h"

static void numbers_read_as_people_write_them(UNUSED void **state)
{
	assert_string_equal(say_number(NULL, -5).text, "0");
	assert_string_equal(say_number(NULL, 999).text, "999");
	assert_string_equal(say_number(NULL, 1000).text, "1,000");
	assert_string_equal(say_number(NULL, 1034067).text, "1,034,067");
	assert_string_equal(say_number(NULL, INT64_MAX).text, "9,223,372,036,854,775,807");
	assert_string_equal(say_time(NULL, SECONDS(125) + 20, true).text, "2:05.33");
	assert_string_equal(say_time(NULL, SECONDS(60) - 1, false).text, "0:59");
	assert_string_equal(say_ordinal(NULL, 2).text, "2ND");
	assert_string_equal(say_ordinal(NULL, 10).text, "10TH");
	assert_string_equal(say_ordinal(NULL, 21).text, "#21");
}

static void counts_take_their_plural(void **state)
{
	struct cabinet *cabinet = *state;
	struct score_table *table = &records_mode(&cabinet->records, "marathon")->all_time;
	struct score_page page;

	cabinet->settings.coins.free_play = false;
	assert_string_equal(title_phrases_of(cabinet).price.text, "1 COIN = 1 PLAY");
	cabinet->settings.coins.coins_per_credit = 2;
	assert_string_equal(title_phrases_of(cabinet).price.text, "2 COINS = 1 PLAY");

	*table = (struct score_table){
		2, { { "AAA", .score = 900000, .lines = 1 }, { "BBB", .score = 800000 } }
	};
	COPY_TEXT(cabinet->attract.mode, "marathon");
	score_page_get(cabinet, LIST_ALL_TIME, &page);
	assert_string_equal(page.rows[0].lines.text, "1 LINE");
	assert_string_equal(page.rows[1].lines.text, "0 LINES");
}

static const char *find_reordered(UNUSED const struct language *language, const char *one,
				  const char *many, int count)
{
	if (many)
		return count < 5 ? "%d few" : "%d lots";
	if (strcmp(one, "Press\n%s\nfor player %d") == 0)
		return "Player %2$d\n%1$s\nis wanted";
	return strcmp(one, "%s,%03d") == 0 ? "%s.%03d" : NULL;
}

static void a_language_can_reorder_a_phrase_and_has_its_own_plurals(void **state)
{
	static const struct language language = { find_reordered };
	struct cabinet *cabinet = *state;

	cabinet->language = &language;
	cabinet->setup.status =
		(struct setup_status){ .phase = SETUP_RUNNING, .asking = control_of(1, BUTTON_UP) };

	struct caption caption = setup_phrases_of(cabinet).caption;

	assert_string_equal(caption.above.text, "Player 2");
	assert_string_equal(caption.title.text, "UP");
	assert_string_equal(caption.below.text, "is wanted");
	assert_string_equal(say_number(&language, 1234567).text, "1.234.567");
	cabinet->settings.coins.free_play = false;
	cabinet->settings.coins.coins_per_credit = 4;
	assert_string_equal(title_phrases_of(cabinet).price.text, "4 few");
	cabinet->settings.coins.coins_per_credit = 5;
	assert_string_equal(title_phrases_of(cabinet).price.text, "5 lots");
}

static void set_up_has_words_for_every_step(void **state)
{
	const struct {
		struct setup_status status;
		const char *title, *below, *advice;
	} cases[] = {
		{ { SETUP_IDLE }, "", "", "" },
		{ { SETUP_TIMED_OUT }, "TIMED OUT", "Nothing has changed.", "" },
		{ { SETUP_CANCELLED }, "CANCELLED", "Nothing has changed.", "" },
		{ { SETUP_RUNNING, CONTROL_COIN }, "COIN 1", "", "" },
		{ { SETUP_RUNNING, control_of(0, BUTTON_CCW), .can_skip = true },
		  "TURN LEFT",
		  "for player 1",
		  "Player 1's Start skips this one." },
		{ { SETUP_RUNNING, control_of(1, BUTTON_UP), .can_skip = true,
		    .skips_player = true },
		  "UP",
		  "for player 2",
		  "No second player? Press player 1's Start." },
		{ { SETUP_RUNNING, CONTROL_COIN, .problem = SETUP_DUPLICATE,
		    .clash = control_of(1, BUTTON_DROP) },
		  "COIN 1",
		  "",
		  "That one is already DROP for player 2. Press another." },
	};
	struct cabinet *cabinet = *state;

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		cabinet->setup.status = cases[i].status;

		struct setup_phrases phrases = setup_phrases_of(cabinet);

		assert_string_equal(phrases.caption.title.text, cases[i].title);
		assert_string_equal(phrases.caption.below.text, cases[i].below);
		assert_string_equal(phrases.advice.text, cases[i].advice);
	}
}

static int set_up(void **state)
{
	*state = calloc(1, sizeof(struct cabinet));
	if (!*state)
		return -1;
	cabinet_init(*state, 1);
	return 0;
}

static int tear_down(void **state)
{
	free(*state);
	return 0;
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
	const struct CMUnitTest tests[] = {
		TEST(numbers_read_as_people_write_them),
		TEST(counts_take_their_plural),
		TEST(a_language_can_reorder_a_phrase_and_has_its_own_plurals),
		TEST(set_up_has_words_for_every_step),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
