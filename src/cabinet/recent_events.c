#include "cabinet/recent_events.h"

static bool is_routine(enum game_event_type type)
{
	return type == EVENT_SPAWN || type == EVENT_MOVE || type == EVENT_TURN ||
	       type == EVENT_TURN_REFUSED || type == EVENT_SOFT_DROP;
}

static void note_well(struct recent_events *recent, const struct game *game, int64_t tick)
{
	recent->last_tick = tick;
	for (int i = 0; i < game->event_count; i++)
		if (!is_routine(game->events[i].type))
			recent->ring[recent->total++ % RECENT_EVENTS_MAX] =
				(struct stamped_event){ tick, game->events[i] };
}

void recent_events_clear(struct recent_events recent[MATCH_WELLS_MAX])
{
	for (int well = 0; well < MATCH_WELLS_MAX; well++) {
		recent[well].total = 0;
		recent[well].last_tick = -1;
	}
}

void recent_events_note(struct recent_events recent[MATCH_WELLS_MAX], const struct match *match,
			int64_t tick)
{
	/* The last round's effects must not play over the new wells. */
	if (match->phase == MATCH_COUNTDOWN || match->phase == MATCH_STAGE_CARD)
		recent_events_clear(recent);
	for (int well = 0; well < match->well_count; well++)
		note_well(&recent[well], &match->wells[well], tick);
}
