/* The command line of tetrominos-net. */
#pragma once

#include <stdbool.h>

struct net_options {
	const char *config, *socket, *state_dir;
	bool config_named; /* then it must exist */
	bool check_config, set_password;
};

/* False if the program is to end, with `status`. */
bool net_options_parse(struct net_options *options, int count, char **arguments, int *status);
