#include "engine/garbage.h"

#include <string.h>

#include "base/util.h"
#include "engine/play.h"

#define RISE_MAX 10

static void report(struct game *game, enum game_event_type type, int rows)
{
	if (rows > 0)
		play_event(game, (struct game_event){ .type = type, .amount = rows });
}

static void add_floor_row(struct game *game)
{
	struct garbage *garbage = &game->garbage;
	int width = game->rules.width;

	garbage->floor_gap += 1 + random_below(&garbage->floor_random, width - 1);
	garbage->floor_gap %= width;
	board_add_garbage(&game->board, garbage->floor_gap);
}

void garbage_lay_start(struct game *game)
{
	const struct start_board *start = &game->rules.start;

	for (int y = 0; y < start->drawn_rows; y++)
		for (int x = 0; x < game->rules.width; x++)
			board_set(&game->board, x, y, start->cells[y][x]);
	game->garbage.floor_gap = random_below(&game->garbage.floor_random, game->rules.width);
	for (int y = 0; y < start->garbage_rows; y++)
		add_floor_row(game);
}

static bool is_blocked(const struct game *game, const struct hand *hand)
{
	struct field scratch;

	return hand->in_play &&
	       !piece_fits(&game->rules, play_obstacles(game, hand, &scratch), hand->piece);
}

/* The stack lifts the pieces that it meets, and they lift each other. False if there is no room. */
static bool lift_pieces(struct game *game)
{
	struct hand *hands = game->hands;
	bool lifted[HANDS_MAX];

	for (int i = 0; i < HANDS_MAX; i++) {
		lifted[i] = hands[i].in_play &&
			    !piece_fits(&game->rules, &game->board.field, hands[i].piece);
		hands[i].piece.y += lifted[i];
	}
	for (int i = 0; i < HANDS_MAX; i++)
		hands[i].piece.y += !lifted[i] && is_blocked(game, &hands[i]);
	return !is_blocked(game, &hands[0]) && !is_blocked(game, &hands[1]);
}

void garbage_tick_floor(struct game *game)
{
	if (++game->garbage.rise_elapsed < game->rules.rise_ticks)
		return;

	bool fits = field_stack_height(&game->board.field) <
		    game->rules.height - game->rules.danger_rows;

	game->garbage.rise_elapsed = 0;
	add_floor_row(game);
	board_remove_rows(&game->board, UINT64_C(1)
						<< game->rules.height); /* pushed out of the top */
	report(game, EVENT_GARBAGE_RISEN, 1);
	if (!fits || !lift_pieces(game))
		game_end(game, END_TOPPED_OUT);
}

/* Returns the row's hole. */
static int take_oldest_row(struct game *game)
{
	struct garbage *garbage = &game->garbage;
	int hole = garbage->attacks[0].hole;

	game->garbage_waiting--;
	if (--garbage->attacks[0].rows == 0) {
		garbage->count--;
		memmove(garbage->attacks, garbage->attacks + 1,
			(size_t)garbage->count * sizeof(garbage->attacks[0]));
	}
	return hole;
}

/* Parts of a row add up, so that a handicap is exact over a round however small the attacks. */
static int apply_handicap(struct garbage *garbage, int rows)
{
	int hundredths = garbage->part_row + rows * handicap_percent(garbage->handicap);

	garbage->part_row = hundredths % 100;
	return hundredths / 100;
}

void garbage_attack(struct game *game, int rows)
{
	rows = apply_handicap(&game->garbage, rows + game->garbage.punch * game->clear.count);

	int canceled = min_int(rows, game->garbage_waiting);

	for (int i = 0; i < canceled; i++)
		take_oldest_row(game);
	game->garbage.outgoing += rows - canceled;
	game->garbage_sent += rows - canceled;
	report(game, EVENT_GARBAGE_CANCELED, canceled);
	report(game, EVENT_GARBAGE_SENT, rows - canceled);
}

void garbage_receive(struct game *game, int rows)
{
	struct garbage *garbage = &game->garbage;
	int flight = game->rules.version >= 2 ? ATTACK_FLIGHT_TICKS : 0;

	if (rows == 0)
		return;
	if (garbage->count < GARBAGE_ATTACKS_MAX)
		garbage->attacks[garbage->count++] = (struct attack){
			.hole = random_below(&garbage->random, game->rules.width),
			.lands_at = game->ticks + flight,
		};
	garbage->attacks[garbage->count - 1].rows += rows;
	game->garbage_waiting += rows;
	report(game, EVENT_GARBAGE_RECEIVED, game->garbage_waiting);
}

int garbage_landed(const struct game *game)
{
	const struct garbage *garbage = &game->garbage;
	int rows = game->garbage_waiting;

	for (int i = 0; i < garbage->count; i++)
		if (garbage->attacks[i].lands_at > game->ticks)
			rows -= garbage->attacks[i].rows;
	return rows;
}

int garbage_due(const struct game *game)
{
	return min_int(garbage_landed(game), RISE_MAX);
}

bool garbage_rise(struct game *game)
{
	int rows = garbage_due(game);

	if (rows == 0)
		return true;

	bool fits = field_stack_height(&game->board.field) + rows <= game->rules.height;

	for (int i = 0; i < rows; i++)
		board_add_garbage(&game->board, take_oldest_row(game));
	report(game, EVENT_GARBAGE_RISEN, rows);
	return fits;
}
