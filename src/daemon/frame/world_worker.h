/* Paints the view's worlds on a thread of their own. */
#pragma once

#include "linux/worker.h"
#include "view/view.h"

struct world_worker {
	struct view *view;
	struct loop *loop;
	bool yields; /* the thread runs only while nothing else wants the processor */

	struct worker
		*worker; /* NULL until the first job, so that the first picture does not wait */
	bool failed;     /* there can be no thread, and the sky stays plain */
	struct world_job *job;
};

/* Without a monitor to keep up with, it need not yield, and a busy machine cannot starve it. */
void world_worker_start(struct world_worker *worlds, struct view *view, struct loop *loop,
			bool yields);

/* Starts on the world that the view wants next, if there is one. Cheap to repeat. */
void world_worker_follow_view(struct world_worker *worlds);

/* Before the view is destroyed. */
void world_worker_finish(struct world_worker *worlds);
