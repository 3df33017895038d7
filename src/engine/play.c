#include "engine/play.h"

#include <string.h>

#include "base/hash.h"
#include "base/util.h"

void play_event(struct game *game, struct game_event event)
{
	bool minor = event.type == EVENT_MOVE || event.type == EVENT_TURN ||
		     event.type == EVENT_TURN_REFUSED || event.type == EVENT_SOFT_DROP;
	int room = minor ? GAME_EVENTS_MAX / 2 : GAME_EVENTS_MAX - (event.type != EVENT_OVER);

	if (game->event_count < room)
		game->events[game->event_count++] = event;
}

void play_piece_event(struct game *game, const struct hand *hand, struct game_event event)
{
	event.piece = hand->piece;
	event.hand = hand->index;
	play_event(game, event);
}

static void report_piece(struct game *game, const struct hand *hand, enum game_event_type type,
			 int amount)
{
	play_piece_event(game, hand, (struct game_event){ .type = type, .amount = amount });
}

/* The other hand's piece, or NULL if there is none in the well. */
static const struct piece *partner_piece(const struct game *game, const struct hand *hand)
{
	const struct hand *partner = &game->hands[1 - hand->index];

	return partner->in_play ? &partner->piece : NULL;
}

const struct field *play_obstacles(const struct game *game, const struct hand *hand,
				   struct field *scratch)
{
	const struct piece *partner = partner_piece(game, hand);

	if (!partner)
		return &game->board.field;
	*scratch = game->board.field;

	const struct shape *shape = piece_shape(&game->rules, *partner);

	for (int row = shape->top; row <= shape->bottom; row++)
		scratch->rows[partner->y - row] |= shape_row_at(shape, row, partner->x);
	return scratch;
}

static bool pieces_overlap(const struct rules *rules, struct piece a, struct piece b)
{
	const struct shape *first = piece_shape(rules, a);
	const struct shape *second = piece_shape(rules, b);

	for (int row = first->top; row <= first->bottom; row++) {
		int level = row + b.y - a.y;

		if (level >= second->top && level <= second->bottom &&
		    (shape_row_at(first, row, a.x) & shape_row_at(second, level, b.x)))
			return true;
	}
	return false;
}

struct piece play_entry(const struct game *game, const struct hand *hand, int type)
{
	struct field scratch;

	return piece_entry(&game->rules, play_obstacles(game, hand, &scratch), hand->index, type);
}

static bool partner_blocks_entry(const struct game *game, const struct hand *hand, int type)
{
	const struct piece *partner = partner_piece(game, hand);

	return partner && pieces_overlap(&game->rules, play_entry(game, hand, type), *partner);
}

void play_add_score(struct game *game, int points)
{
	game->score = score_capped((int64_t)game->score + points);
}

void play_raise_level(struct game *game, int level)
{
	if (level <= game->level)
		return;
	game->level = level;
	play_event(game, (struct game_event){ .type = EVENT_LEVEL_UP, .amount = level });
}

int play_take_next(struct game *game, struct hand *hand)
{
	int last = max_int(game->rules.previews, 1) - 1;
	int type = (int)hand->next[0];

	memmove(hand->next, hand->next + 1, (size_t)last);
	hand->next[last] = (int8_t)ruleset_of(&game->rules)->deal(&hand->dealer, game);
	return type;
}

void play_place(struct game *game, struct hand *hand, struct piece piece)
{
	hand->piece = piece;
	hand->in_play = true;
	hand->fall = (struct fall){ .lowest_row = BOARD_ROWS_MAX };
	report_piece(game, hand, EVENT_SPAWN, piece.rotation == 3 ? -1 : piece.rotation);
}

void play_enter_turned(struct game *game, struct hand *hand, int type, int direction)
{
	const struct rules *rules = &game->rules;
	bool may_overlap = ruleset_of(rules)->may_overlap && !rules->pieces[type].drawn;
	struct piece piece = play_entry(game, hand, type);
	struct field scratch;

	turn_in_place(rules, play_obstacles(game, hand, &scratch), &piece, direction);
	play_place(game, hand, piece);
	if (!may_overlap && !piece_fits(rules, &game->board.field, hand->piece))
		game_end(game, END_TOPPED_OUT);
}

