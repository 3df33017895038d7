#include "daemon/commands/call.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"

void call_reply_after_change(const struct call *call, cJSON *result, enum setting key)
{
	if (result)
		call->commands->held_replies[caller_slot(call->caller)] =
			(struct held_reply){ call->caller, result, key };
	else
		caller_reply(call->caller, NULL);
}

void call_reply_after_tick(const struct call *call, cJSON *result)
{
	call_reply_after_change(call, result, SETTING_NONE);
}

/* Returns false while it is too soon to tell. */
static bool add_warnings(cJSON *result, enum setting key, const struct command_parts *parts)
{
	const struct themes *themes = &parts->config->themes;
	const struct fonts *fonts = &parts->monitor->fonts;
	bool is_look = key == SETTING_THEME || key == SETTING_LANGUAGE;
	char warning[FONT_WARNING_MAX];

	if (key == SETTING_BLOCKED_INITIALS && moderator_is_busy(parts->moderator))
		return false;
	if (is_look && (themes->reading > 0 || fonts->search))
		return false;
	if (!fonts_can_draw(fonts, key, warning)) {
		if (fonts->search)
			return false;
		add_text(result, "font_warning", warning);
	}
	if (is_look)
		append_report(cJSON_AddArrayToObject(result, "warnings"),
			      themes->current->report_bytes);
	return true;
}

void calls_after_tick(struct commands *commands)
{
	for (int slot = 0; slot < SERVER_SLOTS; slot++) {
		struct held_reply held = commands->held_replies[slot];

		if (!held.result || (held.changed != SETTING_NONE &&
				     !add_warnings(held.result, held.changed, &commands->parts)))
			continue;
		commands->held_replies[slot].result = NULL;
		caller_reply(held.caller, held.result);
	}
}

const char *call_argument(const struct call *call, int index)
{
	return index < call->argument_count ? call->arguments[index] : "";
}

void add_store_warning(cJSON *result, const struct command_parts *parts)
{
	const char *warning = store_warning(parts->persist->store);

	if (warning)
		add_text(result, "warning", warning);
}

void append_report(cJSON *list, const char *report)
{
	while (*report) {
		int length = (int)strcspn(report, "\n");
		char line[1024];

		snprintf(line, sizeof(line), "%.*s", length, report);
		append_text(list, line);
		report += length + (report[length] == '\n');
	}
}

bool call_read_number(const struct call *call, const char *text, const char *noun, uint64_t most,
		      uint64_t *number)
{
	errno = 0;
	*number = strtoull(text, NULL, 10);
	if (*text && !text[strspn(text, "0123456789")] && errno == 0 && *number <= most)
		return true;
	caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "\"%.40s\" is not %s", text, noun);
	return false;
}

bool call_read_dates(const struct call *call, int32_t *from, int32_t *to, struct cause *cause)
{
	const char *first = call_argument(call, 0), *last = call_argument(call, 1);

	*from = INT32_MIN;
	*to = INT32_MAX;
	if ((*first && !date_parse(first, from, cause)) || (*last && !date_parse(last, to, cause)))
		return false;
	return *from <= *to || cause_set(cause, "the first date, %s, is after the last, %s",
					 date_format(*from).text, date_format(*to).text);
}

bool id_parse(const char *text, int64_t *id)
{
	char *end = NULL;

	errno = 0;
	*id = strtoll(text, &end, 10);
	return end != text && !*end && errno == 0;
}
