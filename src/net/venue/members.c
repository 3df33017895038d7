#include "net/venue/members.h"

#include <string.h>

#include "base/text.h"
#include "linux/clock.h"
#include "linux/log.h"
#include "net/intake.h"
#include "net/venue/decisions.h"
#include "settings/settings.h"

#define PAGE_BYTES_MAX (1024 * 1024)
#define MESSAGE_BYTES_MAX (32 * 1024)
#define MESSAGE_VALUES_MAX 20000 /* each takes a hundred bytes once it is parsed */
#define CLOCK_MAX 1e15

static bool is_within_limits(const struct topic *topic, const char *text, size_t size)
{
	int values = 0;

	if (size > (size_t)(topic->kind == TOPIC_ROWS ? PAGE_BYTES_MAX : MESSAGE_BYTES_MAX))
		return false;
	for (size_t i = 0; i < size; i++)
		values += text[i] == ',' || text[i] == '[' || text[i] == '{';
	return values <= MESSAGE_VALUES_MAX;
}

cJSON *members_parse(const struct topic *topic, const void *payload, size_t size)
{
	bool fits = is_within_limits(topic, payload, size);
	cJSON *message = fits ? cJSON_ParseWithLength(payload, size) : NULL;

	if (cJSON_IsObject(message))
		return message;
	cJSON_Delete(message);
	/* An empty message only clears a retained one. */
	if (size > 0)
		log_warning("passed over a message of %s: %s", topic->member,
			    fits ? "it is not a JSON object" : "it is too large");
	return NULL;
}

static struct member *find_or_add(struct members *members, const char *name)
{
	struct member *spare = NULL;

	for (int i = 0; i < members->count; i++) {
		struct member *member = &members->list[i];

		if (strcmp(member->name, name) == 0)
			return member;
		if (!member->cabinet && !member->connected)
			spare = member;
	}
	if (members->count < MEMBERS_MAX)
		spare = &members->list[members->count++];
	if (!spare) {
		log_warning("passed over %s: a venue has at most %d members", name, MEMBERS_MAX);
		return NULL;
	}
	*spare = (struct member){
		.cabinet = (int)sql_number(members->sql,
					   "SELECT number FROM cabinets WHERE key = %Q", name),
	};
	COPY_TEXT(spare->name, name);
	return spare;
}

static void store_state(struct sql *sql, const struct member *member, const cJSON *state)
{
	if (member->cabinet)
		intake_state(sql, member->cabinet, member->connected && member->running, state);
}

static void hear_status(struct sql *sql, struct member *member, const void *payload, size_t size)
{
	member->connected = size == strlen("online") && memcmp(payload, "online", size) == 0;
	member->behind = true;
	member->asked_ns = 0;
	store_state(sql, member, NULL);
}

/* The web passes the state on, so it must be valid UTF-8. */
static bool is_clean(const cJSON *item)
{
	char *text = cJSON_PrintUnformatted(item);
	bool clean = text && text_is_clean(text);

	cJSON_free(text);
	return clean;
}

static void hear_state(struct sql *sql, struct member *member, const cJSON *message)
{
	const cJSON *state = json_item(message, "cabinet");
	char name[SETTING_NAME_MAX + 1];

	if (!cJSON_IsObject(state))
		return;
	COPY_TEXT(name, json_text(state, "name"));
	text_clean(name);
	member->cabinet = intake_cabinet(sql, member->name, name);
	member->running = json_true(message, "running");
	store_state(sql, member, is_clean(state) ? state : NULL);
}

static void hear_modes(struct sql *sql, const struct member *member, const cJSON *modes)
{
	if (member->cabinet && cJSON_GetArraySize(modes) <= SETTING_MODES_MAX + CONTESTS_MAX &&
	    is_clean(modes))
		intake_modes(sql, member->cabinet, modes);
}

static void hear_rows(struct sql *sql, struct member *member, const cJSON *page, bool asked_for)
{
	/* Rows that waited in the broker come before the state, which has the cabinet's name. */
	if (!member->cabinet && json_is(page, "after", ""))
		member->cabinet = intake_cabinet(sql, member->name, member->name);

	bool stored = member->cabinet && page_store(sql, member->cabinet, page);

	member->behind = !stored || json_true(page, "more");
	member->level_ns = clock_now_ns();
	if (asked_for)
		member->asked_ns = 0;
}

/* The rest of the topic is KIND/SUBJECT. */
static void hear_decision(struct sql *sql, const struct topic *topic, const cJSON *message)
{
	const char *value = cJSON_GetStringValue(json_item(message, "value"));
	const char *subject = strchr(topic->rest, '/');
	double clock = json_number(message, "clock");
	struct cause cause = { "it lacks its subject, value or clock" };
	struct decision decision;
	char kind[16];

	snprintf(kind, sizeof(kind), "%.*s", (int)strcspn(topic->rest, "/"), topic->rest);
	if (!subject || !value || clock < 1 || clock > CLOCK_MAX ||
	    !decision_parse(&decision, decision_kind_of(kind), subject + 1, value, &cause)) {
		log_warning("passed over a decision of %s: %s", topic->member, cause.text);
		return;
	}
	decision.clock = (int64_t)clock;
	decisions_hear(sql, &decision);
}

static void store(struct sql *sql, struct member *member, const struct topic *topic,
		  const cJSON *message)
{
	if (topic->kind == TOPIC_STATE)
		hear_state(sql, member, message);
	else if (topic->kind == TOPIC_MODES)
		hear_modes(sql, member, json_item(message, "modes"));
	else if (topic->kind == TOPIC_ROWS)
		hear_rows(sql, member, message, *topic->rest);
	else
		hear_decision(sql, topic, message);
}

void members_hear(struct members *members, const struct topic *topic, const void *payload,
		  size_t size)
{
	struct sql *sql = members->sql;
	struct member *member = find_or_add(members, topic->member);
	bool json = topic->kind != TOPIC_STATUS;
	cJSON *message = member && json ? members_parse(topic, payload, size) : NULL;

	if (!member || (json && !message))
		return;

	int cabinet = member->cabinet;

	member->heard_ns = clock_now_ns();
	if (topic->kind == TOPIC_ASK) {
		member->asks = true;
		COPY_TEXT(member->after, json_text(message, "after"));
		cJSON_Delete(message);
		return;
	}
	sql_run(sql, "BEGIN IMMEDIATE");
	if (json)
		store(sql, member, topic, message);
	else
		hear_status(sql, member, payload, size);
	if (!net_database_commit(sql)) {
		member->cabinet = cabinet;
		member->behind = true;
		member->asked_ns = member->heard_ns;
	}
	cJSON_Delete(message);
}

void members_lose_silent(struct members *members, int64_t since_ns)
{
	for (int i = 0; i < members->count; i++) {
		struct member *member = &members->list[i];

		if (!member->running || member->heard_ns > since_ns)
			continue;
		member->running = false;
		sql_run(members->sql, "BEGIN IMMEDIATE");
		store_state(members->sql, member, NULL);
		net_database_commit(members->sql);
	}
}
