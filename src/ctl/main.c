/* tetrominoctl: the command line. */
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <string.h>

#include "base/spelling.h"
#include "ctl/ctl.h"

#define TIMEOUT_SECONDS_MAX 86400
#define THEME_TIMEOUT_SECONDS 60

/* NOLINTNEXTLINE(*.Padding): what few rows need comes last, so that the rest leave it out */
static const struct command {
	const char *name, *synopsis, *help;
	int least, most; /* arguments */
	unsigned options;
	/* Without `run`, it sends `request` with its argument, if any, and shows the result. */
	int (*run)(struct ctl *ctl);
	const char *request;
	ctl_show_fn *show;
	unsigned values; /* a bit for each enum value_option that it takes */
} commands[] = {
	{ "status", "", "what the cabinet is doing", 0, 0, 0, NULL, "status", show_status },
	{ "about", "", "name, clock, addresses, space and heat", 0, 0, 0, NULL, "about",
	  show_about },
	{ "report", "[FILE]", "one file for a bug report (needs no daemon)", 0, 1, 0, ctl_report },
	{ "press", "BUTTON...", "tap each in turn, and wait for the last", 1, REQUEST_ARGUMENTS_MAX,
	  0, ctl_press },
	{ "screenshot", "FILE.png", "save the picture as it is scanned out", 1, 1, 0,
	  ctl_screenshot },
	{ "play", "", "play in this terminal; q quits", 0, 0, 0, ctl_play },
	{ "devices", "[--watch] [--reset]", "controls, their profile and player", 0, 0,
	  OPTION_WATCH | OPTION_RESET, ctl_devices },
	{ "modes", "", "the game modes, and which are on offer", 0, 0, 0, NULL, "modes",
	  show_mode_list },
	{ "get", "[KEY]", "settings, and where each came from", 0, 1, 0, NULL, "get",
	  show_settings },
	{ "set", "KEY VALUE", "change a setting; KEY is section.key", 2, INT_MAX, 0, ctl_set },
	{ "unset", "KEY", "go back to the file's value or the default", 1, 1, 0, NULL, "unset",
	  show_changed_setting },
	{ "schedules", "[trust-clock]", "settings by day and hour, and which are on", 0, 1, 0, NULL,
	  "schedules", show_schedules },
	{ "reload", "", "read the configuration again", 0, 0, 0, NULL, "reload",
	  show_skipped_files },
	{ "scores", "[MODE] [--today|--week] [--csv]", "the top ten of each mode", 0, 1,
	  OPTION_TODAY | OPTION_WEEK | OPTION_CSV, ctl_scores },
	{ "event list", "", "league nights and contests", 0, 0, 0, NULL, "event-list",
	  show_contests },
	{ "event create", "NAME KEY=VALUE...", "make or replace one; keys as in events.d", 2,
	  REQUEST_ARGUMENTS_MAX, 0, ctl_event_create },
	{ "event end", "NAME", "end it now", 1, 1, 0, NULL, "event-end", show_contests },
	{ "event remove", "NAME", "take it and its standings away", 1, 1, 0, NULL, "event-remove",
	  show_contests },
	{ "standings", "EVENT [DATE|--season] [--csv]", "its players, best first", 1, 2,
	  OPTION_SEASON | OPTION_CSV, ctl_standings },
	{ "games", "[--from DATE] [--to DATE] [--csv]", "every game, newest first", 0, 0,
	  OPTION_CSV, ctl_games, .values = 1 << VALUE_FROM | 1 << VALUE_TO },
	{ "games hide", "ID", "take one off the tables", 1, 1, 0, NULL, "games-hide",
	  show_changed_game },
	{ "games unhide", "ID", "bring it back", 1, 1, 0, NULL, "games-unhide", show_changed_game },
	{ "games rename", "ID ABC", "give it other initials", 2, 2, 0, ctl_games_rename },
	{ "watch", "[--from ID|start]", "a JSON line for each coin, game and fault", 0, 0, 0,
	  ctl_watch, .values = 1 << VALUE_FROM },
	{ "audit", "[--from DATE] [--to DATE] [--csv]", "the books: takings, credits and plays", 0,
	  0, OPTION_CSV, ctl_audit, .values = 1 << VALUE_FROM | 1 << VALUE_TO },
	{ "credit", "N [--paid AMOUNT --reference TEXT]", "give credits, or book a cashless sale",
	  1, 1, 0, ctl_credit, .values = 1 << VALUE_PAID | 1 << VALUE_REFERENCE },
	{ "collect", "[NOTE]", "note that the cash box was emptied", 0, 1, 0, NULL, "collect",
	  show_collected },
	{ "metrics", "[FILE]", "figures in Prometheus's text format", 0, 1, 0, ctl_metrics },
	{ "backup", "[--all] FILE", "save the database; --all: a zip with everything", 1, 1,
	  OPTION_ALL, ctl_backup },
	{ "restore", "[--all|--setup] FILE", "take a backup up; --setup: no books or name", 1, 1,
	  OPTION_ALL | OPTION_SETUP, ctl_restore },
	{ "replay list", "", "the recorded games", 0, 0, 0, NULL, "replays", show_replay_list },
	{ "replay export", "ID FILE", "save one", 2, 2, 0, ctl_replay_export },
	{ "replay show", "ID|FILE", "its facts and final board", 1, 1, 0, ctl_replay_show },
	{ "replay verify", "FILE", "check its result (needs no daemon)", 1, 1, 0,
	  ctl_replay_verify },
	{ "simulate", "", "play positions from stdin (needs no daemon)", 0, 0, 0, ctl_simulate },
};

