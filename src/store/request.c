#include "store/request.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/backup.h"
#include "store/database.h"
#include "store/ledger.h"
#include "store/schema.h"

#define REFUSE(request, ...)                                                                       \
	snprintf((request)->answer.error, sizeof((request)->answer.error), __VA_ARGS__)

void request_confirm_saved(struct store_request *request, struct disk *disk)
{
	if (disk->state != DISK_SAVING)
		REFUSE(request, "%s", disk->problem);
}

static bool check_query(struct store_request *request, struct disk *disk)
{
	/* While nothing is saved, what waits in memory is still worth an answer. */
	bool was_saving = disk->state == DISK_SAVING;

	if (!was_saving && disk->sql.failure != SQLITE_NOMEM)
		disk->sql.failure = 0;
	if (!disk_check(disk))
		REFUSE(request, "the database cannot be read: %s", disk->problem);
	return !request->answer.error[0];
}

void request_ask(struct store_request *request, struct disk *disk)
{
	if (disk->state == DISK_UNREAD || !disk->sql.handle) {
		REFUSE(request, "the database cannot be read: %s", disk->problem);
		return;
	}
	request->question(&disk->sql, request->data);
	if (!disk_check(disk))
		REFUSE(request, "the database cannot be read: %s", disk->problem);
}

/* Through `changes`, which keeps the latest rows for a file that turns out to be damaged. */
static bool save_sale(struct disk *disk, const struct history_row *sale)
{
	int count = disk->changes.row_count;

	changes_add_rows(&disk->changes, sale, 1);
	if (disk->changes.row_count == count)
		return false;
	disk_save(disk);
	/* A sale that is refused is paid back, so it must not be saved later. */
	if (disk->changes.rows_written < disk->changes.row_count) {
		disk->changes.row_count = count;
		return false;
	}
	disk->outdated = true;
	return true;
}

void request_book_sale(struct store_request *request, struct disk *disk)
{
	struct store_answer *answer = &request->answer;

	/* Even a disk that takes no more can tell that the sale is booked already. */
	answer->repeated = disk->sql.handle && ledger_find_sale(&disk->sql, &answer->sale);
	if (answer->repeated)
		return;
	if (!disk_check(disk) || disk->state != DISK_SAVING || !save_sale(disk, &answer->sale))
		REFUSE(request, "%s", disk->problem[0] ? disk->problem : "memory has run out");
}

void request_list_replays(struct store_request *request, struct disk *disk)
{
	struct store_answer *answer = &request->answer;

	answer->replays = replays_list(&disk->sql, disk->changes.replays, &answer->replay_count);
	check_query(request, disk);
}

void request_get_replay(struct store_request *request, struct disk *disk)
{
	struct store_answer *answer = &request->answer;

	answer->replays = calloc(1, sizeof(*answer->replays));
	if (answer->replays) {
		answer->bytes = replays_get(&disk->sql, disk->changes.replays, request->replay_id,
					    answer->replays);
		answer->size = answer->replays->size;
		answer->replay_count = 1;
	} else {
		sql_check(&disk->sql, SQLITE_NOMEM);
	}
	if (check_query(request, disk) && !answer->bytes)
		REFUSE(request, "there is no replay %u", request->replay_id);
}

static void open_database(struct sql *sql, const struct store_request *request)
{
	database_open(sql, path_in(request->folder, DATABASE_FILE).text);
	sql_set_deadline(sql, request->deadline_ns);
}

static void read_into_memory(struct sql *result, struct store_answer *answer)
{
	answer->bytes = malloc(answer->size);
	if (!answer->bytes)
		sql_check(result, SQLITE_NOMEM);
	else if (pread(answer->fd, answer->bytes, answer->size, 0) != (ssize_t)answer->size)
		sql_check_errno(result, -EIO);
	close(answer->fd);
	answer->fd = -1;
}

static void make_backup(struct store_request *request, struct sql *from,
			const struct changes *unsaved)
{
	struct store_answer *answer = &request->answer;
	struct sql result;
	size_t size = sql_number(
		from, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");

	answer->fd = backup_make(&result, from, unsaved,
				 folder_scratch_path(request->folder, !unsaved, size).text);
	if (answer->fd >= 0) {
		answer->size = lseek(answer->fd, 0, SEEK_END);
		lseek(answer->fd, 0, SEEK_SET);
		if (answer->size <= request->bytes_max)
			read_into_memory(&result, answer);
	}
	if (result.failure)
		REFUSE(request, "%s", result.cause);
}

static void back_up_file(struct store_request *request, UNUSED struct disk *disk)
{
	struct sql sql;

	open_database(&sql, request);
	make_backup(request, &sql, NULL);
	sql_close(&sql);
}

void request_backup(struct store_request *request, struct disk *disk)
{
	if (disk->state == DISK_SAVING) {
		request->step = back_up_file;
		request->slow = true;
	} else if (disk->sql.handle) {
		make_backup(request, &disk->sql, &disk->changes);
		disk->sql.failure = 0;
	} else {
		REFUSE(request, "%s", disk->problem);
	}
}

static void refuse_file(struct store_request *request)
{
	const struct sql *backup = &request->backup;

	request->answer.bad_file = sql_found_damage(backup) || backup->failure == SQL_NEWER;
	if (backup->failure == SQLITE_NOTADB || backup->failure == SQL_FOREIGN)
		REFUSE(request, "the file is not a Tetrominos backup");
	else if (sql_found_damage(backup))
		REFUSE(request, "the backup is damaged or cut short: %s", backup->cause);
	else
		REFUSE(request, "the backup cannot be used: %s", backup->cause);
}

static void close_backup(struct store_request *request)
{
	sql_close(&request->backup);
	folder_remove_database(request->scratch.text);
}

static void insert_backup(struct store_request *request, struct disk *disk)
{
	request->answer.rows_added =
		disk->state == DISK_SAVING
			? disk_restore(disk, &request->backup, request->takes_identity)
			: -1;
	if (request->backup.failure)
		refuse_file(request);
	else if (request->answer.rows_added < 0)
		REFUSE(request, "the backup cannot be saved: %s", disk->problem);
	close_backup(request);
}

static void check_backup(struct store_request *request, UNUSED struct disk *disk)
{
	struct store_answer *answer = &request->answer;
	struct sql sql, replaced;

	request->scratch =
		folder_scratch_path(request->folder, true, lseek(answer->fd, 0, SEEK_END));
	backup_open(&request->backup, answer->fd, request->log_size, request->scratch.text);
	close(answer->fd);
	answer->fd = -1;
	if (request->backup.failure) {
		refuse_file(request);
	} else {
		open_database(&sql, request);
		if (backup_keep_replaced(&replaced, &sql, request->folder))
			request->step = insert_backup;
		else
			REFUSE(request, "the present database cannot be kept: %s", replaced.cause);
		sql_close(&sql);
	}
	if (!request->step)
		close_backup(request);
}

void request_restore(struct store_request *request, struct disk *disk)
{
	if (disk->state != DISK_SAVING) {
		REFUSE(request, "the backup cannot be saved: %s", disk->problem);
		return;
	}
	request->step = check_backup;
	request->slow = true;
}

void request_run_step(struct store_request *request, struct disk *disk)
{
	request_step_fn *step = request->step;

	request->step = NULL;
	request->slow = false;
	step(request, disk);
}

void request_answer(struct store_request *request)
{
	request->done(request->data, &request->answer);
	if (request->answer.fd >= 0)
		close(request->answer.fd);
	free(request->answer.bytes);
	free(request->answer.replays);
	free(request);
}
