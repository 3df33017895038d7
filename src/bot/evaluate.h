/* How good a move is, and how good the position that it leaves. More is better. */
#pragma once

#include "bot/scoring.h"

#define WORTH_LOST (-10000000)

struct priorities {
	const struct rewards *rewards; /* NULL to take any line and keep low */
	bool spins;                    /* builds slots for the T */
	bool needs_slopes;             /* pieces land too soon to be lifted over a bump */
	uint8_t dig_cell;              /* it digs towards these, unless CELL_EMPTY */
	int dig_worth;                 /* of each cell to fill on the way there */
	uint32_t partners_columns;     /* the other half of a shared well */
};

/* Plays the move in `position`. Returns its worth, or WORTH_LOST. */
int evaluate_move(struct position *position, const struct rules *rules,
		  const struct priorities *priorities, const struct placement *placement);

int evaluate_position(const struct position *position, const struct rules *rules,
		      const struct priorities *priorities, const struct t_supply *supply);
