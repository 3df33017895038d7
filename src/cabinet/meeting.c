#include "cabinet/meeting.h"

#define TICKS_AFTER_A_CHANGE SECONDS(4)

void meeting_begin(struct meeting *meeting, const struct open_game *open, const struct match *last,
		   bool last_had_bot)
{
	bool has_bot = open->bot_strength > 0;
	struct meeting next = {
		.length = has_bot ? LADDER_TICKS : HANDICAP_TICKS,
		.climbed = has_bot && last && last_had_bot && last->winner != MATCH_NOBODY &&
			   open_game_seats(open, last->winner),
		.rematch = !has_bot && last && !last_had_bot,
	};

	for (int player = 0; player < PLAYER_COUNT && next.rematch; player++)
		next.wins[player] = meeting->wins[player] + (last->winner == player);
	*meeting = next;
}

static void change_handicap(struct meeting *meeting, struct match *match, int player, int step,
			    struct effects *effects)
{
	struct rules rules = match->rules;
	int handicap = rules.handicap[player] + step;

	if (handicap < HANDICAP_MIN || handicap > HANDICAP_MAX)
		return;
	rules.handicap[player] = (int8_t)handicap;
	match_start(match, &rules, match->seed);
	/* Nobody is held to terms that changed after they agreed. */
	meeting->ready[0] = meeting->ready[1] = false;
	meeting->length = clamp_int(meeting->ticks + TICKS_AFTER_A_CHANGE, meeting->length,
				    MEETING_TICKS_MAX);
	effects_cue(effects, CUE_MOVE);
}

static void press(struct meeting *meeting, struct match *match, int player, enum button button,
		  bool has_handicap, struct effects *effects)
{
	if (has_handicap && (button == BUTTON_UP || button == BUTTON_DOWN)) {
		change_handicap(meeting, match, player, button == BUTTON_UP ? 1 : -1, effects);
	} else if (button_confirms(button) && !meeting->ready[player]) {
		meeting->ready[player] = true;
		effects_cue(effects, CUE_CONFIRM);
	}
}

bool meeting_tick(struct meeting *meeting, struct match *match, const struct open_game *open,
		  const struct panel_frame *frame, struct effects *effects)
{
	bool all_ready = true;

	if (++meeting->ticks == LADDER_STEP_TICKS && meeting->climbed)
		effects_cue(effects, CUE_LADDER_STEP);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		const struct tick_input *input = &frame->players[player];

		if (!open_game_seats(open, player) || meeting->ticks <= MEETING_GUARD_TICKS)
			continue;
		for (int i = 0; i < input->count; i++)
			if (input->edges[i].down)
				press(meeting, match, player, input->edges[i].button,
				      open->bot_strength == 0, effects);
	}
	for (int player = 0; player < PLAYER_COUNT; player++)
		all_ready &= meeting->ready[player] || !open_game_seats(open, player);
	return !all_ready && meeting->ticks < meeting->length;
}
