/* Events at the cabinet: the clock, the seed, the single try, and the ranking. */
#include <string.h>

#include "cabinet/standings.h"
#include "settings/contest_file.h"
#include "unit/cabinet/rig.h"

#define NIGHT "starts = 2026-12-03 19:00\nends = 2026-12-04 01:00\n"
#define DEALT 12

static int64_t minute_of(int day, int hour, int minute)
{
	return ((int64_t)date_of((struct calendar_day){ 2026, 12, day }) * 24 + hour) * 60 + minute;
}

static struct contest parsed(const char *text)
{
	struct contest_draft draft;
	struct problems problems = { 0 };

	if (!contest_file_parse(&draft, "League", text, strlen(text), &problems))
		fail_msg("%s", problems.list[0].cause.text);
	return draft.contest;
}

static void set_clock(struct rig *rig, int day, int hour, int minute)
{
	rig->input.local_minute = minute_of(day, hour, minute);
	rig_run(rig, 1);
}

static void add_league(struct rig *rig, const char *mode, const char *keys)
{
	struct contest contest =
		parsed(verbatim("[event]\nmode = %s\n" NIGHT "%s", mode, keys).text);
	struct cause cause;

	assert_true(catalog_add_contest(&rig->cabinet.catalog, &contest, &cause));
	cabinet_configure(&rig->cabinet, &rig->cabinet.settings, NULL);
	set_clock(rig, 3, 20, 0);
}

static void times_are_read_as_people_write_them(UNUSED void **state)
{
	static const char *const same[] = {
		NIGHT,
		"starts = 2026-12-03T19:00\nends = 01:00\n",
		"Starts = 2026/12/3, 7 pm\nENDS = \"2026-12-04 at 1am\"\n",
		"ends = 1.00 # after midnight\r\nstarts = 2026.12.03 19h\r\n",
	};

	for (size_t i = 0; i < ARRAY_LENGTH(same); i++) {
		struct contest contest = parsed(verbatim("mode = Ultra\n%s", same[i]).text);

		assert_string_equal(contest.name, "league");
		assert_string_equal(contest.mode, "ultra");
		assert_int_equal(contest.starts, minute_of(3, 19, 0));
		assert_int_equal(contest.ends, minute_of(4, 1, 0));
	}

	struct contest month = parsed("mode = ultra\nstarts = 2026-12-01\nends = 2026-12-30\n");

	assert_int_equal(month.starts, minute_of(1, 0, 0));
	assert_int_equal(month.ends, minute_of(31, 0, 0));
}

static void a_bad_file_names_its_line_and_cause(UNUSED void **state)
{
	static const struct {
		const char *text, *cause;
		int line;
	} cases[] = {
		{ "starts = 03/12/2026 19:00\n", "year first", 2 },
		{ "starts = 2026-12-03 19:00\nends = 2026-12-03 01:00\n", "not after", 3 },
		{ "starts = 2026-12-03\n", "needs \"ends", 1 },
		{ "starts = 2026-12-03\nends = 2027-02-01\nrepeat = weekly\n", "week at most", 3 },
		{ "starts = 2999-12-31\nends = 2999-12-31\n", "2000 to 2999", 3 },
		{ "starts = 1970-01-01\nends = 09:00\n", "2000 to 2999", 3 },
		{ NIGHT "repeat = daily\n", "neither weekly", 4 },
		{ NIGHT "until = 2027-01-01\n", "needs repeat", 4 },
		{ NIGHT "sead = 4\n", "did you mean \"seed\"", 4 },
		{ NIGHT "best = 0\n", "best:", 4 },
		{ NIGHT "mode = sprint\n", "twice", 4 },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		struct phrase text = verbatim("mode = ultra\n%s", cases[i].text);
		struct problems problems = { 0 };
		struct contest_draft draft;

		assert_false(
			contest_file_parse(&draft, "x", text.text, strlen(text.text), &problems));
		if (!strstr(problems.list[0].cause.text, cases[i].cause))
			fail_msg("%s", problems.list[0].cause.text);
		assert_int_equal(problems.list[0].line, cases[i].line);
	}
}

