#include "bot/evaluate.h"

#include <stdlib.h>

#include "base/util.h"

#define WORTH_OF_GOAL 20000
#define WORTH_OF_STRAYING (-250) /* for each column of the partner's half */
#define DIG_ROWS_WEIGHED 3

static bool goal_reached(const struct position *position, const struct rules *rules)
{
	return position->lines_left <= 0 ||
	       (rules->goal.cell != CELL_EMPTY && position->stack.dig_rows == 0);
}

int evaluate_move(struct position *position, const struct rules *rules,
		  const struct priorities *priorities, const struct placement *placement)
{
	struct piece piece = placement->piece;
	const struct shape *shape = piece_shape(rules, piece);
	struct outcome outcome;

	if (!position_play(position, rules, placement, &outcome))
		return WORTH_LOST;

	/* Every move after the goal pays too, so that the quickest way there is worth most. */
	int total = goal_reached(position, rules) * WORTH_OF_GOAL +
		    outcome.dug_rows * priorities->dig_worth * rules->width;

	if (priorities->partners_columns != 0)
		total += WORTH_OF_STRAYING *
			 count_bits(piece_columns(rules, piece) & priorities->partners_columns);
	if (priorities->rewards)
		return total + scoring_move_worth(priorities->rewards, rules, position, placement,
						  &outcome);
	return total + 66 * outcome.lines * outcome.eroded -
	       63 * (2 * piece.y - shape->top - shape->bottom) - 3 * placement->cost;
}

/* The BCTS weights of Thiery and Scherrer, times ten; evaluate_move has their first two. */
static int survival_worth(const struct stack *stack)
{
	uint64_t wall = rows_below(stack->height);
	uint64_t left = wall;
	uint64_t hole_rows = 0;
	int row_changes = count_bits(stack->columns[stack->width - 1] ^ wall) - 2 * stack->height;
	int wells = 0;
	int total = 0;

	for (int x = 0; x < stack->width; x++) {
		uint64_t column = stack->columns[x];
		uint64_t right = x + 1 < stack->width ? stack->columns[x + 1] : wall;
		uint64_t holes = stack_holes(stack, x);

		row_changes += count_bits(left ^ column);
		for (uint64_t well = left & right & ~column; well != 0; well = well >> 1 & ~column)
			wells += count_bits(well);
		left = column;
		if (holes == 0)
			continue;

		int count = count_bits(holes);
		int hole_depth = stack->heights[x] - __builtin_ctzll(holes) - count;

		total -=
			198 * 2 * count_bits(holes & ~(holes >> 1)) + 131 * count + 16 * hole_depth;
		hole_rows |= holes;
	}
	return total - 92 * row_changes - 105 * wells - 240 * count_bits(hole_rows);
}

/* Adds every row that must go before the gaps in `rows` are open to the sky. */
static uint64_t with_rows_in_the_way(const struct stack *stack, uint64_t rows)
{
	for (uint64_t before = 0; before != rows;) {
		before = rows;
		for (int x = 0; x < stack->width; x++) {
			uint64_t gaps = rows & ~stack->columns[x];

			rows |= stack->columns[x] & -(gaps & -gaps);
		}
	}
	return rows;
}

/* The cells to fill to clear each of the highest rows to dig; a deeper row counts half as much. */
static int cells_to_dig(const struct stack *stack)
{
	uint64_t left = stack->dig_rows;
	uint64_t rows = 0;
	int cells = 0;
	int total = 0;

	for (int i = 0; i < DIG_ROWS_WEIGHED && left != 0; i++) {
		uint64_t top = UINT64_C(1) << (height_of(left) - 1);
		uint64_t added = with_rows_in_the_way(stack, rows | top) & ~rows;

		for (int x = 0; x < stack->width && added != 0; x++)
			cells += count_bits(added & ~stack->columns[x]);
		total += cells << (DIG_ROWS_WEIGHED - 1 - i);
		rows |= added;
		left ^= top;
	}
	return total >> DIG_ROWS_WEIGHED;
}

/* A piece slides from the middle outwards, and can go down but not up. */
static int slope_worth(const struct stack *stack)
{
	const int8_t *heights = stack->heights;
	int middle = (stack->width - 1) / 2;
	int total = 0;

	for (int x = 0; x < stack->width; x++) {
		int rise = x == middle ? 0 : heights[x] - heights[x < middle ? x + 1 : x - 1];

		if (rise > 0)
			total -= (abs(x - middle) <= 2 ? 500 : 250) * rise;
	}
	return total;
}

/* Squared: the rows by which the stack comes within five of where a piece enters. */
static int entry_danger(const struct position *position, const struct rules *rules)
{
	const struct stack *stack = &position->stack;
	int safe =
		rules->visible_rows - rules->danger_rows - 5 - position->waiting - position->risen;
	int rows = 0;

	for (int hand = 0; hand < rules->hands && stack->height > safe; hand++) {
		int middle = rules->width * (2 * hand + 1) / (2 * rules->hands);

		rows = max_int(rows,
			       max_int(stack->heights[middle - 1], stack->heights[middle]) - safe);
	}
	return rows * rows;
}

int evaluate_position(const struct position *position, const struct rules *rules,
		      const struct priorities *priorities, const struct t_supply *supply)
{
	const struct stack *stack = &position->stack;
	int total = priorities->needs_slopes ? slope_worth(stack) : 0;

	if (stack->dig_rows != 0)
		total -= priorities->dig_worth * cells_to_dig(stack);
	if (!priorities->rewards)
		return total + survival_worth(stack) - 200 * entry_danger(position, rules);
	return total + scoring_stack_worth(priorities->rewards, rules, position, supply) -
	       1000 * entry_danger(position, rules);
}
