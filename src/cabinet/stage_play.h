/* What the cabinet adds to a match with stages: the rival, the sounds, the tally and the ending. */
#pragma once

#include "bot/bot.h"
#include "cabinet/tick.h"

/* The tally counts the bonuses up one after another, between these ticks. */
#define TALLY_FIRST_TICK 75
#define TALLY_LAST_TICK 165

/* Fills `input` for well 1 if the stage has a rival, whom it starts when need be. */
void stage_tick_rival(struct bot *bot, const struct match *match, struct tick_input *input);

/* Follows each tick of a match that people play. */
void stage_cue(const struct match *match, struct effects *effects);

/* The bonuses that the tally lists. */
int stage_bonus_count(const struct match *match);

/* From 1 to 3: for the goal, for a time bonus, and for a stack that is low at the end. */
int stage_stars(const struct match *match);

/* How much of a bonus the tally has counted. Negative until it comes to that one. */
int stage_bonus_shown(const struct match *match, enum stage_bonus bonus);

/* What the totals hold and the tally has yet to count. */
int stage_bonus_unshown(const struct match *match);

#define ENDING_LAUNCH_TICKS SECONDS(4)
#define ENDING_TOUR_TICKS SECONDS(15)
#define ENDING_PAGE_STAGES 4

/* Where the ending has got to. */
struct ending {
	enum ending_part {
		ENDING_LAUNCH,
		ENDING_TOUR, /* back through the stages, a page at a time */
		ENDING_AWARD,
	} part;
	int age, length;              /* in ticks, of the part or its page */
	int first_stage, stage_count; /* on the page; an index into the set */
	enum world world, next_world;
};
struct ending ending_of(const struct match *match);
