/* The database's tables, and the steps from one format to the next. docs/storage.md has both. */
#pragma once

#include "store/sql.h"

#define SCHEMA_VERSION 2

/*
 * A query for the games on one list of every mode, as `list`, `mode`, `ranking` and the game's
 * `seq`. Each ranking has an index, so that a list costs ten rows however long the history is.
 * cabinet/scores.c ranks in the same way.
 */
#define SQL_BEST_TEN(list, day, ranking, condition, order)                                         \
	"SELECT '" list "' AS list, m.mode, m.ranking, best.seq FROM rankings m"                   \
	" CROSS JOIN history best ON best.seq IN (SELECT seq FROM history g WHERE kind = 'game'"   \
	"  AND season = (SELECT season FROM state) AND mode = m.mode " day " AND " condition       \
	"  AND (SELECT amount FROM history WHERE subject = g.id AND kind = 'hidden'"               \
	"   ORDER BY seq DESC) IS NOT 1 ORDER BY " order ", seq LIMIT 10)"                         \
	" WHERE m.ranking = '" ranking "'"
#define SQL_LIST(list, day, by_index)                                                              \
	SQL_BEST_TEN(list, day, "score", by_index "score > 0", by_index "score DESC")              \
	" UNION ALL " SQL_BEST_TEN(                                                                \
		list, day, "time", by_index "finished AND lines >= m.goal",                        \
		by_index "ticks") " UNION ALL " SQL_BEST_TEN(list, day, "grade", "+score > 0",     \
							     by_index                              \
							     "grade DESC, level DESC, ticks")
/* A unary plus keeps a day's or a week's list on the index by date. */
#define SQL_PLACES(today)                                                                          \
	SQL_LIST("all-time", "", "") " UNION ALL " SQL_LIST("today", "AND date = " today, "+")

/* Fails with SQL_FOREIGN or SQL_NEWER. */
int schema_version(struct sql *sql);

/*
 * Takes every step from `version`, which is 0 for an empty database, or none of them. The rows
 * made from format 1 take their ids from `origin`, or with 0 from the file's own identity.
 */
bool schema_migrate(struct sql *sql, int version, int64_t origin);

/*
 * Call it after a failure, or on a file from elsewhere. Leaves SQLITE_CORRUPT for a file that
 * lacks a part of its format, and never for a failure that a sound database shows too. `exact`
 * also compares how each part is defined, which matters only in a file that we are to write to.
 */
void schema_diagnose(struct sql *sql, int version, bool exact);

/* Reads every page. The thorough check also compares each index with its table. */
bool schema_check_integrity(struct sql *sql, bool thorough);
