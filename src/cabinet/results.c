#include "cabinet/cabinet.h"

/* The player is still hammering the buttons when a game ends. */
#define START_GUARD_TICKS SECONDS(1)
#define BUTTON_GUARD_TICKS SECONDS(3)

void results_tick(struct cabinet *cabinet, int player, const struct tick_input *input)
{
	struct seat *seat = &cabinet->seats[player];
	bool start =
		seat->phase_ticks >= START_GUARD_TICKS && tick_input_pressed(input, BUTTON_START);
	bool done = start || seat->phase_ticks >= RESULTS_TICKS;

	for (int i = 0; i < input->count && seat->phase_ticks >= BUTTON_GUARD_TICKS; i++)
		done = done || (input->edges[i].down && button_confirms(input->edges[i].button));
	if (!done)
		return;
	if (seat_earned_initials(seat)) {
		initials_begin(cabinet, player);
		return;
	}
	seat_leave(cabinet, player);
	if (start)
		seat_start(cabinet, player);
}
