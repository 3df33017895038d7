/*
 * One file for a bug report. It takes only what is listed here, never a file of the owner's, and
 * all of that passes through secrets.c.
 */
#include <errno.h>
#include <glob.h>
#include <string.h>

#include "ctl/ctl.h"
#include "ctl/secrets.h"
#include "linux/child.h"

#define DEFAULT_NAME "tetrominos-report.txt"
#define COMMAND_MS 20000
#define FILE_LINES_MAX 200
#define JOURNAL "journalctl", "--boot", "--no-pager", "--no-hostname", "--output=short-monotonic"

/* Each is a pattern for glob(). */
static const struct {
	const char *title;
	const char *const *files;
} file_sections[] = {
	{ "System",
	  WORDS("/etc/os-release", "/proc/version", "/proc/cmdline", "/proc/uptime",
		"/proc/loadavg", "/usr/lib/cabinet-board", "/var/lib/cabinet/update/result") },
	{ "Board",
	  WORDS("/proc/device-tree/model", "/sys/class/dmi/id/{sys_vendor,product_name,board_name}",
		"/sys/class/dmi/id/bios_{version,date}", "/sys/class/thermal/thermal_zone*/temp",
		"/sys/devices/system/cpu/online",
		"/sys/devices/system/cpu/cpu0/cpufreq/scaling_{governor,cur_freq,max_freq}",
		"/sys/class/hwmon/hwmon*/in0_lcrit_alarm") },
	{ "Video", WORDS("/sys/class/drm/card[0-9]/device/uevent",
			 "/sys/class/drm/card*-*/{status,enabled,modes}") },
	{ "Input devices and lamps",
	  WORDS("/proc/bus/input/devices", "/sys/class/leds/*/brightness") },
	{ "Sound cards", WORDS("/proc/asound/{cards,pcm}", "/proc/asound/card[0-9]*/eld*",
			       "/proc/asound/card[0-9]*/pcm*p/sub0/hw_params") },
	{ "The drive", WORDS("/run/cabinet/faults/*", "/run/cabinet/drive/pins.dts") },
};

static const struct {
	const char *title;
	const char *const *words;
} command_sections[] = {
	{ "Packages", WORDS("dpkg-query", "--show", "tetrominos*", "libdrm2", "libasound2*",
			    "libsqlite3-0", "libevdev2", "systemd") },
	{ "Processor and memory", WORDS("grep", "-hE", "-m3", "^(model name|CPU part|Mem|Swap)",
					"/proc/cpuinfo", "/proc/meminfo") },
	{ "Disks", WORDS("df", "-hT", "/", "/etc/tetrominos", "/var/lib/tetrominos") },
	{ "Network", WORDS("ip", "-brief", "address") },
	{ "Services", WORDS("systemctl", "list-units", "--all", "--plain", "--no-pager",
			    "--no-legend", "tetrominos*", "cabinet-*") },
	{ "Failed services", WORDS("systemctl", "--failed", "--plain", "--no-pager") },
	/* Not the whole journal: sshd's and login's have whatever was typed as a user's name. */
	{ "Journal of the cabinet",
	  WORDS(JOURNAL, "--lines=500", "--unit=tetrominos*", "--unit=cabinet-*", "--unit=rauc*",
		"--unit=systemd-timesyncd") },
	{ "Journal of the kernel", WORDS(JOURNAL, "--lines=1500", "--dmesg") },
};

static void add_title(FILE *report, const char *title)
{
	fprintf(report, "\n== %s\n", title);
}

static void add_file(FILE *report, const char *path)
{
	FILE *file = fopen(path, "re");
	char *line = NULL;
	size_t size = 0;
	int count = 0;

	fprintf(report, "-- %s\n", path);
	if (!file) {
		fprintf(report, "cannot read it: %s\n", strerror(errno));
		return;
	}
	while (count++ < FILE_LINES_MAX && getline(&line, &size, file) > 0)
		fprintf(report, "%.*s\n", (int)strcspn(line, "\n"), line);
	free(line);
	fclose(file);
}

static void add_files(FILE *report, const char *const *patterns)
{
	size_t total = 0;

	for (; *patterns; patterns++) {
		glob_t found = { 0 };

		glob(*patterns, GLOB_BRACE, NULL, &found);
		for (size_t i = 0; i < found.gl_pathc; i++)
			add_file(report, found.gl_pathv[i]);
		total += found.gl_pathc;
		globfree(&found);
	}
	if (total == 0)
		fputs("none\n", report);
}