static void a_weekly_event_comes_round_until_its_last_night(UNUSED void **state)
{
	struct contest contest =
		parsed("mode = ultra\n" NIGHT "repeat = weekly\nuntil = 2026-12-20\nseed = 0\n");
	int running = 0;

	for (int64_t minute = minute_of(1, 0, 0); minute < minute_of(31, 0, 0); minute++)
		running += contest_is_running(&contest, minute);
	assert_int_equal(running, 3 * 6 * 60);
	assert_int_equal(contest_night_at(&contest, minute_of(11, 0, 59)).number, 1);
	assert_int_not_equal(contest_seed(&contest, 0), contest_seed(&contest, 1));
	assert_true(contest_end(&contest, minute_of(10, 22, 0)));
	assert_true(contest_is_running(&contest, minute_of(10, 21, 59)));
	assert_false(contest_is_running(&contest, minute_of(10, 22, 0)));
	assert_false(contest_is_running(&contest, minute_of(17, 20, 0)));
	assert_false(contest_end(&contest, minute_of(10, 22, 0)));
}

static void it_is_offered_and_leads_attract_only_while_it_runs(void **state)
{
	struct rig *rig = *state;
	const struct catalog *catalog = &rig->cabinet.catalog;
	int shown = 0;

	rig_set(rig, "game.modes", "marathon, sprint");
	add_league(rig, "ultra", "only = yes\n");
	assert_int_equal(catalog->offer.count, 1);
	assert_string_equal(catalog_offered(catalog, 0)->name, "league");
	assert_int_equal(rig->cabinet.attract.page, ATTRACT_CONTEST);
	for (int i = 0; i < SECONDS(60); i++) {
		rig_run(rig, 1);
		shown += rig->cabinet.attract.page == ATTRACT_CONTEST;
	}
	assert_in_range(shown, SECONDS(20), SECONDS(40));
	set_clock(rig, 4, 0, 59);
	assert_int_equal(catalog->offer.count, 1);
	set_clock(rig, 4, 1, 0);
	assert_int_equal(catalog->offer.count, 2);
	assert_string_equal(catalog_offered(catalog, 0)->name, "marathon");
}

static uint64_t board_hash(const struct game *game)
{
	uint64_t hash = 0;

	for (int y = 0; y < game->rules.height; y++)
		for (int x = 0; x < game->rules.width; x++)
			hash = random_mix(hash + game->board.cells[y][x]);
	return hash;
}

static bool can_move(const struct rig *rig, int player)
{
	struct shown_well well = rig_well(rig, player);

	assert_int_equal(well.phase, WELL_PLAYING);
	return well_can_move(&well);
}

struct deal {
	uint64_t board;
	char pieces[DEALT + 1];
};

/* Each piece waits for `delay` ticks at the top, and is then taken out of the well. */
static struct deal deal_of(struct rig *rig, int player, int delay)
{
	struct game *game = &rig->cabinet.games.live[player].match.wells[0];
	struct board start = game->board;
	struct deal deal = { board_hash(game) };

	for (int i = 0; i < DEALT; i++) {
		int locked = game->pieces;

		while (!can_move(rig, player))
			rig_run(rig, 1);
		deal.pieces[i] = (char)('0' + game->hands[0].piece.type);
		rig_run(rig, delay);
		rig_hold(rig, player ? "p2.down" : "down", true);
		for (int wait = 0; game->pieces == locked && wait < SECONDS(30); wait++)
			rig_run(rig, 1);
		rig_hold(rig, player ? "p2.down" : "down", false);
		game->board = start;
	}
	return deal;
}

static void await_play(struct rig *rig, int player)
{
	for (int i = 0; rig->cabinet.games.live[player].phase != LIVE_PLAYING; i++) {
		assert_true(i < SECONDS(10));
		rig_run(rig, 1);
	}
}

