/* tetrominod's command line. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct options {
	const char *config, *state_dir, *socket;
	bool config_named; /* by --config, so it must exist */
	uint64_t seed;
	bool check_config;
	bool headless;
	int width, height, refresh_mhz; /* of the headless display; a refresh of 0 has no vblank */
	int speed;                      /* ticks for each frame */
	bool sound;                     /* although headless */
	bool quit_key;
};

/* Returns whether to go on. If not, it has printed why, or the help, and sets `status`. */
bool options_parse(struct options *options, int count, char **arguments, int *status);
