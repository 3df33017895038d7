/* What the operator asks of a cabinet. All of it runs on a worker. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "linux/child.h"
#include "linux/clock.h"
#include "linux/file.h"
#include "net/intake.h"
#include "net/web/routes.h"
#include "net/web/venue_orders.h"
#include "settings/contest_file.h"

#define PATIENCE_SECONDS 30 /* a new logo or theme is decoded first */
#define BACKUP_MS (30 * 60 * 1000)

static enum web_refusal refusal_for(const char *code)
{
	if (strcmp(code, "unreachable") == 0 || strcmp(code, "timeout") == 0)
		return WEB_AWAY;
	if (strcmp(code, "busy") == 0)
		return WEB_BUSY;
	if (strcmp(code, "too-large") == 0)
		return WEB_TOO_LARGE;
	return strcmp(code, "failed") == 0 ? WEB_FAILED : WEB_BAD_ARGUMENT;
}

/* Refuses the request if the cabinet does. A route that takes a file passes it on. */
static bool ask(struct request *request, const char *const *words, struct reply *reply)
{
	struct client client;

	client_init(&client, request->web->options->socket, PATIENCE_SECONDS);

	bool good = client_send(&client, words, request->body,
				request->route->body_max ? request->body_size : 0) &&
		    client_receive(&client, reply);

	if (!good)
		refuse(request, refusal_for(client.code), "%s", client.error);
	client_close(&client);
	return good;
}

static void pass_on(struct request *request, const char *const *words)
{
	struct reply reply;

	if (!ask(request, words, &reply))
		return;
	respond_json(request, reply.result);
	reply.result = NULL;
	reply_finish(&reply);
}

static void change_game(struct request *request, const char *command, const char *initials)
{
	int64_t id;

	if (!intake_id(request->name, &id) ||
	    !sql_number(request->sql, "SELECT 1 FROM history WHERE id = %lld AND kind = 'game'",
			(long long)id)) {
		if (!refuse_if_failed(request))
			refuse(request, WEB_NOT_FOUND, "there is no such game");
		return;
	}
	if (!order_is_for_venue(request, id))
		pass_on(request, WORDS(command, request->name, initials));
	else if (initials)
		venue_change_game(request, DECIDED_INITIALS, initials);
	else
		venue_change_game(request, DECIDED_HIDDEN,
				  strcmp(command, "games-hide") == 0 ? "yes" : "no");
}

void route_hide(struct request *request)
{
	change_game(request, "games-hide", NULL);
}

void route_unhide(struct request *request)
{
	change_game(request, "games-unhide", NULL);
}

void route_rename(struct request *request)
{
	change_game(request, "games-rename", json_text(request->json, "initials"));
}

/* As KEY=VALUE, or "" if it has no value. */
static void write_key(const cJSON *item, char *word, size_t size)
{
	const char *value =
		cJSON_IsBool(item) ? cJSON_IsTrue(item) ? "yes" : "no" : json_text(item, "");

	*word = '\0';
	if (cJSON_IsNumber(item))
		snprintf(word, size, "%s=%.15g", item->string, item->valuedouble);
	else if (*value)
		snprintf(word, size, "%s=%s", item->string, value);
}

void route_create_event(struct request *request)
{
	const char *words[CONTEST_KEYS + 4] = { "event-create", json_text(request->json, "name") };
	char keys[CONTEST_KEYS + 1][BODY_MAX];
	int count = 0;

	if (order_is_for_venue(request, 0)) {
		venue_create_event(request);
		return;
	}
	JSON_EACH (item, request->json) {
		if (count > CONTEST_KEYS || strcmp(item->string, "name") == 0)
			continue;
		write_key(item, keys[count], sizeof(keys[count]));
		if (keys[count][0]) {
			words[2 + count] = keys[count];
			count++;
		}
	}
	pass_on(request, words);
}

void route_end_event(struct request *request)
{
	if (order_is_for_venue(request, 0))
		venue_end_event(request);
	else
		pass_on(request, WORDS("event-end", request->name));
}

void route_remove_event(struct request *request)
{
	if (order_is_for_venue(request, 0))
		venue_remove_event(request);
	else
		pass_on(request, WORDS("event-remove", request->name));
}

void route_picture(struct request *request)
{
	struct reply reply;

	if (!ask(request, WORDS("screenshot"), &reply))
		return;
	respond_bytes(request, "image/png", reply.payload, reply.payload_size);
	reply.payload = NULL;
	reply_finish(&reply);
}

void route_settings(struct request *request)
{
	pass_on(request, WORDS("get"));
}

void route_set(struct request *request)
{
	const cJSON *value = json_item(request->json, "value");
	const char *key = json_text(request->json, "key");

	if (cJSON_IsNull(value))
		pass_on(request, WORDS("unset", key));
	else if (cJSON_IsString(value))
		pass_on(request, WORDS("set", key, value->valuestring));
	else
		refuse(request, WEB_BAD_ARGUMENT, "value: it takes a string, or null");
}

void route_logo(struct request *request)
{
	if (request->route->body_max && request->body_size == 0)
		refuse(request, WEB_BAD_ARGUMENT, "the file is empty");
	else
		pass_on(request, WORDS(request->route->body_max ? "set-logo" : "unset-logo"));
}

/* The archiver is a program of its own, so its libraries take none of our memory. */
static void make_backup(struct request *request)
{
	const struct net_options *options = request->web->options;
	char archiver[PATH_MAX], path[PATH_MAX], name[64];
	struct child_result result;
	struct reply reply;

	if (!ask(request, WORDS("status"), &reply))
		return;
	reply_finish(&reply);
	file_locate("src/ctl/tetrominos-archive", INSTALLED_ARCHIVER, archiver);
	snprintf(path, sizeof(path), "%s/backup.zip", options->state_dir);

	int status = child_run(WORDS(archiver, "save", path, options->socket, "10", "text"),
			       BACKUP_MS, &result);
	int fd = status == 0 ? open(path, O_RDONLY | O_CLOEXEC) : -1;

	snprintf(name, sizeof(name), "tetrominos-%s.zip",
		 date_format((int32_t)(clock_local_minute(time(NULL)) / MINUTES_PER_DAY)).text);
	if (fd >= 0)
		respond_download(request, "application/zip", name, fd);
	else
		refuse(request, WEB_FAILED, "the backup failed: %s",
		       status > 0 ? text_trim(result.errors) : strerror(status ? -status : errno));
	unlink(path);
	child_result_finish(&result);
}

void route_backup(struct request *request)
{
	request_defer(request, request->web->slow, make_backup, NULL);
}
