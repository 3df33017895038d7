/* Files that are damaged, missing or newer. */
#include "unit/store/rig.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"

#define PAGE 4096

static struct records expected;

/* Leaves a stopped cabinet with scores, replays, a document and its last good copy. */
static void run_a_day(struct rig *rig)
{
	rig_open(rig);
	for (int i = 1; i <= 3; i++)
		rig_put_replay(rig, add_game(rig->records, "brick", 100 - i), i, 6000);
	store_put_document(rig->store, "settings", "coins.free_play = no");
	rig_save(rig);
	expected = *rig->records;
	rig_close(rig);
}

static void assert_restored(struct rig *rig)
{
	assert_records_equal(rig->records, &expected);
	RUN_UNTIL(rig, store_notice(rig->store));
	assert_contains(store_notice(rig->store), "last good copy is restored");
	assert_string_equal(store_document(rig->store, "settings"), "coins.free_play = no");
	rig_save(rig);
	assert_records_equal(rig->records, &expected);
	rig_assert_replay(rig, 2, 2, 6000);
}

static void assert_set_aside(struct rig *rig, struct bytes damaged, int number)
{
	char name[32];

	rig_write(rig, DATABASE_FILE, damaged);
	rig_open(rig);
	assert_restored(rig);
	snprintf(name, sizeof(name), "damaged-%d.db", number);
	rig_assert_file(rig, name, damaged);
	store_dismiss_notice(rig->store);
	rig_close(rig);
}

static size_t offset_of(const struct rig *rig, const char *name)
{
	char query[100];

	snprintf(query, sizeof(query), "SELECT rootpage FROM sqlite_schema WHERE name = '%s'",
		 name);
	return (rig_query(rig, DATABASE_FILE, query) - 1) * PAGE;
}

static void damage_is_set_aside_and_the_copy_restored(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);

	const struct {
		size_t offset, length;
		int byte;
	} wounds[] = {
		{ 0, 16, 'x' },
		{ 0, PAGE, 0 },
		{ 16, 2, 0x7f },
		{ 68, 4, 1 },
		{ 100, 200, 0xff },
		{ offset_of(rig, "history"), PAGE, 0 },
		{ offset_of(rig, "totals"), PAGE, 0xff },
	};
	int number = 0;
	struct bytes good = rig_read(rig, DATABASE_FILE);
	const size_t lengths[] = {
		0, 1, 99, PAGE, good.size / 2, good.size - PAGE, good.size - PAGE - 100
	};

	for (size_t i = 0; i < ARRAY_LENGTH(lengths); i++)
		assert_set_aside(rig, (struct bytes){ good.data, lengths[i] }, ++number);
	for (size_t i = 0; i < ARRAY_LENGTH(wounds); i++) {
		struct bytes damaged = rig_read(rig, DATABASE_FILE);

		memset(damaged.data + wounds[i].offset, wounds[i].byte, wounds[i].length);
		assert_set_aside(rig, damaged, ++number);
		free(damaged.data);
	}
	free(good.data);
}

static void missing_parts_are_damage(void **state)
{
	struct rig *rig = *state;
	const char *const edits[] = {
		"DELETE FROM state",
		"UPDATE documents SET text = zeroblob(10)",
		"DROP TABLE totals",
		"DROP VIEW games",
		"ALTER TABLE playing RENAME crashes TO accidents",
	};

	run_a_day(rig);
	for (size_t i = 0; i < ARRAY_LENGTH(edits); i++) {
		rig_query(rig, DATABASE_FILE, edits[i]);

		struct bytes damaged = rig_read(rig, DATABASE_FILE);

		assert_set_aside(rig, damaged, i + 1);
		free(damaged.data);
	}
}

static void whatever_bytes_change_saving_goes_on(void **state)
{
	struct rig *rig = *state;
	struct random random = { 1 };

	run_a_day(rig);
	for (int round = 0; round < 30; round++) {
		struct bytes file = rig_read(rig, DATABASE_FILE);

		/* Headers and the ends of pages are where the rows are. */
		for (int i = 0; i < 4; i++) {
			int page = random_below(&random, file.size / PAGE);
			int offset = (PAGE + random_below(&random, 200) - 140) % PAGE;

			file.data[page * PAGE + offset] = random_next(&random);
		}
		rig_write(rig, DATABASE_FILE, file);
		free(file.data);
		rig_open(rig);
		add_coins(rig->records, 1);
		rig_hand_over(rig);
		/* Damage that only a write shows takes a second try. */
		store_flush(rig->store, PATIENCE_MS);
		rig_save(rig);
		expected = *rig->records;
		rig_close(rig);
		assert_int_equal(rig_query(rig, DATABASE_FILE, "SELECT credits FROM cabinet"),
				 expected.wallet.credits);
		remove(path_in(rig->folder, "damaged-1.db").text);
		remove(path_in(rig->folder, "damaged-1.db-wal").text);
	}
}

