/* What anyone may see. */
#include <string.h>

#include "base/spelling.h"
#include "control/json_write.h"
#include "net/books.h"
#include "net/events.h"
#include "net/intake.h"
#include "net/tables.h"
#include "net/web/routes.h"

void route_info(struct request *request)
{
	const char *venue = request->web->config->mqtt.venue;
	struct venue_time now = tables_now(request->sql);
	cJSON *info = cJSON_CreateObject();
	sqlite3_stmt *row = sql_prepare(request->sql,
					"SELECT iif(number = %d, name, ''),"
					" json_extract(state, '$.language') FROM cabinets"
					" ORDER BY number LIMIT 1",
					LOCAL_CABINET);
	bool found = sql_step(request->sql, row);
	const char *name = found ? column_text(row, 0) : "";
	const char *language = found ? column_text(row, 1) : "";

	add_text(info, "name", *name ? name : *venue ? venue : "Tetrominos");
	add_text(info, "language", *language ? language : "en");
	add_text(info, "version", VERSION);
	add_text(info, "today", date_format(now.today).text);
	add_text(info, "local_time", contest_time_format(now.minute).text);
	sqlite3_finalize(row);
	respond_json(request, info);
}

void route_cabinets(struct request *request)
{
	respond_json(request, books_cabinets(request->sql, false));
}

void route_modes(struct request *request)
{
	respond_json(request, tables_modes(request->sql));
}

void route_scores(struct request *request)
{
	static const char *const lists[] = {
		[LIST_ALL_TIME] = "all-time", [LIST_TODAY] = "today", [LIST_WEEK] = "week", NULL
	};
	const char *mode = request_argument(request, "mode");
	const char *name = request_argument(request, "list");
	struct cause cause;
	int list = name ? spelling_find(name, lists, "list", &cause) : LIST_ALL_TIME;

	if (list < 0)
		refuse(request, WEB_BAD_ARGUMENT, "%s", cause.text);
	else
		respond_json(request, tables_scores(request->sql, mode, list, 0));
}

void route_recent(struct request *request)
{
	respond_json(request, tables_recent(request->sql));
}

/* A hidden game is refused in the same words as an unknown one. */
static void refuse_game(struct request *request)
{
	if (!refuse_if_failed(request))
		refuse(request, WEB_NOT_FOUND, "there is no such game");
}

/* A match's replay shows every well, so it is public only while none of its games is hidden. */
static sqlite3_stmt *select_replay(struct sql *sql, int64_t id, const char *column)
{
	return sql_prepare(sql,
			   "SELECT %s FROM history g JOIN replays USING (match)"
			   " WHERE id = %lld AND shown AND NOT EXISTS (SELECT 1 FROM history"
			   "  WHERE match = g.match AND hidden)",
			   column, (long long)id);
}

void route_game(struct request *request)
{
	struct sql *sql = request->sql;
	int64_t id;
	cJSON *game = intake_id(request->name, &id) ? tables_game(sql, id) : NULL;

	if (!game) {
		refuse_game(request);
		return;
	}

	sqlite3_stmt *row = select_replay(sql, id, "1");

	add_text(game, "replay_state",
		 !sql_step(sql, row)        ? "missing"
		 : events_withhold(sql, id) ? "withheld"
					    : "ready");
	sqlite3_finalize(row);
	respond_json(request, game);
}

void route_replay(struct request *request)
{
	struct sql *sql = request->sql;
	int64_t id = 0;
	sqlite3_stmt *row = intake_id(request->name, &id) ? select_replay(sql, id, "bytes") : NULL;
	bool withheld = events_withhold(sql, id);

	if (!row || !sql_step(sql, row))
		refuse_game(request);
	else if (withheld)
		refuse(request, WEB_WITHHELD, "the replay is shown once the event is over");
	else
		respond(request, MHD_HTTP_OK, "application/octet-stream",
			MHD_create_response_from_buffer(sqlite3_column_bytes(row, 0),
							(void *)sqlite3_column_blob(row, 0),
							MHD_RESPMEM_MUST_COPY));
	sqlite3_finalize(row);
}

void route_events(struct request *request)
{
	respond_json(request, events_list(request->sql, false));
}

uint64_t stamp_standings(struct request *request)
{
	return events_stamp(request->sql, request_argument(request, "event"));
}

void route_standings(struct request *request)
{
	struct venue_event event;
	struct cause cause;

	if (!events_find(request->sql, request_argument(request, "event"), &event)) {
		if (!refuse_if_failed(request))
			refuse(request, WEB_NOT_FOUND,
			       "there is no such event; /api/events lists them");
		return;
	}

	cJSON *standings =
		events_standings(request->sql, &event, request_argument(request, "night"), &cause);

	if (standings)
		respond_json(request, standings);
	else
		refuse(request, WEB_BAD_ARGUMENT, "%s", cause.text);
}
