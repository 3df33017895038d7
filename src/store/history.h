/* The history's rows: appending them, deriving the records from them, and merging two databases. */
#pragma once

#include "cabinet/records.h"
#include "store/sql.h"

/* Passes over a row that is there already. */
void history_append(struct sql *sql, const struct history_row *row);

/* Never brings back a game that has ended. A game leaves only when its row is appended. */
void history_write_open_game(struct sql *sql, int slot, const struct open_game *game);

/* Reads a row of `totals` that begins with these columns. */
#define SQL_TOTAL_COLUMNS                                                                          \
	"number, kind, slot, amount, credits, worth, duration, money, currency, since"
#define SQL_DAY_KINDS "+kind IN ('coin', 'sale', 'service', 'play', 'on')"
struct history_row history_read_total(sqlite3_stmt *row);

/* Reads these columns of the view `games`, named g, from `first` on. */
#define SCORE_COLUMNS                                                                              \
	"g.id, g.initials, g.replay, g.time, g.finished, g.score, g.lines, g.level, g.ticks, "     \
	"g.grade"
struct score history_read_score(sqlite3_stmt *row, int first);

/* Fills zeroed records for `records->date`. The time does not grow with the history. */
void history_read(struct sql *sql, struct records *records);

/*
 * Inserts the rows of `from` after `after_seq` that `to` lacks, and returns their number. A failure
 * of `from` stays there, so the rows read before it can be kept.
 */
int64_t history_merge(struct sql *to, struct sql *from, int64_t after_seq);

/* As history_merge(), but the credits stay, and scores erased since the backup return. */
int64_t history_restore(struct sql *to, struct sql *backup);

/*
 * Restoring under format 1 gave a history a new identity. If `sql` has the history of a format 1
 * backup under any identity, this is the origin to migrate the backup with; otherwise 0.
 */
int64_t history_find_origin(struct sql *sql, struct sql *backup);
