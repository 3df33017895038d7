/* Calls that wait for the store's workers. */
#pragma once

#include "daemon/commands/call.h"

/* It may outlive its client. */
struct pending_call {
	const struct command_parts *parts;
	struct store_calls *calls;
	struct caller caller;
	bool moves_backup;
	bool wants_payload;
	bool keeps_settings; /* a restore adds the file's settings below the present ones */
	void *data;          /* from malloc(), and freed with the call; or NULL */
};

/* NULL, with the call refused, when too many are under way. */
struct pending_call *pending_begin(const struct call *call, bool moves_backup);

/* The same, with a copy of `data`. */
struct pending_call *pending_begin_with(const struct call *call, const void *data, size_t size);

/* Begins such a call, and puts its question to the store. Both functions are given the call. */
void pending_ask(const struct call *call, const void *data, size_t size,
		 store_question_fn *question, store_done_fn *done);

void pending_end(struct pending_call *pending);

/* Ends a call that the store had no room for. */
void pending_refuse(struct pending_call *pending);
