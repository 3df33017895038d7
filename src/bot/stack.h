/* A well's cells by column, so that heights, holes and slots take a few operations each. */
#pragma once

#include "engine/board.h"

struct stack {
	uint64_t columns[BOARD_WIDTH_MAX]; /* bit y */
	uint64_t dig_rows;                 /* bit y for each row that is to be dug out */
	int8_t heights[BOARD_WIDTH_MAX];
	int8_t width, height;
};

/* The masks here are sparse, and without a popcount instruction the builtin is a slow call. */
static inline int count_bits(uint64_t bits)
{
	int count = 0;

	for (; bits != 0; bits &= bits - 1)
		count++;
	return count;
}

/* One more than the highest row in the mask. */
static inline int height_of(uint64_t rows)
{
	return rows == 0 ? 0 : 64 - __builtin_clzll(rows);
}

static inline uint64_t rows_below(int y)
{
	return (UINT64_C(1) << y) - 1;
}

/* The empty cells that have a filled one above them. */
static inline uint64_t stack_holes(const struct stack *stack, int x)
{
	return stack->columns[x] ^ rows_below(stack->heights[x]);
}

/* The rows that hold `dig_cell` are to be dug out; none are for CELL_EMPTY. */
struct stack stack_of_board(const struct board *board, uint8_t dig_cell);

void stack_to_field(const struct stack *stack, int ceiling, struct field *field);

/* Adds the piece's cells, and returns the rows that they fill. */
uint64_t stack_add(struct stack *stack, const struct shape *shape, struct piece piece);

void stack_remove_rows(struct stack *stack, uint64_t rows);
