/* The history in pages, for a reader that keeps a copy of it. docs/protocol.md has the promises. */
#pragma once

#include "store/sql.h"

/*
 * The place after a row. A restore or a recovery can put other rows before the same `seq`, or file
 * them anew, so `check` ties it to the row and to the database as it was.
 */
struct feed_cursor {
	int64_t seq; /* 0 for the start */
	uint64_t check;
};

struct feed_start {
	enum {
		FEED_AT_CURSOR,
		FEED_AT_ID,
		FEED_AT_END
	} kind;
	struct feed_cursor cursor;
	int64_t id;
};

struct feed_cursor_text {
	char text[40];
};

struct feed_cursor_text feed_cursor_format(struct feed_cursor cursor);

/* Reads a cursor, a row's id, "start" or "now". */
bool feed_start_parse(const char *text, struct feed_start *start);

struct feed_page {
	struct feed_cursor next;
	int row_count;
	bool more;
	bool restarted;  /* the cursor no longer holds, so the page is the first */
	bool unknown_id; /* and the page is empty */
	int64_t identity, period, season;
};

/* `row` has the columns of table history from FEED_FIRST_COLUMN on. */
#define FEED_FIRST_COLUMN 2
typedef void feed_row_fn(void *data, sqlite3_stmt *row, struct feed_cursor after);

struct feed_page feed_read(struct sql *sql, struct feed_start start, feed_row_fn *take, void *data);

/* The number under which the replay of a game in the page is kept now, or 0. */
int64_t feed_replay(sqlite3_stmt *row);