static void a_seed_deals_the_same_in_every_ruleset_whatever_the_timing(UNUSED void **state)
{
	static const char *const modes[] = { "original", "brick",   "marathon", "dig",
					     "master",   "classic", "overdrive" };

	for (size_t i = 0; i < ARRAY_LENGTH(modes); i++) {
		struct deal deals[3];

		for (int run = 0; run < 3; run++) {
			int player = run == 1;
			void *fresh;

			assert_int_equal(rig_set_up(&fresh), 0);

			struct rig *rig = fresh;

			rig->cabinet.games.seeds.state += run;
			add_league(rig, modes[i],
				   run < 2 ? "only=yes\nseed=4" : "only=yes\nseed=5");
			rig_press(rig, player ? "p2.start" : "start");
			await_play(rig, player);
			deals[run] = deal_of(rig, player, 1 + 4 * player);
			rig_tear_down(&fresh);
		}
		assert_string_equal(deals[0].pieces, deals[1].pieces);
		assert_int_equal(deals[0].board, deals[1].board);
		assert_string_not_equal(deals[0].pieces, deals[2].pieces);
	}
}

static void a_late_joiner_gets_the_same_game_and_cannot_end_the_first(void **state)
{
	struct rig *rig = *state;
	const struct cabinet *cabinet = &rig->cabinet;
	const struct live_match *live = cabinet->games.live;

	add_league(rig, "arcade", "seed = 42\n");
	rig_press(rig, "start start");
	await_play(rig, 0);
	rig_press(rig, "p2.start");
	for (int i = 0; i < cabinet->choice.order.count; i++)
		assert_false(
			mode_is_for_two(&cabinet->catalog.modes[cabinet->choice.order.modes[i]]));
	assert_int_not_equal(cabinet->attract.demo.match.seed, live[0].match.seed);
	rig_press(rig, "p2.start");
	rig_run(rig, 7);
	assert_int_equal(live[1].match.seed, live[0].match.seed);
	assert_int_not_equal(live[0].match.ticks, live[1].match.ticks);
	assert_int_equal(match_stage_seed(&live[0].match, 2), match_stage_seed(&live[1].match, 2));
}

static void one_try_is_all_and_a_game_begun_in_time_counts(void **state, const char *mode)
{
	struct rig *rig = *state;
	const struct records *records = &rig->cabinet.records;

	rig_set(rig, "coins.free_play", "no");
	add_league(rig, mode, "only = yes\n");
	set_clock(rig, 4, 0, 59);
	rig_press(rig, "coin coin start");
	await_play(rig, 0);
	set_clock(rig, 4, 1, 0);
	rig_top_out(rig, 0);
	rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(5));
	assert_int_equal(rig->cabinet.games.seats[0].phase, SEAT_RESULTS);
	assert_int_equal(rig->cabinet.games.live[0].match.run.retries, 0);
	assert_false(rig->cabinet.games.live[0].restarted);

	const struct history_row *game = &records->new_rows[records->new_row_count - 1];

	assert_int_equal(game->kind, ROW_GAME);
	assert_string_equal(game->mode, "league");
	assert_int_equal(game->occurrence, minute_of(3, 0, 0) / MINUTES_PER_DAY);
	rig_run_to(rig, SCREEN_INITIALS, RESULTS_TICKS + 1);
}

static void an_unfinished_race_has_no_restart_and_is_signed(void **state)
{
	one_try_is_all_and_a_game_begun_in_time_counts(state, "sprint");
}

static void arcade_has_no_second_try_or_continue(void **state)
{
	one_try_is_all_and_a_game_begun_in_time_counts(state, "arcade");
}

static void attract_never_asks_for_an_events_replay(void **state)
{
	struct rig *rig = *state;

	add_league(rig, "ultra", "only = yes\nseed = 1\n");
	rig_press(rig, "start");
	await_play(rig, 0);

	uint64_t seed = rig->cabinet.games.live[0].match.seed;

	rig_top_out(rig, 0);
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(40));
	assert_int_equal(rig_scores(rig, "league")->count, 1);
	for (int i = 0; i < SECONDS(60); i++) {
		rig_run(rig, 1);
		assert_int_equal(rig->cabinet.effects.fetch_replay, 0);
		assert_int_not_equal(rig->cabinet.attract.demo.match.seed, seed);
	}
	assert_string_equal(rig->cabinet.attract.demo.match.rules.name, "league");
}

