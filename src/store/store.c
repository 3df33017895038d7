#include "store/state.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "linux/alloc.h"
#include "linux/log.h"

#define SEAL_DELAY_NS (100 * NS_PER_MS)
#define RETRY_NS (2 * NS_PER_SECOND)
#define STUCK_NS (10 * NS_PER_SECOND)
#define LARGE_BLOCK_BYTES (128 << 10)
#define QUEUED_BYTES_MAX ((size_t)8 << 20)

static void job_done(void *data);

static void work(void *data)
{
	job_work(&((struct store *)data)->job);
}

static void start_job(void *data)
{
	struct store *store = data;
	struct job *job = &store->job;

	if (store->busy)
		return;
	job->wants_copy =
		(store->disk.attached || store->attach) && last_good_begin(&store->last_good);
	if (!store->dirty && !store->attach && !store->requests && !job->wants_copy)
		return;
	job->changes = store->next;
	store->next.has_documents = false;
	store->next.documents.count = 0;
	store->next.replays = NULL;
	job->request = store->requests;
	if (job->request) {
		store->requests = job->request->next;
		store->request_count--;
	}
	job->attach = store->attach;
	job->adopt = store->adopt;
	job->renumbering = store->renumbering;
	store->dirty = store->attach = store->adopt = false;
	store->busy = true;
	if (!store->retry_is_set)
		loop_timer_set_after(store->timer, STUCK_NS);
	worker_submit(store->worker, work, job_done, store);
}

/* Lets what has been put go with the next job. */
static void seal(struct store *store)
{
	if (store->loose_replays) {
		replay_queue_append(&store->next.replays, store->loose_replays);
		store->loose_replays = NULL;
		store->dirty = true;
	}
	if (!store->documents_changed)
		return;

	struct documents copy = { 0 };

	/* A part of them would delete the rest, so without the memory they wait. */
	if (!documents_add(&copy, &store->documents)) {
		documents_finish(&copy);
		return;
	}
	documents_move(&store->next.documents, &copy);
	store->next.has_documents = store->dirty = true;
	store->documents_changed = false;
	last_good_outdate(&store->last_good);
}

void store_hand_over(void *data)
{
	seal(data);
	start_job(data);
}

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

static void timer_fired(void *data)
{
	struct store *store = data;

	if (store->retry_is_set) {
		store->retry_is_set = false;
		store->attach = true;
		start_job(store);
	} else if (store->busy) {
		set_problem(store, "the disk does not answer");
	}
}

static void merge_found(struct store *store)
{
	struct image *found = store->disk.found;

	log_info("The database can be read now, and is merged with what was played meanwhile");
	store->renumbering = records_merge(store->records, &found->records);
	store->adopt = store->dirty = store->documents_changed = true;
	documents_add(&store->documents, &found->documents);
	store_save(store, store->records);
	if (store->merged)
		store->merged(store->data);
}

/* `busy` stays set until the end, so that the callbacks' saves gather into one job. */
static void job_done(void *data)
{
	struct store *store = data;
	struct disk *disk = &store->disk;

	if (store->job.wants_copy)
		last_good_write(&store->last_good, store->job.copy, store->job.copy_size);
	if (disk->has_read)
		checkpoints_enable(&store->checkpoints, false);
	if (disk->notice[0]) {
		store_put_document(store, NOTICE_DOCUMENT, disk->notice);
		disk->notice[0] = '\0';
	}
	set_problem(store, disk->problem);
	if (disk->found)
		merge_found(store);
	if (disk->attached)
		loop_timer_cancel(store->timer);
	else if (!store->retry_is_set)
		loop_timer_set_after(store->timer, RETRY_NS);
	store->retry_is_set = !disk->attached;
	if (store->job.request)
		request_answer(store->job.request);
	store->busy = false;
	start_job(store);
}

static void load_open_game(struct store *store, int slot)
{
	uint32_t id = store->disk.records.open_games[slot].id;
	struct checkpoint best = checkpoints_load(&store->checkpoints, slot, id);
	struct replay_facts facts;
	void *bytes = id ? replays_get(&store->disk.sql, id, &facts) : NULL;

	if (bytes && (!best.id || facts.ticks > best.ticks)) {
		free(best.bytes);
		best = (struct checkpoint){ id, facts.ticks, bytes, facts.size };
	} else {
		free(bytes);
	}
	store->open_games[slot] = best;
}

static void release(struct store *store)
{
	worker_destroy(store->worker);
	last_good_finish(&store->last_good);
	checkpoints_finish(&store->checkpoints);
	loop_timer_destroy(store->timer);
	loop_timer_destroy(store->seal_timer);
	disk_finish(&store->disk);
	documents_finish(&store->documents);
	documents_finish(&store->next.documents);
	replay_queue_clear(&store->loose_replays);
	for (int slot = 0; slot < PLAYER_COUNT; slot++)
		free(store->open_games[slot].bytes);
	free(store);
}

