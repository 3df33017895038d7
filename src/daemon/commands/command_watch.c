/* Following the history. A request that finds nothing new waits, and is tried after each save. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "daemon/commands/call.h"
#include "linux/clock.h"

#define WAIT_NS (5 * NS_PER_SECOND)

static bool is_among(const char *name, const char *const *names)
{
	while (*names && strcmp(name, *names) != 0)
		names++;
	return *names;
}

#define IS_AMONG(name, ...) is_among(name, (const char *const[]){ __VA_ARGS__, NULL })

static void add_cursor(cJSON *object, const char *name, struct feed_cursor cursor)
{
	add_text(object, name, feed_cursor_format(cursor).text);
}

static void add_column(cJSON *object, sqlite3_stmt *row, int column)
{
	const char *name = sqlite3_column_name(row, column);
	int type = sqlite3_column_type(row, column);

	if (!name || type == SQLITE_NULL || IS_AMONG(name, "seq", "replay"))
		return;
	if (type != SQLITE_INTEGER || IS_AMONG(name, "id", "subject", "match"))
		add_text(object, name, (const char *)sqlite3_column_text(row, column));
	else if (strcmp(name, "date") == 0)
		add_text(object, name, date_format(sqlite3_column_int(row, column)).text);
	else if (IS_AMONG(name, "finished", "cut_off"))
		add_flag(object, name, sqlite3_column_int(row, column));
	else if (sqlite3_column_int64(row, column) != 0 ||
		 !IS_AMONG(name, "credits", "part", "slot", "worth", "duration", "money"))
		add_number(object, name, sqlite3_column_int64(row, column));
}

static void describe_row(void *rows, sqlite3_stmt *row, struct feed_cursor after)
{
	cJSON *object = append_object(rows);

	for (int column = FEED_FIRST_COLUMN; column < sqlite3_column_count(row); column++)
		add_column(object, row, column);
	if (feed_replay(row))
		add_number(object, "replay", feed_replay(row));
	add_cursor(object, "cursor", after);
}

/* The rows are printed here too, since that would take too long on the loop. */
static void read_page(struct sql *sql, void *data)
{
	struct watch_reading *reading = &((struct commands *)data)->watchers.reading;
	cJSON *rows = cJSON_CreateArray();

	reading->page = feed_read(sql, reading->start, describe_row, rows);
	if (cJSON_GetArraySize(rows) == reading->page.row_count)
		reading->rows = cJSON_PrintUnformatted(rows);
	cJSON_Delete(rows);
}

static cJSON *describe_page(const struct watch_reading *reading, const struct command_parts *parts)
{
	const struct feed_page *page = &reading->page;
	cJSON *result = cJSON_CreateObject();

	cJSON_AddRawToObject(result, "rows", reading->rows);
	add_cursor(result, "next", page->next);
	add_flag(result, "more", page->more);
	add_flag(result, "restarted", page->restarted);
	add_text(result, "name", cabinet_name(parts->cabinet));
	add_id(result, "identity", page->identity);
	add_number(result, "period", page->period);
	add_number(result, "season", page->season);
	add_text(result, "warning", store_warning(parts->persist->store));
	return result;
}

static void answer_if_due(struct commands *commands, struct watcher *watcher, const char *error)
{
	const struct watch_reading *reading = &commands->watchers.reading;
	const struct feed_page *page = &reading->page;
	struct caller caller = watcher->caller;
	bool failed = *error || !reading->rows;

	if (!failed && !page->unknown_id && !page->restarted && page->row_count == 0 &&
	    clock_now_ns() < watcher->answer_by_ns)
		return;
	*watcher = (struct watcher){ 0 };
	if (failed)
		caller_refuse(caller, REFUSAL_FAILED, "%s", *error ? error : "out of memory");
	else if (page->unknown_id)
		caller_refuse(caller, REFUSAL_NOT_FOUND,
			      "the history has nothing with the ID %" PRId64, reading->start.id);
	else
		caller_reply(caller, describe_page(reading, &commands->parts));
}

static void on_page(void *data, struct store_answer *answer)
{
	struct commands *commands = data;
	struct watchers *watchers = &commands->watchers;
	struct watcher *watcher = &watchers->list[watchers->turn];

	if (watcher->caller.server && watcher->caller.id == watchers->reading.caller.id)
		answer_if_due(commands, watcher, answer->error);
	free(watchers->reading.rows);
	watchers->reading = (struct watch_reading){ 0 };
	watchers_serve(commands);
}

void watchers_serve(struct commands *commands)
{
	struct watchers *watchers = &commands->watchers;
	struct persist *persist = commands->parts.persist;

	for (int i = 0; i < WATCHERS_MAX && !watchers->reading.caller.server; i++) {
		watchers->turn = (watchers->turn + 1) % WATCHERS_MAX;

		struct watcher *watcher = &watchers->list[watchers->turn];

		if (!watcher->caller.server || (watcher->saves_seen == persist->save_count &&
						clock_now_ns() < watcher->answer_by_ns))
			continue;
		watchers->reading = (struct watch_reading){ watcher->caller, watcher->start };
		if (store_ask(persist->store, read_page, on_page, commands))
			watcher->saves_seen = persist->save_count;
		else
			watchers->reading = (struct watch_reading){ 0 };
	}
}

void watchers_forget(struct watchers *watchers, struct caller caller)
{
	for (int i = 0; i < WATCHERS_MAX; i++)
		if (watchers->list[i].caller.id == caller.id)
			watchers->list[i] = (struct watcher){ 0 };
}

void command_watch(const struct call *call)
{
	const char *from = call->argument_count > 0 ? call->arguments[0] : "now";
	struct watcher *list = call->commands->watchers.list;
	struct feed_start start;
	int place = 0;

	while (place < WATCHERS_MAX && list[place].caller.server)
		place++;
	if (!feed_start_parse(from, &start)) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT,
			      "\"%.40s\" is not a line's cursor or ID, \"start\" or \"now\"", from);
	} else if (place == WATCHERS_MAX) {
		caller_refuse(call->caller, REFUSAL_BUSY, "at most %d clients can watch at once",
			      WATCHERS_MAX);
	} else {
		list[place] = (struct watcher){
			call->caller, start, .saves_seen = -1,
			.answer_by_ns = start.kind == FEED_AT_END ? 0 : clock_now_ns() + WAIT_NS
		};
		watchers_serve(call->commands);
	}
}
