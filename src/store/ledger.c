#include "store/ledger.h"

#include "store/history.h"

/* A row of the history in the shape of SQL_TOTAL_COLUMNS. */
#define ROW_COLUMNS "date, kind, slot, amount, credits, worth, duration, money, currency, time"

void ledger_each_day(struct sql *sql, struct date_range range,
		     void (*visit)(void *data, const struct day_books *day), void *data)
{
	sqlite3_stmt *row =
		sql_prepare(sql,
			    "SELECT " SQL_TOTAL_COLUMNS " FROM totals WHERE span = 'day'"
			    " AND number BETWEEN %d AND %d AND " SQL_DAY_KINDS " ORDER BY number",
			    range.from, range.to);

	for (bool more = sql_step(sql, row); more;) {
		struct day_books day = { .date = sqlite3_column_int(row, 0) };

		do {
			struct history_row total = history_read_total(row);

			day_count(&day, &total);
			more = sql_step(sql, row);
		} while (more && sqlite3_column_int(row, 0) == day.date);
		visit(data, &day);
	}
	sqlite3_finalize(row);
}

void ledger_each_collection(struct sql *sql, struct date_range range,
			    void (*visit)(void *data, const struct collection *collection),
			    void *data)
{
	sqlite3_stmt *row = sql_prepare(sql,
					"SELECT " ROW_COLUMNS ", subject, text FROM history"
					" WHERE kind = 'collected' AND cabinet IS NULL"
					" AND date BETWEEN %d AND %d ORDER BY date, time, subject",
					range.from, range.to);

	for (bool more = sql_step(sql, row); more;) {
		int64_t subject = sqlite3_column_int64(row, 10);
		struct collection collection = { .date = sqlite3_column_int(row, 0) };

		sql_column_text(row, 11, collection.note, sizeof(collection.note));
		do {
			struct history_row part = history_read_total(row);

			collection.time = part.time;
			takings_count(&collection.takings, &part);
			more = sql_step(sql, row);
		} while (more && sqlite3_column_int64(row, 10) == subject);
		visit(data, &collection);
	}
	sqlite3_finalize(row);
}

bool ledger_find_sale(struct sql *sql, struct history_row *sale)
{
	sqlite3_stmt *row =
		sql_prepare(sql,
			    "SELECT " ROW_COLUMNS " FROM history WHERE kind = 'sale'"
			    " AND cabinet IS NULL AND text = %Q"
			    " ORDER BY (money, credits) = (%lld, %lld) DESC",
			    sale->text, (long long)sale->money, (long long)sale->credits);
	bool found = sql_step(sql, row);

	if (found) {
		struct history_row booked = history_read_total(row);

		COPY_TEXT(booked.text, sale->text);
		*sale = booked;
	}
	sqlite3_finalize(row);
	return found;
}
