/* The revision of what is public: requests that wait for it to change, and answers kept till then.
 */
#include <string.h>

#include "base/text.h"
#include "control/json_write.h"
#include "linux/clock.h"
#include "net/tables.h"
#include "net/web/routes.h"

#define WAIT_NS (25 * NS_PER_SECOND)

static void tell_revision(struct request *request)
{
	cJSON *json = cJSON_CreateObject();

	add_text(json, "revision", request->web->revision);
	respond_json(request, json);
}

static void answer_waiting(struct web *web, int64_t due_ns)
{
	for (int i = 0; i < WAITING_MAX; i++) {
		struct request *request = web->waiting[i];

		if (!request || request->answer_by_ns > due_ns)
			continue;
		web->waiting[i] = NULL;
		tell_revision(request);
		request_resume(request);
	}
}

static void drop(struct cached *cached)
{
	if (cached->response)
		MHD_destroy_response(cached->response);
	*cached = (struct cached){ "" };
}

void live_finish(struct web *web)
{
	for (int i = 0; i < CACHED_MAX; i++)
		drop(&web->cache[i]);
	answer_waiting(web, INT64_MAX);
}

/* Events begin and days end on the minute, so that is a part of the revision. */
void live_tick(struct web *web)
{
	char revision[sizeof(web->revision)];

	snprintf(revision, sizeof(revision), "%x-%llx-%llx", web->run_id,
		 (long long)net_database_revision(&web->sql),
		 (long long)tables_now(&web->sql).minute);
	web->sql.failure = 0;
	if (strcmp(revision, web->revision) != 0) {
		COPY_TEXT(web->revision, revision);
		for (int i = 0; i < CACHED_MAX; i++)
			web->cache[i].stale = true;
		answer_waiting(web, INT64_MAX);
	}
	answer_waiting(web, clock_now_ns());
}

void route_changes(struct request *request)
{
	struct web *web = request->web;
	const char *after = request_argument(request, "after");

	if (!after || strcmp(after, web->revision) != 0) {
		tell_revision(request);
		return;
	}

	/* The oldest makes room. It may well be that of a phone which has left. */
	struct request **place = web->waiting;

	for (int i = 0; i < WAITING_MAX && *place; i++)
		if (!web->waiting[i] || web->waiting[i]->answer_by_ns < (*place)->answer_by_ns)
			place = &web->waiting[i];
	if (*place) {
		refuse(*place, WEB_BUSY, "too many screens are waiting; ask again shortly");
		request_resume(*place);
	}
	*place = request;
	request->answer_by_ns = clock_now_ns() + WAIT_NS;
	MHD_suspend_connection(request->connection);
}

/* Only the arguments that a cached route reads, so that no other can push answers out. */
static bool make_key(const struct request *request, char key[CACHE_KEY_SIZE])
{
	static const char *const names[] = { "mode", "list", "event", "night" };
	struct text text = text_start(key, CACHE_KEY_SIZE);

	text_add(&text, "%s", request->route->pattern);
	for (size_t i = 0; i < ARRAY_LENGTH(names); i++) {
		const char *value = request_argument(request, names[i]);

		text_add(&text, " %zu:%s", value ? strlen(value) : 0, value ? value : "");
	}
	return text.length < CACHE_KEY_SIZE - UTF8_MAX - 1;
}

/* An answer that is new takes the place of one that has had its turn. */
static struct cached *find_place(struct web *web, const char *key)
{
	for (int i = 0; i < CACHED_MAX; i++)
		if (strcmp(web->cache[i].key, key) == 0)
			return &web->cache[i];
	web->next_cached = (web->next_cached + 1) % CACHED_MAX;
	drop(&web->cache[web->next_cached]);
	return &web->cache[web->next_cached];
}

void live_run_cached(struct request *request)
{
	const struct route *route = request->route;
	char key[CACHE_KEY_SIZE];

	if (!make_key(request, key)) {
		route->run(request);
		return;
	}

	struct cached *cached = find_place(request->web, key);
	bool fresh = cached->response && !cached->stale;
	uint64_t stamp = !fresh && route->stamp ? route->stamp(request) : 0;

	if (!fresh && (!stamp || stamp != cached->stamp)) {
		drop(cached);
		route->run(request);
		if (request->status != MHD_HTTP_OK || !request->response)
			return;
		*cached = (struct cached){ .response = request->response, .stamp = stamp };
		COPY_TEXT(cached->key, key);
	}
	cached->stale = false;
	request->status = MHD_HTTP_OK;
	request->response = cached->response;
	request->cached = true;
}
