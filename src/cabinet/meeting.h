/*
 * The page before a versus match. A lone player sees the ladder; two people set their handicaps.
 * It goes on by itself, or once everyone has pressed a button.
 */
#pragma once

#include "cabinet/seat.h"
#include "engine/match.h"

#define LADDER_TICKS SECONDS(5)
#define LADDER_STEP_TICKS 50 /* the marker's walk to the next rival */
#define HANDICAP_TICKS SECONDS(6)
#define MEETING_TICKS_MAX SECONDS(20)
#define MEETING_GUARD_TICKS 30 /* a player is still hammering the buttons */

struct meeting {
	int ticks, length;
	bool climbed;           /* the last rival was just beaten */
	bool rematch;           /* the same two people meet again */
	int wins[PLAYER_COUNT]; /* of the matches between them */
	bool ready[PLAYER_COUNT];
};

/* `last` is the match that has just ended in the same wells, or NULL. */
void meeting_begin(struct meeting *meeting, const struct open_game *open, const struct match *last,
		   bool last_had_bot);

/* A change of handicap restarts the match, which has not had a tick. False once it is over. */
bool meeting_tick(struct meeting *meeting, struct match *match, const struct open_game *open,
		  const struct panel_frame *frame, struct effects *effects);
