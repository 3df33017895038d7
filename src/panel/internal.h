/* What the files of panel/ share. */
#pragma once

#include "panel/panel.h"

#define FOR_EACH_CONTROLLER(name, panel)                                                           \
	for (struct controller * (name) = (panel)->controllers;                                    \
	     (name) < (panel)->controllers + INPUT_DEVICES_MAX; (name)++)                          \
		if ((name)->present)

/* Made by the build from config/controls. */
struct shipped_profile {
	const char *name, *text;
};

extern const struct shipped_profile shipped_profiles[];
extern const int shipped_profile_count;

/* controller.c: one device's events to its controls */

/* Notes where the keys and axes are. Whatever is on now counts only after it has been off. */
void controller_start(struct controller *controller, const struct input_device *device);
void controller_release_all(struct controller *controller);

/* Brings the coin switches into line with the layout, the player and the wiring. */
void controller_wire_coins(struct controller *controller, const struct panel_options *options);

/* A set of the layout's controls as the cabinet sees them, given the player. */
unsigned controller_translate(const struct controller *controller, unsigned controls);

/* A bit for each player whose buttons it works. */
unsigned controller_players(const struct controller *controller);

/* Ends the debouncing that is over by then. */
void controller_settle(struct panel *panel, struct controller *controller, int64_t time_ns);

/* tick.c */

/* Queues an edge for each control that differs from what was last sent. */
void panel_send_changes(struct panel *panel);

/* devices.c */

/* Chooses each controller's profile and player again. */
void panel_review(struct panel *panel);

/* players.c */

bool place_same(const struct place *a, const struct place *b);
bool place_taken(struct panel *panel, const struct place *place);
void players_assign(struct panel *panel);

/* Makes the present assignment last. */
void players_remember(struct panel *panel);

/* setup.c */

void setup_input(struct panel *panel, struct slot_input input, bool on, int64_t time_ns);
void setup_tick(struct panel *panel, struct setup_status *status);
void setup_device_gone(struct panel *panel, int slot);

/* memory.c */

/* Makes a profile of each device that a finished set-up heard from. */
void memory_learn(struct panel *panel, const struct slot_input answers[CONTROL_COUNT]);
