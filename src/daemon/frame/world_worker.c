#include "daemon/frame/world_worker.h"

#include <sched.h>

#include "linux/log.h"

static void yield_to_all(UNUSED void *data)
{
	if (sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){ 0 }) < 0)
		log_error("cannot lower a thread's priority, so a new world may cost frames: %m");
}

static void run_job(void *data)
{
	const struct world_worker *worlds = data;

	view_run_job(worlds->job);
}

static void finish_job(void *data)
{
	const struct world_worker *worlds = data;

	view_finish_job(worlds->view);
}

void world_worker_start(struct world_worker *worlds, struct view *view, struct loop *loop,
			bool yields)
{
	*worlds = (struct world_worker){ .view = view, .loop = loop, .yields = yields };
	view_paint_worlds_by_jobs(view);
}

static bool start_thread(struct world_worker *worlds)
{
	worlds->worker = worker_create(worlds->loop, "worlds");
	worlds->failed = !worlds->worker;
	if (worlds->worker && worlds->yields)
		worker_submit(worlds->worker, yield_to_all, NULL, NULL);
	return !worlds->failed;
}

void world_worker_follow_view(struct world_worker *worlds)
{
	struct world_job *job = worlds->failed ? NULL : view_take_job(worlds->view);

	if (!job)
		return;
	worlds->job = job;
	if (worlds->worker || start_thread(worlds))
		worker_submit(worlds->worker, run_job, finish_job, worlds);
	else
		finish_job(worlds);
}

void world_worker_finish(struct world_worker *worlds)
{
	if (worlds->job)
		view_abandon_job(worlds->job);
	worker_destroy(worlds->worker);
}
