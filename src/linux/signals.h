/* SIGTERM, SIGINT and SIGHUP as loop events, through a signalfd. SIGPIPE is ignored. */
#pragma once

#include "linux/loop.h"

struct signals;

/* Create this before any thread that does not come from worker_create(). */
struct signals *signals_create(struct loop *loop, void (*callback)(void *data, int number),
			       void *data);

/* The signals stay blocked, so that a second SIGTERM cannot cut the last save short. */
void signals_destroy(struct signals *signals);
