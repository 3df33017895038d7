#include "net/intake.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/date.h"
#include "base/text.h"
#include "cabinet/records.h"
#include "control/json_write.h"
#include "settings/mode_file.h"

/* Small enough that no sum of rows overflows. */
#define NUMBER_MAX 1e12

#define PUBLIC_STATE "'$.language', '$.day_starts'"

enum column_type {
	NUMBER,
	ID,
	TEXT,
	DATE,
	FLAG,
};

/* The first two are required. */
/* clang-format off */
#define COLUMNS(X) \
	X(id, ID) X(kind, TEXT) X(time, NUMBER) X(date, DATE) X(period, NUMBER) \
	X(season, NUMBER) X(amount, NUMBER) X(credits, NUMBER) X(part, NUMBER) X(slot, NUMBER) \
	X(worth, NUMBER) X(duration, NUMBER) X(money, NUMBER) X(currency, TEXT) X(mode, TEXT) \
	X(subject, ID) X(text, TEXT) X(match, ID) X(replay, NUMBER) X(player, NUMBER) \
	X(ruleset, TEXT) X(version, NUMBER) X(score, NUMBER) X(lines, NUMBER) X(level, NUMBER) \
	X(ticks, NUMBER) X(grade, NUMBER) X(finished, FLAG) X(cut_off, FLAG) \
	X(occurrence, NUMBER) X(summary, TEXT)
/* clang-format on */
#define AS_ENTRY(name, type) { #name, type },
#define AS_NAME(name, type) #name ", "
#define AS_PARAMETER(name, type) "?, "

static const struct column {
	const char *name;
	enum column_type type;
} columns[] = { COLUMNS(AS_ENTRY) };

/* A restore may bring a row again with these changed. It then arrives anew. */
#define CHANGING(of)                                                                               \
	"(" of "cabinet, " of "period, " of "season, " of "amount, " of "credits, " of "part, " of \
	"worth, " of "duration, " of "version)"

bool intake_id(const char *text, int64_t *id)
{
	char *end = NULL;

	errno = 0;
	*id = strtoll(text, &end, 10);
	return end != text && !*end && errno == 0;
}

enum ranking intake_ranking(const cJSON *object)
{
	for (int i = 0; i < RANKING_COUNT; i++)
		if (json_is(object, "ranking", ranking_names[i]))
			return i;
	return RANK_BY_SCORE;
}

int intake_cabinet(struct sql *sql, const char *key, const char *name)
{
	sql_run(sql,
		"INSERT INTO cabinets (number, key, name) SELECT iif(%d, %d,"
		" max(ifnull(max(number), 0), %d) + 1), %Q, %Q FROM cabinets WHERE true"
		" ON CONFLICT DO UPDATE SET name = excluded.name WHERE name <> excluded.name",
		!*key, LOCAL_CABINET, LOCAL_CABINET, key, name);
	return (int)sql_number(sql, "SELECT number FROM cabinets WHERE key = %Q", key);
}

void intake_state(struct sql *sql, int cabinet, bool online, const cJSON *state)
{
	char *text = cJSON_IsObject(state) ? cJSON_PrintUnformatted(state) : NULL;

	/* No trigger can do this, since SQLite allows them no JSON. */
	if (text)
		sql_run(sql,
			"UPDATE state SET revision = revision + 1 WHERE "
			"json_extract(%Q, " PUBLIC_STATE ")"
			" IS NOT (SELECT json_extract(state, " PUBLIC_STATE
			") FROM cabinets WHERE number = %d)",
			text, cabinet);
	sql_run(sql,
		"UPDATE cabinets SET seen = iif(online OR %d, %lld, seen), online = %d,"
		" state = ifnull(%Q, state) WHERE number = %d",
		online, (long long)time(NULL), online, text, cabinet);
	free(text);
}

/* A value of the wrong type is left NULL. */
static bool bind_column(sqlite3_stmt *insert, int index, const cJSON *row)
{
	const cJSON *item = cJSON_GetObjectItemCaseSensitive(row, columns[index].name);
	const char *text = cJSON_GetStringValue(item);
	double number = cJSON_GetNumberValue(item);
	char clean[ROW_FAULT_SIZE];
	struct cause cause;
	int64_t value = 0;
	int32_t date = 0;
	bool good = false;

	switch (columns[index].type) {
	case TEXT:
		if (!text)
			return false;
		COPY_TEXT(clean, text);
		text_clean(clean);
		return sqlite3_bind_text(insert, index + 1, clean, -1, SQLITE_TRANSIENT) ==
		       SQLITE_OK;
	case NUMBER:
		good = number >= -NUMBER_MAX && number <= NUMBER_MAX;
		value = good ? (int64_t)number : 0;
		break;
	case ID:
		good = text && intake_id(text, &value);
		break;
	case DATE:
		good = text && date_parse(text, &date, &cause);
		value = date;
		break;
	case FLAG:
		good = cJSON_IsBool(item);
		value = cJSON_IsTrue(item);
		break;
	}
	return good && sqlite3_bind_int64(insert, index + 1, value) == SQLITE_OK;
}

