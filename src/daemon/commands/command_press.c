/* Buttons through the socket. All clients together act as one more control panel. */
#include "base/spelling.h"
#include "daemon/commands/call.h"
#include "linux/clock.h"

/* The rest of the queue is kept for releases, which are never refused. */
#define PRESSES_QUEUED_MAX (PRESS_EDGES_MAX - CONTROL_COUNT)

/* The rest of a tick's edges are left for those that the cabinet adds. */
#define EDGES_PER_TICK_MAX (TICK_INPUT_MAX / 2)

/* Longer than any entry delay with its line clear. */
#define PIECE_WAIT_TICKS SECONDS(2)
#define DOWN_TAP_TICKS_MAX 4

static bool presses_full(const struct socket_presses *presses)
{
	return presses->queued - presses->delivered >= PRESSES_QUEUED_MAX;
}

/* A control is down while anyone holds it, so no client releases another's press. */
static void presses_set(struct socket_presses *presses, enum control control, bool down)
{
	presses->holders[control] += down ? 1 : -1;
	if (presses->holders[control] == (down ? 1 : 0))
		presses->edges[presses->queued++ % PRESS_EDGES_MAX] =
			(struct press_edge){ (int8_t)control, down };
}

static enum control read_control(const struct call *call, const char *name)
{
	enum control control = control_from_name(name);
	const char *names[CONTROL_COUNT + 1] = { 0 };
	struct cause cause;

	if (control != CONTROL_NONE)
		return control;
	for (int i = 0; i < CONTROL_COUNT; i++)
		names[i] = control_name((enum control)i);
	spelling_find(name, names, "button", &cause);
	caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
	return CONTROL_NONE;
}

static struct client_presses *presses_of(struct socket_presses *presses, struct caller caller)
{
	return &presses->clients[caller_slot(caller)];
}

void command_press(const struct call *call)
{
	struct client_presses *client = presses_of(&call->commands->presses, call->caller);

	for (int i = 0; i < call->argument_count; i++) {
		client->taps[i] = (int8_t)read_control(call, call->arguments[i]);
		if (client->taps[i] == CONTROL_NONE)
			return;
	}
	client->caller = call->caller;
	client->tap_count = call->argument_count;
	client->taps_done = 0;
}

static void hold(const struct call *call, bool down)
{
	struct socket_presses *presses = &call->commands->presses;
	struct client_presses *client = presses_of(presses, call->caller);
	enum control control = read_control(call, call->arguments[0]);

	if (control == CONTROL_NONE)
		return;
	if (down && presses_full(presses)) {
		caller_refuse(call->caller, REFUSAL_BUSY,
			      "too many presses are waiting for a tick");
		return;
	}
	if ((client->pushed >> control & 1) != down) {
		client->pushed ^= 1U << control;
		presses_set(presses, control, down);
		if (down && control_is_button(control))
			frame_note_press(call->parts->frame, call->parts->cabinet, clock_now_ns());
	}
	caller_reply(call->caller, NULL);
}

void command_push(const struct call *call)
{
	hold(call, true);
}

void command_release(const struct call *call)
{
	hold(call, false);
}

static void set_tap(struct socket_presses *presses, struct client_presses *client, bool down)
{
	enum control control = (enum control)client->taps[client->taps_done];

	presses_set(presses, control, down);
	presses->tapped ^= 1U << control;
	client->tap_down = down;
	client->ticks_waited = 0;
	client->taps_done += !down;
	client->awaited = presses->queued;
}

/* The well that this control steers, if its game is running. */
static bool find_well(const struct cabinet *cabinet, enum control control, struct shown_well *well)
{
	struct shown_wells shown;

	if (cabinet->screen != SCREEN_PLAY || !control_is_button(control) ||
	    control_button(control) == BUTTON_START)
		return false;
	shown_players_get(cabinet, &shown);
	for (int i = 0; i < shown.count; i++) {
		*well = shown.wells[i];
		if (well->seat && well->player == control_player(control))
			return well->phase == WELL_PLAYING;
	}
	return false;
}

