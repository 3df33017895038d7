#include "cabinet/seat.h"

#include <string.h>

/* The player is still hammering the buttons when a game ends. */
#define START_GUARD_TICKS SECONDS(1)
#define BUTTON_GUARD_TICKS SECONDS(3)

#define FIRST_LETTERS "AAA"

void seat_set_phase(struct seat *seat, enum seat_phase phase)
{
	seat->phase = phase;
	seat->phase_ticks = 0;
	seat->keeps_side = false;
	seat->give_up_ticks = seat->start_held_ticks = 0;
}

/* Only a press made during play counts, so a stuck switch never ends a game. */
bool seat_gives_up(struct seat *seat, int player, const struct cabinet_input *input,
		   struct effects *effects)
{
	const struct tick_input *edges = &input->panel.players[player];
	bool held = input->panel.held >> control_of(player, BUTTON_START) & 1;

	seat->start_held_ticks = held && seat->start_held_ticks ? seat->start_held_ticks + 1 : 0;
	for (int i = 0; i < edges->count; i++) {
		if (!edges->edges[i].down || edges->edges[i].button != BUTTON_START)
			continue;
		seat->start_held_ticks = held;
		if (!input->scripted[player])
			continue;
		if (seat->give_up_ticks > 0)
			return true;
		seat->give_up_ticks = GIVE_UP_TICKS;
		effects_cue(effects, CUE_GIVE_UP);
	}
	if (seat->start_held_ticks == GIVE_UP_TAP_TICKS && seat->give_up_ticks == 0)
		effects_cue(effects, CUE_GIVE_UP);
	return seat->start_held_ticks >= GIVE_UP_TICKS;
}

void seats_follow_plugs(struct seat seats[PLAYER_COUNT], const struct panel_frame *frame)
{
	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct seat *seat = &seats[player];

		if (frame->unplugged[player] && !frame->returned[player])
			seat->unplugged = seat->phase != SEAT_EMPTY;
		else if (frame->returned[player] || tick_input_any_press(&frame->players[player]))
			seat->unplugged = false;
	}
}

char initials_next_letter(char letter, int step)
{
	static const char alphabet[] = INITIALS_ALPHABET;
	const char *found = strchr(alphabet, letter);

	return alphabet[wrap_int((found ? (int)(found - alphabet) : 0) + step,
				 sizeof(alphabet) - 1)];
}

static bool submit(struct initials *initials, const struct tick_context *context)
{
	bool blocked = settings_blocks_initials(context->settings, initials->letters);

	if (blocked) {
		initials->cursor = 0;
		initials->refused_at = context->tick;
	}
	effects_cue(context->effects, blocked ? CUE_REFUSE : CUE_CONFIRM);
	return !blocked;
}

/* The stick goes round the recent initials and back to the letters that it began with. */
static void pick_recent(struct initials *initials, int step)
{
	initials->picked = wrap_int(initials->picked + step, initials->recent.count + 1);
	COPY_TEXT(initials->letters,
		  initials->picked ? initials->recent.list[initials->picked - 1] : FIRST_LETTERS);
}

/* Returns whether the initials were accepted. */
static bool press(struct initials *initials, enum button button, const struct tick_context *context)
{
	char *letter = &initials->letters[initials->cursor];
	bool on_last = initials->cursor == INITIALS_LENGTH - 1;

	initials->touched = true;
	if (button == BUTTON_START || (button_confirms(button) && (on_last || initials->picked)))
		return submit(initials, context);
	if (button == BUTTON_UP || button == BUTTON_DOWN) {
		*letter = initials_next_letter(*letter, button == BUTTON_UP ? 1 : -1);
		initials->recent.count = initials->picked = 0;
	} else if (button == BUTTON_LEFT && initials->cursor == 0 && initials->recent.count > 0) {
		pick_recent(initials, 1);
	} else if (initials->picked) {
		pick_recent(initials, -1);
	} else if (button == BUTTON_LEFT || button == BUTTON_HOLD) {
		initials->cursor = max_int(initials->cursor - 1, 0);
	} else if (!on_last) {
		initials->cursor++;
	}
	effects_cue(context->effects, button_confirms(button) ? CUE_CONFIRM : CUE_MOVE);
	return false;
}

void seat_keep_result(struct seat *seat)
{
	struct unsigned_games *kept = &seat->unsigned_games;

	if (!result_has_place(&seat->result))
		return;
	if (kept->count == 0 || seat->result.score.score > kept->best.score.score)
		kept->best = seat->result;
	if (kept->count < (int)ARRAY_LENGTH(kept->games))
		kept->games[kept->count++] = seat->result.score.game;
}

static enum seat_event tick_initials(struct seat *seat, struct records *records,
				     const struct tick_input *input,
				     const struct tick_context *context)
{
	struct initials *initials = &seat->initials;
	struct history_row row = { .kind = ROW_INITIALS };
	bool accepted = false;

	for (int i = 0; i < input->count && !accepted; i++)
		accepted = input->edges[i].down && press(initials, input->edges[i].button, context);
	if (!accepted && seat->phase_ticks < INITIALS_TICKS)
		return SEAT_STAYS;
	COPY_TEXT(row.score.initials, initials->letters);
	if (!initials_are_given(initials, context->settings))
		seat->unsigned_games.count = 0;
	for (int i = 0; i < seat->unsigned_games.count; i++) {
		row.subject = seat->unsigned_games.games[i];
		records_add(records, row);
	}
	seat->unsigned_games.count = 0;
	return SEAT_SIGNED;
}

static enum seat_event tick_results(struct seat *seat, const struct tick_input *input,
				    const struct tick_context *context)
{
	bool start =
		seat->phase_ticks >= START_GUARD_TICKS && tick_input_pressed(input, BUTTON_START);
	bool done = start || seat->phase_ticks >= RESULTS_TICKS;

	for (int i = 0; i < input->count && seat->phase_ticks >= BUTTON_GUARD_TICKS; i++)
		done = done || (input->edges[i].down && button_confirms(input->edges[i].button));
	if (!done)
		return SEAT_STAYS;
	if (!seat_earned_initials(seat, context->settings))
		return start ? SEAT_PRESSED_START : SEAT_LEAVES;
	seat_keep_result(seat);
	seat->result = seat->unsigned_games.best;
	seat_set_phase(seat, SEAT_INITIALS);
	seat->initials = (struct initials){ .letters = FIRST_LETTERS, .recent = *context->recent };
	effects_cue(context->effects, seat->result.place.beats_par ? CUE_HIGH_SCORE : CUE_CONFIRM);
	return SEAT_STAYS;
}

enum seat_event seat_tick(struct seat *seat, struct records *records,
			  const struct tick_input *input, const struct tick_context *context)
{
	seat->phase_ticks++;
	if (seat->give_up_ticks > 0)
		seat->give_up_ticks--;
	if (seat->phase == SEAT_RESULTS)
		return tick_results(seat, input, context);
	return seat->phase == SEAT_INITIALS ? tick_initials(seat, records, input, context)
					    : SEAT_STAYS;
}
