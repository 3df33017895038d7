/* Following the history, a line of JSON for each row. */
#include <string.h>

#include "ctl/ctl.h"

/* The daemon holds a request back for up to this long. */
#define WAIT_SECONDS 5

/* A line that is no row of the history, and so has no id. */
static void print_notice(const char *kind, const char *text)
{
	cJSON *line = cJSON_CreateObject();

	cJSON_AddStringToObject(line, "kind", kind);
	cJSON_AddStringToObject(line, "text", text);
	print_json(stdout, line);
	cJSON_Delete(line);
}

int ctl_watch(struct ctl *ctl)
{
	const char *from = ctl->values[VALUE_FROM] ? ctl->values[VALUE_FROM] : "now";
	char next[64];
	bool warned = false;
	struct reply reply;

	ctl->client.timeout_seconds += WAIT_SECONDS;
	for (; client_call(&ctl->client, WORDS("watch", from), &reply); from = next) {
		const char *warning = json_text(reply.result, "warning");

		if (json_true(reply.result, "restarted"))
			print_notice("restarted",
				     "The history has changed, and follows from its start.");
		JSON_EACH (row, json_item(reply.result, "rows"))
			print_json(stdout, row);
		/* This fault's own row has to wait for the disk. */
		if (*warning && !warned)
			print_notice("fault", warning);
		warned = *warning;
		COPY_TEXT(next, json_text(reply.result, "next"));
		reply_finish(&reply);
		if (fflush(stdout) != 0)
			return EXIT_FAILURE;
	}
	return ctl_fail_call(ctl);
}
