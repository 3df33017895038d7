#include "daemon/commands/pending.h"

#include <stdlib.h>
#include <string.h>

/* More would only queue up in front of the coins and scores that the worker must save. */
#define PENDING_CALLS_MAX 16

struct pending_call *pending_begin(const struct call *call, bool moves_backup)
{
	struct store_calls *calls = &call->commands->store_calls;

	if (moves_backup && calls->moving_backup) {
		caller_refuse(call->caller, REFUSAL_BUSY,
			      "another backup or restore is under way; try again");
		return NULL;
	}

	struct pending_call *pending =
		calls->count < PENDING_CALLS_MAX ? malloc(sizeof(*pending)) : NULL;

	if (!pending) {
		caller_refuse(call->caller, REFUSAL_BUSY,
			      "too many requests are waiting for the disk; try again");
		return NULL;
	}
	*pending = (struct pending_call){ call->parts, calls, call->caller, moves_backup };
	calls->count++;
	calls->moving_backup |= moves_backup;
	return pending;
}

struct pending_call *pending_begin_with(const struct call *call, const void *data, size_t size)
{
	struct pending_call *pending = pending_begin(call, false);

	if (!pending)
		return NULL;
	pending->data = malloc(size);
	if (!pending->data) {
		pending_refuse(pending);
		return NULL;
	}
	memcpy(pending->data, data, size);
	return pending;
}

void pending_ask(const struct call *call, const void *data, size_t size,
		 store_question_fn *question, store_done_fn *done)
{
	struct pending_call *pending = pending_begin_with(call, data, size);

	if (pending && !store_ask(call->parts->persist->store, question, done, pending))
		pending_refuse(pending);
}

void pending_end(struct pending_call *pending)
{
	pending->calls->count--;
	pending->calls->moving_backup &= !pending->moves_backup;
	free(pending->data);
	free(pending);
}

void pending_refuse(struct pending_call *pending)
{
	caller_refuse(pending->caller, REFUSAL_BUSY, "the disk has too much to do; try again");
	pending_end(pending);
}