static void the_notice_lasts_until_it_is_dismissed(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	assert_int_equal(remove(path_in(rig->folder, DATABASE_FILE).text), 0);
	rig_open(rig);
	rig_save(rig);
	assert_contains(store_notice(rig->store), "missing");
	rig_reopen(rig);
	assert_restored(rig);
	store_dismiss_notice(rig->store);
	rig_reopen(rig);
	assert_null(store_notice(rig->store));
}

static void the_copy_revives_no_game_and_owns_up_to_its_credits(void **state)
{
	struct rig *rig = *state;
	size_t size;

	rig_open(rig);
	add_coins(rig->records, 2);
	open_game(rig->records, 0, "brick");
	rig_put_replay(rig, 1, 1, 10);
	rig_save(rig);
	rig_close(rig);
	assert_int_equal(truncate(path_in(rig->folder, DATABASE_FILE).text, 10), 0);
	rig_open(rig);
	assert_int_equal(rig->records->open_games[0].id, 0);
	assert_null(store_take_open_game(rig->store, 0, &size));
	rig_save(rig);
	assert_int_equal(rig->records->wallet.credits, 2);
	assert_contains(store_notice(rig->store), "credits shown may have been spent");
	assert_contains(store_notice(rig->store), "open games may be lost");
}

static void with_no_good_copy_both_are_set_aside(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	assert_int_equal(truncate(path_in(rig->folder, DATABASE_FILE).text, 10), 0);
	rig_query(rig, COPY_FILE, "DELETE FROM state");
	rig_open(rig);
	assert_int_equal(rig->records->wallet.credits, 0);
	rig_save(rig);
	assert_contains(store_notice(rig->store), "no good copy");
	assert_true(rig_has_file(rig, "damaged-1.db"));
	assert_int_equal(rig_query(rig, "damaged-2.db", "SELECT count(*) FROM games"), 3);
}

static void files_set_aside_are_bounded_and_never_deleted(void **state)
{
	struct rig *rig = *state;
	struct bytes junk = { (unsigned char *)"junk", 4 };
	char name[32];

	run_a_day(rig);
	for (int number = 1; number <= SET_ASIDE_MAX; number++) {
		snprintf(name, sizeof(name), "damaged-%d.db", number);
		rig_write(rig, name, junk);
	}
	rig_write(rig, DATABASE_FILE, junk);

	uint64_t before = rig_hash_folder(rig);

	rig_open(rig);
	assert_false(store_flush(rig->store, PATIENCE_MS));
	assert_contains(store_warning(rig->store), "too many damaged databases");
	assert_int_equal(rig_hash_folder(rig), before);
	assert_int_equal(remove(path_in(rig->folder, name).text), 0);
	assert_restored(rig);
}

static void damage_while_running_loses_no_record(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	rig_open(rig);
	rig_save(rig);
	assert_int_equal(truncate(path_in(rig->folder, DATABASE_FILE).text, PAGE), 0);
	rig_put_replay(rig, add_game(rig->records, "brick", 1), 4, 6000);
	expected = *rig->records;
	rig_save(rig);
	rig_reopen(rig);
	assert_records_equal(rig->records, &expected);
	assert_contains(store_notice(rig->store), "last good copy is restored");
	assert_true(rig_has_file(rig, "damaged-1.db"));
	rig_assert_replay(rig, 1, 1, 6000);
	rig_assert_replay(rig, 4, 4, 6000);
}

static void damage_that_a_start_does_not_read_is_found_and_the_rest_saved(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);

	struct bytes copy = rig_read(rig, COPY_FILE);

	rig_open(rig);
	add_coins(rig->records, 5);
	expected = *rig->records;
	rig_save(rig);
	rig_close(rig);
	rig_write(rig, COPY_FILE, copy);
	free(copy.data);

	struct bytes file = rig_read(rig, DATABASE_FILE);

	memset(file.data + offset_of(rig, "by_time"), 0xff, PAGE);
	rig_write(rig, DATABASE_FILE, file);
	free(file.data);
	rig_open(rig);
	assert_restored(rig);
}

static void a_damaged_copy_is_made_anew(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	assert_int_equal(truncate(path_in(rig->folder, COPY_FILE).text, 3 * PAGE), 0);
	rig_open(rig);
	rig_close(rig);
	assert_int_equal(rig_query(rig, COPY_FILE, "SELECT count(*) FROM games"), 3);
}

static void a_deleted_database_is_written_anew(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	rig_open(rig);
	rig_put_replay(rig, add_game(rig->records, "brick", 1), 4, 6000);
	rig_save(rig);
	assert_int_equal(remove(path_in(rig->folder, DATABASE_FILE).text), 0);
	add_coins(rig->records, 1);
	expected = *rig->records;
	rig_save(rig);
	rig_reopen(rig);
	assert_records_equal(rig->records, &expected);
	rig_assert_replay(rig, 4, 4, 6000);
}