static const struct flag {
	const char *name;
	enum option option;
} flags[] = {
	{ "--json", OPTION_JSON },     { "--csv", OPTION_CSV },     { "--today", OPTION_TODAY },
	{ "--watch", OPTION_WATCH },   { "--reset", OPTION_RESET }, { "--week", OPTION_WEEK },
	{ "--season", OPTION_SEASON }, { "--all", OPTION_ALL },     { "--setup", OPTION_SETUP },
};

static const char *const value_names[VALUE_OPTIONS] = {
	[VALUE_FROM] = "--from",
	[VALUE_TO] = "--to",
	[VALUE_PAID] = "--paid",
	[VALUE_REFERENCE] = "--reference",
};

struct command_line {
	const char *socket, *timeout;
	bool help, version;
};

static void print_help(FILE *stream)
{
	fputs("Usage: tetrominoctl [--socket PATH] COMMAND [--json]\n\nCommands:\n", stream);
	for (size_t i = 0; i < ARRAY_LENGTH(commands); i++)
		fprintf(stream, "  %s %-*s  %s\n", commands[i].name,
			30 - (int)strlen(commands[i].name), commands[i].synopsis, commands[i].help);
	fprintf(stream,
		"\nButtons: left right up down cw ccw hold drop start, each also as p2.left and\n"
		"so on; coin coin2 service test\n"
		"\nOptions, anywhere before --:\n"
		"  --socket PATH      default: $TETROMINOS_SOCKET, or %s\n"
		"  --timeout SECONDS  how long the daemon may stay silent (default: %d)\n"
		"  --json             print JSON\n"
		"  --help, --version\n"
		"\nExit status: 0 done, 1 failed, 2 wrong usage, 3 no daemon answered.\n",
		PROTOCOL_SOCKET, CLIENT_TIMEOUT_SECONDS);
}

static bool complain(const char *problem, const char *word, const char *nearest)
{
	if (nearest)
		ctl_fail("%s \"%s\"; did you mean \"%s\"?", problem, word, nearest);
	else
		ctl_fail("%s \"%s\"; see tetrominoctl --help", problem, word);
	return false;
}

