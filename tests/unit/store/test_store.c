/* A store on a healthy disk. */
#include "unit/store/rig.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/random.h"
#include "cabinet/credits.h"
#include "cabinet/games.h"
#include "linux/file.h"
#include "store/database.h"
#include "store/replays.h"
#include "store/schema.h"

static struct records expected;

static void a_new_cabinet_is_empty_and_untroubled(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	memset(&expected, 0, sizeof(expected));
	assert_records_equal(rig->records, &expected);
	rig_save(rig);
	assert_null(store_notice(rig->store));
	assert_string_equal(store_document(rig->store, "ports"), "");
	rig_close(rig);
	assert_int_equal(rig_query(rig, DATABASE_FILE, "PRAGMA user_version"), SCHEMA_VERSION);
	assert_int_equal(rig_query(rig, COPY_FILE, "SELECT credits FROM cabinet"), 0);
}

static const char *const odd_modes[] = { "é'); DROP TABLE history; --", "race", "graded" };

static void add_random_game(struct records *records, struct random *random)
{
	int player = random_below(random, PLAYER_COUNT);
	struct open_game *open = open_game(records, player, odd_modes[random_below(random, 3)]);
	struct score *score = &open->standing[player];
	struct history_row initials = { .kind = ROW_INITIALS,
					.subject = score->game,
					.score = { "A'Z" } };

	/* Few values, so that there are ties. */
	score->score = random_below(random, 20);
	score->lines = random_below(random, 4);
	score->level = random_below(random, 3);
	score->ticks = random_below(random, 20);
	score->grade = random_below(random, 3);
	score->finished = random_below(random, 2);
	open->paid[player] = random_below(random, 2);
	games_abandon(records, *open);
	if (random_below(random, 2))
		records_add(records, initials);
}

static void do_anything(struct records *records, struct random *random)
{
	struct history_row ranking = { .kind = ROW_RANKING,
				       .ranking = random_below(random, RANKING_COUNT),
				       .amount = 2 };
	int roll = random_below(random, 100);
	struct settings settings;

	settings_defaults(&settings);
	settings.coins.coins_per_credit = 1 + random_below(random, 3);
	settings.coins.slot_worth[1] = 5;
	settings.coins.bonus_every = 3;
	COPY_TEXT(settings.coins.currency, "EUR");
	settings.coins.coin_value.thousandths = 500 * (int64_t)random_below(random, 3);
	COPY_TEXT(ranking.mode, odd_modes[random_below(random, 3)]);
	if (roll < 3) {
		credits_collect(records, "");
	} else if (roll < 65) {
		add_random_game(records, random);
	} else if (roll < 80) {
		credits_add_coins(records, &settings, roll % COIN_SLOTS, roll % 3);
	} else if (roll < 85) {
		credits_add_service(records, 1);
	} else if (roll < 92) {
		records_keep_time(records, records->time + 1, RIG_DATE - roll % 2, true);
	} else if (roll < 95) {
		records_add(records, ranking);
		records->outdated = true;
	} else if (roll < 97) {
		credits_clear(records);
	} else {
		records_add(records,
			    (struct history_row){ .kind = roll < 99 ? ROW_RESET : ROW_ERASED });
	}
}

static void assert_views_agree(const struct rig *rig, const struct records *records)
{
	static const char *const columns[] = {
		"coins_1",         "coins_2",         "credits_bought",
		"bonus_credits",   "service_credits", "credits_returned",
		"credits_carried", "credits_spent",   "credits_cleared",
		"plays",           "seconds_on",      "since",
	};
	const struct mode_record *mode = records_find_mode(records, "graded");
	char query[200];

	for (size_t i = 0; i < BOOK_SETS * ARRAY_LENGTH(columns); i++) {
		int64_t value;

		memcpy(&value,
		       (const char *)&records->books[i / ARRAY_LENGTH(columns)] +
			       i % ARRAY_LENGTH(columns) * sizeof(value),
		       sizeof(value));
		snprintf(query, sizeof(query), "SELECT %s FROM books WHERE book = '%s'",
			 columns[i % ARRAY_LENGTH(columns)],
			 i < ARRAY_LENGTH(columns) ? "lifetime" : "period");
		assert_int_equal(rig_query(rig, COPY_FILE, query), value);
	}
	for (int i = 0; i < mode->all_time.count; i++) {
		snprintf(query, sizeof(query),
			 "SELECT id FROM ranked_games WHERE mode = 'graded' AND list = 'all-time' "
			 "AND rank = %d",
			 i + 1);
		assert_int_equal(rig_query(rig, COPY_FILE, query), mode->all_time.scores[i].game);
	}
}

