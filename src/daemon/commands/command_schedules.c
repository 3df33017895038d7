/* The schedules, and which of them are on. */
#include <string.h>

#include "daemon/commands/call.h"

static void describe_schedule(cJSON *entry, const struct schedule *schedule,
			      const struct timetable_entry *state)
{
	char value[SETTING_TEXT_MAX];

	add_text(entry, "name", state->name);
	add_text(entry, "when", state->when);
	add_flag(entry, "on", state->on);

	cJSON *settings = cJSON_AddObjectToObject(entry, "settings");

	for (int key = 0; key < SETTING_COUNT; key++) {
		if (!schedule->sets[key])
			continue;
		settings_format(&schedule->values, key, value, sizeof(value));
		add_text(settings, setting_info(key)->name, value);
	}
}

static bool trust_clock(const struct call *call)
{
	struct config *config = call->parts->config;

	if (strcmp(call->arguments[0], "trust-clock") != 0) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT,
			      "schedules takes nothing, or trust-clock");
		return false;
	}
	if (!scheduler_trust_clock(config->cabinet, config->store)) {
		caller_refuse(call->caller, REFUSAL_FAILED,
			      "the clock's year cannot be right; set the clock");
		return false;
	}
	config_apply(config);
	return true;
}

void command_schedules(const struct call *call)
{
	const struct scheduler *scheduler = &call->parts->config->scheduler;
	const struct cabinet *cabinet = call->parts->cabinet;

	if (call->argument_count > 0 && !trust_clock(call))
		return;

	cJSON *result = cJSON_CreateObject();

	add_flag(result, "enabled", cabinet->settings.schedule.enabled);
	add_text(result, "clock_problem", scheduler->fault.text);

	cJSON *list = cJSON_AddArrayToObject(result, "schedules");

	for (int i = 0; i < scheduler->schedules.count; i++)
		describe_schedule(append_object(list), &scheduler->schedules.list[i],
				  &cabinet->timetable.entries[i]);
	caller_reply(call->caller, result);
}