/* Takes "--name VALUE" and "--name=VALUE". A value that is missing reads as "". */
static bool take_value(const char *name, char ***word, const char **value)
{
	size_t length = strlen(name);

	if (strncmp(**word, name, length) != 0)
		return false;
	if ((**word)[length] == '=')
		*value = **word + length + 1;
	else if ((**word)[length] == '\0')
		*value = (*word)[1] ? *++*word : "";
	else
		return false;
	return true;
}

static bool take_any_value(struct ctl *ctl, struct command_line *line, char ***word)
{
	for (int i = 0; i < VALUE_OPTIONS; i++)
		if (take_value(value_names[i], word, &ctl->values[i]))
			return true;
	return take_value("--socket", word, &line->socket) ||
	       take_value("--timeout", word, &line->timeout);
}

static bool take_flag(struct ctl *ctl, const char *word)
{
	static const char *const others[] = { "--socket", "--timeout", "--help", "--version" };
	struct spelling spelling = { .word = word };

	for (size_t i = 0; i < ARRAY_LENGTH(flags); i++) {
		if (strcmp(word, flags[i].name) == 0) {
			ctl->options |= flags[i].option;
			return true;
		}
		spelling_offer(&spelling, flags[i].name);
	}
	for (size_t i = 0; i < ARRAY_LENGTH(others); i++)
		spelling_offer(&spelling, others[i]);
	for (int i = 0; i < VALUE_OPTIONS; i++)
		spelling_offer(&spelling, value_names[i]);
	return complain("unknown option", word, spelling.nearest);
}

/* Not getopt, which would take the -5 of `set KEY -5` for an option. Packs the rest into argv. */
static bool read_line(struct ctl *ctl, struct command_line *line, char **argv)
{
	bool options_ended = false;

	ctl->arguments = (const char **)argv;
	for (char **word = argv + 1; *word; word++) {
		if (options_ended || strcmp(*word, "---") == 0 ||
		    (strncmp(*word, "--", 2) != 0 && strcmp(*word, "-h") != 0))
			ctl->arguments[ctl->argument_count++] = *word;
		else if (strcmp(*word, "--") == 0)
			options_ended = true;
		else if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0)
			line->help = true;
		else if (strcmp(*word, "--version") == 0)
			line->version = true;
		else if (!take_any_value(ctl, line, &word) && !take_flag(ctl, *word))
			return false;
	}
	ctl->arguments[ctl->argument_count] = NULL;
	return true;
}

/* Takes the command's one or two words off the arguments. */
static const struct command *take_command(struct ctl *ctl)
{
	bool replay = strcmp(ctl->arguments[0], "replay") == 0;
	bool event = strcmp(ctl->arguments[0], "event") == 0;
	bool games = strcmp(ctl->arguments[0], "games") == 0;
	int words = (replay || event || games) && ctl->arguments[1] ? 2 : 1;
	char name[128];

	snprintf(name, sizeof(name), "%s%s%s", ctl->arguments[0], words == 2 ? " " : "",
		 words == 2 ? ctl->arguments[1] : "");
	ctl->arguments += words;
	ctl->argument_count -= words;

	struct spelling spelling = { .word = name };

	for (size_t i = 0; i < ARRAY_LENGTH(commands); i++) {
		if (strcmp(name, commands[i].name) == 0)
			return &commands[i];
		spelling_offer(&spelling, commands[i].name);
	}
	spelling_offer(&spelling, "replay");
	spelling_offer(&spelling, "event");
	if (event && words == 1)
		ctl_fail("usage: tetrominoctl event list | create NAME KEY=VALUE... | end NAME | "
			 "remove NAME");
	else if (replay && words == 1)
		ctl_fail(
			"usage: tetrominoctl replay list | export ID FILE | show ID | verify FILE");
	else
		complain("unknown command", name, spelling.nearest);
	return NULL;
}

