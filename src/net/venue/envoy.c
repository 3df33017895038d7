#include "net/venue/envoy.h"

#include <string.h>
#include <strings.h>

#include "linux/clock.h"
#include "linux/log.h"
#include "net/tables.h"
#include "net/venue/decisions.h"
#include "net/venue/lend.h"
#include "settings/contest_file.h"

#define PATIENCE_SECONDS 5
#define VISIT_NS (2 * NS_PER_SECOND)
#define LEND_NS NS_PER_SECOND
#define NEWS_MINUTES (2 * MINUTES_PER_DAY)
#define EVENT_WORD_SIZE 256

void envoy_init(struct envoy *envoy, struct sql *sql, const char *socket)
{
	*envoy = (struct envoy){ sql };
	client_init(&envoy->client, socket, PATIENCE_SECONDS);
}

void envoy_finish(struct envoy *envoy)
{
	client_close(&envoy->client);
	cJSON_Delete(envoy->wanted);
}

/* Notes what the cabinet has, so that a later difference is known for a change made on it. */
static void note_seen(struct sql *sql, const struct decision *decision, const char *seen)
{
	sql_run(sql,
		"UPDATE decisions SET seen = %Q WHERE subject = %Q AND kind = %Q"
		" AND clock = %lld AND value = %Q",
		seen, decision->subject, decision_words[decision->kind], (long long)decision->clock,
		decision->value);
}

static bool settle(struct sql *sql, const struct decision *decision, const char *seen)
{
	sql_run(sql, "BEGIN IMMEDIATE");
	note_seen(sql, decision, seen);
	return net_database_commit(sql);
}

static bool pass_on(struct sql *sql, struct decision *decision)
{
	sql_run(sql, "BEGIN IMMEDIATE");
	decisions_make(sql, decision);
	note_seen(sql, decision, decision->value);
	return net_database_commit(sql);
}

/* True if the cabinet has answered, and will not do it. */
static bool was_refused(const struct envoy *envoy, const struct decision *decision)
{
	if (strcmp(envoy->client.code, "bad-argument") != 0 &&
	    strcmp(envoy->client.code, "not-found") != 0)
		return false;
	log_warning("the cabinet does not follow the venue about %s: %s", decision->subject,
		    envoy->client.error);
	return true;
}

static bool tell_of_game(struct envoy *envoy, const struct decision *decision)
{
	const char *id = decision->subject;

	if (decision->kind == DECIDED_INITIALS)
		return client_call(&envoy->client, WORDS("games-rename", id, decision->value),
				   NULL);
	return client_call(
		&envoy->client,
		WORDS(strcmp(decision->value, "yes") == 0 ? "games-hide" : "games-unhide", id),
		NULL);
}

/* The mirror lags, so the game's rows up to `seq` say nothing of what the cabinet has now. */
static bool obey_game(struct envoy *envoy, const struct decision *decision, const char *present,
		      int64_t seq)
{
	bool done = strcmp(present, decision->value) == 0 || tell_of_game(envoy, decision);

	if (!done && !was_refused(envoy, decision))
		return false;
	sql_run(envoy->sql,
		"BEGIN IMMEDIATE; UPDATE decisions SET told = %lld WHERE subject = %Q AND kind = "
		"%Q",
		(long long)seq, decision->subject, decision_words[decision->kind]);
	note_seen(envoy->sql, decision, done ? decision->value : present);
	return net_database_commit(envoy->sql);
}

/* Takes one step for one of the cabinet's own games. False if there is none, or it failed. */
static bool follow_game(struct envoy *envoy)
{
	struct decision decision, own;
	sqlite3_stmt *row = sql_prepare(
		envoy->sql,
		"SELECT d.kind, d.subject, value, clock, seen IS NOT NULL, r.seq,"
		" iif(d.kind = 'initials', ifnull(r.text, '" INITIALS_NONE "'),"
		"  iif(r.amount, 'yes', 'no')) AS present"
		" FROM decisions d CROSS JOIN history g ON g.id = CAST(d.subject AS INTEGER)"
		" LEFT JOIN history r ON r.seq = (SELECT max(+seq) FROM history"
		"  WHERE subject = g.id AND kind = d.kind AND +cabinet = g.cabinet)"
		" WHERE d.kind <> 'event' AND +g.cabinet = %d"
		" AND (seen IS NULL OR (r.seq > ifnull(told, 0) AND present <> seen))",
		LOCAL_CABINET);

	if (!sql_step(envoy->sql, row)) {
		sqlite3_finalize(row);
		return false;
	}

	bool settled = sqlite3_column_int(row, 4);
	int64_t seq = sqlite3_column_int64(row, 5);

	decision_read(&decision, row);
	own = decision;
	own.clock = 0;
	COPY_TEXT(own.value, column_text(row, 6));
	sqlite3_finalize(row);
	return settled ? pass_on(envoy->sql, &own) : obey_game(envoy, &decision, own.value, seq);
}

/* The cabinet's event of that name; without a value if it has none. */
static struct decision own_event(const cJSON *events, const char *name)
{
	struct decision own = { DECIDED_EVENT };
	struct venue_event event;
	struct cause cause;

	COPY_TEXT(own.subject, name);
	JSON_EACH (entry, events)
		if (strcasecmp(json_text(entry, "name"), name) == 0 &&
		    events_parse(entry, &event, &cause))
			decision_of_event(&own, &event);
	return own;
}

