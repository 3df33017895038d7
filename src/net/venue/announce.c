#include "net/venue/announce.h"

#include <ctype.h>
#include <string.h>

#include "cabinet/records.h"
#include "control/json_write.h"
#include "net/tables.h"

static const struct sensor {
	const char *component, *key, *name, *value;
	const char *device_class, *state_class, *unit;
} sensors[] = {
	{ "binary_sensor", "running", "Running", "'ON' if value_json.running else 'OFF'",
	  "running" },
	{ "binary_sensor", "fault", "Fault", "'ON' if value_json.cabinet.warnings else 'OFF'",
	  "problem" },
	{ "sensor", "screen", "Screen", "value_json.cabinet.screen" },
	{ "sensor", "credits", "Credits", "value_json.cabinet.credits", NULL, "measurement" },
	{ "sensor", "celsius", "Temperature", "value_json.cabinet.celsius", "temperature",
	  "measurement", "°C" },
	{ "sensor", "plays", "Plays today", "value_json.today.plays", NULL, "total_increasing" },
	{ "sensor", "coins", "Coins today", "value_json.today.coins", NULL, "total_increasing" },
	{ "sensor", "takings", "Takings today",
	  "value_json.today.takings / 10 ** value_json.cabinet.decimals", "monetary" },
};

static void publish_json(struct broker *broker, const char *topic, cJSON *message, bool retain)
{
	char *text = cJSON_PrintUnformatted(message);

	broker_publish(broker, topic, text, retain);
	cJSON_free(text);
	cJSON_Delete(message);
}

void speaker_say(const struct speaker *speaker, enum topic_kind kind, const char *rest,
		 cJSON *message)
{
	publish_json(speaker->broker,
		     topic_format(speaker->venue, speaker->member, kind, rest).text, message,
		     kind != TOPIC_ROWS && kind != TOPIC_ASK);
}

static void add_today(struct sql *sql, cJSON *today, const char *currency)
{
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT sum(plays), sum(coins),"
		" sum((currency = %Q) * (slot1_takings + slot2_takings + cashless_takings))"
		" FROM takings WHERE date = %d AND cabinet = %d",
		currency, tables_now(sql).today, LOCAL_CABINET);

	if (sql_step(sql, row)) {
		add_number(today, "plays", sqlite3_column_int64(row, 0));
		add_number(today, "coins", sqlite3_column_int64(row, 1));
		add_number(today, "takings", sqlite3_column_int64(row, 2));
	}
	sqlite3_finalize(row);
}

cJSON *announce_state(struct sql *sql)
{
	cJSON *message = cJSON_CreateObject();
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT online, state FROM cabinets WHERE number = %d AND identity IS NOT NULL",
		LOCAL_CABINET);

	if (sql_step(sql, row)) {
		add_flag(message, "running", sqlite3_column_int(row, 0));
		cJSON_AddItemToObject(message, "cabinet", cJSON_Parse(column_text(row, 1)));
		add_today(sql, cJSON_AddObjectToObject(message, "today"),
			  json_text(message, "cabinet.currency"));
	}
	sqlite3_finalize(row);
	return message;
}

cJSON *announce_modes(struct sql *sql)
{
	static const char *const texts[] = { "mode", "title", "ruleset" };
	static const char *const flags[] = { "graded", "staged", "for_two", "offered" };
	cJSON *message = cJSON_CreateObject(), *modes = cJSON_AddArrayToObject(message, "modes");
	sqlite3_stmt *row = sql_prepare(sql,
					"SELECT mode, title, ruleset, graded, staged, for_two,"
					" c.offered FROM catalogs c JOIN modes USING (mode)"
					" WHERE cabinet = %d ORDER BY c.position",
					LOCAL_CABINET);

	while (sql_step(sql, row)) {
		cJSON *mode = append_object(modes);
		int column = 0;

		for (size_t i = 0; i < ARRAY_LENGTH(texts); i++)
			add_text(mode, texts[i], column_text(row, column++));
		for (size_t i = 0; i < ARRAY_LENGTH(flags); i++)
			add_flag(mode, flags[i], sqlite3_column_int(row, column++));
	}
	sqlite3_finalize(row);
	return message;
}

static void add_if_given(cJSON *object, const char *name, const char *text)
{
	if (text && *text)
		add_text(object, name, text);
}

/* An owner's text goes only into names, never into a template, which Home Assistant would run. */
static cJSON *describe_sensor(const struct speaker *speaker, const struct sensor *sensor,
			      const cJSON *state)
{
	cJSON *config = cJSON_CreateObject(), *device = cJSON_AddObjectToObject(config, "device");
	bool money = strcmp(sensor->key, "takings") == 0;
	char text[TOPIC_SIZE];

	snprintf(text, sizeof(text), "tetrominos/%s", speaker->member);
	append_text(cJSON_AddArrayToObject(device, "identifiers"), text);
	add_text(device, "name", json_text(state, "cabinet.name"));
	add_text(device, "model", "Tetrominos");
	add_text(device, "sw_version", json_text(state, "cabinet.version"));
	snprintf(text, sizeof(text), "tetrominos/%s/%s", speaker->member, sensor->key);
	add_text(config, "unique_id", text);
	add_text(config, "name", sensor->name);
	add_text(config, "state_topic",
		 topic_format(speaker->venue, speaker->member, TOPIC_STATE, NULL).text);
	add_text(config, "availability_topic",
		 topic_format(speaker->venue, speaker->member, TOPIC_STATUS, NULL).text);
	snprintf(text, sizeof(text), "{{ %s }}", sensor->value);
	add_text(config, "value_template", text);
	add_if_given(config, "device_class", sensor->device_class);
	add_if_given(config, "state_class", sensor->state_class);
	add_if_given(config, "unit_of_measurement",
		     money ? json_text(state, "cabinet.currency") : sensor->unit);
	return config;
}

void announce_sensors(const struct speaker *speaker, const cJSON *state)
{
	char login[MEMBER_SIZE], topic[TOPIC_SIZE];

	COPY_TEXT(login, speaker->member);

	char *unit = strchr(login, '/');

	*unit++ = '\0';
	/* Home Assistant takes no other characters in a discovery topic. */
	for (char *letter = login; *letter; letter++)
		if (!isalnum((unsigned char)*letter) && *letter != '-')
			*letter = '_';
	for (size_t i = 0; i < ARRAY_LENGTH(sensors); i++) {
		snprintf(topic, sizeof(topic), "homeassistant/%s/%s/tetrominos_%s_%s/config",
			 sensors[i].component, login, unit, sensors[i].key);
		publish_json(speaker->broker, topic, describe_sensor(speaker, &sensors[i], state),
			     true);
	}
}
