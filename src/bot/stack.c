#include "bot/stack.h"

#include <string.h>

#include "base/util.h"

static void measure_heights(struct stack *stack)
{
	uint64_t all = 0;

	for (int x = 0; x < stack->width; x++) {
		stack->heights[x] = (int8_t)height_of(stack->columns[x]);
		all |= stack->columns[x];
	}
	stack->height = (int8_t)height_of(all);
}

struct stack stack_of_board(const struct board *board, uint8_t dig_cell)
{
	struct stack stack = { .width = (int8_t)board->field.width };

	for (int y = field_stack_height(&board->field) - 1; y >= 0; y--) {
		for (uint32_t row = board->field.rows[y]; row != 0; row &= row - 1)
			stack.columns[__builtin_ctz(row)] |= UINT64_C(1) << y;
		if (dig_cell != CELL_EMPTY && memchr(board->cells[y], dig_cell, BOARD_WIDTH_MAX))
			stack.dig_rows |= UINT64_C(1) << y;
	}
	measure_heights(&stack);
	return stack;
}

void stack_to_field(const struct stack *stack, int ceiling, struct field *field)
{
	*field = (struct field){ stack->width, ceiling };
	for (int x = 0; x < stack->width; x++)
		for (uint64_t cells = stack->columns[x]; cells != 0; cells &= cells - 1)
			field->rows[__builtin_ctzll(cells)] |= 1U << x;
}

uint64_t stack_add(struct stack *stack, const struct shape *shape, struct piece piece)
{
	uint64_t full = 0;

	for (int row = shape->top; row <= shape->bottom; row++) {
		int y = piece.y - row;

		for (unsigned cells = shape->rows[row]; cells != 0; cells &= cells - 1) {
			int x = piece.x + __builtin_ctz(cells);

			stack->columns[x] |= UINT64_C(1) << y;
			stack->heights[x] = (int8_t)max_int(stack->heights[x], y + 1);
		}
		full |= UINT64_C(1) << y;
	}
	stack->height = (int8_t)max_int(stack->height, piece.y - shape->top + 1);
	for (int x = 0; x < stack->width && full != 0; x++)
		full &= stack->columns[x];
	return full;
}

static uint64_t without_row(uint64_t cells, uint64_t below)
{
	return (cells & below) | (cells >> 1 & ~below);
}

void stack_remove_rows(struct stack *stack, uint64_t rows)
{
	while (rows != 0) {
		uint64_t below = rows_below(height_of(rows) - 1);

		for (int x = 0; x < stack->width; x++)
			stack->columns[x] = without_row(stack->columns[x], below);
		stack->dig_rows = without_row(stack->dig_rows, below);
		rows &= below;
	}
	measure_heights(stack);
}
