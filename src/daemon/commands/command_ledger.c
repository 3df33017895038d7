/* The books of a range of dates. Years of days are too many for the loop: the worker writes them.
 */
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "daemon/commands/pending.h"
#include "daemon/commands/takings_json.h"

/* What the two lists may take of a reply's line. */
#define LISTS_SIZE_MAX (REPLY_LINE_MAX - 16384)

/* A list in JSON, kept as text because a tree takes several times the memory. */
struct list {
	FILE *stream;
	char *text;
	size_t size;
	bool failed;
};

struct ledger_query {
	struct date_range range;
	char currency[CURRENCY_SIZE];
	struct history_row unsaved_time;
	struct day_books sum;
	struct list days, collections;
};

static void list_open(struct list *list)
{
	list->stream = open_memstream(&list->text, &list->size);
	list->failed = !list->stream || fputc('[', list->stream) < 0;
}

/* Takes `entry` over. */
static void list_add(struct list *list, cJSON *entry)
{
	char *text = list->failed ? NULL : cJSON_PrintUnformatted(entry);

	list->failed = !text ||
		       fprintf(list->stream, "%s%s", ftell(list->stream) > 1 ? "," : "", text) < 0;
	free(text);
	cJSON_Delete(entry);
}

static void list_close(struct list *list)
{
	if (!list->stream)
		return;
	list->failed |= fputc(']', list->stream) < 0;
	list->failed |= fclose(list->stream) != 0;
}

static void add_day(void *data, const struct day_books *stored)
{
	struct ledger_query *query = data;
	struct day_books day = *stored;

	if (day.date == query->unsaved_time.date)
		day_count(&day, &query->unsaved_time);
	day_add(&query->sum, &day);
	list_add(&query->days, describe_day(&day, query->currency));
}

static void add_collection(void *data, const struct collection *collection)
{
	struct ledger_query *query = data;

	list_add(&query->collections, describe_collection(collection, query->currency));
}

static void read_range(struct sql *sql, void *data)
{
	struct ledger_query *query = ((struct pending_call *)data)->data;

	list_open(&query->days);
	ledger_each_day(sql, query->range, add_day, query);
	list_close(&query->days);
	list_open(&query->collections);
	ledger_each_collection(sql, query->range, add_collection, query);
	list_close(&query->collections);
}

static void add_bound(cJSON *result, const char *name, int32_t date)
{
	add_text(result, name,
		 date == INT32_MIN || date == INT32_MAX ? NULL : date_format(date).text);
}

static cJSON *describe_range(const struct ledger_query *query, const struct command_parts *parts)
{
	cJSON *result = cJSON_CreateObject();

	describe_bookkeeper(result, parts->cabinet, query->currency);
	add_bound(result, "from", query->range.from);
	add_bound(result, "to", query->range.to);
	describe_day_figures(result, &query->sum, query->currency);
	cJSON_AddRawToObject(result, "days", query->days.text);
	cJSON_AddRawToObject(result, "collections", query->collections.text);
	add_store_warning(result, parts);
	return result;
}

static void on_range(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;
	struct ledger_query *query = pending->data;

	if (answer->error[0])
		caller_refuse(pending->caller, REFUSAL_FAILED, "%s", answer->error);
	else if (query->days.failed || query->collections.failed)
		caller_refuse(pending->caller, REFUSAL_FAILED, "out of memory");
	else if (query->days.size + query->collections.size > LISTS_SIZE_MAX)
		caller_refuse(pending->caller, REFUSAL_BAD_ARGUMENT,
			      "that is too many days for one answer; ask for ten years at a time");
	else
		caller_reply(pending->caller, describe_range(query, pending->parts));
	free(query->days.text);
	free(query->collections.text);
	pending_end(pending);
}

void command_audit_range(const struct call *call)
{
	const struct records *records = &call->parts->cabinet->records;
	struct ledger_query query = { .unsaved_time = { .kind = ROW_TIME_ON,
							.date = records->date,
							.amount = records->unsaved_seconds } };
	struct cause cause;

	COPY_TEXT(query.currency, cabinet_currency(call->parts->cabinet));
	if (call_read_dates(call, &query.range.from, &query.range.to, &cause))
		pending_ask(call, &query, sizeof(query), read_range, on_range);
	else
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
}
