#include "unit/store/rig.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/hash.h"
#include "cabinet/credits.h"
#include "cabinet/recovery.h"
#include "linux/clock.h"
#include "linux/file.h"

/* Thousands of syncs take a minute on a busy disk, and no test here cuts the power. */
static const char *quick_folder(void)
{
	struct statvfs memory;

	if (statvfs("/dev/shm", &memory) < 0 || access("/dev/shm", W_OK) < 0)
		return "/tmp";
	return (uint64_t)memory.f_bavail * memory.f_frsize >= 60 << 20 ? "/dev/shm" : "/tmp";
}

int rig_setup(void **state)
{
	struct rig *rig = calloc(1, sizeof(*rig));

	assert_non_null(rig);
	snprintf(rig->root, sizeof(rig->root), "%s/tetrominos-store-XXXXXX", quick_folder());
	assert_non_null(mkdtemp(rig->root));
	/* These characters mean something in a URI, which is how SQLite takes its options. */
	snprintf(rig->folder, sizeof(rig->folder), "%s/a?b#c%%41/state", rig->root);
	rig->loop = loop_create();
	rig->cabinet = calloc(1, sizeof(*rig->cabinet));
	assert_non_null(rig->cabinet);
	cabinet_init(rig->cabinet, 1);
	rig->records = &rig->cabinet->records;
	*state = rig;
	return 0;
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type,
			UNUSED struct FTW *walk)
{
	return remove(path);
}

