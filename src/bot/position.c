#include "bot/position.h"

#include "base/util.h"
#include "engine/modern.h"

#define COMBO_MAX 20

struct position position_of(const struct game *game, const struct hand *hand, uint8_t dig_cell)
{
	int goal_lines = game->rules.goal.lines;
	struct position position = {
		.stack = stack_of_board(&game->board, dig_cell),
		.lines_left = (int16_t)(goal_lines > 0 ? goal_lines - game->lines : INT16_MAX),
		.hold = (int8_t)hand->hold,
		.combo = (int8_t)min_int(game->combo, COMBO_MAX),
		.waiting = (int8_t)min_int(game->garbage_waiting, game->rules.visible_rows),
		.back_to_back = game->back_to_back,
	};

	if (game->phase == GAME_LINE_CLEAR)
		stack_remove_rows(&position.stack, game->clear.rows);
	return position;
}

static bool locks_out(const struct rules *rules, const struct shape *shape, int y)
{
	if (y - shape->top < rules->visible_rows)
		return false;
	if (ruleset_of(rules)->locks_above)
		return y - shape->bottom >= rules->visible_rows;
	return y - shape->top >= rules->height;
}

static void clear_rows(struct position *position, const struct rules *rules,
		       const struct placement *placement, uint64_t rows, struct outcome *outcome)
{
	const struct shape *shape = piece_shape(rules, placement->piece);

	for (int row = shape->top; row <= shape->bottom; row++)
		if (rows >> (placement->piece.y - row) & 1)
			outcome->eroded += count_bits(shape->rows[row]);
	outcome->lines = count_bits(rows);
	outcome->dug_rows = count_bits(rows & position->stack.dig_rows);
	stack_remove_rows(&position->stack, rows);
	position->combo = (int8_t)min_int(position->combo + 1, COMBO_MAX);
	if (position->lines_left != INT16_MAX)
		position->lines_left = (int16_t)(position->lines_left - outcome->lines);
	if (!ruleset_of(rules)->spins)
		return;

	bool difficult = modern_is_difficult(outcome->lines, placement->spin);

	outcome->back_to_back = difficult && position->back_to_back;
	outcome->perfect = position->stack.height + position->risen == 0;
	position->back_to_back = difficult;

	int attack = modern_attack((struct modern_clear){ outcome->lines, placement->spin,
							  position->combo, outcome->back_to_back,
							  outcome->perfect });

	position->waiting = (int8_t)max_int(position->waiting - attack, 0);
}

bool position_play(struct position *position, const struct rules *rules,
		   const struct placement *placement, struct outcome *outcome)
{
	const struct shape *shape = piece_shape(rules, placement->piece);

	if (locks_out(rules, shape, placement->piece.y))
		return false;

	uint64_t rows = stack_add(&position->stack, shape, placement->piece);

	*outcome = (struct outcome){ 0 };
	if (rows != 0) {
		clear_rows(position, rules, placement, rows, outcome);
	} else {
		position->combo = -1;
		position->risen = (int8_t)(position->risen + position->waiting);
		position->waiting = 0;
	}
	return position->stack.height <= rules->height - rules->danger_rows;
}

uint64_t position_hash(const struct position *position)
{
	const int8_t numbers[] = { position->hold, position->combo, position->waiting,
				   position->risen };
	uint64_t hash = position->back_to_back;

	for (size_t i = 0; i < ARRAY_LENGTH(numbers); i++)
		hash = hash << 8 | (uint8_t)numbers[i];
	for (int x = 0; x < position->stack.width; x++)
		hash = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) +
		       position->stack.columns[x];
	return hash;
}
