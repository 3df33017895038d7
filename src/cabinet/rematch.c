#include "cabinet/rematch.h"

/* A press that was meant for the page before must not answer this one. */
#define GUARD_TICKS 40

bool rematch_offer(struct games *games, int player)
{
	struct seat *seat = &games->seats[player];
	const struct live_match *live = &games->live[seat->live_index];
	const struct match *match = &live->match;
	bool opponent_waits = live->bot_well >= 0 || games->seats[1 - player].phase == SEAT_PLAYING;
	bool beaten = match->winner != player && match->gave_up == MATCH_NOBODY;

	if (!match->rules.versus || !opponent_waits || seat->result.cut_off ||
	    !(beaten || seat->result.timed_out))
		return false;
	seat_set_phase(seat, SEAT_REMATCH);
	return true;
}

void rematch_tick(struct games *games, struct records *records, int player, bool can_pay,
		  const struct tick_input *input, const struct tick_context *context)
{
	struct seat *seat = &games->seats[player];
	bool declined = false;

	/* Somebody who is feeding coins has made up their mind, and gets the whole count again. */
	if (context->effects->cues >> CUE_COIN & 1)
		seat->phase_ticks = min_int(seat->phase_ticks, GUARD_TICKS);
	if (seat->phase_ticks++ % TICKS_PER_SECOND == 0)
		effects_cue(context->effects, CUE_CONTINUE);
	for (int i = 0; i < input->count && seat->phase_ticks > GUARD_TICKS; i++) {
		enum button button = input->edges[i].button;

		if (!input->edges[i].down)
			continue;
		if (button == BUTTON_START && can_pay) {
			games_begin_rematch(games, records, player, context);
			return;
		}
		if (button == BUTTON_START)
			effects_cue(context->effects, CUE_REFUSE);
		else
			declined |= button_confirms(button);
	}
	if (declined || seat->phase_ticks >= REMATCH_TICKS)
		games_leave(games, player);
}
