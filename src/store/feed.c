#include "store/feed.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

#define PAGE_ROWS 200

struct feed_cursor_text feed_cursor_format(struct feed_cursor cursor)
{
	struct feed_cursor_text made;

	snprintf(made.text, sizeof(made.text), "%" PRId64 ".%" PRIx64, cursor.seq, cursor.check);
	return made;
}

bool feed_start_parse(const char *text, struct feed_start *start)
{
	char *end = NULL;

	*start = (struct feed_start){ strcmp(text, "now") == 0 ? FEED_AT_END : FEED_AT_CURSOR };
	if (start->kind == FEED_AT_END || strcmp(text, "start") == 0 || strcmp(text, "0") == 0)
		return true;
	errno = 0;

	int64_t number = strtoll(text, &end, 10);

	if (end == text || errno != 0)
		return false;
	if (*end != '.') {
		*start = (struct feed_start){ FEED_AT_ID, .id = number };
		return !*end;
	}
	start->cursor = (struct feed_cursor){ number, strtoull(end + 1, NULL, 16) };
	/* Only what we wrote is a cursor: a garbled one would replay the whole history. */
	return number >= 0 && strcmp(feed_cursor_format(start->cursor).text, text) == 0;
}

static struct feed_cursor cursor_after(uint64_t database, int64_t seq, int64_t id)
{
	return (struct feed_cursor){ seq, seq ? hash_number(database, (uint64_t)id) : 0 };
}

static struct feed_cursor cursor_at(struct sql *sql, uint64_t database, int64_t seq)
{
	return cursor_after(
		database, seq,
		sql_number(sql, "SELECT id FROM history WHERE seq = %lld", (long long)seq));
}

static void find_start(struct sql *sql, uint64_t database, struct feed_start start,
		       struct feed_page *page)
{
	int64_t seq = start.cursor.seq;

	if (start.kind == FEED_AT_END)
		seq = sql_number(sql, "SELECT max(seq) FROM history");
	if (start.kind == FEED_AT_ID)
		seq = sql_number(sql, "SELECT seq FROM history WHERE id = %lld",
				 (long long)start.id);
	page->next = cursor_at(sql, database, seq);
	page->unknown_id = start.kind == FEED_AT_ID && seq == 0;
	page->restarted = start.kind == FEED_AT_CURSOR && page->next.check != start.cursor.check;
	if (page->restarted)
		page->next = (struct feed_cursor){ 0 };
}

struct feed_page feed_read(struct sql *sql, struct feed_start start, feed_row_fn *take, void *data)
{
	struct feed_page page = {
		.identity = sql_number(sql, "SELECT identity FROM state"),
		.period = sql_number(sql, "SELECT period FROM state"),
		.season = sql_number(sql, "SELECT season FROM state"),
	};
	/* `edits` counts the only changes that are not a new row at the end. */
	uint64_t database = hash_number(hash_number(HASH_START, (uint64_t)page.identity),
					(uint64_t)sql_number(sql, "SELECT edits FROM state"));

	find_start(sql, database, start, &page);
	if (page.unknown_id)
		return page;

	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT id, coalesce((SELECT id FROM replays WHERE match = h.match), replay), h.*"
		" FROM history h WHERE seq > %lld ORDER BY seq",
		(long long)page.next.seq);

	while (sql_step(sql, row)) {
		page.more = page.row_count == PAGE_ROWS;
		if (page.more)
			break;
		page.next = cursor_after(database, sqlite3_column_int64(row, FEED_FIRST_COLUMN),
					 sqlite3_column_int64(row, 0));
		page.row_count++;
		take(data, row, page.next);
	}
	sqlite3_finalize(row);
	return page;
}

int64_t feed_replay(sqlite3_stmt *row)
{
	return sqlite3_column_int64(row, 1);
}
