/*
 * The loop's side. Changes gather in `next`, and one job at a time takes them to the worker, so
 * there is no lock: `job` and `disk` are the worker's while `busy`, and ours otherwise.
 */
#include "store/store.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "linux/alloc.h"
#include "linux/clock.h"
#include "linux/log.h"
#include "linux/loop.h"
#include "store/checkpoints.h"
#include "store/history.h"
#include "store/last_good.h"
#include "store/request.h"

#define LARGE_BLOCK_BYTES (128 << 10)
#define REQUESTS_MAX 128

#define PUT_DELAY_NS (100 * NS_PER_MS)
#define POLL_NS (2 * NS_PER_SECOND) /* for a disk that is back, or was mounted over ours */
#define STUCK_NS (10 * NS_PER_SECOND)

/* A copy comes at a poll, so it leaves the disk to the first picture, and coins share one. */
#define COPY_REST_NS (120 * NS_PER_SECOND)

enum copy_state {
	COPY_UNCHECKED, /* both files are still to be read through, once for each start */
	COPY_CURRENT,
	COPY_STALE,
};

struct store {
	struct store_callbacks callbacks;
	char warning[STORE_TEXT_SIZE];
	int32_t date;
	struct checkpoint open_games[PLAYER_COUNT];
	struct checkpoints checkpoints;

	/* For the next job. */
	struct changes next;
	bool poll, reload;
	struct store_request *requests;
	int request_count;
	struct loop_timer *put_timer, *poll_timer;

	struct worker *worker;
	bool busy;
	int64_t busy_since_ns;
	struct job {
		bool poll;
		int32_t date;
		struct store_request *request; /* or NULL */
		struct records *reloaded;      /* the result, or NULL */
	} job;
	struct disk disk;

	/* Whatever reads a whole file: the last good copy, backups and the checks of a restore. */
	struct worker *slow_worker;
	_Atomic int64_t deadline_ns; /* for those, at a stop */
	struct {
		enum copy_state state;
		bool running, checking;
		int64_t not_before_ns;
		struct sql result;
		bool found_damage;
	} copy;
};

static void start_job(void *data);

static void set_problem(struct store *store, const char *problem)
{
	char warning[sizeof(store->warning)] = "";

	if (*problem)
		snprintf(warning, sizeof(warning),
			 "Coins, scores and settings are not being saved: %s.", problem);
	if (strcmp(warning, store->warning) == 0)
		return;
	if (*problem)
		log_warning("%s", warning);
	else
		log_info("Saving has resumed");
	COPY_TEXT(store->warning, warning);
}

/* Notes a change that a player or an owner would miss. */
static void outdate_copy(struct store *store)
{
	if (store->copy.state == COPY_CURRENT)
		store->copy.state = COPY_STALE;
}

static void update_copy(void *data)
{
	struct store *store = data;

	last_good_update(&store->copy.result, store->disk.folder, store->copy.checking,
			 &store->deadline_ns);
}

static void copy_updated(void *data)
{
	struct store *store = data;
	const struct sql *result = &store->copy.result;

	store->copy.running = false;
	/* The one at the start does not put off that of the first coin. */
	if (!store->copy.checking || result->failure)
		store->copy.not_before_ns = clock_now_ns() + COPY_REST_NS;
	if (!result->failure)
		return;
	if (store->deadline_ns != 0)
		log_warning("cannot update the last good copy: %s", result->cause);
	outdate_copy(store);
	store->copy.found_damage = sql_found_damage(result);
}

/* Only between jobs, since a job must know whether the copy is being written. */
static void start_copy(struct store *store)
{
	if (store->copy.running || store->copy.state == COPY_CURRENT ||
	    store->disk.state != DISK_SAVING)
		return;
	store->copy.checking = store->copy.state == COPY_UNCHECKED;
	store->copy.running = worker_submit(store->slow_worker, update_copy, copy_updated, store);
	store->copy.state = COPY_CURRENT;
}

static struct records *reload(struct disk *disk, int32_t date)
{
	struct records *records = calloc(1, sizeof(*records));

	if (!records)
		return NULL;
	records->date = date;
	history_read(&disk->sql, records);
	disk->outdated = !disk_check(disk);
	if (!disk->outdated)
		return records;
	free(records);
	return NULL;
}

