#include "engine/shift.h"

/* The tick of the press does not count towards the delay. */
#define CHARGE_AT_PRESS (-1)

int shift_follow(struct hand *hand, const struct button_change *edge)
{
	if (edge->button != BUTTON_LEFT && edge->button != BUTTON_RIGHT)
		return 0;

	int direction = edge->button == BUTTON_LEFT ? -1 : 1;
	unsigned opposite = BUTTON_BIT(direction < 0 ? BUTTON_RIGHT : BUTTON_LEFT);

	if (edge->down) {
		hand->shift_direction = direction;
		hand->shift_charge = CHARGE_AT_PRESS;
		return direction;
	}
	if (hand->shift_direction == direction) {
		hand->shift_direction = edge->held & opposite ? -direction : 0;
		hand->shift_charge = CHARGE_AT_PRESS;
	}
	return 0;
}

void shift_charge(const struct game *game, struct hand *hand, bool charging)
{
	if (hand->shift_direction == 0)
		return;
	hand->shift_charge += hand->shift_charge < 0 || charging;
	hand->shift_charge = min_int(hand->shift_charge, game_delays(game).das);
}

void shift_repeat(struct game *game, struct hand *hand,
		  bool (*shift)(struct game *game, struct hand *hand, int direction))
{
	while (hand->shift_direction != 0 && hand->shift_charge >= game_delays(game).das &&
	       hand_can_move(game, hand) && shift(game, hand, hand->shift_direction))
		hand->shift_charge -= game->rules.arr;
}
