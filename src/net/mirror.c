#include "net/mirror.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

#include "base/date.h"
#include "base/money.h"
#include "control/client.h"
#include "control/json_write.h"
#include "linux/clock.h"
#include "linux/log.h"
#include "net/intake.h"
#include "net/tables.h"

#define LOOK_MS 1000
#define RETRY_MS 500
#define PATIENCE_SECONDS 8 /* more than a watch waits */
#define CHORES_NS (20 * NS_PER_SECOND)
#define REPLAYS_KEPT 5000

enum question {
	STATUS,
	ABOUT,
	MODES,
	EVENTS,
	LANGUAGE,
	DAY_STARTS,
	QUESTIONS,
};

struct mirror {
	const struct web_config *web;
	pthread_t thread;
	int stop; /* an eventfd */
	struct sql sql;
	struct client watcher, asker;
	bool online;
	int64_t looked_ns, chores_ns, pruned_hour;
	char cursor[64];
	cJSON *state, *modes, *events; /* as last stored, so that an idle cabinet writes nothing */
	cJSON *measures;               /* an `about` that is renewed only with the chores */
};

/* Returns false if the service is stopping. */
static bool pause_for(const struct mirror *mirror, int ms)
{
	return poll(&(struct pollfd){ mirror->stop, POLLIN }, 1, ms) <= 0;
}

static void copy_field(cJSON *to, const cJSON *from, const char *name)
{
	const cJSON *item = json_item(from, name);

	cJSON_AddItemToObject(to, name, item ? cJSON_Duplicate(item, true) : cJSON_CreateNull());
}

/* The minutes by which the cabinet's wall clock is ahead of our Unix time. */
static int64_t clock_offset(const cJSON *about)
{
	struct tm local = { 0 };

	strptime(json_text(about, "local_time"), "%Y-%m-%d %H:%M:%S", &local);

	int64_t seconds = timegm(&local) - time(NULL);

	return (seconds + (seconds < 0 ? -30 : 30)) / 60;
}

static cJSON *describe_state(const struct mirror *mirror, const struct reply *replies)
{
	static const char *const fields[] = { "name",  "screen",   "credits", "free_play",
					      "price", "currency", "version", "warnings" };
	const cJSON *status = replies[STATUS].result;
	cJSON *state = cJSON_CreateObject();
	struct cause cause;
	int day_starts = 0;

	for (size_t i = 0; i < ARRAY_LENGTH(fields); i++)
		copy_field(state, status, fields[i]);
	copy_field(state, json_is(status, "screen", "attract") ? NULL : status, "mode");
	copy_field(state, mirror->measures, "free_bytes");
	copy_field(state, mirror->measures, "celsius");
	add_number(state, "decimals", currency_decimals(json_text(status, "currency")));
	add_text(state, "language", json_text(replies[LANGUAGE].result, "value"));
	time_of_day_parse(json_text(replies[DAY_STARTS].result, "value"), &day_starts, &cause);
	add_number(state, "day_starts", day_starts);
	add_number(state, "clock_offset", clock_offset(replies[ABOUT].result));
	return state;
}

static bool differs(cJSON **kept, const cJSON *now)
{
	if (cJSON_Compare(*kept, now, true))
		return false;
	cJSON_Delete(*kept);
	*kept = cJSON_Duplicate(now, true);
	return true;
}

static void forget(struct mirror *mirror)
{
	cJSON_Delete(mirror->state);
	cJSON_Delete(mirror->modes);
	cJSON_Delete(mirror->events);
	mirror->state = mirror->modes = mirror->events = NULL;
}

