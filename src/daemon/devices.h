/* The controls, the sound card and the lamps. */
#pragma once

#include "cabinet/cabinet.h"
#include "daemon/options.h"
#include "daemon/theme/jukebox.h"
#include "linux/input/inputs.h"
#include "linux/outputs.h"
#include "linux/sound/audio.h"
#include "panel/panel.h"
#include "sound/sound.h"

struct devices {
	/* These are NULL when headless. */
	struct input *input;
	struct audio *audio;
	struct outputs *outputs;

	bool controls_changed; /* in this run, by set-up or by the menu */
	unsigned pin_lamps;    /* a bit for each enum lamp that pins.conf has put on a pin */
	struct panel panel;
	struct sound sound;
	struct jukebox jukebox;
};

/* The LED that pins.conf makes for a lamp. */
const char *pin_lamp_name(enum lamp lamp);

bool devices_start(struct devices *devices, struct loop *loop, const struct options *options,
		   const struct settings *settings, const struct input_listener *listener);
void devices_follow_settings(struct devices *devices, const struct settings *settings);
void devices_follow_profiles(struct devices *devices);
void devices_follow_cabinet(struct devices *devices, const struct cabinet *cabinet,
			    bool display_asleep);
void devices_forget_controls(struct devices *devices);
