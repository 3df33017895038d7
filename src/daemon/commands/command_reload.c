/* Reloading. All who ask while one reload runs share the next, so none is ever turned away. */
#include <stdlib.h>
#include <string.h>

#include "daemon/commands/call.h"
#include "daemon/health.h"
#include "linux/notify.h"
#include "linux/worker.h"

struct reload {
	struct commands *commands;
	bool answers; /* it is the one that clients wait for */
	struct config_files *files;
	bool ok;
};

static cJSON *describe_skipped(const char *report)
{
	cJSON *result = cJSON_CreateObject();

	append_report(cJSON_AddArrayToObject(result, "warnings"), report);
	return result;
}

static void answer(struct caller caller, bool ok, const char *report)
{
	if (ok)
		caller_reply(caller, describe_skipped(report));
	else
		caller_refuse(caller, REFUSAL_FAILED,
			      "the reload failed, and the running settings stay:\n%.*s",
			      max_int((int)strlen(report) - 1, 0), report);
}

/* Returns whether anyone waits for another. */
static bool answer_all(struct reloads *reloads, bool ok, const char *report)
{
	bool again = false;

	reloads->ended = reloads->begun;
	for (int slot = 0; slot < SERVER_SLOTS; slot++) {
		struct reload_request request = reloads->requests[slot];

		if (request.number == reloads->ended)
			answer(request.caller, ok, report);
		again |= request.number > reloads->ended;
	}
	return again;
}

static void read_files(void *data)
{
	struct reload *reload = data;

	reload->files = config_files_read(reload->commands->parts.config->options->config);
}

static void begin_for_clients(struct commands *commands);

static void finish(void *data)
{
	struct reload *reload = data;
	struct commands *commands = reload->commands;
	struct config_files *files = reload->files;
	const char *report = !files       ? "out of memory\n"
			     : reload->ok ? files->skipped
					  : files->faults;

	if (files && reload->ok) {
		struct text skipped = { files->skipped, sizeof(files->skipped),
					strlen(files->skipped) };

		text_add(&skipped, "%s", commands->parts.config->themes.current->report_bytes);
	}
	health_update(commands->parts.health, commands->parts.daemon);
	sd_notify(0, "READY=1");
	if (reload->answers && answer_all(&commands->reloads, reload->ok, report))
		begin_for_clients(commands);
	free(files);
	free(reload);
}

/* The new settings name the theme, which the same worker reads next. */
static void on_read(void *data)
{
	struct reload *reload = data;
	const struct command_parts *parts = &reload->commands->parts;

	reload->ok = config_take_reload(parts->config, reload->files);
	if (!worker_submit(parts->worker, NULL, finish, reload))
		finish(reload);
}

static bool begin(struct commands *commands, bool answers)
{
	struct reload *reload = malloc(sizeof(*reload));

	if (!reload)
		return false;
	*reload = (struct reload){ commands, answers };
	if (!worker_submit(commands->parts.worker, read_files, on_read, reload)) {
		free(reload);
		return false;
	}
	sd_notify(0, "RELOADING=1");
	return true;
}

static void begin_for_clients(struct commands *commands)
{
	commands->reloads.begun++;
	if (!begin(commands, true))
		answer_all(&commands->reloads, false, "the daemon has too much to do; try again\n");
}

bool commands_reload(struct commands *commands)
{
	return begin(commands, false);
}

/* The reload under way may have read the files before this caller changed them. */
void command_reload(const struct call *call)
{
	struct reloads *reloads = &call->commands->reloads;

	reloads->requests[caller_slot(call->caller)] =
		(struct reload_request){ call->caller, reloads->begun + 1 };
	if (reloads->ended == reloads->begun)
		begin_for_clients(call->commands);
}
