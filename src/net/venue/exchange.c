#include "net/venue/exchange.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "control/json_write.h"
#include "linux/alloc.h"
#include "linux/clock.h"
#include "net/venue/announce.h"
#include "net/venue/decisions.h"
#include "net/venue/members.h"

#define LOOK_NS (250 * NS_PER_MS)
#define HEARTBEAT_NS (60 * NS_PER_SECOND)
#define SILENCE_NS (150 * NS_PER_SECOND)
#define ANSWER_NS (5 * NS_PER_SECOND)
#define CHECK_NS (900 * NS_PER_SECOND)
#define ASKED_AT_ONCE 4

/* How long a first start waits for its cabinet, before it takes itself for a hub. */
#define CABINET_WAIT_NS NS_PER_SECOND

/* Clones throw each other off the broker within this, so neither sends rows in the other's name. */
#define SETTLE_NS (2 * NS_PER_SECOND)

struct exchange {
	struct sql *sql;
	const struct mqtt_config *mqtt;
	struct loop *loop;
	struct loop_timer *timer;
	struct speaker speaker;
	char client_id[24];
	struct topic_text status_topic;
	int64_t started_ns, looked_ns;

	/* To tell this process from a clone's. */
	char run[40], rival_run[40];
	int64_t serial, rival_serial;
	bool must_move;

	/* What this connection has published. */
	cJSON *state, *modes;
	int64_t state_ns, decision_turn;
	char pushed[PAGE_CURSOR_SIZE], pushing[PAGE_CURSOR_SIZE];
	int turn; /* the member that was served last */

	struct members members;
};

/*
 * `pushed` is the cursor up to which the broker has taken our rows. `obeying` is the identity of
 * the cabinet's database that the envoy last told of the venue's decisions.
 */
void exchange_prepare(struct sql *sql)
{
	sql_run(sql, "CREATE TABLE IF NOT EXISTS exchange AS"
		     " SELECT random() AS hub, 0 AS salt, '' AS pushed, '' AS obeying");
}

static void write_exchange(struct sql *sql, const char *change, const char *value)
{
	sql_run(sql, "BEGIN IMMEDIATE; UPDATE exchange SET %s = %Q", change, value);
	net_database_commit(sql);
}

/* The unit follows from the cabinet's identity, so it outlasts a move to a new card. */
static bool choose_name(struct exchange *exchange)
{
	const struct mqtt_config *mqtt = exchange->mqtt;
	struct speaker *speaker = &exchange->speaker;
	char login[TOPIC_LEVEL_SIZE], member[MEMBER_SIZE];
	int64_t unit = sql_number(exchange->sql,
				  "SELECT make_id(ifnull((SELECT identity FROM cabinets"
				  " WHERE number = %d), hub), salt) FROM exchange",
				  LOCAL_CABINET);

	topic_level(login, mqtt->username[0] ? mqtt->username : "anonymous");
	snprintf(member, sizeof(member), "%s/%08" PRIx32, login, (uint32_t)unit);
	if (exchange->sql->failure || strcmp(member, speaker->member) == 0)
		return false;
	COPY_TEXT(speaker->member, member);
	exchange->status_topic = topic_format(speaker->venue, member, TOPIC_STATUS, NULL);

	const char *whole = exchange->status_topic.text;

	snprintf(exchange->client_id, sizeof(exchange->client_id), "tetrominos%013" PRIx64,
		 hash_bytes(HASH_START, whole, strlen(whole)) >> 12);
	log_info("this is %s in the venue %s", member, speaker->venue);
	return true;
}

static void look_soon(struct exchange *exchange)
{
	loop_timer_set_after(exchange->timer, 0);
}

static void subscribe(struct exchange *exchange, enum topic_kind kind, const char *rest, bool kept)
{
	broker_subscribe(exchange->speaker.broker,
			 topic_format(exchange->speaker.venue, "+/+", kind, rest).text, kept);
}

static void say_online(struct exchange *exchange)
{
	broker_publish(exchange->speaker.broker, exchange->status_topic.text, "online", true);
}

