#include "unit/store/rig.h"

#include <stdlib.h>
#include <string.h>

static struct records expected;

/* Backs up one game and five credits. Then the credits are spent, and a second game is played. */
static struct bytes back_up_and_play_on(struct rig *rig)
{
	rig_open(rig);
	rig_put_replay(rig, add_game(&rig->records, "brick", 123456789), 1, 9000);
	add_coins(&rig->records, 5);
	store_put_document(rig->store, "settings", "then");
	store_save(rig->store, &rig->records);

	struct bytes backup = rig_backup(rig);

	rig->records.wallet.credits = 0;
	rig_put_replay(rig, add_game(&rig->records, "brick", 10), 2, 100);
	store_put_document(rig->store, "settings", "now");
	store_put_document(rig->store, "ports", "now");
	store_save(rig->store, &rig->records);
	return backup;
}

static void a_restore_replaces_and_keeps_what_it_replaced(void **state)
{
	struct rig *rig = *state;
	struct bytes backup = back_up_and_play_on(rig);

	assert_true(rig_restore(rig, backup));
	assert_int_equal(rig_query(rig, DATABASE_FILE, "SELECT count(*) FROM scores"), 1);
	expected = rig->records;
	rig_reopen(rig);
	assert_records_equal(&rig->records, &expected);
	assert_int_equal(rig->records.wallet.credits, 0);
	assert_string_equal(store_document(rig->store, "settings"), "then");
	assert_string_equal(store_document(rig->store, "ports"), "");
	rig_assert_replay(rig, 1, 1, 9000);
	assert_false(rig_get(rig, 2));
	assert_int_equal(rig_query(rig, REPLACED_FILE, "SELECT count(*) FROM scores"), 2);
	free(backup.data);
}

static void a_restore_can_be_undone_and_its_files_are_bounded(void **state)
{
	struct rig *rig = *state;
	struct bytes backup = back_up_and_play_on(rig);

	for (int i = 0; i < 2 * REPLACED_MAX; i++) {
		assert_true(rig_restore(rig, backup));
		assert_int_equal(rig->records.modes[0].all_time.count, 1 + i % 2);
		free(backup.data);
		backup = rig_read(rig, REPLACED_FILE);
	}
	rig_assert_replay(rig, 2, 2, 100);
	assert_true(rig_has_file(rig, "replaced-3.db"));
	assert_false(rig_has_file(rig, "replaced-4.db"));
	free(backup.data);
}

static void a_backup_moves_to_another_cabinet(void **state)
{
	struct rig *rig = *state;
	struct bytes backup = back_up_and_play_on(rig);

	rig_close(rig);
	snprintf(rig->folder, sizeof(rig->folder), "%s/another", rig->root);
	rig_open(rig);
	rig_put_replay(rig, add_game(&rig->records, "master", 77), 77, 50);
	rig_save(rig);
	assert_true(rig_restore(rig, backup));
	rig_reopen(rig);
	rig_assert_replay(rig, 1, 1, 9000);
	assert_int_equal(rig->records.modes[0].all_time.scores[0].score, 123456789);
	assert_int_equal(rig->merges, 0);
	free(backup.data);
}

static void a_restore_without_a_disk_holds_in_memory(void **state)
{
	struct rig *rig = *state;
	struct bytes backup = back_up_and_play_on(rig);

	rig_close(rig);
	COPY_TEXT(rig->folder, "/dev/null/state");
	rig_open(rig);
	assert_false(rig_restore(rig, backup));
	assert_contains(rig->error, "in use, but is not saved yet: the state folder is missing");
	rig_assert_replay(rig, 1, 1, 9000);
	free(backup.data);
}

static void assert_refused(struct rig *rig, struct bytes file, const char *cause)
{
	assert_false(rig_restore(rig, file));
	assert_contains(rig->error, cause);
	assert_false(rig_has_file(rig, REPLACED_FILE));
	assert_string_equal(store_document(rig->store, "settings"), "now");
}

static void assert_edit_refused(struct rig *rig, struct bytes backup, const char *edit,
				const char *cause)
{
	rig_write(rig, "edited", backup);
	rig_query(rig, "edited", edit);

	struct bytes edited = rig_read(rig, "edited");

	assert_refused(rig, edited, cause);
	free(edited.data);
}

static void bad_backups_are_refused_with_the_cause(void **state)
{
	struct rig *rig = *state;
	struct bytes backup = back_up_and_play_on(rig);

	assert_refused(rig, (struct bytes){ NULL, 0 }, "not a Tetrominos backup");
	assert_refused(rig, (struct bytes){ backup.data + 1, 5000 }, "not a Tetrominos backup");
	assert_refused(rig, (struct bytes){ backup.data, STORE_BACKUP_SIZE_MAX + 1 }, "too large");
	for (size_t size = 200; size < backup.size; size += 4000)
		assert_refused(rig, (struct bytes){ backup.data, size }, "cut short");
	assert_refused(rig, (struct bytes){ backup.data, backup.size - 1 }, "cut short");
	assert_edit_refused(rig, backup, "PRAGMA application_id = 5", "not a Tetrominos backup");
	assert_edit_refused(rig, backup, "PRAGMA user_version = 2000", "newer release");
	assert_edit_refused(rig, backup, "DROP TABLE seal; UPDATE scores SET lines = -1",
			    "scores.lines has a value that is out of range");

	unsigned char *score = memmem(backup.data, backup.size, "\x07\x5b\xcd\x15", 4);

	assert_non_null(score);
	score[3] ^= 1;
	assert_refused(rig, backup, "checksum");
	free(backup.data);
}

static void a_backup_may_be_copied_into_place(void **state)
{
	struct rig *rig = *state;
	struct bytes backup = back_up_and_play_on(rig);

	rig_close(rig);
	rig_write(rig, DATABASE_FILE, backup);
	rig_open(rig);
	add_coins(&rig->records, 1);
	rig_save(rig);
	rig_reopen(rig);
	assert_null(store_notice(rig->store));
	assert_int_equal(rig->records.wallet.credits, 6);
	free(backup.data);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(a_restore_replaces_and_keeps_what_it_replaced),
		RIG_TEST(a_restore_can_be_undone_and_its_files_are_bounded),
		RIG_TEST(a_backup_moves_to_another_cabinet),
		RIG_TEST(a_restore_without_a_disk_holds_in_memory),
		RIG_TEST(bad_backups_are_refused_with_the_cause),
		RIG_TEST(a_backup_may_be_copied_into_place),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
