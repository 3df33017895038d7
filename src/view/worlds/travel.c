#include "view/worlds/travel.h"

/* A busy machine may have starved the decoder, or a file may be back. */
#define RETRY_TICKS SECONDS(60)

_Static_assert(BACKDROP_STEPS <= CHANGE_OF_VISTA_TICKS, "a change ends before the next begins");

void travel_restart(struct travel *travel, struct backdrop *backdrop)
{
	travel->backdrop = backdrop;
	travel->wanted.subject = travel->failed = SUBJECT_PLAIN;
}

/* Takes the plate of the slot that does not hold `kept`. */
static void begin_job(struct travel *travel, struct sight sight, int kept)
{
	struct backdrop *backdrop = travel->backdrop;
	struct backdrop_slot *slot =
		&backdrop->slots[kept != SUBJECT_PLAIN && backdrop->slots[0].subject == kept];

	if (sight.path) {
		COPY_TEXT(travel->job_path, sight.path);
		sight.path = travel->job_path;
	}
	travel->job = (struct world_job){
		{ sight.vista, backdrop->width, backdrop->height, backdrop->aspect },
		sight,
		travel->reader,
		slot->plate,
	};
	travel->job_is_out = true;
	*slot = (struct backdrop_slot){ SUBJECT_PLAIN, NULL };
}

void world_job_run(struct world_job *job)
{
	job->painted = sight_paint(&job->sight, &job->order, job->reader, &job->plate);
}

void travel_finish_job(struct travel *travel)
{
	struct backdrop *backdrop = travel->backdrop;
	const struct world_job *job = &travel->job;
	int subject = job->sight.subject;
	bool fits = job->order.width == backdrop->width && job->order.height == backdrop->height &&
		    job->order.aspect == backdrop->aspect;

	if (job->painted && fits)
		backdrop->slots[backdrop->slots[0].plate != NULL] =
			(struct backdrop_slot){ subject, job->plate };
	else
		plate_destroy(job->plate);
	travel->failed = job->painted ? SUBJECT_PLAIN : subject;
	travel->failed_at = travel->tick;
	travel->wanted.subject = SUBJECT_PLAIN;
	travel->job_is_out = false;
}

static bool lacks(const struct travel *travel, int subject)
{
	return !backdrop_plate(travel->backdrop, subject) &&
	       (subject != travel->failed || travel->tick - travel->failed_at >= RETRY_TICKS);
}

static void paint_now(struct travel *travel, struct sight sight, int kept)
{
	if (!lacks(travel, sight.subject))
		return;
	begin_job(travel, sight, kept);
	world_job_run(&travel->job);
	travel_finish_job(travel);
}

static int step_at(int64_t tick, int64_t began)
{
	return tick >= began && tick - began < CHANGE_OF_VISTA_TICKS ? (int)(tick - began)
								     : CHANGE_OF_VISTA_TICKS;
}

static struct sight sight_of(const struct travel *travel, struct vista vista)
{
	return sight_of_vista(vista, travel->own.artwork, travel->own.loop);
}

static struct sight sight_due(const struct travel *travel, const struct journey *journey)
{
	return travel->own.slide.path ? travel->own.slide : sight_of(travel, journey->to);
}

static void follow_exactly(struct travel *travel, const struct journey *journey, int64_t tick,
			   struct dirty *dirty)
{
	int step = step_at(tick, journey->change_began);
	struct sight to = sight_due(travel, journey);
	struct sight from = step < CHANGE_OF_VISTA_TICKS ? sight_of(travel, journey->from) : to;

	paint_now(travel, to, from.subject);
	paint_now(travel, from, to.subject);
	backdrop_show(travel->backdrop, from.subject, to.subject, step, dirty);
}

static void want(struct travel *travel, struct sight sight)
{
	if (sight.subject == travel->wanted.subject)
		return;
	travel->wanted = sight;
	if (!sight.path)
		return;
	COPY_TEXT(travel->wanted_path, sight.path);
	travel->wanted.path = travel->wanted_path;
}

/* The plain sky, unless a plate holds something better. */
static int other_than_slide(const struct backdrop *backdrop)
{
	for (size_t i = 0; i < ARRAY_LENGTH(backdrop->slots); i++)
		if (backdrop->slots[i].plate && !(backdrop->slots[i].subject & SUBJECT_SLIDE))
			return backdrop->slots[i].subject;
	return SUBJECT_PLAIN;
}

static void follow_by_jobs(struct travel *travel, const struct journey *journey, int64_t tick,
			   struct dirty *dirty)
{
	struct backdrop *backdrop = travel->backdrop;
	struct sight due = sight_due(travel, journey);
	struct sight next =
		travel->own.next_slide.path
			? travel->own.next_slide
			: sight_of(travel, (struct vista){ journey->next, journey->to.skin });
	int to = backdrop->to, from = backdrop->from;

	if (step_at(tick, travel->began) == CHANGE_OF_VISTA_TICKS)
		from = to;
	/* Words could not be read over a slide, so it goes at once. */
	if (to & SUBJECT_SLIDE && !(due.subject & SUBJECT_SLIDE))
		from = to = other_than_slide(backdrop);
	if (from == to && due.subject != to && backdrop_plate(backdrop, due.subject)) {
		to = due.subject;
		travel->began = tick;
		travel->pictures_shown += due.path != NULL;
	}
	backdrop_show(backdrop, from, to, step_at(tick, travel->began), dirty);
	want(travel, from != to ? (struct sight){ SUBJECT_PLAIN } : due.subject != to ? due : next);
}

void travel_follow(struct travel *travel, const struct journey *journey, int64_t tick,
		   struct dirty *dirty)
{
	travel->tick = tick;
	(travel->by_jobs ? follow_by_jobs : follow_exactly)(travel, journey, tick, dirty);
}

struct world_job *travel_take_job(struct travel *travel)
{
	int subject = travel->wanted.subject;

	if (travel->job_is_out || subject == SUBJECT_PLAIN || !lacks(travel, subject))
		return NULL;
	begin_job(travel, travel->wanted, travel->backdrop->to);
	return &travel->job;
}