static struct entry game(const char *initials, int night, int score, int ticks)
{
	static int64_t time;
	struct entry entry = { { .score = score,
				 .lines = score,
				 .ticks = ticks,
				 .time = ++time,
				 .finished = ticks > 0 },
			       night };

	COPY_TEXT(entry.score.initials, initials);
	return entry;
}

static struct phrase table_of(const struct standing *standings, int count, bool times)
{
	struct phrase table = { "" };

	for (const struct standing *row = standings; row < standings + count; row++)
		table = verbatim("%s%d %s %d/%d; ", table.text, row->rank, row->result.initials,
				 times ? row->result.ticks : (int)row->result.score, row->games);
	return table;
}

static void a_night_ranks_each_players_best_games(UNUSED void **state)
{
	struct entry entries[7];
	struct standing rows[7];

	entries[0] = game("BOB", 0, 500, 90);
	entries[1] = game("ANN", 0, 500, 70);
	entries[2] = game("BOB", 0, 100, 80);
	entries[3] = game("CAT", 0, 400, 0);
	entries[4] = game("CAT", 0, 300, 0);
	entries[5] = game("CAT", 0, 350, 0);
	entries[6] = game("DAN", 0, 0, 0);

	int count = standings_of_night(standings_rule(RANK_BY_SCORE, 1), entries, 7, rows);

	assert_string_equal(table_of(rows, count, false).text,
			    "1 BOB 500/2; 2 ANN 500/1; 3 CAT 400/3; 4 DAN 0/1; ");
	count = standings_of_night(standings_rule(RANK_BY_GRADE, 2), entries, 7, rows);
	assert_string_equal(table_of(rows, count, false).text,
			    "1 CAT 750/3; 2 BOB 600/2; 3 ANN 500/1; 4 DAN 0/1; ");
	count = standings_of_night(standings_rule(RANK_BY_TIME, 1), entries, 7, rows);
	assert_string_equal(table_of(rows, count, true).text,
			    "1 ANN 70/1; 2 BOB 80/2; 3 CAT 0/3; 4 DAN 0/1; ");
	count = standings_of_night(standings_rule(RANK_BY_TIME, 2), entries, 7, rows);
	assert_string_equal(table_of(rows, count, true).text,
			    "1 BOB 170/2; 2 ANN 70/1; 3 CAT 0/3; 4 DAN 0/1; ");
}

static void a_season_adds_up_the_places_of_its_nights(UNUSED void **state)
{
	struct entry entries[] = {
		game("ANN", 0, 9, 0), game("BOB", 0, 8, 0),    game("CAT", 0, 7, 0),
		game("BOB", 1, 8, 0), game("CAT", 1, 9000, 0), game("ANN", 1, 1, 0),
		game("ANN", 1, 2, 0), game("DAN", 4, 1, 0),    game("CAT", 4, 0, 0),
	};
	struct standing rows[ARRAY_LENGTH(entries)];
	int count = standings_of_season(standings_rule(RANK_BY_SCORE, 1), entries,
					ARRAY_LENGTH(entries), rows);

	assert_string_equal(table_of(rows, count, false).text,
			    "1 CAT 24/3; 2 ANN 16/3; 3 BOB 16/2; 4 DAN 10/1; ");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(times_are_read_as_people_write_them),
		cmocka_unit_test(a_bad_file_names_its_line_and_cause),
		cmocka_unit_test(a_weekly_event_comes_round_until_its_last_night),
		RIG_TEST(it_is_offered_and_leads_attract_only_while_it_runs),
		cmocka_unit_test(a_seed_deals_the_same_in_every_ruleset_whatever_the_timing),
		RIG_TEST(a_late_joiner_gets_the_same_game_and_cannot_end_the_first),
		RIG_TEST(an_unfinished_race_has_no_restart_and_is_signed),
		RIG_TEST(arcade_has_no_second_try_or_continue),
		RIG_TEST(attract_never_asks_for_an_events_replay),
		cmocka_unit_test(a_night_ranks_each_players_best_games),
		cmocka_unit_test(a_season_adds_up_the_places_of_its_nights),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
