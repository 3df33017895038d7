#include "cabinet/recent_events.h"

#include <string.h>

static bool is_routine(enum game_event_type type)
{
	return type == EVENT_SPAWN || type == EVENT_MOVE || type == EVENT_TURN ||
	       type == EVENT_TURN_REFUSED || type == EVENT_SOFT_DROP;
}

static void note_clear(struct recent_events *recent, const struct game *game,
		       const struct game_event *clear, int64_t tick)
{
	struct cleared_rows *cleared = recent->cleared;
	uint64_t rows = clear->rows;

	recent->back_to_backs = clear->back_to_back ? recent->back_to_backs + 1 : 0;
	if (game->phase != GAME_LINE_CLEAR)
		return;
	cleared[1] = cleared[0];
	*cleared = (struct cleared_rows){ tick, game->clear.length };
	for (int i = 0; i < PIECE_SIZE_MAX && rows; i++, rows &= rows - 1)
		memcpy(cleared->cells[i], game->board.cells[__builtin_ctzll(rows)],
		       BOARD_WIDTH_MAX);
}

static void note_well(struct recent_events *recent, const struct game *game, int64_t tick)
{
	recent->last_tick = tick;
	for (const struct game_event *event = game->events;
	     event < game->events + game->event_count; event++) {
		if (!is_routine(event->type))
			recent->ring[recent->total++ % RECENT_EVENTS_MAX] =
				(struct stamped_event){ tick, *event };
		if (event->type == EVENT_CLEAR)
			note_clear(recent, game, event, tick);
	}
}

const struct cleared_rows *recent_cleared_rows(const struct recent_events *recent, int64_t tick)
{
	for (size_t i = 0; i < ARRAY_LENGTH(recent->cleared); i++)
		if (recent->cleared[i].length > 0 && recent->cleared[i].tick == tick)
			return &recent->cleared[i];
	return NULL;
}

void recent_events_clear(struct recent_events recent[MATCH_WELLS_MAX])
{
	for (int well = 0; well < MATCH_WELLS_MAX; well++) {
		recent[well].total = 0;
		recent[well].back_to_backs = recent[well].cleared[0].length =
			recent[well].cleared[1].length = 0;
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
