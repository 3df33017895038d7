#include "bot/scoring.h"

#include <stdlib.h>

#include "base/util.h"

#define COVER_ROWS_MAX 6
#define COMBO_PAID_MAX 6

int scoring_move_worth(const struct rewards *rewards, const struct rules *rules,
		       const struct position *after, const struct placement *placement,
		       const struct outcome *outcome)
{
	int total = rewards->press * placement->cost;

	if (rules->pieces[placement->piece.type].tetromino == TETROMINO_T &&
	    (outcome->lines == 0 || placement->spin == SPIN_NONE))
		total += rewards->wasted_t;
	if (outcome->lines == 0)
		return total;
	return total + rewards->clears[placement->spin][outcome->lines] +
	       rewards->back_to_back * outcome->back_to_back + rewards->perfect * outcome->perfect +
	       rewards->combo * min_int(after->combo, COMBO_PAID_MAX);
}

/* The rows that are full outside the columns from `first` to `last`. */
static uint64_t rows_full_beside(const struct stack *stack, int first, int last)
{
	uint64_t rows = UINT64_MAX;

	for (int x = 0; x < first; x++)
		rows &= stack->columns[x];
	for (int x = last + 1; x < stack->width; x++)
		rows &= stack->columns[x];
	return rows;
}

/*
 * Finds the best place where a T can fall upright, rest on the open side, and turn to point down
 * under a roof on the other. Returns the lines that it would clear, or -1 if there is none.
 */
static int find_slot(const struct stack *stack, struct piece *piece)
{
	const int8_t *heights = stack->heights;
	int best = -1;

	for (int x = 1; x + 1 < stack->width; x++) {
		if (heights[x] >= heights[x - 1] || heights[x] >= heights[x + 1])
			continue;

		int roofed = heights[x - 1] > heights[x + 1] ? x - 1 : x + 1;
		int y = heights[2 * x - roofed] - 1;

		if ((stack->columns[roofed] >> y & 7) != 5)
			continue;

		int lines = count_bits(rows_full_beside(stack, x - 1, x + 1) >> y & 3);

		if (lines > best) {
			best = lines;
			*piece = (struct piece){ .rotation = 2, .x = x - 1, .y = y + 2 };
		}
	}
	return best;
}

/* Spins the coming Ts into the slots that are ready, so that their roofs do not count as faults. */
static int fill_slots(const struct shape_weights *weights, const struct stack **stack,
		      struct stack *scratch, const struct rules *rules,
		      const struct t_supply *supply)
{
	int total = 0;

	for (size_t i = 0; i < ARRAY_LENGTH(supply->waits); i++) {
		struct piece piece = { 0 };
		int lines = find_slot(*stack, &piece);

		if (lines < 0)
			break;
		total += weights->slots[lines] + weights->slot_wait * supply->waits[i];
		if (lines < 2)
			break;
		*scratch = **stack;
		*stack = scratch;
		piece.type = (int8_t)supply->type;
		stack_remove_rows(scratch, stack_add(scratch, piece_shape(rules, piece), piece));
	}
	return total;
}

/* The lowest row from which a piece can slide in from this side. */
static int way_in(const struct stack *stack, int x, int side)
{
	if (x + 2 * side < 0 || x + 2 * side >= stack->width)
		return BOARD_ROWS_MAX - 1;
	return max_int(stack->heights[x + side], stack->heights[x + 2 * side]);
}

static int holes_worth(const struct shape_weights *weights, const struct stack *stack)
{
	uint64_t rows = 0;
	int total = 0;

	for (int x = 0; x < stack->width; x++) {
		uint64_t holes = stack_holes(stack, x);

		if (holes == 0)
			continue;

		uint64_t tops = holes & ~(holes >> 1);
		uint64_t shut = rows_below(min_int(way_in(stack, x, -1), way_in(stack, x, 1)));

		rows |= holes;
		total += weights->hole * count_bits(tops & shut) +
			 weights->overhang * count_bits(tops & ~shut) +
			 weights->cover *
				 min_int(stack->heights[x] - height_of(holes), COVER_ROWS_MAX);
	}
	return total + weights->hole_row * count_bits(rows);
}

