/* Queues requests for the worker. */
#include <stdlib.h>
#include <string.h>

#include "store/state.h"

#define REQUESTS_MAX 128

static bool ask(struct store *store, struct store_request model)
{
	struct store_request **place = &store->requests;
	bool is_restore = model.kind == REQUEST_RESTORE;
	struct store_request *request =
		store->request_count < REQUESTS_MAX || is_restore ? malloc(sizeof(*request)) : NULL;

	if (!request)
		return false;
	/* A restore goes first, to be in the same job as its records. */
	while (*place && !is_restore)
		place = &(*place)->next;
	*request = model;
	request->next = *place;
	*place = request;
	store->request_count++;
	store_hand_over(store);
	return true;
}

bool store_list_replays(struct store *store, store_done_fn *done, void *data)
{
	return ask(store, (struct store_request){ NULL, REQUEST_LIST_REPLAYS, done, data });
}

bool store_get_replay(struct store *store, uint32_t id, store_done_fn *done, void *data)
{
	return ask(store, (struct store_request){ NULL, REQUEST_GET_REPLAY, done, data, .id = id });
}

bool store_make_backup(struct store *store, store_done_fn *done, void *data)
{
	return ask(store, (struct store_request){ NULL, REQUEST_MAKE_BACKUP, done, data });
}

bool store_check_backup(struct store *store, const void *bytes, size_t size, store_done_fn *done,
			void *data)
{
	struct store_request request = { NULL, REQUEST_CHECK_BACKUP, done, data, .size = size };
	size_t kept = size > STORE_BACKUP_SIZE_MAX ? 0 : size;

	request.bytes = malloc(kept + 1);
	request.backup = calloc(1, sizeof(*request.backup));
	if (request.bytes && kept)
		memcpy(request.bytes, bytes, kept);
	if (request.bytes && request.backup && ask(store, request))
		return true;
	free(request.bytes);
	free(request.backup);
	return false;
}

bool store_restore(struct store *store, struct store_backup *backup, const struct records *records,
		   store_done_fn *done, void *data)
{
	/* This runs inside job_done(), so no job starts before the rest is in place. */
	if (backup->taken || !ask(store, (struct store_request){ NULL, REQUEST_RESTORE, done, data,
								 .backup = backup }))
		return false;
	backup->taken = true;
	documents_finish(&store->documents);
	documents_add(&store->documents, &backup->image.documents);
	documents_put(&store->documents, NOTICE_DOCUMENT, "");
	store->documents_changed = true;
	store_save(store, records);
	return true;
}