static void the_cabinet_the_store_and_the_views_derive_the_same(void **state)
{
	struct rig *rig = *state;
	struct random random = { 5 };

	rig_open(rig);
	for (int round = 0; round < 8; round++) {
		for (int i = 0; i < 80; i++) {
			records_keep_time(rig->records, rig->records->time, rig->records->date,
					  false);
			do_anything(rig->records, &random);
			rig_save(rig);
		}
		records_keep_time(rig->records, rig->records->time, RIG_DATE, false);
		records_add_time_on(rig->records);
		rig_save(rig);
		for (int i = 0; i < 3; i++)
			add_random_game(rig->records, &random);
		expected = *rig->records;
		rig_hand_over(rig);
		rig_reopen(rig);
		assert_records_equal(rig->records, &expected);
		assert_views_agree(rig, &expected);
		rig->records->time = expected.time;
	}
}

static void an_open_game_comes_back_whole(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);

	struct open_game *open = open_game(rig->records, 1, "versus");

	COPY_TEXT(open->ruleset, "modern");
	open->rules_version = open->bot_strength = 2;
	open->crashes = open->stopped_cleanly = 1;
	open->carried_score[1] = 3;
	open->carried_ticks[1] = 4;
	open->matches_won[1] = 5;
	open->standing[1].score = 6;
	open->standing[1].lines = 7;
	open->standing[1].level = 8;
	open->standing[1].ticks = 9;
	open->standing[1].grade = 10;
	expected = *rig->records;
	rig_hand_over(rig);
	rig_reopen(rig);
	assert_memory_equal(open, &expected.open_games[1], sizeof(*open));
}

static void a_game_on_a_wrong_date_erases_nothing(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	add_game(rig->records, "brick", 20);
	records_keep_time(rig->records, 1, RIG_DATE - 1, false);
	add_game(rig->records, "brick", 10);
	rig_save(rig);
	records_keep_time(rig->records, 2, RIG_DATE, false);
	rig_save(rig);

	const struct score_table *today = records_today(&rig->records->modes[0], RIG_DATE);

	assert_int_equal(today->count, 1);
	assert_int_equal(today->scores[0].score, 20);
}

static void rows_of_a_later_release_are_kept(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	rig_close(rig);
	rig_query(rig, DATABASE_FILE,
		  "INSERT INTO history (id, kind, period, credits, cabinet) VALUES"
		  " (1, 'voucher', 1, 2, NULL), (2, 'coin', 1, 9, 'another')");
	rig_open(rig);
	assert_int_equal(rig->records->wallet.credits, 2);
	assert_int_equal(books_credits_in(&rig->records->books[BOOKS_LIFETIME]), 2);
	rig_close(rig);
	assert_int_equal(rig_query(rig, COPY_FILE, "SELECT count(*) FROM history"), 2);
}

static void a_coin_writes_three_pages_and_no_change_writes_none(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	add_game(rig->records, "brick", 1);
	store_put_document(rig->store, "ports", "1 usb-1");
	rig_save(rig);
	rig_reopen(rig);
	store_put_document(rig->store, "ports", "1 usb-1");
	rig_save(rig);

	struct bytes log = rig_read(rig, DATABASE_FILE "-wal");

	assert_int_equal(log.size, 0);
	free(log.data);
	add_coins(rig->records, 1);
	rig_save(rig);
	log = rig_read(rig, DATABASE_FILE "-wal");
	assert_int_equal(log.size / 4096, 3);
	free(log.data);
}