static void run_job(void *data)
{
	struct store *store = data;
	struct disk *disk = &store->disk;
	struct job *job = &store->job;
	/* A fault that is new gets a second try at once: damage and a moved file mend that way. */
	bool may_attach = job->poll || disk->state == DISK_SAVING;

	disk_save(disk);
	if (may_attach)
		disk_attach(disk);
	/* A restore would overwrite the documents that a merge has just found. */
	if (job->request && !disk->merged)
		request_run_step(job->request, disk);
	if (disk->outdated && disk->state == DISK_SAVING)
		job->reloaded = reload(disk, job->date);
}

static void run_slow_step(void *data)
{
	request_run_step(data, NULL);
}

static void slow_step_done(void *data);

/* Sends a request to its next step, or answers it. */
static void advance(struct store *store, struct store_request *request)
{
	struct store_request **place = &store->requests;

	if (!request->step) {
		store->request_count--;
		request_answer(request);
	} else if (request->slow) {
		worker_submit(store->slow_worker, run_slow_step, slow_step_done, request);
	} else {
		while (*place)
			place = &(*place)->next;
		request->next = NULL;
		*place = request;
	}
}

static void slow_step_done(void *data)
{
	struct store *store = ((struct store_request *)data)->store;

	advance(store, data);
	start_job(store);
}

static void pass_on_records(struct store *store, struct records *records)
{
	for (int i = 0; i < store->next.row_count; i++)
		records_apply(records, &store->next.rows[i]);
	outdate_copy(store);
	if (store->callbacks.reloaded)
		store->callbacks.reloaded(store->callbacks.data, records);
	free(records);
}

static void pass_on_merge(struct store *store)
{
	log_info("A database has turned up, and is merged with what was played meanwhile");
	documents_add(&store->next.documents, &store->disk.found);
	store->next.documents_changed = true;
	store->copy.state = COPY_UNCHECKED;
	store->disk.merged = false;
	if (store->callbacks.merged)
		store->callbacks.merged(store->callbacks.data);
}

/* `busy` stays set until the end, so that the callbacks' saves gather into one job. */
static void job_done(void *data)
{
	struct store *store = data;
	struct disk *disk = &store->disk;

	if (disk->state != DISK_UNREAD)
		checkpoints_enable(&store->checkpoints, false);
	set_problem(store, disk->problem);
	if (disk->notice[0]) {
		store_put_document(store, NOTICE_DOCUMENT, disk->notice);
		disk->notice[0] = '\0';
	}
	if (store->job.reloaded)
		pass_on_records(store, store->job.reloaded);
	if (disk->merged)
		pass_on_merge(store);
	if (store->job.request)
		advance(store, store->job.request);
	documents_finish(&disk->found);
	store->busy = false;
	start_job(store);
}

static void start_job(void *data)
{
	struct store *store = data;
	struct disk *disk = &store->disk;

	if (store->busy ||
	    !(changes_are_pending(&store->next) || store->poll || store->reload || store->requests))
		return;
	store->job = (struct job){ store->poll, store->date, store->requests };
	if (store->requests)
		store->requests = store->requests->next;
	changes_take(&disk->changes, &store->next);
	disk->outdated |= store->reload;
	disk->suspect |= store->copy.found_damage;
	disk->copy_busy = store->copy.running;
	store->poll = store->reload = store->copy.found_damage = false;
	store->busy = true;
	store->busy_since_ns = clock_now_ns();
	worker_submit(store->worker, run_job, job_done, store);
}

static void on_poll(void *data)
{
	struct store *store = data;
	int64_t now = clock_now_ns();

	loop_timer_set_after(store->poll_timer, POLL_NS);
	if (store->busy && now - store->busy_since_ns >= STUCK_NS)
		set_problem(store, "the disk does not answer");
	if (!store->busy && now >= store->copy.not_before_ns)
		start_copy(store);
	store->poll = true;
	start_job(store);
}

static void load_open_game(struct store *store, int slot, const struct open_game *game)
{
	uint32_t id = game->id ? (uint32_t)game->match : 0;
	struct checkpoint best = checkpoints_load(&store->checkpoints, slot, id);
	struct replay_facts facts;
	void *bytes = id ? replays_get(&store->disk.sql, NULL, game->id, &facts) : NULL;

	if (bytes && facts.match == game->match && (!best.id || facts.ticks > best.ticks)) {
		free(best.bytes);
		best = (struct checkpoint){ id, facts.ticks, bytes, facts.size };
	} else {
		free(bytes);
	}
	disk_check(&store->disk);
	store->open_games[slot] = best;
}