int rig_teardown(void **state)
{
	struct rig *rig = *state;

	rig_close(rig);
	loop_destroy(rig->loop);
	umount(rig->root);
	nftw(rig->root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
	free(rig->bytes.data);
	free(rig->cabinet);
	free(rig);
	return 0;
}

static void count_merge(void *data)
{
	((struct rig *)data)->merges++;
}

static void take_records(void *data, const struct records *records)
{
	struct rig *rig = data;

	recovery_take_records(rig->cabinet, records);
	rig_hand_over(rig);
}

void rig_open(struct rig *rig)
{
	rig->records->date = RIG_DATE;
	rig->store = store_open(rig->loop, rig->folder, rig->records,
				&(struct store_callbacks){ take_records, count_merge, rig });
	assert_non_null(rig->store);
	rig->records->time = (int64_t)RIG_DATE * 86400;
	rig->records->last_id = (int64_t)++rig->starts << 32;
}

void rig_hand_over(struct rig *rig)
{
	store_save(rig->store, rig->records);
	records_note_saved(rig->records);
}

void rig_close(struct rig *rig)
{
	assert_true(store_close(rig->store, PATIENCE_MS));
	rig->store = NULL;
}

void rig_reopen(struct rig *rig)
{
	rig_close(rig);
	rig_open(rig);
}

void rig_save(struct rig *rig)
{
	rig_hand_over(rig);
	assert_true(store_flush(rig->store, PATIENCE_MS));
	assert_null(store_warning(rig->store));
}

int64_t rig_deadline(void)
{
	return clock_now_ns() + PATIENCE_MS * NS_PER_MS;
}

void rig_turn(struct rig *rig, int64_t deadline)
{
	assert_true(clock_now_ns() < deadline);
	loop_dispatch(rig->loop, 10);
}

void rig_note_answer(void *data, struct store_answer *answer)
{
	struct rig *rig = data;

	rig->answers++;
	COPY_TEXT(rig->error, answer->error);
	free(rig->bytes.data);
	rig->bytes = (struct bytes){ malloc(answer->size + 1), answer->size };
	if (answer->bytes)
		memcpy(rig->bytes.data, answer->bytes, answer->size);
	rig->replay_count = answer->replay_count;
	for (int i = 0; i < min_int(answer->replay_count, ARRAY_LENGTH(rig->replays)); i++)
		rig->replays[i] = answer->replays[i];
}

static bool await(struct rig *rig, bool asked)
{
	int answers = rig->answers;

	assert_true(asked);
	RUN_UNTIL(rig, rig->answers > answers);
	return !rig->error[0];
}

bool rig_list(struct rig *rig)
{
	return await(rig, store_list_replays(rig->store, rig_note_answer, rig));
}

bool rig_get(struct rig *rig, uint32_t id)
{
	return await(rig, store_get_replay(rig->store, id, rig_note_answer, rig));
}

struct bytes rig_backup(struct rig *rig)
{
	assert_true(await(rig, store_make_backup(rig->store, SIZE_MAX, rig_note_answer, rig)));

	struct bytes backup = rig->bytes;

	rig->bytes.data = NULL;
	return backup;
}

bool rig_restore(struct rig *rig, struct bytes backup)
{
	int fd = memfd_create("backup", MFD_CLOEXEC);

	assert_int_equal(write(fd, backup.data, backup.size), backup.size);
	return await(rig, store_restore(rig->store, fd, 0, false, rig_note_answer, rig));
}

static int64_t match_of(const struct records *records, uint32_t id)
{
	return records->last_id >> 32 << 32 | 1 << 30 | id;
}

static unsigned char *replay_bytes(int seed, size_t size)
{
	unsigned char *bytes = malloc(size + 1);

	assert_non_null(bytes);
	for (size_t i = 0; i < size; i++)
		bytes[i] = seed * 31 + i * 7;
	return bytes;
}

void rig_put_replay(struct rig *rig, uint32_t id, int seed, size_t size)
{
	struct replay_facts facts = { id,  match_of(rig->records, id), "original", seed, 2, seed, 4,
				      true };
	unsigned char *bytes = replay_bytes(seed, size);

	assert_true(store_put_replay(rig->store, &facts, bytes, size));
	free(bytes);
}

void rig_assert_replay(struct rig *rig, uint32_t id, int seed, size_t size)
{
	unsigned char *bytes = replay_bytes(seed, size);

	assert_true(rig_get(rig, id));
	assert_int_equal(rig->replays[0].score, seed);
	assert_int_equal(rig->bytes.size, size);
	assert_memory_equal(rig->bytes.data, bytes, size);
	free(bytes);
}

static int note_number(void *data, UNUSED int count, char **values, UNUSED char **names)
{
	*(int64_t *)data = values[0] ? strtoll(values[0], NULL, 10) : -1;
	return 0;
}

int64_t rig_query(const struct rig *rig, const char *name, const char *sql)
{
	sqlite3 *database;
	int64_t number = -1;

	assert_int_equal(sqlite3_open(path_in(rig->folder, name).text, &database), SQLITE_OK);
	sqlite3_busy_timeout(database, PATIENCE_MS);
	if (sqlite3_exec(database, sql, note_number, &number, NULL) != SQLITE_OK)
		fail_msg("%s: %s", sql, sqlite3_errmsg(database));
	sqlite3_close(database);
	return number;
}

bool rig_has_file(const struct rig *rig, const char *name)
{
	return access(path_in(rig->folder, name).text, F_OK) == 0;
}

struct bytes rig_read(const struct rig *rig, const char *name)
{
	struct file_text file;

	assert_int_equal(file_read(path_in(rig->folder, name).text, 64 << 20, &file), 0);
	return (struct bytes){ (unsigned char *)file.text, file.size };
}

void rig_write(const struct rig *rig, const char *name, struct bytes bytes)
{
	FILE *file = fopen(path_in(rig->folder, name).text, "w");

	assert_non_null(file);
	assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
	assert_int_equal(fclose(file), 0);
}

void rig_assert_file(const struct rig *rig, const char *name, struct bytes expected)
{
	struct bytes file = rig_read(rig, name);

	assert_int_equal(file.size, expected.size);
	assert_true(memcmp(file.data, expected.data, file.size) == 0);
	free(file.data);
}

uint64_t rig_hash_folder(const struct rig *rig)
{
	struct file_list list;
	uint64_t hash = HASH_START;

	assert_int_equal(file_list_read(rig->folder, "", 100, &list), 0);
	for (int i = 0; i < list.count; i++) {
		struct bytes file = rig_read(rig, list.names[i]);

		hash = hash_bytes(hash, list.names[i], strlen(list.names[i]));
		hash = hash_bytes(hash, file.data, file.size);
		free(file.data);
	}
	file_list_finish(&list);
	return hash;
}

void add_coins(struct records *records, int coins)
{
	struct settings settings;

	settings_defaults(&settings);
	credits_add_coins(records, &settings, 0, coins);
}

struct open_game *open_game(struct records *records, int player, const char *mode)
{
	struct open_game *open = &records->open_games[player];

	add_coins(records, 1);
	if (!records_find_mode(records, mode)) {
		struct history_row ranking = { .kind = ROW_RANKING };

		COPY_TEXT(ranking.mode, mode);
		records_add(records, ranking);
	}
	credits_book_play(records, mode, true);
	memset(open, 0, sizeof(*open));
	open->id = open->standing[player].replay = ++records->last_game_id;
	open->match = match_of(records, open->id);
	COPY_TEXT(open->mode, mode);
	open->seats = 1 << player;
	open->paid[player] = true;
	open->standing[player].game = records_new_id(records);
	return open;
}

uint32_t add_game(struct records *records, const char *mode, int64_t score)
{
	const struct open_game *open = open_game(records, 0, mode);
	struct history_row row = { .id = open->standing[0].game,
				   .kind = ROW_GAME,
				   .amount = 1,
				   .score = { INITIALS_NONE, open->id, score,
					      .game = open->standing[0].game },
				   .match = open->match };

	COPY_TEXT(row.mode, mode);
	records_add(records, row);
	return row.score.replay;
}

const struct score_table *rig_scores(const struct rig *rig, const char *mode)
{
	const struct mode_record *record = records_find_mode(rig->records, mode);

	assert_non_null(record);
	return &record->all_time;
}

static void assert_tables_equal(const struct score_table *table, const struct score_table *expected)
{
	assert_int_equal(table->count, expected->count);
	for (int i = 0; i < table->count; i++) {
		const struct score *score = &table->scores[i], *other = &expected->scores[i];

		assert_int_equal(score->game, other->game);
		assert_string_equal(score->initials, other->initials);
		assert_int_equal(score->finished, other->finished);
		assert_memory_equal(&score->score, &other->score,
				    offsetof(struct score, game) - offsetof(struct score, score));
	}
}

void assert_records_equal(const struct records *records, const struct records *expected)
{
	static struct records days;

	assert_memory_equal(&records->wallet, &expected->wallet, sizeof(records->wallet));
	assert_memory_equal(records->books, expected->books, sizeof(records->books));
	assert_int_equal(records->day_count, expected->day_count);
	days = *records;
	for (int i = 0; i < expected->day_count; i++)
		assert_memory_equal(records_day(&days, expected->days[i].date), &expected->days[i],
				    sizeof(struct day_books));
	assert_int_equal(records->mode_count, expected->mode_count);
	for (int i = 0; i < records->mode_count; i++) {
		const struct mode_record *mode = &records->modes[i], *other = &expected->modes[i];

		assert_string_equal(mode->name, other->name);
		assert_int_equal(mode->ranking, other->ranking);
		assert_memory_equal(mode->books, other->books, sizeof(mode->books));
		assert_tables_equal(&mode->all_time, &other->all_time);
		assert_tables_equal(records_today(mode, records->date),
				    records_today(other, records->date));
	}
	for (int slot = 0; slot < PLAYER_COUNT; slot++)
		assert_int_equal(records->open_games[slot].id, expected->open_games[slot].id);
}

void assert_contains(const char *text, const char *part)
{
	if (!text || !strstr(text, part))
		fail_msg("\"%s\" is not in \"%s\"", part, text ? text : "(nothing)");
}