static void an_edited_value_is_brought_into_range(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	add_game(rig->records, "brick", 5);
	rig_save(rig);
	rig_close(rig);
	rig_query(rig, DATABASE_FILE,
		  "UPDATE history SET grade = 99, score = 1e18 WHERE kind = 'game';"
		  "UPDATE scores SET initials = 'A' || char(10) || 'BCD' WHERE list = 'today'");
	rig_open(rig);
	assert_null(store_notice(rig->store));
	assert_int_equal(rig_scores(rig, "brick")->scores[0].grade, GRADE_MAX);
	assert_string_equal(rig_scores(rig, "brick")->scores[0].initials, "A?B");
}

static void an_owner_can_query_and_delete_a_score(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	for (int score = 30; score; score -= 10)
		add_game(rig->records, "brick", score);
	rig_save(rig);
	assert_int_equal(rig_query(rig, DATABASE_FILE,
				   "SELECT score FROM scores WHERE mode = 'brick' AND rank = 2"),
			 20);
	rig_close(rig);
	rig_query(rig, DATABASE_FILE, "DELETE FROM scores WHERE rank = 2");
	rig_open(rig);
	assert_int_equal(rig->records->modes[0].all_time.count, 2);
	add_game(rig->records, "brick", 5);
	rig_save(rig);
	assert_int_equal(
		rig_query(rig, DATABASE_FILE, "SELECT sum(score) FROM scores WHERE list = 'today'"),
		45);
}

static void documents_are_kept_replaced_and_removed(void **state)
{
	struct rig *rig = *state;
	const char *odd = "'); DROP TABLE documents; -- %s \xff\r\n";

	rig_open(rig);
	assert_true(store_put_document(rig->store, "it's", odd));
	assert_true(store_put_document(rig->store, "ports", "old"));
	assert_true(store_put_document(rig->store, "gone", "soon"));
	rig_reopen(rig);
	assert_true(store_put_document(rig->store, "ports", "new"));
	assert_true(store_put_document(rig->store, "gone", ""));
	rig_reopen(rig);
	assert_string_equal(store_document(rig->store, "it's"), odd);
	assert_string_equal(store_document(rig->store, "ports"), "new");
	assert_string_equal(store_document(rig->store, "gone"), "");
}

static void documents_and_replays_have_limits(void **state)
{
	struct rig *rig = *state;
	char *text = calloc(1, STORE_DOCUMENT_SIZE_MAX + 2), name[8];

	rig_open(rig);
	memset(text, 'x', STORE_DOCUMENT_SIZE_MAX + 1);
	assert_false(store_put_document(rig->store, "large", text));
	assert_true(store_put_document(rig->store, "large", text + 1));
	assert_false(store_put_document(rig->store, "a name of thirty-two characters.", "x"));
	for (int i = 1; i <= STORE_DOCUMENTS_MAX; i++) {
		snprintf(name, sizeof(name), "%d", i);
		assert_int_equal(store_put_document(rig->store, name, "x"),
				 i < STORE_DOCUMENTS_MAX);
	}
	assert_false(store_put_replay(rig->store, &(struct replay_facts){ 1 }, text,
				      STORE_REPLAY_SIZE_MAX + 1));
	rig_reopen(rig);
	assert_int_equal(strlen(store_document(rig->store, "large")), STORE_DOCUMENT_SIZE_MAX);
	free(text);
}

static void a_put_without_a_save_is_written(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	rig_save(rig);
	rig_put_replay(rig, 7, 1, 100);
	RUN_UNTIL(rig, rig_query(rig, DATABASE_FILE, "SELECT id FROM replays") == 7);
}

