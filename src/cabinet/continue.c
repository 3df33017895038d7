#include "cabinet/continue.h"

/* The player is still hammering the buttons when a game ends. */
#define START_GUARD_TICKS 30
#define BUTTON_GUARD_TICKS SECONDS(2)

/* As on any cabinet, a button takes a second off the count. */
static void hurry(struct seat *seat)
{
	seat->phase_ticks += TICKS_PER_SECOND - seat->phase_ticks % TICKS_PER_SECOND;
}

void continue_tick(struct games *games, struct records *records, int player, bool can_pay,
		   const struct tick_input *input, const struct tick_context *context)
{
	struct seat *seat = &games->seats[player];

	/* Somebody who is feeding coins has made up their mind, and gets the count again. */
	if (context->effects->cues >> CUE_COIN & 1)
		seat->phase_ticks = min_int(seat->phase_ticks, START_GUARD_TICKS);
	if (seat->phase_ticks++ % TICKS_PER_SECOND == 0)
		effects_cue(context->effects, CUE_CONTINUE);
	for (int i = 0; i < input->count && seat->phase_ticks > START_GUARD_TICKS; i++) {
		enum button button = input->edges[i].button;

		if (!input->edges[i].down)
			continue;
		if (button == BUTTON_START && can_pay) {
			games_continue(games, records, player, context);
			return;
		}
		if (button == BUTTON_START)
			effects_cue(context->effects, CUE_REFUSE);
		else if (button_confirms(button) && seat->phase_ticks > BUTTON_GUARD_TICKS)
			hurry(seat);
	}
	if (continue_ticks_left(seat) <= 0 || !context->settings->game.continues)
		games_decline(games, records, player);
}
