/*
 * Keeps the backdrop in step with the cabinet's journey. It paints each world as it is needed, or
 * else hands that out as a job; a change then waits for its world, and nothing waits for a job.
 */
#pragma once

#include "view/render/backdrop.h"
#include "view/worlds/worlds.h"

struct world_job {
	struct world_order order;
	struct plate *plate; /* the job's own until it is given back */
	bool painted;
};

struct travel {
	struct backdrop *backdrop;
	bool by_jobs;
	int64_t began; /* the change that the backdrop shows, when by jobs */
	int wanted;    /* the subject to paint next, or SUBJECT_PLAIN for none */
	int failed;    /* a subject that there was no memory for */
	bool job_is_out;
	struct world_job job;
};

static inline int subject_of_vista(struct vista vista)
{
	return 1 + (int)vista.skin * WORLD_COUNT + (int)vista.world;
}

static inline struct vista vista_of_subject(int subject)
{
	return (struct vista){ (enum world)((subject - 1) % WORLD_COUNT),
			       (enum skin)((subject - 1) / WORLD_COUNT) };
}

/* For a backdrop that has just been given its size. */
void travel_restart(struct travel *travel, struct backdrop *backdrop);

/* Once before each frame. Marks what it alters. */
void travel_follow(struct travel *travel, const struct journey *journey, int64_t tick,
		   struct dirty *dirty);

/* NULL if there is nothing to paint, or while a job is out. */
struct world_job *travel_take_job(struct travel *travel);
void world_job_run(struct world_job *job);
void travel_finish_job(struct travel *travel);