static bool suits(const struct ctl *ctl, const struct command *command)
{
	for (size_t i = 0; i < ARRAY_LENGTH(flags); i++) {
		if (ctl->options & flags[i].option & ~(command->options | OPTION_JSON)) {
			ctl_fail("%s does not take %s", command->name, flags[i].name);
			return false;
		}
	}
	for (int i = 0; i < VALUE_OPTIONS; i++) {
		if (ctl->values[i] && !(command->values >> i & 1)) {
			ctl_fail("%s does not take %s", command->name, value_names[i]);
			return false;
		}
		if (ctl->values[i] && !ctl->values[i][0]) {
			ctl_fail("%s needs a value", value_names[i]);
			return false;
		}
	}
	if (ctl->options & OPTION_JSON && ctl->options & OPTION_CSV)
		ctl_fail("choose one of --json and --csv");
	else if (ctl->argument_count > command->most && command->most == REQUEST_ARGUMENTS_MAX)
		ctl_fail("%s takes at most %d at a time", command->name, command->most);
	else if (ctl->argument_count < command->least || ctl->argument_count > command->most)
		ctl_fail("usage: tetrominoctl %s%s%s", command->name, *command->synopsis ? " " : "",
			 command->synopsis);
	else
		return true;
	return false;
}

/* The answer to these waits until each of a theme's files has been checked. */
static bool reads_theme(const struct ctl *ctl, const struct command *command)
{
	if (strcmp(command->name, "set") == 0 || strcmp(command->name, "unset") == 0)
		return strcasecmp(ctl->arguments[0], "display.theme") == 0 ||
		       strcasecmp(ctl->arguments[0], "display.language") == 0;
	return strcmp(command->name, "reload") == 0;
}

static bool set_up_client(struct ctl *ctl, const struct command *command,
			  const struct command_line *line)
{
	char *end = NULL;
	int usual = reads_theme(ctl, command) ? THEME_TIMEOUT_SECONDS : CLIENT_TIMEOUT_SECONDS;
	long seconds = line->timeout ? strtol(line->timeout, &end, 10) : usual;

	if (line->socket && !*line->socket) {
		ctl_fail("--socket needs a path");
		return false;
	}
	if ((end && *end) || seconds < 1 || seconds > TIMEOUT_SECONDS_MAX) {
		ctl_fail("--timeout takes whole seconds, from 1 to %d", TIMEOUT_SECONDS_MAX);
		return false;
	}
	client_init(&ctl->client, line->socket, (int)seconds);
	return true;
}

static int run(struct ctl *ctl, char **argv)
{
	struct command_line line = { 0 };

	if (!read_line(ctl, &line, argv))
		return EXIT_USAGE;
	if (line.version) {
		puts("tetrominoctl " VERSION);
		return EXIT_SUCCESS;
	}
	if (line.help || (ctl->argument_count > 0 && strcmp(ctl->arguments[0], "help") == 0)) {
		print_help(stdout);
		return EXIT_SUCCESS;
	}
	if (ctl->argument_count == 0) {
		print_help(stderr);
		return EXIT_USAGE;
	}

	const struct command *command = take_command(ctl);

	if (!command || !suits(ctl, command) || !set_up_client(ctl, command, &line))
		return EXIT_USAGE;

	int status = command->run ? command->run(ctl)
				  : ctl_query(ctl, WORDS(command->request, ctl->arguments[0]),
					      command->show);

	client_close(&ctl->client);
	return status;
}

int main(int argc, char **argv)
{
	static struct ctl ctl;

	if (argc < 1)
		return EXIT_USAGE;
	/* Whatever the user's locale, the daemon's text is UTF-8 and numbers are for scripts. */
	setlocale(LC_CTYPE, "C.UTF-8");

	int status = run(&ctl, argv);

	if (fflush(stdout) != 0 || ferror(stdout))
		return ctl_fail("cannot write the output: %s", strerror(errno));
	return status;
}
