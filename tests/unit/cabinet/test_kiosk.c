/* One player, no initials, games that are left untouched, and the owner's attract pages. */
#include <string.h>

#include "base/text.h"
#include "rig.h"

static void with_one_player_the_second_start_does_nothing(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.players", "1");
	rig_press(rig, "p2.start");
	assert_int_equal(rig->cabinet.screen, SCREEN_ATTRACT);
	rig_start(rig, "versus");
	rig_press(rig, "p2.start");
	assert_int_equal(cabinet_seated(&rig->cabinet), 1);
	for (int i = 0; i < TICKS_PER_SECOND; i++) {
		rig_run(rig, 1);
		assert_false(rig->cabinet.effects.lamps >> LAMP_START2 & 1);
	}
}

static void without_initials_a_score_stands_unsigned(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "scores.initials", "no");
	rig_start(rig, "marathon");
	rig_top_out(rig, 0);
	rig_run_to(rig, SCREEN_ATTRACT, RESULTS_TICKS + 1);
	assert_false(rig->seen.cues >> CUE_HIGH_SCORE & 1);
	assert_string_equal(rig_scores(rig, "marathon")->scores[0].initials, INITIALS_NONE);
}

static void an_untouched_game_of_any_mode_returns_to_attract(void **state)
{
	struct rig *rig = *state;
	struct cabinet *cabinet = &rig->cabinet;

	rig_set(rig, "game.idle_seconds", "10");
	for (int i = 0; i < cabinet->catalog.count; i++) {
		struct rules rules = cabinet->catalog.modes[i];
		struct replay_summary summary;
		const struct packed_replay *replay = &cabinet->games.last_replays[0];

		rig_start(rig, rules.name);
		assert_in_range(rig_run_to(rig, SCREEN_ATTRACT, SECONDS(20)), SECONDS(9),
				SECONDS(16));
		assert_int_equal(cabinet->records.open_games[0].id, 0);
		assert_int_equal(
			records_find_mode(&cabinet->records, rules.name)->books[0].games_ended, 1);
		assert_int_equal(replay_summarise(replay->bytes, replay->size, &summary),
				 REPLAY_OK);
		assert_true(summary.result.finished);
	}
}

static void a_match_goes_on_while_one_of_two_plays(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.idle_seconds", "10");
	rig_start(rig, "doubles");
	rig_press(rig, "p2.start");
	for (int i = 0; i < 5; i++) {
		rig_run(rig, SECONDS(5));
		rig_press(rig, "p2.cw");
	}
	assert_int_equal(cabinet_seated(&rig->cabinet), 3);
	assert_in_range(rig_run_to(rig, SCREEN_ATTRACT, SECONDS(11)), SECONDS(9), SECONDS(10));
}

static void the_screens_after_a_game_do_not_wait_for_someone_who_has_gone(void **state)
{
	static const char *const modes[] = { "marathon", "arcade", "versus" };
	struct rig *rig = *state;

	rig_set(rig, "game.idle_seconds", "10");
	for (size_t i = 0; i < ARRAY_LENGTH(modes); i++) {
		rig_start(rig, modes[i]);
		for (int k = 0; k < 2000 && rig->cabinet.screen == SCREEN_PLAY; k++) {
			rig_run(rig, 9);
			rig_press(rig, "drop");
		}
		assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
		rig_run_to(rig, SCREEN_ATTRACT, SECONDS(10) + 2);
		assert_int_equal(rig->cabinet.records.open_games[0].id, 0);
	}
}

/* Each page of the next while, with the seconds for which it showed. */
static const char *pages_shown(struct rig *rig, int count)
{
	static char bytes[256];
	struct text pages = text_start(bytes, sizeof(bytes));
	const struct attract *attract = &rig->cabinet.attract;

	while (count-- > 0) {
		enum attract_page page = attract->page;
		int ticks = attract->page_ticks;

		do {
			rig_run(rig, 1);
			ticks++;
		} while (attract->page_ticks > 0);
		text_add(&pages, "%s%s %d", pages.length ? ", " : "", attract_page_name(page),
			 ticks / TICKS_PER_SECOND);
	}
	return bytes;
}

static void the_pages_come_in_the_owner_s_order_and_for_their_time(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "attract.pages", "Scores: 3 s; slide 2, how-to demo 4s");
	rig_run(rig, 1);
	assert_string_equal(pages_shown(rig, 4), "scores 3, how-to 16, demo 4, scores 3");
	rig->input.panel.coins[0] = 1;
	rig_run(rig, 1);
	assert_string_equal(pages_shown(rig, 2), "title 8, scores 3");
	rig_press(rig, "test test");
	assert_int_equal(rig->cabinet.attract.page, ATTRACT_SCORES);

	rig_set(rig, "attract.pages", "demo 1, title 2");
	rig_press(rig, "test test");
	assert_string_equal(pages_shown(rig, 3), "title 2, demo 1, title 2");

	rig_set(rig, "attract.pages", "record, slide");
	rig_run(rig, 1);
	assert_string_equal(pages_shown(rig, 2), "title 8, title 8");
}

static void the_record_is_fetched_without_a_demo(void **state)
{
	struct rig *rig = *state;
	const struct packed_replay *replay = &rig->cabinet.games.last_replays[0];
	struct attract *attract = &rig->cabinet.attract;

	rig_set(rig, "scores.initials", "no");
	rig_set(rig, "attract.pages", "title 1, record");
	rig_start(rig, "marathon");
	rig_top_out(rig, 0);
	for (int i = 0; i < SECONDS(15) && attract->page != ATTRACT_RECORD; i++) {
		rig_run(rig, 1);
		if (rig->cabinet.effects.fetch_replay == replay->facts.id)
			attract_offer_replay(attract, replay->facts.id, replay->bytes,
					     replay->size);
	}
	assert_int_equal(attract->page, ATTRACT_RECORD);

	/* It stops as soon as its game is hidden. */
	moderation_follow_block(&rig->cabinet.records, rig_scores(rig, "marathon")->scores[0].game,
				true);
	rig_run(rig, 1);
	assert_int_equal(attract->page, ATTRACT_TITLE);
}

static void a_wrong_list_of_pages_is_refused(void **state)
{
	static const char *const cases[][2] = {
		{ "slides", "did you mean \"slide\"" },
		{ "demo, demo", "twice" },
		{ "5 title", "must follow" },
		{ "title 5 6", "must follow" },
		{ "title 0", "3600" },
		{ "title 2 min", "min" },
	};
	struct settings *settings = &((struct rig *)*state)->cabinet.settings;
	struct cause cause;

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		assert_false(settings_set(settings, SETTING_ATTRACT_PAGES, cases[i][0], &cause));
		assert_non_null(strstr(cause.text, cases[i][1]));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(with_one_player_the_second_start_does_nothing),
		RIG_TEST(without_initials_a_score_stands_unsigned),
		RIG_TEST(an_untouched_game_of_any_mode_returns_to_attract),
		RIG_TEST(a_match_goes_on_while_one_of_two_plays),
		RIG_TEST(the_screens_after_a_game_do_not_wait_for_someone_who_has_gone),
		RIG_TEST(the_pages_come_in_the_owner_s_order_and_for_their_time),
		RIG_TEST(the_record_is_fetched_without_a_demo),
		RIG_TEST(a_wrong_list_of_pages_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