static void forget_published(struct exchange *exchange)
{
	cJSON_Delete(exchange->state);
	cJSON_Delete(exchange->modes);
	exchange->state = exchange->modes = NULL;
	exchange->decision_turn = 0;
	exchange->pushing[0] = '\0';
}

static void on_connected(void *data)
{
	struct exchange *exchange = data;

	/* In this order, since modes are taken only from a cabinet that is known. */
	subscribe(exchange, TOPIC_STATE, NULL, false);
	subscribe(exchange, TOPIC_STATUS, NULL, false);
	subscribe(exchange, TOPIC_MODES, NULL, false);
	subscribe(exchange, TOPIC_DECIDED, "#", true);
	subscribe(exchange, TOPIC_ROWS, NULL, true);
	subscribe(exchange, TOPIC_ROWS, exchange->speaker.member, false);
	subscribe(exchange, TOPIC_ASK, exchange->speaker.member, false);
	say_online(exchange);
	forget_published(exchange);
	exchange->looked_ns = 0;
	look_soon(exchange);
}

static void on_lost(void *data)
{
	struct exchange *exchange = data;

	members_lose_silent(&exchange->members, INT64_MAX);
	for (int i = 0; i < exchange->members.count; i++)
		exchange->members.list[i].connected = false;
}

/* A state that another process keeps renewing under our name is a clone's. The younger moves. */
static void watch_for_clone(struct exchange *exchange, const cJSON *state)
{
	const char *run = json_text(state, "run");
	int serial = json_int(state, "serial");

	if (!*run || strcmp(run, exchange->run) == 0)
		return;
	exchange->must_move |= strcmp(run, exchange->rival_run) == 0 &&
			       serial > exchange->rival_serial && strcmp(run, exchange->run) < 0;
	COPY_TEXT(exchange->rival_run, run);
	exchange->rival_serial = serial;
}

static void hear_self(struct exchange *exchange, const struct topic *topic, const void *payload,
		      size_t size)
{
	if (topic->kind == TOPIC_STATE) {
		cJSON *state = members_parse(topic, payload, size);

		watch_for_clone(exchange, state);
		cJSON_Delete(state);
	} else if (topic->kind == TOPIC_STATUS && size == strlen("offline")) {
		/* The will of an earlier connection came late. */
		say_online(exchange);
	} else if (topic->kind == TOPIC_DECIDED) {
		/* A new card learns what the old one decided. */
		members_hear(&exchange->members, topic, payload, size);
	}
}

static void on_message(void *data, const char *text, const void *payload, size_t size)
{
	struct exchange *exchange = data;
	struct topic topic;

	if (!topic_parse(text, exchange->speaker.venue, &topic))
		return;
	if (strcmp(topic.member, exchange->speaker.member) == 0)
		hear_self(exchange, &topic, payload, size);
	else
		members_hear(&exchange->members, &topic, payload, size);
	look_soon(exchange);
}

static void on_drained(void *data)
{
	struct exchange *exchange = data;

	if (exchange->pushing[0]) {
		COPY_TEXT(exchange->pushed, exchange->pushing);
		exchange->pushing[0] = '\0';
		write_exchange(exchange->sql, "pushed", exchange->pushed);
		exchange->looked_ns = 0;
	}
	look_soon(exchange);
}

static bool changes_sensors(const cJSON *before, const cJSON *now)
{
	return json_item(now, "cabinet") &&
	       (!json_is(before, "cabinet.name", json_text(now, "cabinet.name")) ||
		strcmp(json_text(before, "cabinet.currency"), json_text(now, "cabinet.currency")) !=
			0);
}

