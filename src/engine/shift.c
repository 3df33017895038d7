#include "engine/shift.h"

/* The tick of the press does not count towards the delay. */
#define CHARGE_AT_PRESS (-1)

int shift_follow(struct game *game, const struct frame_edge *edge)
{
	if (edge->button != BUTTON_LEFT && edge->button != BUTTON_RIGHT)
		return 0;

	int direction = edge->button == BUTTON_LEFT ? -1 : 1;
	unsigned opposite = BUTTON_BIT(direction < 0 ? BUTTON_RIGHT : BUTTON_LEFT);

	if (edge->down) {
		game->shift_direction = direction;
		game->shift_charge = CHARGE_AT_PRESS;
		return direction;
	}
	if (game->shift_direction == direction) {
		game->shift_direction = edge->held & opposite ? -direction : 0;
		game->shift_charge = CHARGE_AT_PRESS;
	}
	return 0;
}

void shift_charge(struct game *game, bool charging)
{
	if (game->shift_direction == 0)
		return;
	if (game->shift_charge < 0 || (charging && game->shift_charge < game->rules.das))
		game->shift_charge++;
}

void shift_repeat(struct game *game, bool (*shift)(struct game *game, int direction))
{
	while (game->shift_direction != 0 && game->shift_charge >= game->rules.das &&
	       game_has_piece(game) && shift(game, game->shift_direction))
		game->shift_charge -= game->rules.arr;
}
