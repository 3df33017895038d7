#include "store/replays.h"

#include <stdlib.h>
#include <string.h>

#include "store/row.h"

#define COLUMNS "id, mode, score, lines, ticks, time, finished"

/* `size` is last, as the bytes are in a row that is written. */
static const struct column columns[] = {
	NUMBER_COLUMN(struct replay_facts, id, 0, GAME_ID_MAX),
	TEXT_COLUMN(struct replay_facts, mode, 1),
	NUMBER_COLUMN(struct replay_facts, score, 0, COUNT_MAX),
	NUMBER_COLUMN(struct replay_facts, lines, 0, SMALL_COUNT_MAX),
	NUMBER_COLUMN(struct replay_facts, ticks, 0, SMALL_COUNT_MAX),
	NUMBER_COLUMN(struct replay_facts, time, -TIME_MAX, TIME_MAX),
	NUMBER_COLUMN(struct replay_facts, finished, 0, 1),
	NAMED_COLUMN("length(bytes)", struct replay_facts, size, 0, STORE_REPLAY_SIZE_MAX),
};

static const struct table table = TABLE("replays", "sequence", columns, struct replay_facts);

struct queued_replay *queued_replay_create(const struct replay_facts *facts, const void *bytes,
					   size_t size)
{
	struct queued_replay *replay = malloc(sizeof(*replay) + size);

	if (!replay)
		return NULL;
	replay->next = NULL;
	replay->facts = *facts;
	replay->facts.size = size;
	if (size)
		memcpy(replay->bytes, bytes, size);
	return replay;
}

void replay_queue_append(struct queued_replay **queue, struct queued_replay *more)
{
	while (more) {
		struct queued_replay *replay = more, **place = queue;

		more = more->next;
		while (*place && (*place)->facts.id != replay->facts.id)
			place = &(*place)->next;
		replay->next = *place ? (*place)->next : NULL;
		free(*place);
		*place = replay;
	}
}

size_t replay_queue_bytes(const struct queued_replay *queue)
{
	size_t bytes = 0;

	for (; queue; queue = queue->next)
		bytes += sizeof(*queue) + queue->facts.size;
	return bytes;
}

void replay_queue_clear(struct queued_replay **queue)
{
	while (*queue) {
		struct queued_replay *replay = *queue;

		*queue = replay->next;
		free(replay);
	}
}

/* A replay that is put again keeps its place in the sequence. */
static sqlite3_stmt *prepare_write(struct sql *sql)
{
	return sql_prepare(sql,
			   "INSERT INTO replays (" COLUMNS ", bytes)"
			   " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE"
			   " SET (mode, score, lines, ticks, time, finished, bytes) ="
			   " (?2, ?3, ?4, ?5, ?6, ?7, ?8)"
			   " WHERE (" COLUMNS ", bytes) IS NOT (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)");
}

void replays_write(struct sql *sql, const struct queued_replay *queue)
{
	sqlite3_stmt *write = queue ? prepare_write(sql) : NULL;

	for (; queue; queue = queue->next) {
		row_bind(write, &table, &queue->facts);
		sqlite3_bind_blob(write, table.column_count, queue->bytes, queue->facts.size,
				  SQLITE_STATIC);
		sql_step(sql, write);
		sqlite3_reset(write);
	}
	sqlite3_finalize(write);
}

void replays_copy(struct sql *to, struct sql *from)
{
	sqlite3_stmt *read =
		sql_prepare(from, "SELECT " COLUMNS ", bytes FROM replays ORDER BY sequence");
	sqlite3_stmt *write = prepare_write(to);

	while (!to->failure && sql_step(from, read)) {
		for (int i = 0; i < table.column_count; i++)
			sql_check(to,
				  sqlite3_bind_value(write, i + 1, sqlite3_column_value(read, i)));
		sql_step(to, write);
		sqlite3_reset(write);
	}
	sqlite3_finalize(read);
	sqlite3_finalize(write);
	if (from->failure)
		sql_fail(to, from->failure, "%s", from->cause);
}

void replays_prune(struct sql *sql)
{
	sql_run(sql,
		"DELETE FROM replays WHERE sequence IN (SELECT sequence FROM"
		" (SELECT sequence, id, count(*) OVER newer AS place, sum(size) OVER newer AS total"
		"  FROM (SELECT sequence, id, length(bytes) AS size FROM replays LIMIT -1)"
		"  WINDOW newer AS (ORDER BY sequence DESC))"
		" WHERE (place > %d OR total > %d)"
		" AND id NOT IN (SELECT replay FROM scores UNION SELECT id FROM open_games"
		"  UNION SELECT replay FROM open_players))",
		RECENT_REPLAYS_MAX, RECENT_REPLAY_BYTES_MAX);
}

struct replay_facts *replays_list(struct sql *sql, int *count)
{
	int rows = sql_number(sql, "SELECT count(*) FROM replays");
	struct replay_facts *list = calloc(rows + 1, sizeof(*list));

	if (!list)
		sql_check(sql, SQLITE_NOMEM);
	*count = rows_read(sql, &table, list, 0, rows, "ORDER BY sequence DESC LIMIT %d", rows);
	return list;
}

void *replays_get(struct sql *sql, uint32_t id, struct replay_facts *facts)
{
	if (!rows_read(sql, &table, facts, 0, 1, "WHERE id = %u", id))
		return NULL;

	sqlite3_stmt *read = sql_prepare(sql, "SELECT bytes FROM replays WHERE id = %u", id);
	void *bytes = NULL;

	if (sql_step(sql, read)) {
		const void *blob = sqlite3_column_blob(read, 0);

		facts->size = sqlite3_column_bytes(read, 0);
		bytes = malloc(facts->size + 1);
		if (!bytes)
			sql_check(sql, SQLITE_NOMEM);
		else if (blob)
			memcpy(bytes, blob, facts->size);
	}
	sqlite3_finalize(read);
	return bytes;
}