static void publish_state(struct exchange *exchange)
{
	cJSON *state = announce_state(exchange->sql), *modes = announce_modes(exchange->sql);

	if (!cJSON_Compare(state, exchange->state, true) ||
	    clock_now_ns() - exchange->state_ns > HEARTBEAT_NS) {
		cJSON *message = cJSON_Duplicate(state, true);

		add_text(message, "run", exchange->run);
		add_number(message, "serial", ++exchange->serial);
		speaker_say(&exchange->speaker, TOPIC_STATE, NULL, message);
		exchange->state_ns = clock_now_ns();
	}
	if (exchange->mqtt->home_assistant && changes_sensors(exchange->state, state))
		announce_sensors(&exchange->speaker, state);
	if (json_item(state, "cabinet") && !cJSON_Compare(modes, exchange->modes, true))
		speaker_say(&exchange->speaker, TOPIC_MODES, NULL, cJSON_Duplicate(modes, true));
	cJSON_Delete(exchange->state);
	cJSON_Delete(exchange->modes);
	exchange->state = state;
	exchange->modes = modes;
}

/* Each connection begins from the first, since the broker may have lost them. */
static void publish_decisions(struct exchange *exchange)
{
	sqlite3_stmt *row = sql_prepare(exchange->sql,
					"SELECT kind, subject, value, clock, turn FROM decisions"
					" WHERE turn > %lld AND own ORDER BY turn LIMIT 100",
					(long long)exchange->decision_turn);

	while (sql_step(exchange->sql, row)) {
		cJSON *message = cJSON_CreateObject();
		char what[TOPIC_LEVEL_SIZE];

		snprintf(what, sizeof(what), "%s/%s", column_text(row, 0), column_text(row, 1));
		add_text(message, "value", column_text(row, 2));
		add_number(message, "clock", sqlite3_column_int64(row, 3));
		speaker_say(&exchange->speaker, TOPIC_DECIDED, what, message);
		exchange->decision_turn = sqlite3_column_int64(row, 4);
	}
	sqlite3_finalize(row);
}

static bool may_send_rows(const struct exchange *exchange)
{
	return broker_connected_ns(exchange->speaker.broker) > SETTLE_NS &&
	       json_item(exchange->state, "cabinet");
}

static void push_rows(struct exchange *exchange)
{
	if (!may_send_rows(exchange) || exchange->pushing[0] ||
	    !page_is_due(exchange->sql, exchange->pushed))
		return;

	cJSON *page = page_read(exchange->sql, exchange->pushed);

	COPY_TEXT(exchange->pushing, json_text(page, "next"));
	speaker_say(&exchange->speaker, TOPIC_ROWS, NULL, page);
}

static void ask_for_rows(struct exchange *exchange, struct member *member)
{
	cJSON *message = cJSON_CreateObject();
	sqlite3_stmt *row = sql_prepare(
		exchange->sql, "SELECT cursor FROM cabinets WHERE number = %d", member->cabinet);

	add_text(message, "after", sql_step(exchange->sql, row) ? column_text(row, 0) : "");
	sqlite3_finalize(row);
	speaker_say(&exchange->speaker, TOPIC_ASK, member->name, message);
	member->asked_ns = clock_now_ns();
}

static bool is_awaited(const struct member *member, int64_t now)
{
	return member->asked_ns && now - member->asked_ns < ANSWER_NS;
}

/* They take turns, and only a few are asked at once, so that no queue grows with the venue. */
static void serve_members(struct exchange *exchange)
{
	struct members *members = &exchange->members;
	int64_t now = clock_now_ns();
	int awaited = 0, last = exchange->turn;

	for (int i = 0; i < members->count; i++)
		awaited += is_awaited(&members->list[i], now);
	for (int i = 1; i <= members->count && !broker_is_busy(exchange->speaker.broker); i++) {
		int index = (last + i) % members->count;
		struct member *member = &members->list[index];

		if (member->asks && may_send_rows(exchange)) {
			speaker_say(&exchange->speaker, TOPIC_ROWS, member->name,
				    page_read(exchange->sql, member->after));
			member->asks = false;
			exchange->turn = index;
		}
		if (member->cabinet && member->connected && awaited < ASKED_AT_ONCE &&
		    (member->behind || now - member->level_ns > CHECK_NS) &&
		    !is_awaited(member, now)) {
			ask_for_rows(exchange, member);
			awaited++;
			exchange->turn = index;
		}
	}
}

