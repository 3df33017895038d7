#include "engine/position.h"

#include <string.h>

#include "engine/play.h"

static bool set_row(struct game *game, int y, const char *text, struct cause *cause)
{
	int width = game->rules.width;

	if (!text || strlen(text) != (size_t)width)
		return cause_set(cause, "each row of the board must have %d cells", width);
	for (int x = 0; x < width; x++)
		if (text[x] != '.')
			board_set(&game->board, x, y, CELL_GARBAGE);
	if (game->board.field.rows[y] == field_full_row(&game->board.field))
		return cause_set(cause, "the board has a row that is already full");
	return true;
}

static bool set_board(struct game *game, const struct position *position, struct cause *cause)
{
	if (position->board_rows > game->rules.height)
		return cause_set(cause, "the board has %d rows, but the well has %d",
				 position->board_rows, game->rules.height);
	for (int i = 0; i < position->board_rows; i++)
		if (!set_row(game, position->board_rows - 1 - i, position->board[i], cause))
			return false;
	return true;
}

static bool has_cell(const struct cell *cells, int count, struct cell cell)
{
	for (int i = 0; i < count; i++)
		if (cells[i].x == cell.x && cells[i].y == cell.y)
			return true;
	return false;
}

/* Moves `piece` onto the start cells, if they are its shape in its present rotation. */
static bool match_start_cells(const struct rules *rules, const struct position *position,
			      struct piece *piece)
{
	const struct shape *shape = piece_shape(rules, *piece);
	struct cell cells[PIECE_CELLS_MAX];
	int left = BOARD_WIDTH_MAX;
	int top = 0;

	for (int i = 0; i < position->start_cell_count; i++) {
		left = min_int(left, position->start_cells[i].x);
		top = max_int(top, position->start_cells[i].y);
	}
	piece->x = left - shape->left;
	piece->y = top + shape->top;

	int count = piece_cells(rules, *piece, cells);

	for (int i = 0; i < count; i++)
		if (!has_cell(position->start_cells, position->start_cell_count, cells[i]))
			return false;
	return count == position->start_cell_count;
}

static bool find_start(const struct game *game, const struct position *position,
		       struct piece *piece, struct cause *cause)
{
	static const char *const names[ROTATION_COUNT] = { "0", "R", "2", "L" };
	const char *wanted = position->start_rotation;
	bool known = false;

	for (int i = 0; i < position->start_cell_count; i++) {
		struct cell cell = position->start_cells[i];

		if (cell.y >= game->rules.height + PIECE_SIZE_MAX ||
		    field_filled(&game->board.field, cell.x, cell.y))
			return cause_set(cause, "start cell (%d,%d) is filled or outside the well",
					 cell.x, cell.y);
	}
	for (piece->rotation = 0; piece->rotation < ROTATION_COUNT; piece->rotation++) {
		if (wanted && strcmp(wanted, names[piece->rotation]) != 0)
			continue;
		known = true;
		if (match_start_cells(&game->rules, position, piece))
			return true;
	}
	if (!known)
		return cause_set(cause, "the rotation must be 0, R, 2 or L");
	return cause_set(cause, "the start cells are not piece %s%s%s", position->piece,
			 wanted ? " in rotation " : "", wanted ? wanted : "");
}

static bool set_piece(struct game *game, const struct position *position, struct cause *cause)
{
	int type = position->piece ? rules_find_piece(&game->rules, position->piece) : PIECE_NONE;

	if (type == PIECE_NONE)
		return cause_set(cause, "the piece must be one of I, J, L, O, S, T, Z");
	if (!position->start_cells) {
		play_enter(game, game->hands, type);
		return game->hands[0].in_play ||
		       cause_set(cause, "the piece cannot enter: the stack is in its way");
	}

	struct piece piece = { .type = (int8_t)type };

	if (!find_start(game, position, &piece, cause))
		return false;
	play_place(game, game->hands, piece);
	return true;
}

static bool apply_move(struct game *game, const char *move)
{
	if (strcmp(move, "left") == 0)
		play_shift(game, game->hands, -1);
	else if (strcmp(move, "right") == 0)
		play_shift(game, game->hands, 1);
	else if (strcmp(move, "cw") == 0)
		play_turn(game, game->hands, 1);
	else if (strcmp(move, "ccw") == 0)
		play_turn(game, game->hands, -1);
	else if (strcmp(move, "down") == 0)
		play_soft_drop(game, game->hands, 1);
	else if (strcmp(move, "sonic") == 0)
		play_soft_drop(game, game->hands, BOARD_ROWS_MAX);
	else if (strcmp(move, "hard") == 0)
		play_hard_drop(game, game->hands);
	else
		return false;
	return true;
}

static void read_result(const struct game *game, struct position_result *result)
{
	struct piece piece = game->hands[0].piece;

	*result = (struct position_result){ .lines = game->lines, .score = game->score };
	for (int i = 0; i < game->event_count; i++) {
		if (game->events[i].type == EVENT_LOCK) {
			piece = game->events[i].piece;
			result->spin = game->events[i].spin;
		}
	}
	result->cell_count = piece_cells(&game->rules, piece, result->cells);
}

bool position_simulate(const struct position *position, struct position_result *result,
		       struct cause *cause)
{
	struct rules rules;
	struct game game;

	if (!position->rules || !rules_from_base(&rules, position->rules))
		return cause_set(
			cause,
			"the rules must be original, brick, modern, master, classic or overdrive");
	game_start(&game, &rules, 0);
	if (!set_board(&game, position, cause) || !set_piece(&game, position, cause))
		return false;
	for (int i = 0; i < position->move_count; i++) {
		if (game.pieces > 0)
			return cause_set(cause, "move %d comes after the piece has locked", i + 1);
		game.event_count = 0;
		if (!position->moves[i] || !apply_move(&game, position->moves[i]))
			return cause_set(
				cause, "move %d must be left, right, down, cw, ccw, sonic or hard",
				i + 1);
	}
	read_result(&game, result);
	return true;
}
