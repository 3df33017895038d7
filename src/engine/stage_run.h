/* A match that travels through stages: all that one credit plays of them. */
#pragma once

#include "engine/stage.h"

/* Replays store it. It rises whenever the same presses would give another match. */
#define STAGE_RUN_VERSION 1

#define STAGE_CARD_TICKS 150
#define STAGE_TALLY_TICKS 225
#define STAGE_ENDING_TICKS SECONDS(27)

/* A match that begins at the first stage cannot be lost before this tick. */
#define STAGE_SAFE_TICKS SECONDS(60)

/* This long after par the floor begins to rise, so that no stage can be milked for points. */
#define STAGE_HURRY_AFTER_SECONDS 60

struct match;
struct tick_input;

enum stage_bonus {
	BONUS_CLEAR,
	BONUS_TIME,     /* for each second under par, or survived */
	BONUS_ROOM,     /* for each empty row */
	BONUS_ONE_COIN, /* after the last stage, if the match began at the first */
	BONUS_COUNT,
};

struct stage_run {
	struct stage_set set;     /* empty in any other match */
	int first;                /* the number of the stage that the match began at, from 1 */
	int cleared;              /* the number of the last stage that was won, or first - 1 */
	int retries;              /* of this stage, after falls that came too early to count */
	int bonuses[BONUS_COUNT]; /* of the last stage that was won; the totals have them already */
};

/*
 * Follows match_start, for rules that are `staged`, and puts stage number `first` in play. `set`
 * is copied; it is not empty, and its stages pass stage_check.
 */
void match_begin_stages(struct match *match, const struct stage_set *set, int first);

/* The stage in the wells, whose number is match->round. NULL in a match without stages. */
const struct stage *match_stage(const struct match *match);

/* The strength of the bot that well 1 needs now, or 0. */
int match_rival(const struct match *match);

/* Whether the last stage has been won. */
bool match_stages_complete(const struct match *match);

/* What is left of the stage's goal: lines, marked cells, seconds or the rival's free rows. */
int match_stage_left(const struct match *match);

/* What winning now would earn for the time: it falls towards par, or grows while one survives. */
int match_stage_time_bonus(const struct match *match);

/* Ticks since the floor began to hurry the player; negative before. */
int match_stage_overtime(const struct match *match);

/* For match_tick alone. */
void stage_run_tick(struct match *match, const struct tick_input *inputs);

/* For the pieces, garbage and rival of the stage with this number, which begins now. */
uint64_t match_stage_seed(const struct match *match, int number);
