#include "daemon/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/util.h"

#define SYSTEM_CONFIG "/etc/tetrominos/tetrominos.conf"
#define STATE_DIR "/var/lib/tetrominos"
#define SOCKET "/run/tetrominos/control"
#define SIDE_MIN 64
#define SIDE_MAX 8192
#define REFRESH_MAX 500
#define SPEED_LIMIT 1000
#define EXIT_USAGE 2

static const char usage[] =
	"Usage: tetrominod [OPTION]...\n"
	"Runs the Tetrominos cabinet on this machine's monitor and controls.\n\n"
	"  --config FILE        default " SYSTEM_CONFIG "\n"
	"  --state-dir DIR      default " STATE_DIR "\n"
	"  --socket PATH        default " SOCKET "\n"
	"  --seed N             deal the same games on every run\n"
	"  --check-config       report faults in the configuration, modes and profiles, and exit\n"
	"  --headless WxH[@HZ]  use no devices: draw to memory, against a simulated display\n"
	"                       (60 Hz by default; @0 has no vblank)\n"
	"  --speed N            with --headless, run N times as fast\n"
	"  --sound              with --headless, play sound all the same\n"
	"  --quit-key           Esc on a keyboard quits\n"
	"  --help, --version\n";

static const struct option known[] = {
	{ "config", required_argument, NULL, 'c' }, { "state-dir", required_argument, NULL, 'd' },
	{ "socket", required_argument, NULL, 's' }, { "seed", required_argument, NULL, 'r' },
	{ "check-config", no_argument, NULL, 'k' }, { "headless", required_argument, NULL, 'H' },
	{ "speed", required_argument, NULL, 'x' },  { "sound", no_argument, NULL, 'a' },
	{ "quit-key", no_argument, NULL, 'q' },     { "help", no_argument, NULL, 'h' },
	{ "version", no_argument, NULL, 'V' },      { 0 },
};

/* Moves `text` past the digits. strtoull() alone would take signs and blanks. */
static bool read_number(const char **text, uint64_t low, uint64_t high, uint64_t *number)
{
	char *end;

	if (**text < '0' || **text > '9')
		return false;
	errno = 0;
	*number = strtoull(*text, &end, 10);
	*text = end;
	return errno == 0 && *number >= low && *number <= high;
}

static bool parse_number(const char *text, uint64_t low, uint64_t high, uint64_t *number)
{
	return read_number(&text, low, high, number) && *text == '\0';
}

static bool parse_display(struct options *options, const char *text)
{
	uint64_t width, height;
	double refresh = TICKS_PER_SECOND;
	char *end;

	if (!read_number(&text, SIDE_MIN, SIDE_MAX, &width) || (*text != 'x' && *text != 'X'))
		return false;
	text++;
	if (!read_number(&text, SIDE_MIN, SIDE_MAX, &height))
		return false;
	if (*text == '@') {
		refresh = strtod(text + 1, &end);
		if (end == text + 1 || !(refresh == 0 || (refresh >= 1 && refresh <= REFRESH_MAX)))
			return false;
		text = end;
	}
	options->headless = true;
	options->width = (int)width;
	options->height = (int)height;
	options->refresh_mhz = (int)(refresh * 2000 + 1) / 2;
	return *text == '\0';
}

/* Returns what the option takes when `value` is not that, or NULL. */
static const char *take(struct options *options, int letter, const char *value)
{
	uint64_t speed;

	switch (letter) {
	case 'c':
		options->config = value;
		options->config_named = true;
		return NULL;
	case 'd':
		options->state_dir = value;
		return NULL;
	case 's':
		options->socket = value;
		return NULL;
	case 'r':
		return parse_number(value, 0, UINT64_MAX, &options->seed)
			       ? NULL
			       : "--seed takes a whole number from 0";
	case 'H':
		return parse_display(options, value)
			       ? NULL
			       : "--headless takes a size such as 1280x720 or 1280x720@59.94, with "
				 "sides from 64 to 8192";
	case 'x':
		if (!parse_number(value, 1, SPEED_LIMIT, &speed))
			return "--speed takes a whole number from 1 to 1000";
		options->speed = (int)speed;
		return NULL;
	default:
		options->check_config |= letter == 'k';
		options->sound |= letter == 'a';
		options->quit_key |= letter == 'q';
		return NULL;
	}
}

/* GRND_INSECURE never waits for entropy, which a cabinet lacks just after boot. */
static uint64_t fresh_seed(void)
{
	uint64_t seed;

	if (getrandom(&seed, sizeof(seed), GRND_INSECURE) != sizeof(seed))
		seed = (uint64_t)time(NULL) * (uint64_t)getpid();
	return seed;
}

/* An installation under another prefix brings its own file, and the system's still wins. */
static const char *default_config(void)
{
	if (access(SYSTEM_CONFIG, F_OK) != 0 && access(INSTALLED_CONFIG, F_OK) == 0)
		return INSTALLED_CONFIG;
	return SYSTEM_CONFIG;
}

static bool refuse(const char *why, const char *value)
{
	if (why && value)
		fprintf(stderr, "tetrominod: %s, not \"%s\"\n", why, value);
	else if (why)
		fprintf(stderr, "tetrominod: %s\n", why);
	fputs("Try tetrominod --help.\n", stderr);
	return false;
}

bool options_parse(struct options *options, int count, char **arguments, int *status)
{
	int letter;

	*options = (struct options){
		.config = default_config(),
		.state_dir = STATE_DIR,
		.socket = SOCKET,
		.seed = fresh_seed(),
		.speed = 1,
	};
	*status = EXIT_USAGE;
	while ((letter = getopt_long(count, arguments, "h", known, NULL)) != -1) {
		const char *why;

		if (letter == 'h' || letter == 'V') {
			fputs(letter == 'h' ? usage : "tetrominod " VERSION "\n", stdout);
			*status = EXIT_SUCCESS;
			return false;
		}
		why = take(options, letter, optarg);
		if (why || letter == '?')
			return refuse(why, optarg);
	}
	if (optind < count)
		return refuse("it takes only options", arguments[optind]);
	if (options->speed > 1 && !options->headless)
		return refuse("--speed needs --headless", NULL);
	return true;
}
