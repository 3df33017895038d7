#include "view/worlds/travel.h"

_Static_assert(BACKDROP_STEPS <= CHANGE_OF_VISTA_TICKS, "a change ends before the next begins");

void travel_restart(struct travel *travel, struct backdrop *backdrop)
{
	travel->backdrop = backdrop;
	travel->wanted = travel->failed = SUBJECT_PLAIN;
}

/* Takes the plate of the slot that does not hold `kept`. */
static void begin_job(struct travel *travel, int subject, int kept)
{
	struct backdrop *backdrop = travel->backdrop;
	struct backdrop_slot *slot =
		&backdrop->slots[kept != SUBJECT_PLAIN && backdrop->slots[0].subject == kept];

	travel->job = (struct world_job){ { vista_of_subject(subject), backdrop->width,
					    backdrop->height, backdrop->aspect },
					  slot->plate };
	travel->job_is_out = true;
	*slot = (struct backdrop_slot){ SUBJECT_PLAIN, NULL };
}

void world_job_run(struct world_job *job)
{
	if (!job->plate)
		job->plate = plate_create(job->order.width, job->order.height);
	job->painted = job->plate && world_paint(&job->order, job->plate);
}

void travel_finish_job(struct travel *travel)
{
	struct backdrop *backdrop = travel->backdrop;
	const struct world_job *job = &travel->job;
	int subject = subject_of_vista(job->order.vista);
	bool fits = job->order.width == backdrop->width && job->order.height == backdrop->height &&
		    job->order.aspect == backdrop->aspect;

	if (job->painted && fits)
		backdrop->slots[backdrop->slots[0].plate != NULL] =
			(struct backdrop_slot){ subject, job->plate };
	else
		plate_destroy(job->plate);
	travel->failed = job->painted ? SUBJECT_PLAIN : subject;
	travel->wanted = SUBJECT_PLAIN;
	travel->job_is_out = false;
}

static bool lacks(const struct travel *travel, int subject)
{
	return !backdrop_plate(travel->backdrop, subject) && subject != travel->failed;
}

static void paint_now(struct travel *travel, int subject, int kept)
{
	if (!lacks(travel, subject))
		return;
	begin_job(travel, subject, kept);
	world_job_run(&travel->job);
	travel_finish_job(travel);
}

static int step_at(int64_t tick, int64_t began)
{
	return tick >= began && tick - began < CHANGE_OF_VISTA_TICKS ? (int)(tick - began)
								     : CHANGE_OF_VISTA_TICKS;
}

static void follow_exactly(struct travel *travel, const struct journey *journey, int64_t tick,
			   struct dirty *dirty)
{
	int step = step_at(tick, journey->change_began), to = subject_of_vista(journey->to);
	int from = step < CHANGE_OF_VISTA_TICKS ? subject_of_vista(journey->from) : to;

	paint_now(travel, to, from);
	paint_now(travel, from, to);
	backdrop_show(travel->backdrop, from, to, step, dirty);
}

static void follow_by_jobs(struct travel *travel, const struct journey *journey, int64_t tick,
			   struct dirty *dirty)
{
	struct backdrop *backdrop = travel->backdrop;
	int due = subject_of_vista(journey->to);
	int next = subject_of_vista((struct vista){ journey->next, journey->to.skin });
	int to = backdrop->to, from = backdrop->from;

	if (step_at(tick, travel->began) == CHANGE_OF_VISTA_TICKS)
		from = to;
	if (from == to && due != to && backdrop_plate(backdrop, due)) {
		to = due;
		travel->began = tick;
	}
	backdrop_show(backdrop, from, to, step_at(tick, travel->began), dirty);
	travel->wanted = from != to ? SUBJECT_PLAIN : due != to ? due : next;
}

void travel_follow(struct travel *travel, const struct journey *journey, int64_t tick,
		   struct dirty *dirty)
{
	(travel->by_jobs ? follow_by_jobs : follow_exactly)(travel, journey, tick, dirty);
}

struct world_job *travel_take_job(struct travel *travel)
{
	if (travel->job_is_out || travel->wanted == SUBJECT_PLAIN || !lacks(travel, travel->wanted))
		return NULL;
	begin_job(travel, travel->wanted, travel->backdrop->to);
	return &travel->job;
}
