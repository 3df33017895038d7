/*
 * Keeps the backdrop in step with the cabinet's journey. It paints each world as it is needed, or
 * else hands that out as a job; a change then waits for its world, and nothing waits for a job.
 */
#pragma once

#include <limits.h>

#include "view/render/backdrop.h"
#include "view/worlds/sights.h"

struct world_job {
	struct world_order order;
	struct sight sight;
	picture_reader reader;
	struct plate *plate; /* the job's own until it is given back */
	bool painted;
};

/* What a theme puts in the place of the worlds. All zero is nothing. */
struct itinerary {
	const struct artwork *artwork;
	int loop;
	struct sight slide, next_slide; /* SUBJECT_PLAIN for none */
};

struct travel {
	struct backdrop *backdrop;
	bool by_jobs;
	picture_reader reader;
	struct itinerary own; /* set it before each travel_follow() */

	int64_t began;       /* the change that the backdrop shows, when by jobs */
	struct sight wanted; /* to be painted next; SUBJECT_PLAIN for none */
	int failed;          /* a subject that could not be painted */
	int64_t tick, failed_at;
	int64_t pictures_shown;
	bool job_is_out;
	struct world_job job;
	/* Copies, since the theme may be replaced at any time. */
	char wanted_path[PATH_MAX], job_path[PATH_MAX];
};

/* For a backdrop that has just been given its size. */
void travel_restart(struct travel *travel, struct backdrop *backdrop);

/* Once before each frame. Marks what it alters. */
void travel_follow(struct travel *travel, const struct journey *journey, int64_t tick,
		   struct dirty *dirty);

/* NULL if there is nothing to paint, or while a job is out. */
struct world_job *travel_take_job(struct travel *travel);
void world_job_run(struct world_job *job);
void travel_finish_job(struct travel *travel);