void play_enter(struct game *game, struct hand *hand, int type)
{
	play_enter_turned(game, hand, type, 0);
}

void play_enter_next(struct game *game, struct hand *hand)
{
	if (!partner_blocks_entry(game, hand, (int)hand->next[0]))
		play_enter(game, hand, play_take_next(game, hand));
}

bool play_resting(const struct game *game, const struct hand *hand)
{
	const struct rules *rules = &game->rules;
	const struct piece *partner = partner_piece(game, hand);
	struct piece lower = piece_moved(hand->piece, 0, -1);

	if (!piece_fits(rules, &game->board.field, lower))
		return true;
	return partner && pieces_overlap(rules, lower, *partner) &&
	       pieces_overlap(rules, hand->piece, piece_moved(*partner, 0, -1));
}

bool play_shift(struct game *game, struct hand *hand, int direction)
{
	struct piece moved = piece_moved(hand->piece, direction, 0);
	struct field scratch;

	if (!piece_fits(&game->rules, play_obstacles(game, hand, &scratch), moved))
		return false;
	hand->piece = moved;
	hand->fall.turn_test = 0;
	report_piece(game, hand, EVENT_MOVE, direction);
	return true;
}

bool play_turn(struct game *game, struct hand *hand, int direction)
{
	const struct rules *rules = &game->rules;
	struct field scratch;
	int test = ruleset_of(rules)->turn(rules, play_obstacles(game, hand, &scratch),
					   &hand->piece, direction);

	if (test == 0) {
		report_piece(game, hand, EVENT_TURN_REFUSED, 0);
		return false;
	}
	hand->fall.turn_test = test;
	report_piece(game, hand, EVENT_TURN, rules->up_turns ? 1 : direction);
	return true;
}

int play_swap(struct game *game, struct hand *hand)
{
	int incoming = hand->hold == PIECE_NONE ? (int)hand->next[0] : hand->hold;

	if (!game->rules.hold || hand->hold_used || partner_blocks_entry(game, hand, incoming))
		return PIECE_NONE;
	if (hand->hold == PIECE_NONE)
		play_take_next(game, hand);
	report_piece(game, hand, EVENT_HOLD, 0);
	hand->hold = (int)hand->piece.type;
	hand->hold_used = true;
	return incoming;
}

bool play_hold(struct game *game, struct hand *hand)
{
	int incoming = play_swap(game, hand);

	if (incoming != PIECE_NONE)
		play_enter(game, hand, incoming);
	return incoming != PIECE_NONE;
}

int play_fall_distance(const struct game *game, const struct hand *hand, int limit)
{
	struct field scratch;

	return piece_fall_distance(&game->rules, play_obstacles(game, hand, &scratch), hand->piece,
				   limit);
}

int play_fall(struct game *game, struct hand *hand, int rows)
{
	rows = play_fall_distance(game, hand, rows);
	if (rows > 0) {
		hand->piece.y -= rows;
		hand->fall.turn_test = 0;
	}
	return rows;
}

int play_soft_drop(struct game *game, struct hand *hand, int rows)
{
	rows = play_fall(game, hand, rows);
	if (rows > 0) {
		play_add_score(game, rows * ruleset_of(&game->rules)->soft_drop_points);
		report_piece(game, hand, EVENT_SOFT_DROP, rows);
	}
	return rows;
}

void play_hard_drop(struct game *game, struct hand *hand)
{
	const struct ruleset *ruleset = ruleset_of(&game->rules);
	int rows = play_fall(game, hand, BOARD_ROWS_MAX);

	play_add_score(game, rows * ruleset->hard_drop_points);
	report_piece(game, hand, EVENT_HARD_DROP, rows);
	if (play_resting(game, hand))
		ruleset->lock(game, hand);
}

