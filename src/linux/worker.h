/* A thread for what may block. Jobs run one at a time, in the order given. */
#pragma once

#include <stdbool.h>

#include "linux/loop.h"

#define WORKER_JOBS_MAX 256

struct worker;

typedef void (*worker_callback)(void *data);

/* `name` shows in top and gdb; 15 characters at most. */
struct worker *worker_create(struct loop *loop, const char *name);

/* Gives up the service's raised priority, so that on one core a frame is drawn first. */
void worker_yield_to_loop(struct worker *worker);

/* Finishes every job first, however long that takes. Not from one of its own callbacks. */
void worker_destroy(struct worker *worker);

/*
 * Runs work(data) on the thread, then done(data) on the loop; either may be NULL. Allocates
 * nothing. Returns false, and calls neither, while WORKER_JOBS_MAX jobs are unfinished.
 */
bool worker_submit(struct worker *worker, worker_callback work, worker_callback done, void *data);

/* Blocks until every job is done, even those that done callbacks submit. False on a time-out. */
bool worker_wait(struct worker *worker, int timeout_ms);