static void release(struct store *store)
{
	worker_destroy(store->worker);
	worker_destroy(store->slow_worker);
	checkpoints_finish(&store->checkpoints);
	loop_timer_destroy(store->put_timer);
	loop_timer_destroy(store->poll_timer);
	disk_finish(&store->disk);
	changes_finish(&store->next);
	for (int slot = 0; slot < PLAYER_COUNT; slot++)
		free(store->open_games[slot].bytes);
	free(store);
}

/* Padding that differs costs only a needless write. */
static bool bytes_differ(const void *a, const void *b, size_t size)
{
	return memcmp(a, b, size) != 0;
}

static void note_games(struct store *store, const struct records *records)
{
	struct changes *next = &store->next;

	next->games_changed |=
		next->toward_bonus != records->wallet.toward_bonus ||
		bytes_differ(next->open_games, records->open_games, sizeof(next->open_games));
	memcpy(next->open_games, records->open_games, sizeof(next->open_games));
	next->toward_bonus = records->wallet.toward_bonus;
	store->date = records->date;
}

struct store *store_open(struct loop *loop, const char *folder, struct records *records,
			 const struct store_callbacks *callbacks)
{
	struct store *store = alloc_zeroed(sizeof(*store));

	if (!store)
		return NULL;
	/* Left to itself glibc raises this limit, and keeps each freed backup resident. */
	mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
	store->callbacks = *callbacks;
	store->deadline_ns = INT64_MAX;
	store->worker = worker_create(loop, "store");
	store->slow_worker = worker_create(loop, "store-slow");
	store->put_timer = loop_timer_create(loop, start_job, store);
	store->poll_timer = loop_timer_create(loop, on_poll, store);
	if (!store->worker || !store->slow_worker || !store->put_timer || !store->poll_timer ||
	    !disk_init(&store->disk, folder, records) ||
	    !documents_add(&store->next.documents, &store->disk.changes.documents) ||
	    !checkpoints_init(&store->checkpoints, loop, store->disk.folder)) {
		log_error("cannot set up storage: no memory or thread is to be had");
		release(store);
		return NULL;
	}
	worker_yield_to_loop(store->worker);
	worker_yield_to_loop(store->slow_worker);
	worker_yield_to_loop(store->checkpoints.worker);
	if (store->disk.state != DISK_UNREAD) {
		for (int slot = 0; slot < PLAYER_COUNT; slot++)
			load_open_game(store, slot, &records->open_games[slot]);
		checkpoints_enable(&store->checkpoints, true);
	}
	note_games(store, records);
	set_problem(store, store->disk.problem);
	if (store_notice(store))
		log_warning("%s", store_notice(store));
	on_poll(store);
	return store;
}

bool store_flush(struct store *store, int timeout_ms)
{
	store->poll |= store->warning[0] != '\0';
	start_job(store);
	return worker_wait(store->worker, timeout_ms) && store->disk.state == DISK_SAVING;
}

static bool wait_until(struct worker *worker, int64_t deadline_ns)
{
	return worker_wait(worker, (int)((deadline_ns - clock_now_ns()) / NS_PER_MS));
}

/* SQLite folds its log in at this, and syncs. */
static void close_database(void *data)
{
	sql_close(data);
}

static bool leave_tidy(struct store *store, int64_t deadline_ns)
{
	/* A request may pass from one worker to the other and back. */
	do {
		if (!wait_until(store->slow_worker, deadline_ns) ||
		    !wait_until(store->worker, deadline_ns))
			return false;
	} while (store->request_count > 0);
	store->deadline_ns = (clock_now_ns() + deadline_ns) / 2;
	store->copy.state = COPY_STALE;
	start_copy(store);
	if (!wait_until(store->slow_worker, deadline_ns))
		return false;
	worker_submit(store->worker, close_database, NULL, &store->disk.sql);
	return wait_until(store->worker, deadline_ns) &&
	       wait_until(store->checkpoints.worker, deadline_ns);
}

bool store_close(struct store *store, int timeout_ms)
{
	int64_t deadline_ns = clock_now_ns() + timeout_ms * NS_PER_MS;

	if (!store)
		return true;
	store->callbacks = (struct store_callbacks){ 0 };
	/* A stop does not wait for the check of a large file, or for a backup. */
	store->deadline_ns = 0;
	store_flush(store, 0);
	if (!wait_until(store->worker, deadline_ns)) {
		log_error("the disk does not answer, so the latest coins, scores and settings may "
			  "be lost");
		return false;
	}
	if (store->disk.state != DISK_SAVING)
		log_error("the coins, scores and settings that were not saved are lost: %s",
			  store->disk.problem);
	if (!leave_tidy(store, deadline_ns)) {
		log_error("the disk does not answer, so the last good copy may be out of date");
		return false;
	}
	release(store);
	return true;
}