/* env finds the program, and says so if it is missing. */
static void add_command(FILE *report, const char *const *words)
{
	const char *arguments[16] = { "/usr/bin/env", "LC_ALL=C.UTF-8" };
	struct child_result result;

	for (int i = 0; words[i]; i++)
		arguments[i + 2] = words[i];

	int status = child_run(arguments, COMMAND_MS, &result);

	if (result.output)
		fwrite(result.output, 1, result.size, report);
	fputs(result.errors, report);
	if (status < 0)
		fprintf(report, "%s did not finish: %s\n", words[0], strerror(-status));
	child_result_finish(&result);
}

static void add_json(FILE *report, const char *name, const cJSON *item)
{
	fprintf(report, "%s: ", name);
	print_json(report, item);
}

/* Only the parts that say nothing of money, players or the next pieces. */
static void add_status(FILE *report, const cJSON *status)
{
	static const char *const parts[] = { "version", "uptime_seconds", "screen", "display",
					     "timing",  "sound",          "storage" };

	for (size_t i = 0; i < ARRAY_LENGTH(parts); i++)
		if (json_item(status, parts[i]))
			add_json(report, parts[i], json_item(status, parts[i]));
	JSON_EACH (warning, json_item(status, "warnings"))
		fprintf(report, "fault: %s\n", json_text(warning, ""));
}

static void add_devices(FILE *report, const cJSON *devices)
{
	JSON_EACH (device, devices)
		add_json(report, "control", device);
}

static void add_modes(FILE *report, const cJSON *modes)
{
	JSON_EACH (mode, modes)
		fprintf(report, "%s%s\n", json_text(mode, "mode"),
			json_true(mode, "offered") ? "" : " (not on offer)");
}

/* An attract line is a likely place for the venue's Wi-Fi password. */
static void add_settings(FILE *report, const cJSON *settings)
{
	JSON_EACH (setting, settings) {
		const char *key = json_text(setting, "key");
		bool is_text = strncmp(key, "attract.line", strlen("attract.line")) == 0;

		if (!json_is(setting, "value", json_text(setting, "default")))
			fprintf(report, "%s (%s) = %s\n", key, json_text(setting, "source"),
				is_text ? "[hidden]" : json_text(setting, "value"));
	}
}

static void add_daemon(FILE *report, struct client *client)
{
	static const struct {
		const char *title, *request;
		void (*add)(FILE *report, const cJSON *result);
	} parts[] = {
		{ "The game", "status", add_status },
		{ "Controls", "devices", add_devices },
		{ "Game modes", "modes", add_modes },
		{ "Settings that differ from the defaults", "get", add_settings },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(parts); i++) {
		struct reply reply;

		add_title(report, parts[i].title);
		if (!client_call(client, WORDS(parts[i].request), &reply)) {
			fprintf(report, "no answer: %s\n", client->error);
			return;
		}
		parts[i].add(report, reply.result);
		reply_finish(&reply);
	}
}

static void gather(FILE *report, struct client *client)
{
	fputs("Tetrominos report, by tetrominoctl " VERSION "\n", report);
	add_command(report, WORDS("date", "+%F %T %Z"));
	add_daemon(report, client);
	for (size_t i = 0; i < ARRAY_LENGTH(file_sections); i++) {
		add_title(report, file_sections[i].title);
		add_files(report, file_sections[i].files);
	}
	for (size_t i = 0; i < ARRAY_LENGTH(command_sections); i++) {
		add_title(report, command_sections[i].title);
		add_command(report, command_sections[i].words);
	}
}

int ctl_report(struct ctl *ctl)
{
	const char *path = ctl->arguments[0] ? ctl->arguments[0] : DEFAULT_NAME;
	char *whole = NULL, *clean = NULL;
	size_t whole_size = 0, clean_size = 0;
	FILE *gathered = open_memstream(&whole, &whole_size);
	FILE *cleaned = open_memstream(&clean, &clean_size);

	if (!gathered || !cleaned)
		abort();
	gather(gathered, &ctl->client);
	fclose(gathered);
	secrets_print_without(cleaned, whole, whole_size);
	fclose(cleaned);

	bool saved = user_file_write(path, clean, clean_size);

	if (saved && !path_is_standard(path)) {
		cJSON *result = cJSON_CreateObject();

		cJSON_AddStringToObject(result, "file", path);
		ctl_print(ctl, result, NULL);
		cJSON_Delete(result);
		fprintf(stderr, "Wrote %s. Read it before you send it.\n", path);
	}
	free(whole);
	free(clean);
	return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