static bool store_answers(struct mirror *mirror, const struct reply *replies)
{
	struct sql *sql = &mirror->sql;
	cJSON *state = describe_state(mirror, replies);
	bool new_state = differs(&mirror->state, state);
	bool new_modes = differs(&mirror->modes, replies[MODES].result);
	bool new_events = differs(&mirror->events, replies[EVENTS].result);

	cJSON_Delete(state);
	if (!new_state && !new_modes && !new_events)
		return true;
	sql_run(sql, "BEGIN IMMEDIATE");
	intake_cabinet(sql, "", json_text(mirror->state, "name"));
	intake_state(sql, LOCAL_CABINET, true, mirror->state);
	if (new_modes)
		intake_modes(sql, LOCAL_CABINET, mirror->modes);
	if (new_events)
		intake_events(sql, LOCAL_CABINET, mirror->events);
	return net_database_commit(sql);
}

/* What a phone on the same network would open, or "". */
static void find_address(const struct web_config *web, const cJSON *about, char *url, size_t size)
{
	const char *host = web->listen.host;

	snprintf(url, size, "%s", *host ? web->address : "");
	if (strcmp(url, "auto") != 0)
		return;
	if (strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0) {
		host = "";
		JSON_EACH (entry, json_item(about, "addresses"))
			if (!*host && !strchr(json_text(entry, "address"), ':'))
				host = json_text(entry, "address");
	}
	*url = '\0';
	if (*host && strncmp(host, "127.", 4) != 0 && strcmp(host, "::1") != 0)
		snprintf(url, size, strchr(host, ':') ? "%s://[%s]:%d" : "%s://%s:%d",
			 web->certificate[0] ? "https" : "http", host, web->listen.port);
}

/* The cabinet forgets the address unless it is told again. */
static void do_chores(struct mirror *mirror, const cJSON *about)
{
	char url[NET_TEXT_SIZE + 32];

	mirror->chores_ns = clock_now_ns() + CHORES_NS;
	differs(&mirror->measures, about);
	find_address(mirror->web, about, url, sizeof(url));
	client_call(&mirror->asker, WORDS("web-address", url), NULL);
}

static bool look(struct mirror *mirror)
{
	static const char *const questions[QUESTIONS][3] = {
		[STATUS] = { "status" },
		[ABOUT] = { "about" },
		[MODES] = { "modes" },
		[EVENTS] = { "event-list" },
		[LANGUAGE] = { "get", "display.language" },
		[DAY_STARTS] = { "get", "scores.day_starts" },
	};
	struct reply replies[QUESTIONS];
	int count = 0;

	while (count < QUESTIONS && client_call(&mirror->asker, questions[count], &replies[count]))
		count++;
	mirror->looked_ns = clock_now_ns();
	if (count == QUESTIONS && mirror->looked_ns >= mirror->chores_ns)
		do_chores(mirror, replies[ABOUT].result);

	bool good = count == QUESTIONS && store_answers(mirror, replies);

	while (count > 0)
		reply_finish(&replies[--count]);
	return good;
}

/* One at a time, so that a first copy holds neither memory nor the database for long. */
static bool copy_replay(struct mirror *mirror, const cJSON *row)
{
	struct reply reply;
	char number[24];
	int64_t match;

	if (!json_number(row, "replay") || !intake_id(json_text(row, "match"), &match))
		return true;
	snprintf(number, sizeof(number), "%.0f", json_number(row, "replay"));
	if (!client_call(&mirror->asker, WORDS("replay", number), &reply))
		return strcmp(mirror->asker.code, "not-found") == 0;
	sql_run(&mirror->sql, "BEGIN IMMEDIATE");
	if (json_is(reply.result, "match", json_text(row, "match")))
		intake_replay(&mirror->sql, match, reply.payload, reply.payload_size);
	reply_finish(&reply);
	return net_database_commit(&mirror->sql);
}

static bool store_page(struct mirror *mirror, const cJSON *page)
{
	if (json_is(page, "next", mirror->cursor))
		return true;
	JSON_EACH (row, json_item(page, "rows"))
		if (!copy_replay(mirror, row))
			return false;
	sql_run(&mirror->sql, "BEGIN IMMEDIATE");
	intake_page(&mirror->sql, LOCAL_CABINET, page);
	if (!net_database_commit(&mirror->sql))
		return false;
	COPY_TEXT(mirror->cursor, json_text(page, "next"));
	return true;
}