struct store *store_open(struct loop *loop, const char *folder, struct records *records,
			 void (*merged)(void *data), void *data)
{
	struct store *store = alloc_zeroed(sizeof(*store));

	if (!store)
		return NULL;
	/* Left to itself glibc raises this limit, and keeps each freed database image resident. */
	mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
	store->records = records;
	store->merged = merged;
	store->data = data;
	store->job.disk = &store->disk;
	store->worker = worker_create(loop, "store");
	store->timer = loop_timer_create(loop, timer_fired, store);
	store->seal_timer = loop_timer_create(loop, store_hand_over, store);
	if (!store->worker || !store->timer || !store->seal_timer ||
	    !disk_init(&store->disk, folder) ||
	    !documents_add(&store->documents, &store->disk.documents) ||
	    !checkpoints_init(&store->checkpoints, loop, store->disk.folder) ||
	    !last_good_init(&store->last_good, loop, store->disk.folder, start_job, store)) {
		log_error("cannot set up storage: no memory or thread is to be had");
		release(store);
		return NULL;
	}
	*records = store->next.records = store->disk.records;
	if (store->disk.has_read) {
		for (int slot = 0; slot < PLAYER_COUNT; slot++)
			load_open_game(store, slot);
		checkpoints_enable(&store->checkpoints, true);
	}
	set_problem(store, store->disk.problem);
	if (store_notice(store))
		log_warning("%s", store_notice(store));
	store->attach = true;
	start_job(store);
	return store;
}

bool store_flush(struct store *store, int timeout_ms)
{
	store->attach |= store->warning[0] != '\0';
	store_hand_over(store);
	return worker_wait(store->worker, timeout_ms) && store->disk.attached;
}

void store_close(struct store *store)
{
	if (!store)
		return;
	/* The cabinet may be gone already. */
	store->records = &store->next.records;
	store->merged = NULL;
	store_flush(store, 0);
	worker_flush(store->worker);
	last_good_hurry(&store->last_good);
	store_hand_over(store);
	release(store);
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

/* Byte for byte: padding that differs costs only a needless look at the disk. */
static bool same_bytes(const void *a, const void *b, size_t size)
{
	return memcmp(a, b, size) == 0;
}

/* Whether more has changed than the time, or the standing of a running game. */
static bool change_matters(const struct records *old, const struct records *records)
{
	for (int set = 0; set < BOOK_SETS; set++) {
		struct books books = old->books[set];

		books.seconds_on = records->books[set].seconds_on;
		if (!same_bytes(&books, &records->books[set], sizeof(books)))
			return true;
	}
	for (int slot = 0; slot < PLAYER_COUNT; slot++) {
		if (old->open_games[slot].id != records->open_games[slot].id)
			return true;
	}
	return !same_bytes(&old->wallet, &records->wallet, sizeof(old->wallet)) ||
	       !same_bytes(old->modes, records->modes, sizeof(old->modes));
}

void store_save(struct store *store, const struct records *records)
{
	if (!same_bytes(&store->next.records, records, sizeof(*records))) {
		if (change_matters(&store->next.records, records))
			last_good_outdate(&store->last_good);
		memcpy(&store->next.records, records, sizeof(*records));
		store->dirty = true;
	}
	store_hand_over(store);
}

/* Call before a put, so that a stream of them cannot put the write off for ever. */
static void expect_save(struct store *store)
{
	if (!store->loose_replays && !store->documents_changed)
		loop_timer_set_after(store->seal_timer, SEAL_DELAY_NS);
}

bool store_put_replay(struct store *store, const struct replay_facts *facts, const void *bytes,
		      size_t size)
{
	size_t queued =
		replay_queue_bytes(store->loose_replays) + replay_queue_bytes(store->next.replays);

	if (size > STORE_REPLAY_SIZE_MAX || queued > QUEUED_BYTES_MAX)
		return false;

	struct queued_replay *replay = queued_replay_create(facts, bytes, size);

	if (!replay)
		return false;
	expect_save(store);
	replay_queue_append(&store->loose_replays, replay);
	return true;
}

void store_checkpoint(struct store *store, int slot, uint32_t id, int32_t ticks, const void *bytes,
		      size_t size)
{
	checkpoints_put(&store->checkpoints, slot, id, ticks, bytes, size);
}

void *store_take_open_game(struct store *store, uint32_t id, size_t *size)
{
	for (int slot = 0; slot < PLAYER_COUNT; slot++) {
		struct checkpoint game = store->open_games[slot];

		if (id && game.id == id) {
			store->open_games[slot] = (struct checkpoint){ 0 };
			*size = game.size;
			return game.bytes;
		}
	}
	return NULL;
}

const char *store_document(const struct store *store, const char *name)
{
	return documents_get(&store->documents, name);
}

const char *store_earlier_document(const struct store *store, const char *name)
{
	return documents_get(&store->disk.found->documents, name);
}

bool store_put_document(struct store *store, const char *name, const char *text)
{
	if (strcmp(store_document(store, name), text) == 0)
		return true;
	if (!documents_put(&store->documents, name, text))
		return false;
	expect_save(store);
	store->documents_changed = true;
	return true;
}
