/*
 * A SQLite connection whose first failure sticks: later calls do nothing, so a run of statements
 * needs one check at its end. Formats are those of sqlite3_mprintf(), where %Q quotes a text.
 */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

#define CAUSE_SIZE 160

/* Beside SQLite's own primary result codes. */
#define SQL_NEWER (-1)
#define SQL_FOREIGN (-2)

struct sql {
	sqlite3 *handle;
	int failure;            /* 0 for none */
	char cause[CAUSE_SIZE]; /* in plain words */
};

bool sql_open(struct sql *sql, const char *name, int flags);

/* Opens a database in memory. Takes `bytes`, which come from sqlite3_malloc64() or are NULL. */
bool sql_open_memory(struct sql *sql, unsigned char *bytes, size_t size);

/* Keeps the failure. */
void sql_close(struct sql *sql);

/* Closes `to`, and leaves `from` empty. */
void sql_move(struct sql *to, struct sql *from);

/* The whole database as one file without a write-ahead log, for sqlite3_free(). */
unsigned char *sql_serialize(struct sql *sql, size_t *size);

/* Makes what sql_serialize() gave a file that uses a write-ahead log. */
void sql_mark_with_log(unsigned char *bytes);

/* These return false if the connection has failed, now or before. */
bool sql_fail(struct sql *sql, int failure, const char *format, ...) PRINTF_LIKE(3);
bool sql_check(struct sql *sql, int result);
bool sql_run(struct sql *sql, const char *format, ...);

/* The first column of the first row, or 0. */
int64_t sql_number(struct sql *sql, const char *format, ...);

/* NULL after a failure, which sql_step() and SQLite's bind and finalize functions all accept. */
sqlite3_stmt *sql_prepare(struct sql *sql, const char *format, ...);

/* True if there is a row. */
bool sql_step(struct sql *sql, sqlite3_stmt *statement);

/* Commits, or after a failure rolls back. */
bool sql_end(struct sql *sql);

/* An errno in the words of a warning. */
const char *disk_error_text(int error);
