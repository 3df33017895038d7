/* Where a piece can be put by a player who needs time between presses while gravity goes on. */
#pragma once

#include "engine/ruleset.h"

#define REACH_PLACEMENTS_MAX 256
#define REACH_SINK_COST 6

enum step {
	STEP_FINISH, /* drop it where it is */
	STEP_LEFT,
	STEP_RIGHT,
	STEP_CW,
	STEP_CCW,
	STEP_SINK, /* soft drop until it rests, to go on from there */
};

struct pace {
	int gravity;        /* per tick, in units of GRAVITY_ONE */
	int lock_ticks;     /* the lock delay */
	int first_ticks;    /* before the first press */
	int press_ticks;    /* from one press to the next */
	bool tucks, spins;  /* whether to sink any piece, or a T, and move it further */
	bool enters_turned; /* whether to hold a turn while a piece enters */
};

/* The piece in play, as the search finds it. */
struct piece_state {
	struct piece piece;
	int gathered_gravity, lock_ticks, lock_resets, turn_test;
};

struct placement {
	struct piece piece; /* where it locks */
	uint8_t spin;       /* enum spin */
	uint8_t first_step; /* enum step, on the shortest way there */
	int8_t entry_turn;  /* the turn to hold while it enters, or 0 */
	uint8_t cost;       /* in presses; a sink counts as several */
};

struct reach {
	int count;
	int work; /* that finding them took, in the units of search_run */
	struct placement placements[REACH_PLACEMENTS_MAX];
};

/* Bit x for each column that it spans. */
static inline uint32_t piece_columns(const struct rules *rules, struct piece piece)
{
	const struct shape *shape = piece_shape(rules, piece);

	return ((1U << shape_width(shape)) - 1) << (piece.x + shape->left);
}

/* The first rotation that has the same cells as this one. */
int reach_first_twin(const struct piece_type *type, int rotation);

void reach_from_piece_state(struct reach *reach, const struct rules *rules,
			    const struct field *field, const struct pace *pace,
			    const struct piece_state *piece_state);

/* For a piece that has yet to enter. Finds nothing if it cannot. */
void reach_from_entry(struct reach *reach, const struct rules *rules, const struct field *field,
		      const struct pace *pace, int hand, int type);

/* The placement that fills the same cells with the same spin, or NULL. */
const struct placement *reach_find(const struct reach *reach, const struct rules *rules,
				   const struct placement *wanted);
