#include "store/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "linux/log.h"
#include "store/backup.h"
#include "store/database.h"
#include "store/history.h"
#include "store/schema.h"

/* A daemon that was just killed may take a moment to let go. */
#define LOCK_TRIES_AT_START 10
#define LOCK_PAUSE_US 20000

/* The best that the folder has. */
struct survey {
	enum {
		FROM_DATABASE,
		FROM_COPY,
		FROM_NOTHING
	} source;
	struct sql sql;            /* reads the source; fails if a file must be left alone */
	struct sql database, copy; /* only the failures of those that were passed over */
	struct stat file;
	struct documents documents;
};

/* Reads all that a start needs, to prove that the file has it. */
static bool try_file(struct survey *survey, const char *path, bool check, struct records *records)
{
	struct sql *sql = &survey->sql;
	int32_t date = records->date;

	memset(records, 0, sizeof(*records));
	records->date = date;
	if (path)
		database_read(sql, path);
	else
		database_create(sql);
	if (check)
		schema_check_integrity(sql, true);
	history_read(sql, records);
	documents_read(sql, &survey->documents);
	if (check || sql->failure)
		schema_diagnose(sql, SCHEMA_VERSION, true);
	if (sql->failure)
		sql_close(sql);
	return !sql->failure;
}

static bool is_lost(const struct sql *sql)
{
	return sql->failure == SQL_MISSING || sql_found_damage(sql);
}

/* Changes no file. */
static bool take_survey(struct survey *survey, const struct disk *disk, struct records *records)
{
	struct path path = path_in(disk->folder, DATABASE_FILE);

	survey->source = FROM_DATABASE;
	if (try_file(survey, path.text, disk->suspect, records))
		stat(path.text, &survey->file);
	if (!is_lost(&survey->sql) || disk->copy_busy)
		return !survey->sql.failure;
	survey->database = survey->sql;
	survey->source = FROM_COPY;
	try_file(survey, path_in(disk->folder, COPY_FILE).text, disk->suspect, records);
	/* The copy is older than the damage, so its open games may have been played out. */
	memset(records->open_games, 0, sizeof(records->open_games));
	if (!is_lost(&survey->sql))
		return !survey->sql.failure;
	survey->copy = survey->sql;
	survey->source = FROM_NOTHING;
	return try_file(survey, NULL, false, records);
}

static int64_t identity_of(struct sql *sql)
{
	return sql_number(sql, "SELECT identity FROM state");
}

static void read_from(struct disk *disk, struct survey *survey)
{
	sql_move(&disk->sql, &survey->sql);
	disk->file = survey->file;
}

static int lock_at_start(struct disk *disk)
{
	int error = folder_lock(disk->folder, &disk->lock_fd);

	for (int i = 0; error == -EWOULDBLOCK && i < LOCK_TRIES_AT_START; i++) {
		usleep(LOCK_PAUSE_US);
		error = folder_lock(disk->folder, &disk->lock_fd);
	}
	return error;
}

static bool check_writable(struct sql *result, const char *folder)
{
	return sql_check_errno(result, access(folder, W_OK) < 0 ? -errno : 0);
}

bool disk_init(struct disk *disk, const char *folder, struct records *records)
{
	struct survey survey = { 0 };
	struct sql result = { 0 };

	*disk = (struct disk){ .folder = strdup(folder), .lock_fd = -1 };
	if (!disk->folder)
		return false;
	if (sql_check_errno(&survey.sql, lock_at_start(disk)) &&
	    take_survey(&survey, disk, records)) {
		disk->state = DISK_READING;
		disk->outdated = disk->suspect = survey.source == FROM_COPY;
		check_writable(&result, folder);
	} else {
		result = survey.sql;
		try_file(&survey, NULL, false, records);
	}
	COPY_TEXT(disk->problem, result.cause);
	read_from(disk, &survey);
	disk->sql.failure = 0;
	disk->identity = identity_of(&disk->sql);
	documents_move(&disk->changes.documents, &survey.documents);
	return true;
}

void disk_finish(struct disk *disk)
{
	sql_close(&disk->sql);
	changes_finish(&disk->changes);
	documents_finish(&disk->found);
	if (disk->folder && disk->lock_fd >= 0)
		close(disk->lock_fd);
	free(disk->folder);
}

static void note_failure(struct disk *disk, const struct sql *sql)
{
	COPY_TEXT(disk->problem, sql->cause);
	disk->suspect |= sql_found_damage(sql);
	if (disk->state == DISK_SAVING)
		disk->state = DISK_READING;
}

bool disk_check(struct disk *disk)
{
	if (!disk->sql.failure)
		return true;
	if (disk->sql.handle)
		schema_diagnose(&disk->sql, SCHEMA_VERSION, true);
	note_failure(disk, &disk->sql);
	disk->sql.failure = 0;
	return false;
}

