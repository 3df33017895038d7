#include "daemon/commands/pending.h"

#include <stdlib.h>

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
