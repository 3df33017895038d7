/* The table of commands, and the daemon's calls passed on to the handlers that need them. */
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "daemon/commands/call.h"
#include "linux/alloc.h"
#include "linux/clock.h"

static const struct command {
	const char *name;
	int least, most; /* arguments */
	void (*handle)(const struct call *call);
	bool vital; /* served past the limit on clients; it must be answered soon */
} command_table[] = {
	{ "status", 0, 0, command_status, .vital = true },
	{ "about", 0, 0, command_about },
	{ "scene", 0, 0, command_scene },
	{ "press", 1, REQUEST_ARGUMENTS_MAX, command_press },
	{ "push", 1, 1, command_push },
	{ "release", 1, 1, command_release },
	{ "screenshot", 0, 0, command_screenshot },
	{ "frame", 0, 0, command_frame },
	{ "devices", 0, 0, command_devices },
	{ "events", 0, 1, command_events },
	{ "forget-devices", 0, 0, command_forget_devices },
	{ "get", 0, 1, command_get, .vital = true },
	{ "set", 2, 2, command_set, .vital = true },
	{ "unset", 1, 1, command_unset, .vital = true },
	{ "reload", 0, 0, command_reload, .vital = true },
	{ "modes", 0, 0, command_modes },
	{ "scores", 0, 1, command_scores },
	{ "scores-today", 0, 1, command_scores_today },
	{ "scores-week", 0, 1, command_scores_week },
	{ "event-list", 0, 0, command_event_list },
	{ "event-create", 1, REQUEST_ARGUMENTS_MAX, command_event_create },
	{ "event-end", 1, 1, command_event_end },
	{ "event-remove", 1, 1, command_event_remove },
	{ "standings", 1, 2, command_standings },
	{ "games", 0, 3, command_games },
	{ "games-hide", 1, 1, command_games_hide },
	{ "games-unhide", 1, 1, command_games_unhide },
	{ "games-rename", 2, 2, command_games_rename },
	{ "watch", 0, 1, command_watch },
	{ "web-address", 1, 1, command_web_address },
	{ "venue", 0, 0, command_venue },
	{ "venue-scores", 1, 1, command_venue_scores },
	{ "venue-standings", 2, 2, command_venue_standings },
	{ "audit", 0, 2, command_audit },
	{ "credit", 1, 3, command_credit },
	{ "schedules", 0, 1, command_schedules },
	{ "collect", 0, 1, command_collect },
	{ "replays", 0, 0, command_replays },
	{ "replay", 1, 1, command_replay },
	{ "backup", 0, 0, command_backup },
	{ "backup-file", 0, 0, command_backup_file },
	{ "restore", 0, 0, command_restore },
	{ "upload", 0, 0, command_upload },
	{ "restore-upload", 1, 2, command_restore_upload },
	{ "setup", 0, 0, command_setup },
	{ "logo", 0, 0, command_logo },
	{ "set-logo", 0, 0, command_set_logo },
	{ "unset-logo", 0, 0, command_unset_logo },
	{ "use-setup", 0, 1, command_use_setup },
};

static const struct command *find_command(const char *name)
{
	for (size_t i = 0; i < ARRAY_LENGTH(command_table); i++) {
		if (strcmp(name, command_table[i].name) == 0)
			return &command_table[i];
	}
	return NULL;
}

static bool is_vital(const char *name)
{
	const struct command *command = find_command(name);

	return command && command->vital;
}

static void refuse_unknown(struct caller caller, const char *name)
{
	struct spelling spelling = { .word = name };
	struct cause cause;

	for (size_t i = 0; i < ARRAY_LENGTH(command_table); i++)
		spelling_offer(&spelling, command_table[i].name);
	cause_set(&cause, "unknown command \"%.40s\"", name);
	spelling_suggest(&spelling, &cause);
	caller_refuse(caller, REFUSAL_UNKNOWN_COMMAND, "%s", cause.text);
}

static void on_request(void *data, struct caller caller, const struct socket_request *request,
		       const void *payload)
{
	struct commands *commands = data;
	const struct command *command = find_command(request->command);
	int count = request->argument_count;

	if (!command) {
		refuse_unknown(caller, request->command);
		return;
	}
	if (count < command->least || count > command->most) {
		int limit = count < command->least ? command->least : command->most;

		caller_refuse(caller, REFUSAL_BAD_ARGUMENT, "%s takes at %s %d argument%s",
			      command->name, count < limit ? "least" : "most", limit,
			      limit == 1 ? "" : "s");
		return;
	}
	command->handle(&(struct call){ &commands->parts, commands, caller, count,
					request->arguments, payload, request->payload_size });
}

static void on_left(void *data, struct caller caller)
{
	struct commands *commands = data;
	struct held_reply *held = &commands->held_replies[caller_slot(caller)];

	cJSON_Delete(held->result);
	held->result = NULL;
	commands->screenshots.requests[caller_slot(caller)].order = 0;
	presses_forget(&commands->presses, caller);
	watchers_forget(&commands->watchers, caller);
	upload_forget(&commands->store_calls, caller);
	for (int i = 0; i < VIEWERS_MAX; i++) {
		if (commands->viewers[i].caller.id == caller.id)
			viewer_finish(&commands->viewers[i]);
	}
}

struct commands *commands_create(struct loop *loop, const char *path,
				 const struct command_parts *parts)
{
	struct commands *commands = alloc_zeroed(sizeof(*commands));

	if (!commands)
		return NULL;
	commands->parts = *parts;
	commands->started_ns = clock_now_ns();
	commands->server = server_create(
		loop, path, &(struct server_callbacks){ on_request, on_left, is_vital, commands });
	if (commands->server)
		return commands;
	free(commands);
	return NULL;
}

void commands_destroy(struct commands *commands)
{
	if (!commands)
		return;
	server_destroy(commands->server);
	for (int slot = 0; slot < SERVER_SLOTS; slot++)
		cJSON_Delete(commands->held_replies[slot].result);
	for (int i = 0; i < VIEWERS_MAX; i++)
		viewer_finish(&commands->viewers[i]);
	screenshots_finish(&commands->screenshots);
	free(commands);
}

void commands_before_tick(struct commands *commands, struct cabinet_input *input)
{
	presses_deliver(&commands->presses, commands->parts.cabinet, input);
}

void commands_after_tick(struct commands *commands)
{
	web_address_after_tick(&commands->web_address, commands->parts.config->cabinet,
			       clock_now_ns());
	calls_after_tick(commands);
	presses_answer(&commands->presses);
	watchers_serve(commands);
	screenshots_after_tick(&commands->screenshots, &commands->parts);
	viewers_after_tick(commands->viewers, &commands->parts);
}

void commands_after_draw(struct commands *commands, const struct damage *damage)
{
	viewers_after_draw(commands->viewers, &commands->parts, damage);
	screenshots_capture(&commands->screenshots, &commands->parts, false);
}
