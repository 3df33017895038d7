/* The data of struct panel. Outside panel/, only struct panel_options is of interest. */
#pragma once

#include "panel/frame.h"
#include "panel/profile.h"

#define PANEL_PROFILES_MAX 32

struct panel_options {
	int debounce_ms;
	int min_pulse_ms, jam_ms;
	bool normally_closed[COIN_SLOTS];
	unsigned chord; /* a bit for each enum control; 0: off */
};

struct panel {
	struct panel_options options;
};