static void replays_are_replaced_and_listed_newest_first(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	rig_put_replay(rig, 1, 10, 100);
	rig_put_replay(rig, 2, 20, 0);
	rig_put_replay(rig, 1, 11, 200);
	rig_assert_replay(rig, 1, 11, 200);
	rig_put_replay(rig, 1, 12, 20000);
	rig_reopen(rig);
	assert_true(rig_list(rig));
	assert_int_equal(rig->replay_count, 2);
	assert_int_equal(rig->replays[0].id, 2);
	assert_int_equal(rig->replays[1].size, 20000);
	assert_string_equal(rig->replays[1].mode, "original");
	assert_true(rig->replays[1].finished);
	rig_assert_replay(rig, 1, 12, 20000);
	rig_assert_replay(rig, 2, 20, 0);
	assert_false(rig_get(rig, 3));
	assert_string_equal(rig->error, "there is no replay 3");
}

static void old_replays_go_unless_something_refers_to_them(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	rig_put_replay(rig, open_game(rig->records, 1, "brick")->id, 1, 100);
	for (int i = 0; i < RECENT_REPLAYS_MAX + 50; i++) {
		rig_put_replay(rig, add_game(rig->records, "brick", 1000 - i), i, 100);
		rig_save(rig);
	}
	assert_true(rig_list(rig));
	assert_int_equal(rig->replay_count, RECENT_REPLAYS_MAX + SCORES_MAX + 1);
	rig_assert_replay(rig, 1, 1, 100);
	rig_assert_replay(rig, 11, 9, 100);
	assert_false(rig_get(rig, 12));
}

static void large_replays_are_bounded_by_their_bytes(void **state)
{
	struct rig *rig = *state;

	rig_open(rig);
	for (int id = 1; id <= 12; id++) {
		rig_put_replay(rig, add_game(rig->records, "brick", 0), id, STORE_REPLAY_SIZE_MAX);
		rig_save(rig);
	}
	assert_true(rig_list(rig));
	assert_int_equal(rig->replay_count, RECENT_REPLAY_BYTES_MAX / STORE_REPLAY_SIZE_MAX);

	struct bytes log = rig_read(rig, DATABASE_FILE "-wal");

	assert_true(log.size < 3 * STORE_REPLAY_SIZE_MAX);
	free(log.data);
}

static void too_many_requests_are_refused_and_the_rest_answered(void **state)
{
	struct rig *rig = *state;
	int asked = 0;

	rig_open(rig);
	while (asked < 1000 && store_list_replays(rig->store, rig_note_answer, rig))
		asked++;
	assert_in_range(asked, 100, 999);
	assert_int_equal(rig->answers, 0);
	rig_close(rig);
	assert_int_equal(rig->answers, asked);
}

static void the_copy_follows_in_place(void **state)
{
	struct rig *rig = *state;
	struct stat before, after;

	rig_open(rig);
	rig_reopen(rig);
	assert_int_equal(stat(path_in(rig->folder, COPY_FILE).text, &before), 0);
	add_coins(rig->records, 3);
	rig_put_replay(rig, add_game(rig->records, "brick", 7), 1, 100);
	rig_hand_over(rig);
	RUN_UNTIL(rig, rig_query(rig, COPY_FILE, "SELECT credits FROM cabinet") == 3);
	assert_int_equal(rig_query(rig, COPY_FILE, "SELECT count(*) FROM replays"), 1);

	/* A lost log would take nothing that the copy has. */
	struct bytes file = rig_read(rig, DATABASE_FILE);

	rig_write(rig, "alone", file);
	free(file.data);
	assert_int_equal(rig_query(rig, "alone", "SELECT credits FROM cabinet"), 3);
	rig_close(rig);
	assert_int_equal(stat(path_in(rig->folder, COPY_FILE).text, &after), 0);
	assert_int_equal(after.st_ino, before.st_ino);
}

static void write_first_format(struct rig *rig)
{
	struct file_text file;

	rig_open(rig);
	rig_close(rig);
	assert_int_equal(remove(path_in(rig->folder, DATABASE_FILE).text), 0);
	assert_int_equal(file_read(TEST_DATA "/database-1.sql", 1 << 20, &file), 0);
	rig_query(rig, DATABASE_FILE, file.text);
	free(file.text);
}

