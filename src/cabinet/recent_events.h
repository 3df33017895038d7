/* A well's recent events with their times, so that effects need no memory of their own. */
#pragma once

#include "engine/match.h"

#define RECENT_EVENTS_MAX 32

struct stamped_event {
	int64_t tick; /* the cabinet's */
	struct game_event event;
};

/* The blocks of a clear, which are seen flying after the board has lost them. */
struct cleared_rows {
	int64_t tick;
	int length;                                     /* of the wait; 0 if this is not in use */
	uint8_t cells[PIECE_SIZE_MAX][BOARD_WIDTH_MAX]; /* the lowest row first */
};

/* Spawns, moves, turns and soft drops are left out: they would crowd out the rest. */
struct recent_events {
	int64_t last_tick; /* when the well last ran; the game's own `events` are of that tick */
	unsigned total;
	struct stamped_event ring[RECENT_EVENTS_MAX];
	struct cleared_rows cleared[2]; /* the newest first */
	int back_to_backs;              /* in the present run */
};

/* These take one list for each well of the match. */
void recent_events_clear(struct recent_events recent[MATCH_WELLS_MAX]);
void recent_events_note(struct recent_events recent[MATCH_WELLS_MAX], const struct match *match,
			int64_t tick);

/* Of the clear at that tick. NULL if it is long past, or the rules took its rows at once. */
const struct cleared_rows *recent_cleared_rows(const struct recent_events *recent, int64_t tick);

static inline int recent_event_count(const struct recent_events *recent)
{
	return recent->total < RECENT_EVENTS_MAX ? (int)recent->total : RECENT_EVENTS_MAX;
}

/* Index 0 is the newest. */
static inline const struct stamped_event *recent_event(const struct recent_events *recent,
						       int index)
{
	return &recent->ring[(recent->total - 1 - (unsigned)index) % RECENT_EVENTS_MAX];
}