/* The surface without the well's columns, as if its two sides met. */
static int surface_worth(const struct shape_weights *weights, const struct stack *stack, int first,
			 int last)
{
	int before = first == 0 ? stack->heights[last + 1] : stack->heights[0];
	int fall = BOARD_ROWS_MAX; /* into the column before; a wall is a long fall */
	int total = 0;

	for (int x = first == 0 ? last + 2 : 1; x < stack->width; x++) {
		if (x >= first && x <= last)
			continue;

		int rise = stack->heights[x] - before;
		int step = abs(rise);

		total += step < 4 ? weights->steps[step]
				  : weights->steps[3] + weights->tall_step * (step - 3);
		if (rise >= 2 && fall >= 2)
			total += weights->pits[rise > 2 && fall > 2];
		fall = -rise;
		before += rise;
	}
	return total + (fall >= 2 ? weights->pits[fall > 2] : 0);
}

static int ready_worth(const struct rewards *rewards, const struct stack *stack, int first,
		       int last, int floor)
{
	int rows = __builtin_ctzll(~(rows_full_beside(stack, first, last) >> floor));

	return rewards->ready_row * min_int(rows, rewards->ready_rows);
}

/* The lowest column is the well. */
static int narrow_well_worth(const struct rewards *rewards, const struct stack *stack)
{
	const int8_t *heights = stack->heights;
	int well = 0;

	for (int x = 1; x < stack->width; x++)
		if (heights[x] <= heights[well])
			well = x;

	int inset = min_int(well, stack->width - 1 - well);
	int total = rewards->well_at[min_int(inset, 3)] +
		    surface_worth(rewards->shape, stack, well, well) +
		    ready_worth(rewards, stack, well, well, heights[well]);

	if (inset > 0)
		total += rewards->shape
				 ->lips[min_int(abs(heights[well - 1] - heights[well + 1]), 3)];
	return total;
}

/* Only the rows above everything in a wide well are ready for a run of clears. */
static int wide_well_worth(const struct rewards *rewards, const struct stack *stack)
{
	int first = stack->width - rewards->wide_well;
	int last = stack->width - 1;
	int highest = (int)stack->heights[last];
	int lowest = highest;

	for (int x = first; x < last; x++) {
		highest = max_int(highest, stack->heights[x]);
		lowest = min_int(lowest, stack->heights[x]);
	}
	return surface_worth(rewards->shape, stack, first, last) +
	       ready_worth(rewards, stack, first, last, lowest) -
	       rewards->ready_row * max_int(highest - lowest - 1, 0);
}

static int hold_worth(const struct shape_weights *weights, const struct rules *rules, int hold,
		      const struct t_supply *supply)
{
	if (hold == PIECE_NONE)
		return 0;
	if (hold == supply->type)
		return weights->held_t;
	return rules->pieces[hold].tetromino == TETROMINO_I ? weights->held_i : 0;
}

int scoring_stack_worth(const struct rewards *rewards, const struct rules *rules,
			const struct position *position, const struct t_supply *supply)
{
	const struct stack *stack = &position->stack;
	const struct shape_weights *weights = rewards->shape;
	struct stack scratch;
	int height = stack->height + position->waiting + position->risen;
	int high = max_int(height - rules->visible_rows * rewards->high_from / 100, 0);
	int total = rewards->height * height + rewards->high * high * high +
		    hold_worth(weights, rules, position->hold, supply);

	if (position->back_to_back && rewards->back_to_back > 0)
		total += weights->back_to_back;
	if (supply->type != PIECE_NONE)
		total += fill_slots(weights, &stack, &scratch, rules, supply);
	return total + holes_worth(weights, stack) +
	       (rewards->wide_well > 0 ? wide_well_worth(rewards, stack)
				       : narrow_well_worth(rewards, stack));
}
