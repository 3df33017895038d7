/* The status and the books in Prometheus's text format. */
#include <string.h>

#include "ctl/ctl.h"

#define MICROSECONDS 1e6

/* Rows of one metric stand together, and the first has its help. */
static const struct metric {
	const char *name, *labels, *path, *help;
	double divisor;
} metrics[] = {
	{ "uptime_seconds", "", "status.uptime_seconds", "Time since the daemon started." },
	{ "ticks_total", "", "status.tick", "Game ticks since the daemon started." },
	{ "credits", "", "status.credits", "Credits left to spend." },
	{ "free_play", "", "status.free_play", "Whether games are free." },
	{ "warnings", "", "status.warnings", "Warnings that status lists." },
	{ "display_connected", "", "status.display.connected", "Whether there is a picture." },
	{ "display_asleep", "", "status.display.asleep", "Whether the monitor is in standby." },
	{ "sound_playing", "", "status.sound.playing", "Whether a sound card is open." },
	{ "sound_underruns_total", "", "status.sound.underruns", "Gaps in the sound." },
	{ "frames_total", "", "status.timing.frames", "Frames shown." },
	{ "missed_frames_total", "", "status.timing.missed_frames", "Frames that came too late." },
	{ "latency_mean_seconds", "", "status.timing.latency.mean_us",
	  "Mean time from a press to the flip that shows it.", MICROSECONDS },
	{ "latency_p99_seconds", "", "status.timing.latency.p99_us",
	  "99th percentile of the time from a press to its flip.", MICROSECONDS },
	{ "frame_cost_mean_seconds", "", "status.timing.frame_cost.mean_us",
	  "Mean time to tick, draw and copy a frame.", MICROSECONDS },
	{ "frame_cost_p99_seconds", "", "status.timing.frame_cost.p99_us",
	  "99th percentile of the time to tick, draw and copy.", MICROSECONDS },
	{ "coins_total", "{slot=\"1\"}", "audit.slot1_coins", "Coins taken." },
	{ "coins_total", "{slot=\"2\"}", "audit.slot2_coins" },
	{ "credits_in_total", "{source=\"bought\"}", "audit.credits_bought", "Credits given." },
	{ "credits_in_total", "{source=\"bonus\"}", "audit.bonus_credits" },
	{ "credits_in_total", "{source=\"service\"}", "audit.service_credits" },
	{ "credits_in_total", "{source=\"returned\"}", "audit.credits_returned" },
	{ "credits_spent_total", "", "audit.credits_spent", "Credits spent or cleared." },
	{ "plays_total", "", "audit.plays", "Games begun." },
	{ "on_seconds_total", "", "audit.seconds_on", "Time switched on." },
};

static const struct metric mode_metrics[] = {
	{ "mode_plays_total", "", "plays", "Games begun in each mode." },
	{ "mode_games_ended_total", "", "games_ended", "Games ended in each mode." },
	{ "mode_seconds_total", "", "seconds", "Time played in the games that ended." },
};

static void print_heading(FILE *stream, const char *name, const char *help)
{
	fprintf(stream, "# HELP tetrominos_%s %s\n# TYPE tetrominos_%s %s\n", name, help, name,
		strstr(name, "_total") ? "counter" : "gauge");
}

static void print_labelled(FILE *stream, const char *name, const char *label, const char *text,
			   double value)
{
	char safe[256];

	COPY_TEXT(safe, text);
	print_make_safe(safe);
	fprintf(stream, "tetrominos_%s{%s=\"", name, label);
	for (const char *c = safe; *c; c++)
		fprintf(stream, *c == '"' || *c == '\\' ? "\\%c" : "%c", *c);
	fprintf(stream, "\"} %.15g\n", value);
}

static double figure_of(const cJSON *item)
{
	if (cJSON_IsArray(item))
		return cJSON_GetArraySize(item);
	return cJSON_IsBool(item) ? cJSON_IsTrue(item) : json_number(item, "");
}

static void print_takings(FILE *stream, const cJSON *money)
{
	const char *currency = json_text(money, "currency");

	if (currency[0])
		print_labelled(stream, "takings_total", "currency", currency,
			       json_number(money, "takings"));
}

static void print_metrics(FILE *stream, const cJSON *facts)
{
	print_heading(stream, "info", "The daemon's release.");
	print_labelled(stream, "info", "version", json_text(facts, "status.version"), 1);
	print_heading(stream, "screen", "The screen on show.");
	print_labelled(stream, "screen", "screen", json_text(facts, "status.screen"), 1);
	for (size_t i = 0; i < ARRAY_LENGTH(metrics); i++) {
		const struct metric *metric = &metrics[i];

		if (metric->help)
			print_heading(stream, metric->name, metric->help);
		fprintf(stream, "tetrominos_%s%s %.15g\n", metric->name, metric->labels,
			figure_of(json_item(facts, metric->path)) /
				(metric->divisor > 0 ? metric->divisor : 1));
	}
	if (json_text(facts, "audit.currency")[0])
		print_heading(stream, "takings_total", "Money taken, in minor units.");
	print_takings(stream, json_item(facts, "audit"));
	JSON_EACH (other, json_item(facts, "audit.other_currencies"))
		print_takings(stream, other);
	for (size_t i = 0; i < ARRAY_LENGTH(mode_metrics); i++) {
		const struct metric *metric = &mode_metrics[i];

		print_heading(stream, metric->name, metric->help);
		JSON_EACH (mode, json_item(facts, "audit.modes"))
			print_labelled(stream, metric->name, "mode", json_text(mode, "mode"),
				       json_number(mode, metric->path));
	}
}

static bool gather(struct ctl *ctl, cJSON *facts, const char *command)
{
	struct reply reply;

	if (!client_call(&ctl->client, WORDS(command), &reply))
		return false;
	cJSON_AddItemToObject(facts, command, reply.result);
	reply.result = NULL;
	reply_finish(&reply);
	return true;
}

/* Whole or not at all, so that the collector never reads half a file. */
static int write_metrics(const struct ctl *ctl, const cJSON *facts)
{
	char *text;
	size_t size;
	FILE *stream = open_memstream(&text, &size);
	const char *path = ctl->arguments[0];
	bool good = true;

	if (!stream)
		return ctl_fail("out of memory");
	if (ctl->options & OPTION_JSON)
		print_json(stream, facts);
	else
		print_metrics(stream, facts);
	fclose(stream);
	if (path && !path_is_standard(path))
		good = user_file_write(path, text, size);
	else
		fputs(text, stdout);
	free(text);
	return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

int ctl_metrics(struct ctl *ctl)
{
	cJSON *facts = cJSON_CreateObject();
	int status = gather(ctl, facts, "status") && gather(ctl, facts, "audit")
			     ? write_metrics(ctl, facts)
			     : ctl_fail_call(ctl);

	cJSON_Delete(facts);
	return status;
}
