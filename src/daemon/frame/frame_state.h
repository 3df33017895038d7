/* What one frame leaves for the next: its pace, its cost, and what is painted already. */
#pragma once

#include "base/dirty.h"
#include "cabinet/cabinet.h"
#include "daemon/frame/pacer.h"
#include "daemon/frame/shedding.h"
#include "daemon/frame/timing.h"

struct frame_state {
	struct pacer pacer;
	struct timing timing;
	struct shedding shedding;
	int64_t cost_ns;     /* spent on the coming frame so far */
	bool picture_stale;  /* a tick has run since the last draw */
	bool display_is_new; /* it has shown nothing since it was set up or woken */
	bool is_drawn_ahead; /* the picture lacks only the pieces of the coming tick */
	bool is_unfinished;  /* or would, had drawing ahead not run out of time */
	struct dirty drawn_ahead;
};

static inline enum pacing frame_pace(const struct cabinet *cabinet)
{
	if (cabinet->asleep)
		return PACE_ASLEEP;
	if (cabinet->screen == SCREEN_ATTRACT)
		return PACE_IDLE;
	for (int index = 0; index < PLAYER_COUNT; index++)
		if (cabinet->games.live[index].phase == LIVE_PLAYING &&
		    cabinet->games.live[index].match.phase == MATCH_PLAYING)
			return PACE_TIGHT;
	return PACE_RELAXED;
}

/* Latency is measured only for presses in play. */
static inline void frame_note_press(struct frame_state *frame, const struct cabinet *cabinet,
				    int64_t time)
{
	if (frame_pace(cabinet) == PACE_TIGHT)
		timing_note_press(&frame->timing, time);
}
