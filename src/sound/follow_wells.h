/* The effects of a game: from its events, and from changes in its state that have no event. */
#pragma once

#include "cabinet/shown_wells.h"
#include "sound/jingles.h"

#define PLAYER_PAN 80

/* What has been sounded already. */
struct heard_well {
	int landed_rows[HANDS_MAX]; /* one more than the row that the piece rests on, or 0 */
	bool at_level_stop;
};

static inline int pan_of_side(int side)
{
	return side ? PLAYER_PAN : -PLAYER_PAN;
}

/* Call once for each tick that the well ran. */
void follow_well(struct heard_well *heard, struct jingle_player *jingles,
		 const struct shown_well *well, struct jingle_style style);
