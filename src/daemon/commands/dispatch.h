/* The control socket's commands: what the rest of the daemon calls. */
#pragma once

#include "daemon/config/config.h"
#include "daemon/moderator.h"

/* What the commands may use. */
struct command_parts {
	const struct cabinet *cabinet;
	const struct monitor *monitor;
	const struct daemon *daemon; /* only for health_update() */
	struct health *health;
	struct frame_state *frame;
	struct config *config;
	struct devices *devices;
	struct persist *persist;
	struct moderator *moderator;
	struct worker *worker;
};

/* Listens on the socket at `path`. */
struct commands *commands_create(struct loop *loop, const char *path,
				 const struct command_parts *parts);

/* Takes NULL. The worker and the store have called back all that they owe by then. */
void commands_destroy(struct commands *commands);

/* Adds the clients' presses to what the panel gave. */
void commands_before_tick(struct commands *commands, struct cabinet_input *input);

/* The tick has run, and its effects are carried out. */
void commands_after_tick(struct commands *commands);

/* The view's picture has changed in `damage`; after a resize that is all of it. */
void commands_after_draw(struct commands *commands, const struct damage *damage);

/* For `devices --watch`. */
void commands_note_event(struct commands *commands, int slot, const struct raw_event *event,
			 struct panel_meaning meaning);

/* Reloads the configuration with nobody to answer, as for SIGHUP. False when too busy. */
bool commands_reload(struct commands *commands);
