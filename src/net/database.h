/*
 * net.db: a copy of every cabinet's history, with what the pages ask of it kept up by triggers.
 * Each thread has a connection of its own. That of the loop only reads, and so never waits.
 */
#pragma once

#include "store/sql.h"

/* The number of the cabinet that this service runs on. A hub has none. */
#define LOCAL_CABINET 1

/* Before any connection: makes the file, and sets a damaged one aside. Logs a failure. */
bool net_database_prepare(const char *state_dir);

bool net_database_open(struct sql *sql, const char *state_dir);

/* Ends a BEGIN IMMEDIATE. A failure is rolled back, logged and cleared, so that work can go on. */
bool net_database_commit(struct sql *sql);

/* Rises with each change that a public page may show. */
int64_t net_database_revision(struct sql *sql);

/* Never NULL. It lasts until the statement's next step. */
static inline const char *column_text(sqlite3_stmt *row, int column)
{
	const char *text = (const char *)sqlite3_column_text(row, column);

	return text ? text : "";
}
