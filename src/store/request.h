/* The questions that the workers answer. Each is a short chain of steps. */
#pragma once

#include "store/disk.h"
#include "store/folder.h"

struct store_request;

/* `disk` is NULL for a step on the slow worker. A step may name the next one. */
typedef void request_step_fn(struct store_request *request, struct disk *disk);

struct store_request {
	request_step_fn *step; /* NULL once the answer is ready */
	store_done_fn *done;
	void *data;
	bool slow; /* it reads a whole file, which must not hold up a coin */
	struct store_answer answer;

	store_question_fn *question;
	uint32_t replay_id;
	size_t bytes_max, log_size;
	bool takes_identity;
	struct sql backup;
	struct path scratch;

	/* The store fills these in. */
	struct store_request *next;
	struct store *store;
	const char *folder;
	const _Atomic int64_t *deadline_ns;
};

/* The first steps, which run after the changes before them are written. */
request_step_fn request_confirm_saved, request_ask, request_list_replays, request_get_replay;
request_step_fn request_book_sale;
request_step_fn request_backup, request_restore;

void request_run_step(struct store_request *request, struct disk *disk);

/* On the loop: calls back, and frees the request. */
void request_answer(struct store_request *request);
