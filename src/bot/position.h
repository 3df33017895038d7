/* What a move changes, as far as a player can foresee it. */
#pragma once

#include "bot/reach.h"
#include "bot/stack.h"

struct position {
	struct stack stack;
	int16_t lines_left; /* to the goal; INT16_MAX without one */
	int8_t hold, combo;
	int8_t waiting; /* rows of garbage that an attack can still cancel */
	int8_t risen; /* rows that will have risen; their gaps are unknown, so `stack` lacks them */
	bool back_to_back;
};

struct outcome {
	int lines, dug_rows;
	int eroded; /* the piece's own cells in the lines */
	bool back_to_back, perfect;
};

/* As it will be once any full rows have gone. Rows that hold `dig_cell` are to be dug out. */
struct position position_of(const struct game *game, const struct hand *hand, uint8_t dig_cell);

/* Locks the piece and clears its rows. False if that loses the game. */
bool position_play(struct position *position, const struct rules *rules,
		   const struct placement *placement, struct outcome *outcome);

uint64_t position_hash(const struct position *position);