static bool create_event(struct envoy *envoy, const struct decision *decision, const cJSON *keys)
{
	char pairs[CONTEST_KEYS][EVENT_WORD_SIZE];
	const char *words[2 + CONTEST_KEYS + 1] = { "event-create", decision->subject };
	int count = 0;

	JSON_EACH (key, keys) {
		if (count == CONTEST_KEYS || strcmp(key->string, "name") == 0 ||
		    strcmp(key->string, "ranking") == 0 || strcmp(key->string, "source") == 0)
			continue;
		snprintf(pairs[count], sizeof(pairs[0]), "%s=%s", key->string,
			 json_text(keys, key->string));
		words[2 + count] = pairs[count];
		count++;
	}
	return client_call(&envoy->client, words, NULL);
}

/* A cabinet has room for few events, so those that are long over stay where they are. */
static bool is_long_over(struct sql *sql, const cJSON *keys)
{
	int64_t minute = tables_now(sql).minute;
	struct venue_event event;
	struct cause cause;
	struct night next;

	return events_parse(keys, &event, &cause) &&
	       !contest_next_night(&event.contest, minute, &next) &&
	       minute - next.ends > (int64_t)NEWS_MINUTES;
}

static bool tell_of_event(struct envoy *envoy, const struct decision *decision, bool present)
{
	cJSON *keys = cJSON_Parse(decision->value);
	bool told =
		keys ? (!present && is_long_over(envoy->sql, keys)) ||
				create_event(envoy, decision, keys)
		     : client_call(&envoy->client, WORDS("event-remove", decision->subject), NULL);

	cJSON_Delete(keys);
	return told || was_refused(envoy, decision);
}

static bool obey_event(struct envoy *envoy, const struct decision *decision,
		       const struct decision *own)
{
	struct reply after;

	if (strcmp(own->value, decision->value) == 0)
		return settle(envoy->sql, decision, own->value);
	if (!tell_of_event(envoy, decision, own->value[0]) ||
	    !client_call(&envoy->client, WORDS("event-list"), &after))
		return false;

	struct decision now = own_event(after.result, decision->subject);

	reply_finish(&after);
	return settle(envoy->sql, decision, now.value);
}

/* Takes one step for the first event on which the venue and the cabinet's list differ. */
static bool follow_event(struct envoy *envoy, const cJSON *events)
{
	struct decision decision, own;
	bool found = false, settled = false;
	sqlite3_stmt *row = sql_prepare(envoy->sql, "SELECT kind, subject, value, clock, seen"
						    " FROM decisions WHERE kind = 'event'");

	while (!found && sql_step(envoy->sql, row)) {
		decision_read(&decision, row);
		own = own_event(events, decision.subject);
		settled = sqlite3_column_type(row, 4) != SQLITE_NULL;
		found = !settled || strcmp(own.value, column_text(row, 4)) != 0;
	}
	sqlite3_finalize(row);
	return found && (settled ? pass_on(envoy->sql, &own) : obey_event(envoy, &decision, &own));
}

static void pass_on_new_events(struct envoy *envoy, const cJSON *events)
{
	JSON_EACH (entry, events) {
		struct decision own = own_event(events, json_text(entry, "name"));

		if (!own.value[0] || is_long_over(envoy->sql, entry) ||
		    sql_number(
			    envoy->sql,
			    "SELECT count(*) FROM decisions WHERE subject = %Q AND kind = 'event'",
			    own.subject))
			continue;
		/* One of unknown age gives way to whatever the venue has under its name. */
		own.clock = !envoy->knows_events;
		pass_on(envoy->sql, &own);
	}
	envoy->knows_events = true;
}

static void follow_events(struct envoy *envoy)
{
	struct reply events;
	bool more = true;

	while (more && client_call(&envoy->client, WORDS("event-list"), &events)) {
		pass_on_new_events(envoy, events.result);
		more = follow_event(envoy, events.result);
		reply_finish(&events);
	}
}

/* A cabinet that has lost its disk lacks its events, and must not remove them from the others. */
static bool has_its_database(struct envoy *envoy)
{
	struct reply reply;

	if (!client_call(&envoy->client, WORDS("watch", "now"), &reply))
		return false;

	const char *identity = json_text(reply.result, "identity");
	bool sound = !*json_text(reply.result, "warning");

	if (sound && !sql_number(envoy->sql, "SELECT obeying = %Q FROM exchange", identity)) {
		sql_run(envoy->sql,
			"BEGIN IMMEDIATE; UPDATE decisions SET seen = NULL;"
			"UPDATE exchange SET obeying = %Q",
			identity);
		sound = net_database_commit(envoy->sql);
	}
	reply_finish(&reply);
	return sound;
}

static void lend_if_due(struct envoy *envoy, cJSON **wanted)
{
	int64_t revision = net_database_revision(envoy->sql);

	if (revision == envoy->revision && cJSON_Compare(*wanted, envoy->wanted, true) &&
	    !json_true(*wanted, "empty"))
		return;
	if (clock_now_ns() - envoy->lent_ns < LEND_NS) {
		envoy->revision = envoy->data_version = -1;
		return;
	}
	envoy->lent_ns = clock_now_ns();
	envoy->revision = lend_tables(envoy->sql, &envoy->client, *wanted) ? revision : -1;
	cJSON_Delete(envoy->wanted);
	envoy->wanted = *wanted;
	*wanted = NULL;
}

void envoy_visit(struct envoy *envoy)
{
	int64_t version = sql_number(envoy->sql, "PRAGMA data_version");
	struct reply wanted;

	if (version == envoy->data_version && clock_now_ns() - envoy->visited_ns < VISIT_NS)
		return;
	envoy->data_version = version;
	envoy->visited_ns = clock_now_ns();
	if (has_its_database(envoy)) {
		while (follow_game(envoy))
			continue;
		follow_events(envoy);
	}
	if (client_call(&envoy->client, WORDS("venue"), &wanted)) {
		lend_if_due(envoy, &wanted.result);
		reply_finish(&wanted);
	}
	if (envoy->sql->failure)
		net_database_commit(envoy->sql);
}
