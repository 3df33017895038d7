#include "net/options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "control/protocol.h"

#define STATE_DIR "/var/lib/tetrominos-net"
#define EXIT_USAGE 2

static const char usage[] =
	"Usage: tetrominos-net [OPTION]...\n"
	"Serves a Tetrominos cabinet's scores and books on the web, and joins it to others.\n\n"
	"  --config FILE    default " NET_CONFIG "\n"
	"  --socket PATH    the cabinet's; default " PROTOCOL_SOCKET "\n"
	"  --state-dir DIR  default " STATE_DIR "\n"
	"  --check-config   report faults in the configuration, and exit\n"
	"  --set-password   read the operator's password from the terminal or standard input\n"
	"  --help, --version\n";

static const struct option known[] = {
	{ "config", required_argument, NULL, 'c' },    { "socket", required_argument, NULL, 's' },
	{ "state-dir", required_argument, NULL, 'd' }, { "check-config", no_argument, NULL, 'k' },
	{ "set-password", no_argument, NULL, 'p' },    { "help", no_argument, NULL, 'h' },
	{ "version", no_argument, NULL, 'V' },         { 0 },
};

bool net_options_parse(struct net_options *options, int count, char **arguments, int *status)
{
	int letter;

	*options = (struct net_options){ NET_CONFIG, PROTOCOL_SOCKET, STATE_DIR };
	while ((letter = getopt_long(count, arguments, "h", known, NULL)) != -1 && letter != '?') {
		if (letter == 'h' || letter == 'V') {
			fputs(letter == 'h' ? usage : "tetrominos-net " VERSION "\n", stdout);
			*status = EXIT_SUCCESS;
			return false;
		}
		options->config = letter == 'c' ? optarg : options->config;
		options->socket = letter == 's' ? optarg : options->socket;
		options->state_dir = letter == 'd' ? optarg : options->state_dir;
		options->config_named |= letter == 'c';
		options->check_config |= letter == 'k';
		options->set_password |= letter == 'p';
	}
	if (letter == -1 && optind == count)
		return true;
	if (letter == -1)
		fprintf(stderr, "tetrominos-net: it takes only options, not \"%s\"\n",
			arguments[optind]);
	fputs("Try tetrominos-net --help.\n", stderr);
	*status = EXIT_USAGE;
	return false;
}