static void join(struct exchange *exchange)
{
	const struct mqtt_config *mqtt = exchange->mqtt;
	struct broker_options options = {
		.host = mqtt->broker.host,
		.port = mqtt->broker.port,
		.username = mqtt->username,
		.password = mqtt->password,
		.tls = mqtt->tls,
		.ca_file = mqtt->ca_file,
		.client_id = exchange->client_id,
		.will_topic = exchange->status_topic.text,
		.will = "offline",
	};

	exchange->speaker.broker =
		broker_create(exchange->loop, &options,
			      &(struct broker_callbacks){ on_connected, on_lost, on_message,
							  on_drained, exchange });
}

static void keep_name(struct exchange *exchange)
{
	struct sql *sql = exchange->sql;

	if (exchange->must_move) {
		log_warning("a copy of this card is in the venue too; this one takes a new name");
		write_exchange(sql, "salt", exchange->run);
		exchange->must_move = false;
	}
	if (!exchange->speaker.broker && clock_now_ns() - exchange->started_ns < CABINET_WAIT_NS &&
	    !sql_number(sql, "SELECT identity IS NOT NULL FROM cabinets WHERE number = %d",
			LOCAL_CABINET))
		return;
	if (choose_name(exchange) && exchange->speaker.broker)
		broker_reconnect(exchange->speaker.broker);
	if (!exchange->speaker.broker && exchange->speaker.member[0])
		join(exchange);
}

static bool can_publish(const struct exchange *exchange)
{
	return broker_connected_ns(exchange->speaker.broker) >= 0 &&
	       !broker_is_busy(exchange->speaker.broker);
}

/* The other threads leave their news in the database. */
static void look(void *data)
{
	struct exchange *exchange = data;
	int64_t now = clock_now_ns();

	loop_timer_set_after(exchange->timer, LOOK_NS);
	if (now - exchange->looked_ns >= LOOK_NS || exchange->must_move) {
		exchange->looked_ns = now;
		keep_name(exchange);
		members_lose_silent(&exchange->members, now - SILENCE_NS);
		if (can_publish(exchange)) {
			publish_state(exchange);
			publish_decisions(exchange);
			push_rows(exchange);
		}
	}
	if (can_publish(exchange))
		serve_members(exchange);
	if (exchange->sql->failure)
		net_database_commit(exchange->sql);
}

static void on_stop(void *loop, UNUSED uint32_t events)
{
	loop_quit(loop);
}

static void begin(struct exchange *exchange)
{
	struct timespec now;
	sqlite3_stmt *row = sql_prepare(exchange->sql, "SELECT pushed FROM exchange");

	COPY_TEXT(exchange->pushed, sql_step(exchange->sql, row) ? column_text(row, 0) : "");
	sqlite3_finalize(row);
	clock_gettime(CLOCK_REALTIME, &now);
	snprintf(exchange->run, sizeof(exchange->run), "%012lld.%09ld-%08" PRIx32,
		 (long long)now.tv_sec, now.tv_nsec, randombytes_random());
	topic_level(exchange->speaker.venue, exchange->mqtt->venue);
	exchange->started_ns = clock_now_ns();
	look_soon(exchange);
}

void exchange_run(struct sql *sql, const struct mqtt_config *mqtt, int stop)
{
	struct exchange *exchange = alloc_zeroed(sizeof(*exchange));
	struct loop *loop = exchange ? loop_create() : NULL;
	struct watch *watch = loop ? watch_create(loop, stop, EPOLLIN, on_stop, loop) : NULL;
	struct loop_timer *timer = watch ? loop_timer_create(loop, look, exchange) : NULL;
	bool released = true;

	if (timer) {
		exchange->sql = exchange->members.sql = sql;
		exchange->mqtt = mqtt;
		exchange->loop = loop;
		exchange->timer = timer;
		begin(exchange);
		loop_run(loop);
		released = broker_destroy(exchange->speaker.broker);
		forget_published(exchange);
	}
	if (!released)
		return;
	loop_timer_destroy(timer);
	watch_destroy(watch);
	loop_destroy(loop);
	free(exchange);
}
