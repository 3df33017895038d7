/* What the cabinet adds to a match with stages: the rival's presses and the sounds. */
#pragma once

#include "bot/bot.h"
#include "cabinet/tick.h"

/* The tally counts the bonuses up one after another, between these ticks. */
#define TALLY_FIRST_TICK 50
#define TALLY_LAST_TICK 155

/* Fills `input` for well 1 if the stage has a rival, whom it starts when need be. */
void stage_tick_rival(struct bot *bot, const struct match *match, struct tick_input *input);

/* Follows each tick of a match that people play. */
void stage_cue(const struct match *match, struct effects *effects);

/* How much of a bonus the tally has counted. Negative until it comes to that one. */
int stage_bonus_shown(const struct match *match, enum stage_bonus bonus);

/* What the totals hold and the tally has yet to count. */
int stage_bonus_unshown(const struct match *match);
