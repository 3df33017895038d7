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

void garbage_attack(struct game *game, int rows)
{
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

	if (rows == 0)
		return;
	if (garbage->count < GARBAGE_ATTACKS_MAX)
		garbage->attacks[garbage->count++] =
			(struct attack){ .hole = random_below(&garbage->random,
							      game->rules.width) };
	garbage->attacks[garbage->count - 1].rows += rows;
	game->garbage_waiting += rows;
	report(game, EVENT_GARBAGE_RECEIVED, game->garbage_waiting);
}

bool garbage_rise(struct game *game)
{
	int rows = min_int(game->garbage_waiting, RISE_MAX);

	if (rows == 0)
		return true;

	bool fits = field_stack_height(&game->board.field) + rows <= game->rules.height;

	for (int i = 0; i < rows; i++)
		board_add_garbage(&game->board, take_oldest_row(game));
	report(game, EVENT_GARBAGE_RISEN, rows);
	return fits;
}