static void a_folder_that_is_moved_away_is_made_again(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	rig_open(rig);
	rig_save(rig);
	assert_int_equal(rename(rig->folder, path_in(rig->root, "moved").text), 0);
	add_coins(rig->records, 1);
	expected = *rig->records;
	rig_save(rig);
	rig_reopen(rig);
	assert_records_equal(rig->records, &expected);
	rig_assert_replay(rig, 3, 3, 6000);
}

static void assert_left_alone(struct rig *rig)
{
	uint64_t before = rig_hash_folder(rig);

	rig_open(rig);
	assert_contains(store_warning(rig->store), "newer release (format 99");
	assert_int_equal(rig->records->mode_count, 0);
	rig_put_replay(rig, add_game(rig->records, "brick", 1), 9, 100);
	store_checkpoint(rig->store, 0, 1, 1, "x", 1);
	rig_hand_over(rig);
	assert_false(store_flush(rig->store, PATIENCE_MS));
	rig_assert_replay(rig, 1, 9, 100);
	rig_close(rig);
	assert_int_equal(rig_hash_folder(rig), before);
}

static void a_newer_database_is_left_alone(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	rig_query(rig, DATABASE_FILE, "PRAGMA user_version = 99");
	rig_write(rig, "checkpoint-1a", (struct bytes){ (unsigned char *)"new", 3 });
	assert_left_alone(rig);
}

static void a_version_that_is_only_in_the_log_is_seen(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	rig_open(rig);
	rig_save(rig);
	rig_query(rig, DATABASE_FILE, "PRAGMA user_version = 99");

	struct bytes file = rig_read(rig, DATABASE_FILE), log = rig_read(rig, DATABASE_FILE "-wal");

	rig_close(rig);
	assert_int_equal(file.data[63], 2);
	rig_write(rig, DATABASE_FILE, file);
	rig_write(rig, DATABASE_FILE "-wal", log);
	assert_left_alone(rig);
	free(file.data);
	free(log.data);
}

static void a_newer_copy_of_a_damaged_database_is_left_alone(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);
	rig_query(rig, COPY_FILE, "PRAGMA user_version = 99");
	assert_int_equal(truncate(path_in(rig->folder, DATABASE_FILE).text, 10), 0);
	assert_left_alone(rig);
}

static void refuse(sqlite3_context *context, UNUSED int count, UNUSED sqlite3_value **values)
{
	sqlite3_result_error(context, "no longer supported", -1);
}

static void finish(UNUSED sqlite3_context *context)
{
}

static int break_sum(sqlite3 *database, UNUSED char **error, UNUSED const void *api)
{
	return sqlite3_create_window_function(database, "sum", 1, SQLITE_UTF8 | SQLITE_INNOCUOUS,
					      NULL, refuse, finish, finish, refuse, NULL);
}

static void a_library_that_refuses_our_sql_harms_no_file(void **state)
{
	struct rig *rig = *state;

	run_a_day(rig);

	uint64_t before = rig_hash_folder(rig);

	sqlite3_auto_extension((void (*)(void))break_sum);
	rig_open(rig);
	assert_false(store_flush(rig->store, PATIENCE_MS));
	assert_contains(store_warning(rig->store), "no longer supported");
	rig_close(rig);
	sqlite3_reset_auto_extension();
	assert_int_equal(rig_hash_folder(rig), before);
	rig_open(rig);
	assert_records_equal(rig->records, &expected);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(damage_is_set_aside_and_the_copy_restored),
		RIG_TEST(missing_parts_are_damage),
		RIG_TEST(whatever_bytes_change_saving_goes_on),
		RIG_TEST(the_notice_lasts_until_it_is_dismissed),
		RIG_TEST(the_copy_revives_no_game_and_owns_up_to_its_credits),
		RIG_TEST(with_no_good_copy_both_are_set_aside),
		RIG_TEST(files_set_aside_are_bounded_and_never_deleted),
		RIG_TEST(damage_while_running_loses_no_record),
		RIG_TEST(damage_that_a_start_does_not_read_is_found_and_the_rest_saved),
		RIG_TEST(a_damaged_copy_is_made_anew),
		RIG_TEST(a_deleted_database_is_written_anew),
		RIG_TEST(a_folder_that_is_moved_away_is_made_again),
		RIG_TEST(a_newer_database_is_left_alone),
		RIG_TEST(a_version_that_is_only_in_the_log_is_seen),
		RIG_TEST(a_newer_copy_of_a_damaged_database_is_left_alone),
		RIG_TEST(a_library_that_refuses_our_sql_harms_no_file),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
