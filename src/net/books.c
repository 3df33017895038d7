#include "net/books.h"

#include <time.h>

#include "base/date.h"
#include "base/money.h"
#include "control/csv.h"
#include "control/json_write.h"

#define FAULTS_SHOWN 100

/* The columns of select_takings(). The figures follow, in the order of `audit --csv`. */
enum {
	DATE,
	NUMBER,
	CABINET,
	CURRENCY,
	FIRST_FIGURE,
};

#define SUM(column) ", sum(" #column ") AS " #column

cJSON *books_cabinets(struct sql *sql, bool for_operator)
{
	cJSON *list = cJSON_CreateArray();
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT name, online, number, seen, state FROM cabinets ORDER BY name, number");

	while (sql_step(sql, row)) {
		cJSON *cabinet = append_object(list);
		bool online = sqlite3_column_int(row, 1);

		add_text(cabinet, "name", column_text(row, 0));
		add_flag(cabinet, "online", online);
		if (!for_operator)
			continue;

		cJSON *state = cJSON_Parse(column_text(row, 4));

		add_number(cabinet, "number", sqlite3_column_int(row, 2));
		add_flag(cabinet, "local", sqlite3_column_int(row, 2) == LOCAL_CABINET);
		add_number(cabinet, "seen", online ? time(NULL) : sqlite3_column_int64(row, 3));
		cJSON_AddItemToObject(cabinet, "state", state ? state : cJSON_CreateNull());
	}
	sqlite3_finalize(row);
	return list;
}

cJSON *books_faults(struct sql *sql, int cabinet)
{
	cJSON *list = cJSON_CreateArray();
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT name, time, text, (SELECT time FROM history WHERE subject = f.id"
		" AND kind = 'mended') FROM history f INDEXED BY faults CROSS JOIN cabinets"
		" ON number = cabinet WHERE kind = 'fault' AND %d IN (0, cabinet)"
		" ORDER BY time DESC LIMIT %d",
		cabinet, FAULTS_SHOWN);

	while (sql_step(sql, row)) {
		cJSON *fault = append_object(list);
		double mended = sqlite3_column_double(row, 3);

		add_text(fault, "cabinet", column_text(row, 0));
		add_number(fault, "time", sqlite3_column_int64(row, 1));
		add_text(fault, "text", column_text(row, 2));
		cJSON_AddItemToObject(fault, "mended",
				      mended ? cJSON_CreateNumber(mended) : cJSON_CreateNull());
	}
	sqlite3_finalize(row);
	return list;
}

/* What has no currency is counted under its cabinet's present one. */
static sqlite3_stmt *select_takings(struct sql *sql, struct books_range range, const char *groups)
{
	/* clang-format off */
	return sql_prepare(sql,
		"WITH c AS MATERIALIZED (SELECT number, name,"
		" json_extract(state, '$.currency') AS usual FROM cabinets)"
		" SELECT date, number, name, coalesce(nullif(currency, ''), usual, '') AS unit,"
		" sum(slot1_takings + slot2_takings + cashless_takings) AS takings"
		SUM(slot1_takings) SUM(slot2_takings) SUM(cashless_takings) SUM(cashless_sales)
		SUM(coins) SUM(slot1_coins) SUM(slot2_coins) SUM(coins_worth) SUM(unvalued_coins)
		SUM(plays) SUM(service_credits) SUM(seconds_on) ", max(in_pulses) > 0 AS in_pulses"
		" FROM takings CROSS JOIN c ON number = cabinet"
		" WHERE date BETWEEN %d AND %d AND %d IN (0, cabinet)"
		" GROUP BY %s unit ORDER BY %s unit",
		range.from, range.to, range.cabinet, groups, groups);
	/* clang-format on */
}

static void add_lines(struct sql *sql, struct books_range range, int named_by, cJSON *list)
{
	static const char *const groups[] = {
		[DATE] = "date,", [CABINET] = "name, number,", [CURRENCY] = ""
	};
	sqlite3_stmt *row = select_takings(sql, range, groups[named_by]);

	while (sql_step(sql, row)) {
		const char *currency = column_text(row, CURRENCY);
		cJSON *line = append_object(list);

		if (named_by == DATE)
			add_text(line, "date", date_format(sqlite3_column_int(row, DATE)).text);
		if (named_by == CABINET) {
			add_text(line, "cabinet", column_text(row, CABINET));
			add_number(line, "number", sqlite3_column_int(row, NUMBER));
		}
		add_text(line, "currency", *currency ? currency : NULL);
		add_number(line, "decimals", currency_decimals(currency));
		for (int i = FIRST_FIGURE; i < sqlite3_column_count(row); i++)
			add_number(line, sqlite3_column_name(row, i), sqlite3_column_int64(row, i));
	}
	sqlite3_finalize(row);
}

cJSON *books_takings(struct sql *sql, struct books_range range)
{
	cJSON *takings = cJSON_CreateObject();

	add_text(takings, "from", date_format(range.from).text);
	add_text(takings, "to", date_format(range.to).text);
	add_lines(sql, range, DATE, cJSON_AddArrayToObject(takings, "days"));
	add_lines(sql, range, CABINET, cJSON_AddArrayToObject(takings, "cabinets"));
	add_lines(sql, range, CURRENCY, cJSON_AddArrayToObject(takings, "totals"));
	return takings;
}

void books_write_csv(struct sql *sql, struct books_range range, FILE *stream)
{
	sqlite3_stmt *row = select_takings(sql, range, "date, name, number,");

	fputs("cabinet,date,currency,amount", stream);
	for (int i = FIRST_FIGURE; i < sqlite3_column_count(row); i++)
		fprintf(stream, ",%s", sqlite3_column_name(row, i));
	while (sql_step(sql, row)) {
		const char *currency = column_text(row, CURRENCY);
		int64_t takings = sqlite3_column_int64(row, FIRST_FIGURE);

		fputc('\n', stream);
		csv_print_text(column_text(row, CABINET), stream);
		fprintf(stream, ",%s,", date_format(sqlite3_column_int(row, DATE)).text);
		csv_print_text(currency, stream);
		fprintf(stream, ",%s", *currency ? money_format(takings, currency).text : "");
		for (int i = FIRST_FIGURE; i < sqlite3_column_count(row); i++)
			fprintf(stream, ",%lld", sqlite3_column_int64(row, i));
	}
	fputc('\n', stream);
	sqlite3_finalize(row);
}
