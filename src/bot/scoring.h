/* The worth of moves and stacks to a player who builds for big clears. A row sent is about 1000. */
#pragma once

#include "bot/position.h"

/* What makes a stack easy to build on, whatever for. */
struct shape_weights {
	int steps[4], tall_step; /* between neighbours, by rows; then for each row more */
	int pits[2];             /* other than the well: two rows deep, and deeper */
	int lips[4];             /* by the difference in height across the well */
	int hole, overhang;      /* for each upright run of covered cells: shut in, or open */
	int hole_row, cover;     /* for each row with one, and each row above a column's highest */
	int slots[3];            /* a roofed slot for the T, by the lines it would clear */
	int slot_wait;           /* for each piece before that T comes */
	int held_t, held_i, back_to_back;
};

/* What a player is after. A manner of play is mostly one of these. */
struct rewards {
	const struct shape_weights *shape;
	int clears[SPIN_FULL + 1][PIECE_SIZE_MAX + 1]; /* by spin and lines */
	int back_to_back, perfect;
	int combo;      /* for each clear before it in the run */
	int wasted_t;   /* a T that is not spun into a clear */
	int press;      /* for each unit of a placement's cost */
	int ready_row;  /* one that is full but for the well... */
	int ready_rows; /* ...up to this many */
	int wide_well;  /* if not 0, the well is this many columns at the right */
	int well_at[4]; /* otherwise, by its distance from the nearer wall */
	int height;     /* for each row */
	int high;       /* for the square of the rows above... */
	int high_from;  /* ...this percentage of the well */
};

/* How many pieces must be placed before each of the next two Ts can be. */
struct t_supply {
	int type; /* the T's, or PIECE_NONE for a player who builds no slots */
	int waits[2];
};

int scoring_move_worth(const struct rewards *rewards, const struct rules *rules,
		       const struct position *after, const struct placement *placement,
		       const struct outcome *outcome);

int scoring_stack_worth(const struct rewards *rewards, const struct rules *rules,
			const struct position *position, const struct t_supply *supply);