void play_stamp(struct game *game, struct hand *hand, enum spin spin)
{
	struct piece piece = hand->piece;
	struct cell cells[PIECE_CELLS_MAX];
	int count = piece_cells(&game->rules, piece, cells);

	for (int i = 0; i < count; i++) {
		if (cells[i].y < game->rules.height)
			board_set(&game->board, cells[i].x, cells[i].y, (uint8_t)(piece.type + 1));
		game->lock_hash = hash_byte(game->lock_hash, (uint8_t)cells[i].x);
		game->lock_hash = hash_byte(game->lock_hash, (uint8_t)cells[i].y);
	}
	game->lock_hash = hash_number(game->lock_hash, (uint64_t)game->ticks);
	game->pieces++;
	hand->in_play = hand->hold_used = false;
	hand->entry_elapsed = hand->entry_length = 0;
	play_piece_event(game, hand, (struct game_event){ .type = EVENT_LOCK, .spin = spin });
}

int play_find_clear(struct game *game)
{
	uint64_t rows = field_full_rows(&game->board.field);

	if (rows == 0) {
		game->combo = -1;
		return 0;
	}
	game->clear = (struct clear){ rows, __builtin_popcountll(rows) };
	game->combo++;
	game->lines += game->clear.count;
	return game->clear.count;
}

bool play_clear_is_perfect(const struct game *game)
{
	for (int y = 0; y < game->rules.height; y++)
		if (game->board.field.rows[y] != 0 && !(game->clear.rows >> y & 1))
			return false;
	return true;
}

void play_score_clear(struct game *game, struct hand *hand, struct game_event event)
{
	event.type = EVENT_CLEAR;
	event.rows = game->clear.rows;
	event.amount = game->clear.count;
	event.combo = game->combo;
	event.perfect = play_clear_is_perfect(game);
	play_add_score(game, event.points);
	stats_note_clear(&game->stats, &event);
	play_piece_event(game, hand, event);
}

/* A piece in play comes down with the rows around it. */
static void follow_collapse(struct game *game, struct hand *hand)
{
	int bottom = hand->piece.y - piece_shape(&game->rules, hand->piece)->bottom;

	hand->piece.y -= __builtin_popcountll(game->clear.rows & ((UINT64_C(1) << bottom) - 1));
	/* An owner's piece with a gap may straddle the cleared row, and is lost if crushed. */
	if (!piece_fits(&game->rules, &game->board.field, hand->piece))
		hand->in_play = false;
}

void play_collapse(struct game *game)
{
	board_remove_rows(&game->board, game->clear.rows);
	game->phase = GAME_RUNNING;
	for (int i = 0; i < game->rules.hands; i++)
		if (game->hands[i].in_play)
			follow_collapse(game, &game->hands[i]);
	play_event(game, (struct game_event){ .type = EVENT_COLLAPSE,
					      .rows = game->clear.rows,
					      .amount = game->clear.count });
}

static void note_progress(struct game *game, int progress)
{
	if (progress <= game->stats.progress)
		return;
	game->stats.progress = progress;
	game->stats.progress_ticks = game->ticks;
}

bool play_check_goal(struct game *game)
{
	const struct goal *goal = &game->rules.goal;
	int rows_left = game_goal_rows(game);
	bool reached = (goal->lines > 0 && game->lines >= goal->lines) ||
		       (goal->cell != CELL_EMPTY && rows_left == 0);

	note_progress(game, goal->lines > 0 ? min_int(game->lines, goal->lines)
					    : game->start_goal_rows - rows_left);
	if (reached)
		game_end(game, END_GOAL);
	return reached;
}

void play_start_delay(struct game *game, struct hand *hand, int clear_ticks, int entry_ticks)
{
	hand->entry_length = entry_ticks;
	if (clear_ticks == 0)
		return;
	game->phase = GAME_LINE_CLEAR;
	game->clear.length = clear_ticks;
}

bool play_entry_due(struct game *game, struct hand *hand)
{
	return !hand->in_play && game->phase == GAME_RUNNING &&
	       ++hand->entry_elapsed >= hand->entry_length &&
	       !partner_blocks_entry(game, hand, (int)hand->next[0]);
}