static void add_rows(struct sql *sql, int cabinet, const cJSON *rows)
{
	/* clang-format off */
	sqlite3_stmt *insert = sql_prepare(sql,
		"INSERT INTO history (" COLUMNS(AS_NAME) "cabinet, verified)"
		" VALUES (" COLUMNS(AS_PARAMETER) "%d, %d) ON CONFLICT (id) DO UPDATE"
		" SET seq = (SELECT max(seq) + 1 FROM history),"
		" verified = iif(excluded.verified, 1, verified),"
		" " CHANGING("") " = " CHANGING("excluded.")
		" WHERE excluded.cabinet IN (cabinet, %d)"
		" AND " CHANGING("") " IS NOT " CHANGING("excluded."),
		cabinet, cabinet == LOCAL_CABINET, LOCAL_CABINET);
	/* clang-format on */

	JSON_EACH (row, insert ? rows : NULL) {
		if (bind_column(insert, 0, row) && bind_column(insert, 1, row)) {
			for (int i = 2; i < (int)ARRAY_LENGTH(columns); i++)
				bind_column(insert, i, row);
			sql_step(sql, insert);
		}
		sqlite3_reset(insert);
		sqlite3_clear_bindings(insert);
	}
	sqlite3_finalize(insert);
}

void intake_page(struct sql *sql, int cabinet, const cJSON *page)
{
	/* Each game that the cabinet still has comes again, and so returns to its season. */
	if (json_true(page, "restarted"))
		sql_run(sql,
			"UPDATE history SET season = -1, erased = 1 WHERE cabinet = %d AND kind = "
			"'game'",
			cabinet);
	sql_run(sql,
		"UPDATE cabinets SET cursor = ifnull(nullif(%Q, ''), cursor),"
		" identity = ifnull(nullif(%Q, ''), identity), period = ifnull(nullif(%d, 0), "
		"period),"
		" season = ifnull(nullif(%d, 0), season) WHERE number = %d",
		json_text(page, "next"), json_text(page, "identity"), json_int(page, "period"),
		json_int(page, "season"), cabinet);
	if (cJSON_GetArrayItem(json_item(page, "rows"), 0))
		add_rows(sql, cabinet, json_item(page, "rows"));
}

static void describe_column(cJSON *object, sqlite3_stmt *row, int index)
{
	const char *name = columns[index].name;

	if (sqlite3_column_type(row, index) == SQLITE_NULL)
		return;
	if (columns[index].type == NUMBER)
		add_number(object, name, sqlite3_column_int64(row, index));
	else if (columns[index].type == FLAG)
		add_flag(object, name, sqlite3_column_int(row, index));
	else if (columns[index].type == DATE)
		add_text(object, name, date_format(sqlite3_column_int(row, index)).text);
	else
		add_text(object, name, column_text(row, index));
}

cJSON *intake_rows_after(struct sql *sql, int cabinet, int64_t *seq, int limit)
{
	cJSON *rows = cJSON_CreateArray();
	sqlite3_stmt *row = sql_prepare(sql,
					"SELECT %s seq FROM history WHERE cabinet = %d AND seq > "
					"%lld ORDER BY seq LIMIT %d",
					COLUMNS(AS_NAME), cabinet, (long long)*seq, limit);

	while (sql_step(sql, row)) {
		cJSON *object = append_object(rows);

		for (int i = 0; i < (int)ARRAY_LENGTH(columns); i++)
			describe_column(object, row, i);
		*seq = sqlite3_column_int64(row, ARRAY_LENGTH(columns));
	}
	sqlite3_finalize(row);
	return rows;
}

void intake_replay(struct sql *sql, int64_t match, const void *bytes, size_t size)
{
	sqlite3_stmt *insert = sql_prepare(sql,
					   "INSERT INTO replays (match, bytes) VALUES (%lld, ?)"
					   " ON CONFLICT DO UPDATE SET bytes = excluded.bytes",
					   (long long)match);

	sqlite3_bind_blob64(insert, 1, size ? bytes : "", size, SQLITE_STATIC);
	sql_step(sql, insert);
	sqlite3_finalize(insert);
}

static void add_mode(struct sql *sql, int cabinet, const cJSON *mode, int position)
{
	const char *name = json_text(mode, "mode");

	sql_run(sql, "REPLACE INTO catalogs VALUES (%Q, %d, %d, %d)", name, cabinet,
		json_true(mode, "offered"), position);
	sql_run(sql,
		"INSERT INTO modes (mode, title, ruleset, ranking, graded, staged, for_two)"
		" VALUES (%Q, %Q, %Q, %Q, %d, %d, %d) ON CONFLICT DO UPDATE"
		" SET (title, ruleset, graded, staged, for_two) = (excluded.title,"
		" excluded.ruleset, excluded.graded, excluded.staged, excluded.for_two)"
		" WHERE %d = (SELECT min(cabinet) FROM catalogs WHERE mode = excluded.mode)",
		name, json_text(mode, "title"), json_text(mode, "ruleset"),
		ranking_names[intake_ranking(mode)], json_true(mode, "graded"),
		json_true(mode, "staged"), json_true(mode, "for_two"), cabinet);
}

void intake_modes(struct sql *sql, int cabinet, const cJSON *modes)
{
	int position = cabinet == LOCAL_CABINET ? 0 : RECORD_MODES_MAX;

	sql_run(sql, "DELETE FROM catalogs WHERE cabinet = %d", cabinet);
	JSON_EACH (mode, modes)
		add_mode(sql, cabinet, mode, position++);
	sql_run(sql, "UPDATE modes SET (offered, position) = (SELECT ifnull(max(offered), 0),"
		     " min(position) FROM catalogs WHERE mode = modes.mode)");
}

void intake_events(struct sql *sql, int cabinet, const cJSON *events)
{
	sql_run(sql, "DELETE FROM events WHERE cabinet = %d", cabinet);
	JSON_EACH (event, events) {
		char *entry = cJSON_PrintUnformatted(event);

		sql_run(sql, "REPLACE INTO events VALUES (%Q, %d, %Q)", json_text(event, "name"),
			cabinet, entry);
		free(entry);
	}
}