/* Keeps the state fresh while the watch waits. */
static bool follow(struct mirror *mirror)
{
	struct reply reply;

	if (!client_send(&mirror->watcher, WORDS("watch", mirror->cursor), NULL, 0))
		return false;

	struct pollfd ready[] = { { mirror->watcher.fd, POLLIN }, { mirror->stop, POLLIN } };

	while (!ready[0].revents) {
		int left = LOOK_MS - (int)((clock_now_ns() - mirror->looked_ns) / NS_PER_MS);

		if (left <= 0 && !look(mirror))
			return false;
		if (poll(ready, 2, max_int(left, 0)) > 0 && ready[1].revents)
			return false;
	}
	if (!client_receive(&mirror->watcher, &reply))
		return false;

	bool good = store_page(mirror, reply.result);

	reply_finish(&reply);
	return good;
}

static void go_offline(struct mirror *mirror)
{
	log_info("the cabinet is away");
	sql_run(&mirror->sql, "BEGIN IMMEDIATE");
	intake_state(&mirror->sql, LOCAL_CABINET, false, NULL);
	mirror->online = !net_database_commit(&mirror->sql);
	mirror->chores_ns = 0;
}

static void read_cursor(struct mirror *mirror)
{
	sqlite3_stmt *row =
		sql_prepare(&mirror->sql,
			    "SELECT cursor FROM cabinets WHERE number = %d AND cursor IS NOT NULL",
			    LOCAL_CABINET);

	COPY_TEXT(mirror->cursor, sql_step(&mirror->sql, row) ? column_text(row, 0) : "start");
	sqlite3_finalize(row);
}

static void prune_replays(struct mirror *mirror)
{
	time_t now = time(NULL);

	if (now / 3600 == mirror->pruned_hour)
		return;
	mirror->pruned_hour = now / 3600;
	sql_run(&mirror->sql, "BEGIN IMMEDIATE");
	tables_prune_replays(&mirror->sql, REPLAYS_KEPT);
	net_database_commit(&mirror->sql);
}

static void *run(void *data)
{
	struct mirror *mirror = data;

	read_cursor(mirror);
	do {
		prune_replays(mirror);
		if (look(mirror)) {
			if (!mirror->online)
				log_info("following the cabinet on %s", mirror->asker.path);
			mirror->online = true;
			while (follow(mirror))
				prune_replays(mirror);
		} else if (mirror->online && strcmp(mirror->asker.code, "busy") != 0) {
			go_offline(mirror);
		}
		client_close(&mirror->watcher);
		forget(mirror);
	} while (pause_for(mirror, RETRY_MS));
	if (mirror->asker.fd >= 0)
		client_call(&mirror->asker, WORDS("web-address", ""), NULL);
	return NULL;
}

static void release(struct mirror *mirror)
{
	client_close(&mirror->asker);
	sql_close(&mirror->sql);
	cJSON_Delete(mirror->measures);
	close(mirror->stop);
	free(mirror);
}

struct mirror *mirror_create(const struct net_options *options, const struct web_config *web)
{
	struct mirror *mirror = calloc(1, sizeof(*mirror));

	if (!mirror)
		return NULL;
	mirror->web = web;
	mirror->stop = eventfd(0, EFD_CLOEXEC);
	client_init(&mirror->watcher, options->socket, PATIENCE_SECONDS);
	client_init(&mirror->asker, options->socket, PATIENCE_SECONDS);
	if (mirror->stop >= 0 && net_database_open(&mirror->sql, options->state_dir) &&
	    pthread_create(&mirror->thread, NULL, run, mirror) == 0)
		return mirror;
	log_error("cannot follow the cabinet: %s",
		  mirror->sql.failure ? mirror->sql.cause : "out of resources");
	release(mirror);
	return NULL;
}

void mirror_destroy(struct mirror *mirror)
{
	if (!mirror)
		return;
	eventfd_write(mirror->stop, 1);
	pthread_join(mirror->thread, NULL);
	release(mirror);
}
