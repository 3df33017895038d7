/* Following the history, a line of JSON for each row. */
#include "ctl/ctl.h"
#include "linux/clock.h"

/* The daemon holds a request back for up to this long. */
#define WAIT_SECONDS 5
#define RETRY_NS (NS_PER_SECOND / 2)

/* A line that is no row of the history, and so has no id. */
static void print_notice(const char *kind, const char *text)
{
	cJSON *line = cJSON_CreateObject();

	cJSON_AddStringToObject(line, "kind", kind);
	cJSON_AddStringToObject(line, "text", text);
	print_json(stdout, line);
	cJSON_Delete(line);
}

/* Returns whether the daemon warns that rows are not being saved. */
static bool print_page(const cJSON *page, bool warned)
{
	const char *warning = json_text(page, "warning");

	if (json_true(page, "restarted"))
		print_notice("restarted", "The history has changed, and follows from its start.");
	JSON_EACH (row, json_item(page, "rows"))
		print_json(stdout, row);
	/* This fault's own row has to wait for the disk. */
	if (*warning && !warned)
		print_notice("fault", warning);
	return *warning;
}

/* The cursor outlasts a restart, an upgrade and a disk that is away, so nothing is missed. */
static void ask_until_answered(struct client *client, const char *cursor, struct reply *reply)
{
	for (bool told = false; !client_call(client, WORDS("watch", cursor), reply); told = true) {
		if (!told)
			ctl_fail("waiting to go on: %s", client->error);
		clock_sleep_until(clock_now_ns() + RETRY_NS);
	}
}

int ctl_watch(struct ctl *ctl)
{
	const char *from = ctl->values[VALUE_FROM] ? ctl->values[VALUE_FROM] : "now";
	char next[64];
	bool warned = false;
	struct reply reply;

	ctl->client.timeout_seconds += WAIT_SECONDS;
	if (!client_call(&ctl->client, WORDS("watch", from), &reply))
		return ctl_fail_call(ctl);
	for (;;) {
		warned = print_page(reply.result, warned);
		COPY_TEXT(next, json_text(reply.result, "next"));
		reply_finish(&reply);
		if (fflush(stdout) != 0)
			return EXIT_FAILURE;
		ask_until_answered(&ctl->client, next, &reply);
	}
}