const char *store_warning(const struct store *store)
{
	return store->warning[0] ? store->warning : NULL;
}

const char *store_notice(const struct store *store)
{
	const char *notice = store_document(store, NOTICE_DOCUMENT);

	return *notice ? notice : NULL;
}

void store_dismiss_notice(struct store *store)
{
	store_put_document(store, NOTICE_DOCUMENT, "");
}

void store_save(struct store *store, const struct records *records)
{
	for (int i = 0; i < records->new_row_count; i++) {
		if (records->new_rows[i].kind != ROW_TIME_ON)
			outdate_copy(store);
	}
	changes_add_rows(&store->next, records->new_rows, records->new_row_count);
	note_games(store, records);
	store->reload |= records->outdated;
	start_job(store);
}

/* Call before a put, so that a stream of them cannot put the write off for ever. */
static void expect_save(struct store *store)
{
	if (!store->next.replays && !store->next.documents_changed)
		loop_timer_set_after(store->put_timer, PUT_DELAY_NS);
}

bool store_put_replay(struct store *store, const struct replay_facts *facts, const void *bytes,
		      size_t size)
{
	struct queued_replay *replay =
		size > STORE_REPLAY_SIZE_MAX ? NULL : queued_replay_create(facts, bytes, size);

	if (!replay)
		return false;
	expect_save(store);
	replay_queue_append(&store->next.replays, replay);
	return true;
}

void store_checkpoint(struct store *store, int slot, int64_t match, int32_t ticks,
		      const void *bytes, size_t size)
{
	checkpoints_put(&store->checkpoints, slot, (uint32_t)match, ticks, bytes, size);
}

void *store_take_open_game(struct store *store, int slot, size_t *size)
{
	struct checkpoint game = store->open_games[slot];

	store->open_games[slot] = (struct checkpoint){ 0 };
	*size = game.size;
	return game.bytes;
}

const char *store_document(const struct store *store, const char *name)
{
	return documents_get(&store->next.documents, name);
}

const char *store_found_document(const struct store *store, const char *name)
{
	return documents_get(&store->disk.found, name);
}

bool store_put_document(struct store *store, const char *name, const char *text)
{
	if (strcmp(store_document(store, name), text) == 0)
		return true;
	if (!documents_put(&store->next.documents, name, text))
		return false;
	expect_save(store);
	store->next.documents_changed = true;
	outdate_copy(store);
	return true;
}

static bool submit(struct store *store, const struct store_request *asked, int fd)
{
	struct store_request *request =
		store->request_count < REQUESTS_MAX ? malloc(sizeof(*request)) : NULL;

	if (!request)
		return false;
	*request = *asked;
	request->answer.fd = fd;
	request->store = store;
	request->folder = store->disk.folder;
	request->deadline_ns = &store->deadline_ns;
	store->request_count++;
	advance(store, request);
	start_job(store);
	return true;
}

bool store_confirm_saved(struct store *store, store_done_fn *done, void *data)
{
	return submit(store, &(struct store_request){ request_confirm_saved, done, data }, -1);
}

bool store_ask(struct store *store, store_question_fn *question, store_done_fn *done, void *data)
{
	struct store_request request = { request_ask, done, data, .question = question };

	return submit(store, &request, -1);
}

bool store_book_sale(struct store *store, const struct history_row *sale, store_done_fn *done,
		     void *data)
{
	struct store_request request = { request_book_sale, done, data, .answer.sale = *sale };

	return submit(store, &request, -1);
}

bool store_list_replays(struct store *store, store_done_fn *done, void *data)
{
	return submit(store, &(struct store_request){ request_list_replays, done, data }, -1);
}

bool store_get_replay(struct store *store, uint32_t id, store_done_fn *done, void *data)
{
	struct store_request request = { request_get_replay, done, data, .replay_id = id };

	return submit(store, &request, -1);
}

bool store_make_backup(struct store *store, size_t bytes_max, store_done_fn *done, void *data)
{
	struct store_request request = { request_backup, done, data, .bytes_max = bytes_max };

	return submit(store, &request, -1);
}

bool store_restore(struct store *store, int fd, size_t log_size, bool takes_identity,
		   store_done_fn *done, void *data)
{
	struct store_request request = { request_restore, done, data, .log_size = log_size,
					 .takes_identity = takes_identity };

	if (submit(store, &request, fd))
		return true;
	close(fd);
	return false;
}
