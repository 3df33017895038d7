/* Devices come and go, and each gets a profile. */
#include <string.h>

#include "panel/internal.h"
#include "panel/judge.h"

struct choice {
	const struct profile *profile;
	const struct device_test *test;
};

void panel_init(struct panel *panel)
{
	memset(panel, 0, sizeof(*panel));
	panel->options =
		(struct panel_options){ .debounce_ms = 5, .min_pulse_ms = 15, .jam_ms = 2000 };
	for (int player = 0; player < PLAYER_COUNT; player++)
		panel->players[player].last_slot = -1;
	for (int i = 0; i < shipped_profile_count; i++) {
		const struct shipped_profile *file = &shipped_profiles[i];
		struct problems problems = { 0 };

		if (profile_parse(&panel->shipped[panel->shipped_count], file->name, file->text,
				  strlen(file->text), &problems))
			panel->shipped_count++;
	}
}

void panel_set_options(struct panel *panel, const struct panel_options *options)
{
	panel->options = *options;
	FOR_EACH_CONTROLLER (controller, panel)
		controller_wire_coins(controller, options);
}

static struct choice choose_among(const struct profile *profiles, int count,
				  const struct input_device *device)
{
	struct choice choice = { 0 };
	int score = -1;

	for (int i = 0; i < count; i++) {
		const struct device_test *test = profile_judge(&profiles[i], device, &score);

		if (test)
			choice = (struct choice){ &profiles[i], test };
	}
	return choice;
}

/* No profile, for a device that is not a control. */
static struct choice choose_file(const struct panel *panel, const struct input_device *device)
{
	struct choice choice = choose_among(panel->owners, panel->owners_count, device);

	if (!choice.profile)
		choice = choose_among(panel->shipped, panel->shipped_count, device);
	if (choice.profile && choice.profile->kind == PROFILE_IGNORE)
		choice.profile = NULL;
	return choice;
}

bool panel_wants(const struct panel *panel, const struct input_device *device)
{
	return choose_file(panel, device).profile != NULL;
}

bool panel_uses(const struct panel *panel, int slot)
{
	return slot >= 0 && slot < INPUT_DEVICES_MAX && panel->controllers[slot].present;
}

/* Player 2's buttons alone are a one-player layout that is pinned to player 2. */
static void make_one_player(struct layout *layout, int *pinned_player)
{
	unsigned controls = layout_controls(layout);

	if (controls & PLAYER_CONTROLS(0) || !(controls & PLAYER_CONTROLS(1)))
		return;
	for (int i = 0; i < layout->count; i++)
		if (control_is_button(layout->bindings[i].control))
			layout->bindings[i].control -= BUTTON_COUNT;
	*pinned_player = 1;
}

static void use_profile(struct controller *controller, struct choice choice, bool on_keyboard)
{
	const struct profile *profile = choice.profile;
	struct layout layout = { 0 };
	unsigned controls;

	for (int i = 0; i < profile->layout.count; i++)
		if (switch_input_exists(profile->layout.bindings[i].input, &controller->device))
			layout.bindings[layout.count++] = profile->layout.bindings[i];
	controller->pinned_player = profile->player;
	controller->keyboard = profile->kind == PROFILE_KEYBOARD;
	if (!controller->keyboard)
		make_one_player(&layout, &controller->pinned_player);
	if (memcmp(&layout, &controller->layout, sizeof(layout)) != 0)
		controller_release_all(controller);
	controller->layout = layout;
	controls = layout_controls(&layout);

	COPY_TEXT(controller->profile_name, profile->name);
	controller->guess = choice.test->guess;
	controller->quits = on_keyboard &&
			    layout_find(&layout, (struct switch_input){ INPUT_KEY, KEY_ESC }) < 0;
	/* A Start button beside a coin door does not make it a player's controller. */
	controller->one_player =
		!controller->keyboard &&
		controls & (controller->pinned_player == NO_PLAYER ? PLAY_CONTROLS_1
								   : PLAYER_CONTROLS(0)) &&
		!(controls & PLAYER_CONTROLS(1));
	controller->coin_follows = controller->one_player && controller->learned < 0 &&
				   !choice.test->port[0] &&
				   !(controls & CONTROL_BIT(CONTROL_COIN2));
}

static bool learned_suits(const struct learned *learned, const struct controller *controller)
{
	const struct layout *layout = &learned->profile.layout;

	for (int i = 0; i < layout->count; i++)
		if (!switch_input_exists(layout->bindings[i].input, &controller->device))
			return false;
	return learned->node == controller->place.node &&
	       device_is_model(&controller->device, &learned->profile.tests[0]);
}

/*
 * A learned profile goes to the board on its own port. Failing that, it goes to the same model
 * elsewhere, so that a panel survives being moved to another socket.
 */
