#include "store/row.h"

#include <stdarg.h>
#include <string.h>

#define TEXT_FIELD_SIZE_MAX 64

static int64_t field_get(const struct column *column, const void *field)
{
	if (column->size == sizeof(bool))
		return *(const bool *)field;
	if (column->size == sizeof(int64_t))
		return *(const int64_t *)field;
	if (column->high > INT32_MAX)
		return *(const uint32_t *)field;
	return *(const int32_t *)field;
}

static void field_set(const struct column *column, void *field, int64_t value)
{
	if (column->size == sizeof(bool))
		*(bool *)field = value;
	else if (column->size == sizeof(int64_t))
		*(int64_t *)field = value;
	else
		*(uint32_t *)field = (uint32_t)value;
}

static void bind_text(sqlite3_stmt *statement, int index, const struct column *column,
		      const char *field)
{
	char text[TEXT_FIELD_SIZE_MAX];
	size_t length = strnlen(field, min_int(column->size - 1, sizeof(text)));

	for (size_t i = 0; i < length; i++)
		text[i] = (unsigned char)field[i] < column->low ? '?' : field[i];
	/* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant */
	sqlite3_bind_text(statement, index, text, length, SQLITE_TRANSIENT);
}

void row_bind(sqlite3_stmt *statement, const struct table *table, const void *row)
{
	for (int i = 0; i < table->column_count; i++) {
		const struct column *column = &table->columns[i];
		const char *field = (const char *)row + column->offset;

		if (column->text) {
			bind_text(statement, i + 1, column, field);
			continue;
		}

		int64_t value = field_get(column, field);

		value = value < column->low ? column->low : value;
		sqlite3_bind_int64(statement, i + 1, value > column->high ? column->high : value);
	}
}

static void append_columns(sqlite3_str *text, const struct table *table)
{
	for (int i = 0; i < table->column_count; i++)
		sqlite3_str_appendf(text, "%s%s", i ? ", " : "", table->columns[i].name);
}

static sqlite3_stmt *prepare_built(struct sql *sql, sqlite3_str *builder)
{
	char *text = sqlite3_str_finish(builder);

	if (!text)
		sql_check(sql, SQLITE_NOMEM);

	sqlite3_stmt *statement = sql_prepare(sql, "%s", text);

	sqlite3_free(text);
	return statement;
}

void row_write(struct sql *sql, const struct table *table, const void *row, const char *format, ...)
{
	sqlite3_str *text = sqlite3_str_new(NULL);
	va_list arguments;

	sqlite3_str_appendf(text, "REPLACE INTO %s (%s, ", table->name, table->keys);
	append_columns(text, table);
	sqlite3_str_appendall(text, ") VALUES (");
	va_start(arguments, format);
	sqlite3_str_vappendf(text, format, arguments);
	va_end(arguments);
	for (int i = 0; i < table->column_count; i++)
		sqlite3_str_appendall(text, ", ?");
	sqlite3_str_appendall(text, ")");

	sqlite3_stmt *statement = prepare_built(sql, text);

	row_bind(statement, table, row);
	sql_step(sql, statement);
	sqlite3_finalize(statement);
}

static bool read_text(sqlite3_stmt *statement, int index, const struct column *column, char *field)
{
	if (sqlite3_column_type(statement, index) != SQLITE_TEXT)
		return false;

	const unsigned char *text = sqlite3_column_text(statement, index);
	size_t length = sqlite3_column_bytes(statement, index);

	if (!text || length >= column->size)
		return false;
	for (size_t i = 0; i < length; i++) {
		if (text[i] < column->low)
			return false;
	}
	memset(field, 0, column->size);
	memcpy(field, text, length);
	return true;
}

static bool read_number(sqlite3_stmt *statement, int index, const struct column *column,
			void *field)
{
	if (sqlite3_column_type(statement, index) != SQLITE_INTEGER)
		return false;

	int64_t value = sqlite3_column_int64(statement, index);

	if (value < column->low || value > column->high)
		return false;
	field_set(column, field, value);
	return true;
}

static void read_row(struct sql *sql, sqlite3_stmt *statement, const struct table *table, char *row)
{
	for (int i = 0; i < table->column_count; i++) {
		const struct column *column = &table->columns[i];
		char *field = row + column->offset;

		bool valid = column->text ? read_text(statement, i, column, field)
					  : read_number(statement, i, column, field);

		if (!valid)
			sql_fail(sql, SQLITE_CORRUPT, "%s.%s has a value that is out of range",
				 table->name, column->name);
	}
}

int rows_read(struct sql *sql, const struct table *table, void *rows, int least, int most,
	      const char *format, ...)
{
	sqlite3_str *text = sqlite3_str_new(NULL);
	va_list arguments;
	int count = 0;

	sqlite3_str_appendall(text, "SELECT ");
	append_columns(text, table);
	sqlite3_str_appendf(text, " FROM %s ", table->name);
	va_start(arguments, format);
	sqlite3_str_vappendf(text, format, arguments);
	va_end(arguments);

	sqlite3_stmt *statement = prepare_built(sql, text);

	while (sql_step(sql, statement)) {
		if (count == most)
			sql_fail(sql, SQLITE_CORRUPT, "table %s has too many rows", table->name);
		else
			read_row(sql, statement, table,
				 (char *)rows + table->struct_size * count++);
	}
	sqlite3_finalize(statement);
	if (count < least)
		sql_fail(sql, SQLITE_CORRUPT, "table %s lacks a row", table->name);
	return count;
}