static void the_first_format_opens(void **state)
{
	struct rig *rig = *state;
	size_t size;

	write_first_format(rig);
	rig_open(rig);
	rig_save(rig);
	assert_null(store_notice(rig->store));
	assert_int_equal(rig->records->wallet.credits, 2);
	assert_int_equal(rig->records->books[BOOKS_LIFETIME].coins[1], 4);
	assert_int_equal(rig->records->days[1].seconds_on, 1800);
	assert_true(mode_is_by_time(records_find_mode(rig->records, "sprint")));
	assert_string_equal(rig->records->modes[0].all_time.scores[1].initials, "BOB");
	assert_int_equal(rig->records->open_games[1].standing[1].score, 7);
	assert_string_equal(store_document(rig->store, "example"), "first line\n");

	void *game = store_take_open_game(rig->store, 1, &size);

	assert_memory_equal(game, "\x01\x00\xff", 3);
	free(game);
}

static void the_first_formats_tables_answer_as_before(void **state)
{
	static const char *const tables[] = { "cabinet",    "books",      "days",     "modes",
					      "mode_books", "open_games", "documents" };
	struct rig *rig = *state;
	char query[PATH_MAX + 400];

	write_first_format(rig);
	rig_open(rig);
	rig_close(rig);
	for (size_t i = 0; i < ARRAY_LENGTH(tables); i++) {
		snprintf(query, sizeof(query),
			 "ATTACH '%s' AS old; SELECT (SELECT count(*) FROM main.%s) + (SELECT "
			 "count(*) FROM old.%s)"
			 " - 2 * count(*) FROM (SELECT * FROM main.%s INTERSECT SELECT * FROM "
			 "old.%s)",
			 path_in(rig->folder, REPLACED_FILE).text, tables[i], tables[i], tables[i],
			 tables[i]);
		if (rig_query(rig, DATABASE_FILE, query) != 0)
			fail_msg("%s has changed", tables[i]);
	}
	assert_int_equal(
		rig_query(rig, DATABASE_FILE,
			  "SELECT sum(rank * score + replay) FROM scores WHERE list = 'all-time'"),
		40 + 1 + 2 * 12 + 3 + 9100 + 2);
}

static void a_migration_that_fails_changes_nothing(void **state)
{
	struct rig *rig = *state;

	write_first_format(rig);
	/* In the way of one of the last statements. */
	rig_query(rig, DATABASE_FILE, "CREATE TABLE ranked_games (x)");

	struct sql sql;

	database_open(&sql, path_in(rig->folder, DATABASE_FILE).text);
	assert_false(schema_migrate(&sql, 1, 0));
	assert_false(sql_found_damage(&sql));
	sql_close(&sql);
	assert_int_equal(rig_query(rig, DATABASE_FILE, "PRAGMA user_version"), 1);
	assert_int_equal(rig_query(rig, DATABASE_FILE, "SELECT sum(rank) FROM scores"), 5);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(a_new_cabinet_is_empty_and_untroubled),
		RIG_TEST(the_cabinet_the_store_and_the_views_derive_the_same),
		RIG_TEST(an_open_game_comes_back_whole),
		RIG_TEST(a_game_on_a_wrong_date_erases_nothing),
		RIG_TEST(rows_of_a_later_release_are_kept),
		RIG_TEST(a_coin_writes_three_pages_and_no_change_writes_none),
		RIG_TEST(an_edited_value_is_brought_into_range),
		RIG_TEST(an_owner_can_query_and_delete_a_score),
		RIG_TEST(documents_are_kept_replaced_and_removed),
		RIG_TEST(documents_and_replays_have_limits),
		RIG_TEST(a_put_without_a_save_is_written),
		RIG_TEST(replays_are_replaced_and_listed_newest_first),
		RIG_TEST(old_replays_go_unless_something_refers_to_them),
		RIG_TEST(large_replays_are_bounded_by_their_bytes),
		RIG_TEST(too_many_requests_are_refused_and_the_rest_answered),
		RIG_TEST(the_copy_follows_in_place),
		RIG_TEST(the_first_format_opens),
		RIG_TEST(the_first_formats_tables_answer_as_before),
		RIG_TEST(a_migration_that_fails_changes_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