static void give_learned(struct panel *panel, int index)
{
	const struct learned *learned = &panel->memory.learned[index];
	struct controller *heir = NULL;

	FOR_EACH_CONTROLLER (controller, panel)
		if (controller->learned == index)
			return;
	FOR_EACH_CONTROLLER (controller, panel)
		if (controller->learned < 0 && !controller->pressed &&
		    learned_suits(learned, controller) &&
		    (!heir || strcmp(controller->place.port, heir->place.port) < 0))
			heir = controller;
	if (heir)
		heir->learned = index;
}

static int learned_on_port(const struct panel *panel, const struct controller *controller)
{
	for (int i = 0; i < panel->memory.learned_count; i++) {
		const struct learned *learned = &panel->memory.learned[i];

		if (strcmp(learned->profile.tests[0].port, controller->place.port) == 0 &&
		    learned_suits(learned, controller))
			return i;
	}
	return -1;
}

static void match_learned(struct panel *panel)
{
	FOR_EACH_CONTROLLER (controller, panel) {
		int own = learned_on_port(panel, controller);

		if (own >= 0 || !controller->pressed)
			controller->learned = own;
	}
	for (int i = 0; i < panel->memory.learned_count; i++)
		give_learned(panel, i);
}

void panel_review(struct panel *panel)
{
	match_learned(panel);
	FOR_EACH_CONTROLLER (controller, panel) {
		struct choice choice = choose_file(panel, &controller->device);
		bool on_keyboard;

		if (!choice.profile)
			continue;
		on_keyboard = choice.profile->kind == PROFILE_KEYBOARD;
		if (controller->learned >= 0) {
			choice.profile = &panel->memory.learned[controller->learned].profile;
			choice.test = &choice.profile->tests[0];
		}
		use_profile(controller, choice, on_keyboard);
	}
	players_assign(panel);
}

void panel_set_profiles(struct panel *panel, const struct profile *profiles, int count)
{
	panel->owners_count = clamp_int(count, 0, PANEL_PROFILES_MAX);
	for (int i = 0; i < panel->owners_count; i++)
		panel->owners[i] = profiles[i];
	FOR_EACH_CONTROLLER (controller, panel)
		if (!panel_wants(panel, &controller->device))
			panel_remove(panel, (int)(controller - panel->controllers));
	panel_review(panel);
}

/* A board's nodes may be offered in any order, so those not yet in play are numbered afresh. */
static void number_nodes(struct panel *panel, const char *port)
{
	FOR_EACH_CONTROLLER (controller, panel) {
		if (controller->pressed || strcmp(controller->place.port, port) != 0)
			continue;
		controller->place.node = -1;
		controller->placed = false;
	}
	for (;;) {
		struct controller *first = NULL;
		struct place place;

		FOR_EACH_CONTROLLER (controller, panel)
			if (controller->place.node < 0 &&
			    (!first || controller->device.order < first->device.order))
				first = controller;
		if (!first)
			return;
		place = first->place;
		for (place.node = 0; place_taken(panel, &place);)
			place.node++;
		first->place = place;
	}
}

static void note_return(struct panel *panel, const struct controller *controller)
{
	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct player_state *state = &panel->players[player];

		if (state->missing && controller_players(controller) & 1U << player) {
			state->missing = false;
			panel->next.returned[player] = true;
		}
	}
}

bool panel_add(struct panel *panel, int slot, const struct input_device *device)
{
	struct controller *controller;

	panel_remove(panel, slot);
	if (slot < 0 || slot >= INPUT_DEVICES_MAX || !panel_wants(panel, device))
		return false;
	controller = &panel->controllers[slot];
	controller_start(controller, device);
	COPY_TEXT(controller->place.port, device->port);
	text_to_ascii(controller->place.port);
	number_nodes(panel, controller->place.port);
	panel_review(panel);
	FOR_EACH_CONTROLLER (each, panel)
		if (!each->placed)
			note_return(panel, each);
	return true;
}

void panel_remove(struct panel *panel, int slot)
{
	struct controller *controller;

	if (!panel_uses(panel, slot))
		return;
	controller = &panel->controllers[slot];
	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct player_state *state = &panel->players[player];
		bool was_last = state->last_slot == slot;

		if (was_last)
			state->last_slot = -1;
		/* A keyboard that was only standing by is no loss. */
		if (!(controller_players(controller) & 1U << player) ||
		    (controller->keyboard && !was_last))
			continue;
		state->missing = true;
		state->missing_place = controller->place;
		panel->next.unplugged[player] = true;
		panel->next.returned[player] = false;
	}
	controller->present = false;
	setup_device_gone(panel, slot);
	players_assign(panel);
}