static bool try_tap(struct socket_presses *presses, struct client_presses *client,
		    const struct cabinet *cabinet)
{
	enum control control = (enum control)client->taps[client->taps_done];
	struct shown_well well;

	if (find_well(cabinet, control, &well)) {
		if (!well_can_move(&well) && client->ticks_waited++ < PIECE_WAIT_TICKS)
			return false;
		client->pieces = well.game->pieces;
		client->piece = well_hand(&well)->piece;
	}
	if (presses->tapped >> control & 1 || presses_full(presses))
		return false;
	set_tap(presses, client, true);
	return true;
}

/* In Modern and Classic, one tick of Down is less than a row. */
static bool tap_must_last(struct client_presses *client, const struct cabinet *cabinet)
{
	enum control control = (enum control)client->taps[client->taps_done];
	struct shown_well well;

	return find_well(cabinet, control, &well) && control_button(control) == BUTTON_DOWN &&
	       well.game->pieces == client->pieces &&
	       well_hand(&well)->piece.y == client->piece.y &&
	       ++client->ticks_waited < DOWN_TAP_TICKS_MAX;
}

/* A tap is one tick down and one up. Taps of one control take turns, so that each counts. */
static void step_taps(struct socket_presses *presses, const struct cabinet *cabinet)
{
	int first = presses->turn + 1;

	for (int i = 0; i < SERVER_SLOTS; i++) {
		int slot = (first + i) % SERVER_SLOTS;
		struct client_presses *client = &presses->clients[slot];

		if (client->taps_done == client->tap_count || presses->delivered < client->awaited)
			continue;
		if (client->tap_down && !tap_must_last(client, cabinet))
			set_tap(presses, client, false);
		else if (!client->tap_down && try_tap(presses, client, cabinet))
			presses->turn = slot;
	}
}

static void drop_edges_of(struct tick_input *input, unsigned buttons)
{
	int kept = 0;

	for (int i = 0; i < input->count; i++) {
		if (!(buttons & BUTTON_BIT(input->edges[i].button)))
			input->edges[kept++] = input->edges[i];
	}
	input->count = (uint8_t)kept;
}

/* False if this tick has no room for the edge. */
static bool deliver_edge(struct press_edge edge, struct cabinet_input *input)
{
	enum control control = (enum control)edge.control;
	struct panel_frame *frame = &input->panel;

	if (!control_is_button(control)) {
		/* No money came in, so the books must not count a coin. */
		*(control == CONTROL_TEST ? &frame->test : &frame->service) += edge.down;
		return true;
	}

	int player = control_player(control);

	if (frame->held >> control & 1)
		return true;
	if (frame->players[player].count >= EDGES_PER_TICK_MAX)
		return false;
	input->scripted[player] |= edge.down;
	return tick_input_add(&frame->players[player], control_button(control), edge.down);
}

void presses_deliver(struct socket_presses *presses, const struct cabinet *cabinet,
		     struct cabinet_input *input)
{
	step_taps(presses, cabinet);
	for (int player = 0; player < PLAYER_COUNT; player++)
		drop_edges_of(&input->panel.players[player],
			      presses->held >> player * BUTTON_COUNT);
	for (; presses->delivered < presses->queued; presses->delivered++) {
		struct press_edge edge = presses->edges[presses->delivered % PRESS_EDGES_MAX];

		if (!deliver_edge(edge, input))
			break;
		presses->held ^= 1U << edge.control;
	}
	input->panel.held |= presses->held;
}

void presses_answer(struct socket_presses *presses)
{
	for (int slot = 0; slot < SERVER_SLOTS; slot++) {
		struct client_presses *client = &presses->clients[slot];

		if (client->tap_count == 0 || client->taps_done < client->tap_count ||
		    presses->delivered < client->awaited)
			continue;
		client->tap_count = client->taps_done = 0;
		caller_reply(client->caller, NULL);
	}
}

void presses_forget(struct socket_presses *presses, struct caller caller)
{
	struct client_presses *client = presses_of(presses, caller);

	if (client->tap_down)
		set_tap(presses, client, false);
	for (int control = 0; control < CONTROL_COUNT; control++) {
		if (client->pushed >> control & 1)
			presses_set(presses, (enum control)control, false);
	}
	*client = (struct client_presses){ 0 };
}