/* Whether the database's name no longer leads to the file that we have open. */
static bool has_moved(struct disk *disk)
{
	struct stat now;

	if (!disk->file.st_ino)
		return false;
	if (stat(path_in(disk->folder, DATABASE_FILE).text, &now) < 0 ||
	    now.st_ino != disk->file.st_ino || now.st_dev != disk->file.st_dev)
		return true;
	/* SQLite would go on from its cache of a file that was cut short. */
	disk->suspect |= now.st_size < disk->file.st_size;
	disk->file = now;
	return false;
}

void disk_save(struct disk *disk)
{
	struct sql *sql = &disk->sql;

	if (disk->state != DISK_SAVING)
		return;
	if (has_moved(disk))
		sql_fail(sql, SQLITE_CANTOPEN, "the database has been moved or deleted");
	else if (disk->suspect)
		sql_fail(sql, SQLITE_CORRUPT, "the database is damaged");
	if (changes_are_pending(&disk->changes)) {
		sql_run(sql, "BEGIN IMMEDIATE");
		disk->outdated |= changes_write(sql, &disk->changes);
		if (sql_end(sql))
			changes_note_written(&disk->changes);
	}
	disk_check(disk);
}

/* Or SQLite would apply the moved file's log to whichever file has taken its name. */
static void detach_log(struct disk *disk)
{
	struct path path = path_in(disk->folder, DATABASE_FILE);
	struct stat log;

	sqlite3_wal_checkpoint_v2(disk->sql.handle, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
	if (stat(path_with_suffix(path.text, "-wal").text, &log) == 0 && log.st_size == 0)
		folder_remove_logs(path.text);
}

static void tell_of_damage(struct disk *disk, const struct survey *survey)
{
	const char *harm =
		survey->database.failure == SQL_MISSING ? "missing" : "damaged and is set aside";
	char notice[sizeof(disk->notice)];

	if (survey->source == FROM_COPY)
		snprintf(notice, sizeof(notice),
			 "The database was %s; the last good copy is restored. The latest coins, "
			 "scores and open games may be lost, and the credits shown may have been "
			 "spent.",
			 harm);
	else
		snprintf(notice, sizeof(notice),
			 "The database was %s, and there is no good copy. Scores and books start "
			 "again from what could still be read.",
			 harm);
	log_error("%s cannot be used: %s", path_in(disk->folder, DATABASE_FILE).text,
		  survey->database.cause);
	COPY_TEXT(disk->notice, notice);
}

/* Puts the survey's source where there is no database, or only a damaged one. */
static void install(struct sql *result, struct disk *disk, struct survey *survey,
		    struct path *damaged)
{
	bool is_new =
		survey->database.failure == SQL_MISSING && survey->copy.failure == SQL_MISSING;
	struct path copy;

	if (!sql_check_errno(result, folder_set_aside(disk->folder, DATABASE_FILE, damaged)))
		return;
	/* Of a file that was moved or deleted, all can still be read. */
	if (damaged->text[0] || (!is_new && !disk->sql.handle))
		tell_of_damage(disk, survey);
	if (sql_found_damage(&survey->copy) &&
	    !sql_check_errno(result, folder_set_aside(disk->folder, COPY_FILE, &copy)))
		return;
	database_install(result, &survey->sql, disk->folder, DATABASE_FILE);
}

static void open_for_saving(struct sql *file, const char *folder)
{
	struct sql replaced = { 0 };

	database_open(file, path_in(folder, DATABASE_FILE).text);

	int version = schema_version(file);

	/* A migration that fails is tried at each poll, and must not push out the older files. */
	if (!file->failure && version < SCHEMA_VERSION && !backup_is_kept(file, folder))
		backup_keep_replaced(&replaced, file, folder);
	sql_check_other(file, &replaced);
	/* A backup may have been copied into place; its checksum is about to be out of date. */
	sql_run(file, "DROP TABLE IF EXISTS seal");
	schema_migrate(file, version, 0);
}

/* Takes as much as can be read. Of a file that `to` is the copy of, only the end can be new. */
static void merge(struct sql *to, struct sql *from, int64_t copied_seq)
{
	bool same = identity_of(from) == identity_of(to);

	replays_merge(to, from, true);
	from->failure = from->handle ? 0 : from->failure;
	history_merge(to, from, same ? copied_seq : 0);
	from->failure = 0;
	replays_prune(to);
}

/* One transaction gives `file` all that we hold, in memory or in a file that has lost its place. */
static bool catch_up(struct sql *file, struct disk *disk, const struct survey *survey,
		     const struct path *damaged)
{
	int64_t copied_seq =
		survey->source == FROM_COPY ? sql_number(file, "SELECT max(seq) FROM history") : 0;
	bool is_other = survey->source != FROM_NOTHING && identity_of(file) != disk->identity;
	struct sql salvage = { 0 };

	changes_rewind(&disk->changes);
	disk->changes.documents_changed = !is_other;
	sql_run(file, "BEGIN IMMEDIATE");
	disk->outdated |= changes_write(file, &disk->changes);
	if (disk->sql.handle)
		merge(file, &disk->sql, copied_seq);
	if (damaged->text[0] && database_read(&salvage, damaged->text))
		merge(file, &salvage, copied_seq);
	sql_close(&salvage);
	if (!sql_end(file))
		return false;
	/* A file hidden by a late mount is seen again at the next boot, when these are stale. */
	if (is_other && disk->sql.handle)
		sql_run(&disk->sql, "DELETE FROM playing; DELETE FROM documents");
	disk->merged = is_other;
	return true;
}

static void start_saving(struct sql *file, struct disk *disk, struct survey *survey)
{
	struct path damaged = { "" };

	if (check_writable(file, disk->folder) && survey->source != FROM_DATABASE)
		install(file, disk, survey, &damaged);
	sql_close(&survey->sql);
	if (!file->failure)
		open_for_saving(file, disk->folder);
	if (file->failure)
		return;
	if (!catch_up(file, disk, survey, &damaged)) {
		schema_diagnose(file, SCHEMA_VERSION, true);
		return;
	}
	changes_note_written(&disk->changes);
	if (disk->merged)
		documents_move(&disk->found, &survey->documents);
	sql_move(&disk->sql, file);
	stat(path_in(disk->folder, DATABASE_FILE).text, &disk->file);
	disk->identity = identity_of(&disk->sql);
	disk->outdated |= disk->problem[0] || disk->merged || damaged.text[0];
	disk->problem[0] = '\0';
	disk->suspect = false;
	disk->state = DISK_SAVING;
}

/* Leaves `disk->sql` open only if its file has moved, and so is to be merged. */
static void let_go(struct disk *disk, bool moved)
{
	if (moved) {
		detach_log(disk);
		return;
	}
	/* A damaged file is to be set aside as it is. */
	if (disk->sql.handle)
		sqlite3_db_config(disk->sql.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	sql_close(&disk->sql);
	disk->file = (struct stat){ 0 };
}

static void attach_locked(struct sql *file, struct disk *disk, struct records *scratch)
{
	struct survey survey = { 0 };
	bool moved = has_moved(disk);

	let_go(disk, moved);
	if (take_survey(&survey, disk, scratch))
		start_saving(file, disk, &survey);
	else
		sql_check_other(file, &survey.sql);
	sql_close(file);
	if (file->failure && !moved) {
		disk->suspect &= survey.source != FROM_DATABASE || survey.sql.failure;
		if (take_survey(&survey, disk, scratch) || disk->state != DISK_UNREAD ||
		    try_file(&survey, NULL, false, scratch))
			read_from(disk, &survey);
		disk->sql.failure = 0;
	}
	documents_finish(&survey.documents);
}

void disk_attach(struct disk *disk)
{
	struct sql file = { 0 };

	if (disk->state == DISK_SAVING)
		return;

	struct records *scratch = calloc(1, sizeof(*scratch));

	if (!scratch)
		sql_check(&file, SQLITE_NOMEM);
	else if (sql_check_errno(&file, folder_lock(disk->folder, &disk->lock_fd)))
		attach_locked(&file, disk, scratch);
	if (file.failure)
		note_failure(disk, &file);
	free(scratch);
}

int64_t disk_restore(struct disk *disk, struct sql *backup, bool takes_identity)
{
	struct sql *sql = &disk->sql;
	int version = schema_version(backup);

	schema_migrate(backup, version, version == 1 ? history_find_origin(sql, backup) : 0);
	documents_read(backup, &disk->found);
	sql_run(sql, "BEGIN IMMEDIATE");
	if (takes_identity)
		sql_run(sql,
			"UPDATE state SET identity = %lld WHERE NOT EXISTS (SELECT 1 FROM history"
			" WHERE kind IN ('coin', 'sale', 'play', 'game'))",
			(long long)identity_of(backup));
	replays_merge(sql, backup, false);

	int64_t added = history_restore(sql, backup);

	replays_prune(sql);
	if (backup->failure && !sql->failure)
		sql_run(sql, "ROLLBACK");
	else
		sql_end(sql);
	if (!sql->failure)
		disk->identity = identity_of(sql);
	disk->outdated = true;
	return disk_check(disk) && !backup->failure ? added : -1;
}
