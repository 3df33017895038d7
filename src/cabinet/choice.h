/* The mode choice: left and right for the mode, up and down for the start level. */
#pragma once

#include "base/button.h"
#include "base/util.h"

#define CHOICE_TICKS SECONDS(15)

struct cabinet;
struct rules;

/* Its preview is cabinet->attract.demo. */
struct choice {
	bool open;
	int ticks_left;
	int cursor; /* a place in the offer */
	int start_level;
	int moved_by; /* -1 or 1, or 0 before the first move */
	int64_t moved_at;
};

/* Opens it for a player who has been given a seat. With one mode on offer, starts that. */
void choice_begin(struct cabinet *cabinet);
void choice_tick(struct cabinet *cabinet, const struct tick_input inputs[PLAYER_COUNT]);

/* The start level of a player who does not change it. */
int choice_usual_level(const struct cabinet *cabinet, const struct rules *rules);

/* Closes it; nobody has paid yet. */
void choice_cancel(struct cabinet *cabinet);

/* After a change of settings, keeps the mode and level under the cursor if they are offered. */
void choice_follow_offer(struct cabinet *cabinet);
