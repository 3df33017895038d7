/* What is played and recorded: one well, or two in versus. It copies with `=`. */
#pragma once

#include "engine/game.h"
#include "engine/stage_run.h"

#define MATCH_WELLS_MAX 2
#define MATCH_ROUNDS 3
#define MATCH_WINS_NEEDED 2
#define MATCH_ROUND_OVER_TICKS 180
#define MATCH_COUNTDOWN_TICKS 180
#define MATCH_NOBODY (-1)

/* Gravity alone never stops two perfect players, so a long round also rains ever more garbage. */
#define SUDDEN_DEATH_START SECONDS(180)

enum match_phase {
	MATCH_PLAYING,
	MATCH_ROUND_OVER, /* versus: the wells stand as the round left them */
	MATCH_COUNTDOWN,  /* versus: the next round's wells are ready, and nothing moves yet */
	MATCH_OVER,
	MATCH_STAGE_CARD, /* stages: the next one's wells are ready, and nothing moves yet */
	MATCH_TALLY,      /* stages: one is won, and the wells stand as it left them */
	MATCH_ENDING,     /* stages: so is the last */
};

struct match_totals {
	int score, lines, pieces, garbage_sent;
	struct stats stats;
};

struct match {
	struct rules rules;
	uint64_t seed;
	int well_count, player_count; /* two players have a well each, or share one */
	struct game wells[MATCH_WELLS_MAX];
	enum match_phase phase;
	int phase_ticks; /* since the phase began: 0 on the tick that began it */
	int ticks;       /* every tick until the match is over, pauses between rounds included */
	int gave_up;     /* the well that did, or MATCH_NOBODY */

	/*
	 * Versus. A round in which both wells fall on one tick is nobody's, and so is a match that
	 * is level after three rounds.
	 */
	int round; /* from 1 */
	int wins[MATCH_WELLS_MAX];
	int round_winner, winner; /* a well, or MATCH_NOBODY */
	bool sudden_death;        /* the round is long, and the clock now sends garbage to both */
	struct match_totals earlier_rounds[MATCH_WELLS_MAX];

	struct stage_run run; /* each stage is a round, with a second well if it has a rival */
};

/* `rules` must pass rules_check. The first piece is in play at once. */
void match_start(struct match *match, const struct rules *rules, uint64_t seed);

/* Reads one input for each player. Start is ignored, and Up only turns in Brick. */
void match_tick(struct match *match, const struct tick_input *inputs);

/*
 * Ends the match at once; in versus the other well wins. EVENT_OVER joins the events of the last
 * tick, so call it after a tick and before the events are read.
 */
void match_give_up(struct match *match, int well);

static inline bool match_is_over(const struct match *match)
{
	return match->phase == MATCH_OVER;
}

static inline const struct game *match_well(const struct match *match, int player)
{
	return &match->wells[player / match->rules.hands];
}

static inline const struct hand *match_hand(const struct match *match, int player)
{
	return &match_well(match, player)->hands[player % match->rules.hands];
}

/* Delivers what the two wells sent on this tick. For the engine alone. */
void match_exchange_garbage(struct match *match);

/* The level that a result records: with stages, the number of the one that was reached. */
static inline int match_level(const struct match *match, int well)
{
	return match->run.set.count > 0 ? match->round : match->wells[well].level;
}

/* With stages, the goal is to win the last of them. */
static inline bool match_reached_goal(const struct match *match, int well)
{
	return match->run.set.count > 0 ? match_stages_complete(match)
					: match->wells[well].end == END_GOAL;
}

/* Over all rounds so far. */
struct match_totals match_totals(const struct match *match, int well);

/* The same on every processor. */
uint64_t match_hash(const struct match *match);
