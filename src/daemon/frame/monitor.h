/* Keeps the view the size of the display, and carries its pictures there. */
#pragma once

#include "daemon/fonts.h"
#include "daemon/frame/frame_state.h"
#include "daemon/frame/world_worker.h"
#include "daemon/options.h"
#include "linux/display/display.h"
#include "linux/sound/audio.h"
#include "view/view.h"

struct monitor {
	struct view *view;
	struct fonts fonts;
	struct world_worker worlds;
	struct display *display;
	struct console *console; /* NULL unless we are on one */
	int rotation;            /* in force: the setting, or else the panel's own */
	struct view_shape {
		int width, height, aspect_x, aspect_y;
	} shape;
	struct frame_state frame;
};

bool monitor_start(struct monitor *monitor, struct loop *loop, const struct options *options,
		   const struct settings *settings, const struct display_listener *listener);
void monitor_follow_settings(struct monitor *monitor, const struct settings *settings);

/* For the two callbacks of the display's listener. */
void monitor_follow_display(struct monitor *monitor, const struct settings *settings);
void monitor_note_flip(struct monitor *monitor, const struct cabinet *cabinet, int64_t time);

/*
 * Draws and presents the last tick; false if there is none, or the display cannot take it. Gives
 * what changed, and the vblank that it is meant for, or 0. `audio` may be NULL.
 */
bool monitor_present(struct monitor *monitor, const struct cabinet *cabinet, struct audio *audio,
		     struct damage *damage, int64_t *vblank);
