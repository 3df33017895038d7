/* Structs to rows and back, by a table of their columns. */
#pragma once

#include "store/sql.h"

/* Limits that leave room to add two values up, and that a JSON number holds exactly. */
#define COUNT_MAX INT64_C(1000000000000000)
#define SMALL_COUNT_MAX 1000000000
#define TIME_MAX INT64_C(100000000000)
#define DATE_MAX (TIME_MAX / 86400)
#define GAME_ID_MAX UINT32_MAX

/* For text, `low` is the least byte allowed, and the field's size limits the length. */
struct column {
	const char *name;
	size_t offset, size;
	int64_t low, high;
	bool text;
};

#define FIELD(type, field) offsetof(type, field), sizeof(((type *)0)->field)
#define NAMED_COLUMN(name, type, field, low, high)                                                 \
	{                                                                                          \
		name, FIELD(type, field), low, high, false                                         \
	}
#define NUMBER_COLUMN(type, field, low, high) NAMED_COLUMN(#field, type, field, low, high)
#define TEXT_COLUMN(type, field, low)                                                              \
	{                                                                                          \
#field, FIELD(type, field), low, 0, true                                           \
	}

struct table {
	const char *name;
	const char *keys; /* the columns that say where a struct belongs */
	const struct column *columns;
	int column_count;
	size_t struct_size;
};

#define TABLE(name, keys, columns, type)                                                           \
	{                                                                                          \
		name, keys, columns, ARRAY_LENGTH(columns), sizeof(type)                           \
	}

/* Binds the columns to parameters from 1 on, brought into range so that they read back. */
void row_bind(sqlite3_stmt *statement, const struct table *table, const void *row);

/* Inserts or replaces. The format gives the values of the table's keys. */
void row_write(struct sql *sql, const struct table *table, const void *row, const char *format,
	       ...);

/*
 * Reads the rows that the format's clauses pick into an array, and returns their number. Fails
 * with SQLITE_CORRUPT on a value out of range, or on fewer than `least` or more than `most` rows.
 */
int rows_read(struct sql *sql, const struct table *table, void *rows, int least, int most,
	      const char *format, ...);
