#include "daemon/commands/call.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

void calls_after_tick(struct commands *commands)
{
	const struct fonts *fonts = &commands->parts.monitor->fonts;
	char warning[FONT_WARNING_MAX];

	for (int slot = 0; slot < SERVER_SLOTS; slot++) {
		struct held_reply held = commands->held_replies[slot];

		if (!held.result)
			continue;
		if (held.changed != SETTING_NONE && !fonts_can_draw(fonts, held.changed, warning)) {
			if (fonts->search)
				continue;
			add_text(held.result, "font_warning", warning);
		}
		commands->held_replies[slot].result = NULL;
		caller_reply(held.caller, held.result);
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
