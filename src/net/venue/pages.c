#include "net/venue/pages.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "control/json_write.h"
#include "net/intake.h"
#include "net/venue/decisions.h"
#include "net/venue/prover.h"
#include "replay/replay.h"

#define PAGE_ROWS 300
#define PAGE_REPLAY_BYTES (128 * 1024) /* the game that passes this is the page's last */
#define BASE64 sodium_base64_VARIANT_ORIGINAL

/* A cursor is a row's place and its id, so one from a clone or a lost database does not fit. */
static int64_t place_of(struct sql *sql, const char *cursor)
{
	return sql_number(sql,
			  "SELECT seq FROM history WHERE seq = CAST(%Q AS INTEGER)"
			  " AND cabinet = %d AND seq || '.' || id = %Q",
			  cursor, LOCAL_CABINET, cursor);
}

bool page_is_due(struct sql *sql, const char *after)
{
	return sql_number(sql, "SELECT max(seq) FROM history WHERE cabinet = %d", LOCAL_CABINET) >
	       place_of(sql, after);
}

static void add_replay(cJSON *replays, sqlite3_stmt *row)
{
	const void *bytes = sqlite3_column_blob(row, 1);
	size_t size = (size_t)sqlite3_column_bytes(row, 1);
	size_t room = sodium_base64_encoded_len(size, BASE64);
	char *text = malloc(room);

	if (text)
		add_text(replays, column_text(row, 0),
			 sodium_bin2base64(text, room, bytes, size, BASE64));
	free(text);
}

/* Returns how many rows the page has room for. */
static int add_replays(struct sql *sql, cJSON *replays, int64_t after)
{
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT match, (SELECT bytes FROM replays WHERE match = history.match) FROM history"
		" WHERE cabinet = %d AND seq > %lld ORDER BY seq LIMIT %d",
		LOCAL_CABINET, (long long)after, PAGE_ROWS);
	int count = 0;

	for (int bytes = 0; bytes < PAGE_REPLAY_BYTES && sql_step(sql, row); count++) {
		if (sqlite3_column_type(row, 1) != SQLITE_BLOB ||
		    cJSON_HasObjectItem(replays, column_text(row, 0)))
			continue;
		add_replay(replays, row);
		bytes += sqlite3_column_bytes(row, 1);
	}
	sqlite3_finalize(row);
	return count;
}

cJSON *page_read(struct sql *sql, const char *after)
{
	cJSON *page = cJSON_CreateObject();
	char next[PAGE_CURSOR_SIZE] = "";

	sql_run(sql, "BEGIN");

	int64_t seq = place_of(sql, after);

	add_text(page, "after", after);

	int count = add_replays(sql, cJSON_AddObjectToObject(page, "replays"), seq);

	cJSON_AddItemToObject(page, "rows", intake_rows_after(sql, LOCAL_CABINET, &seq, count));
	if (seq)
		snprintf(
			next, sizeof(next), "%" PRId64 ".%" PRId64, seq,
			sql_number(sql, "SELECT id FROM history WHERE seq = %lld", (long long)seq));
	add_text(page, "next", next);
	add_flag(page, "more", page_is_due(sql, next));
	add_number(page, "period",
		   sql_number(sql, "SELECT period FROM cabinets WHERE number = %d", LOCAL_CABINET));
	add_number(page, "season",
		   sql_number(sql, "SELECT season FROM cabinets WHERE number = %d", LOCAL_CABINET));
	if (net_database_commit(sql))
		return page;
	cJSON_Delete(page);
	return NULL;
}

static void store_replay(struct sql *sql, sqlite3_stmt *insert, const cJSON *replay)
{
	const char *text = cJSON_GetStringValue(replay);
	size_t length = text ? strlen(text) : 0, size = 0;
	size_t room = length < REPLAY_SIZE_MAX ? length : REPLAY_SIZE_MAX;
	unsigned char *bytes = length ? malloc(room) : NULL;
	int64_t match;

	if (bytes && replay->string && intake_id(replay->string, &match) &&
	    sodium_base642bin(bytes, room, text, length, NULL, &size, NULL, BASE64) == 0) {
		sqlite3_bind_int64(insert, 1, match);
		sqlite3_bind_blob64(insert, 2, bytes, size, SQLITE_TRANSIENT);
		sql_step(sql, insert);
		sqlite3_reset(insert);
	}
	free(bytes);
}

/* A replay is taken only for a game that awaits one, so none that has been proved is replaced. */
static void store_replays(struct sql *sql, int cabinet, const cJSON *replays)
{
	sqlite3_stmt *insert = sql_prepare(
		sql,
		"INSERT INTO replays (match, bytes) SELECT ?1, ?2 WHERE EXISTS (SELECT 1 FROM "
		"history"
		" WHERE match = ?1 AND +cabinet = %d AND +verified = %d) ON CONFLICT DO NOTHING",
		cabinet, VERDICT_AWAITED);

	JSON_EACH (replay, insert ? replays : NULL)
		store_replay(sql, insert, replay);
	sqlite3_finalize(insert);
}

/* A cloned card shares games with its original, and hiding or renaming one must reach both. */
static void follow_shared_games(struct sql *sql, int64_t after)
{
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT r.kind, g.id, iif(r.kind = 'initials', g.initials, iif(g.hidden, 'yes', "
		"'no'))"
		" FROM history r CROSS JOIN history g ON g.id = r.subject WHERE r.seq > %lld"
		" AND r.kind IN ('hidden', 'initials') AND g.kind = 'game' AND +g.cabinet = %d AND "
		"NOT"
		" EXISTS (SELECT 1 FROM decisions WHERE subject = g.id || '' AND kind = r.kind)",
		(long long)after, LOCAL_CABINET);
	struct decision decision;
	struct cause cause;

	while (sql_step(sql, row))
		if (decision_parse(&decision, decision_kind_of(column_text(row, 0)),
				   column_text(row, 1), column_text(row, 2), &cause))
			decisions_make(sql, &decision);
	sqlite3_finalize(row);
}

bool page_store(struct sql *sql, int cabinet, const cJSON *page)
{
	const cJSON *rows = json_item(page, "rows");

	if (!cJSON_IsArray(rows) || cJSON_GetArraySize(rows) > PAGE_ROWS ||
	    strlen(json_text(page, "next")) >= PAGE_CURSOR_SIZE ||
	    !sql_number(sql, "SELECT ifnull(cursor, '') = %Q FROM cabinets WHERE number = %d",
			json_text(page, "after"), cabinet))
		return false;

	int64_t before = sql_number(sql, "SELECT max(seq) FROM history");

	intake_page(sql, cabinet, page);
	follow_shared_games(sql, before);
	store_replays(sql, cabinet, json_item(page, "replays"));
	return true;
}
