/* net.conf, and what a cabinet may say. No query may then fail or give text that is not JSON. */
#include "net/books.h"
#include "net/config.h"
#include "net/events.h"
#include "net/intake.h"
#include "net/tables.h"
#include "scratch_state.h"

static void require_json(cJSON *json)
{
	char *text = cJSON_PrintUnformatted(json);
	cJSON *again = cJSON_Parse(text);

	REQUIRE(again || !json);
	cJSON_Delete(again);
	cJSON_Delete(json);
	free(text);
}

static void ask_everything(struct sql *sql)
{
	struct venue_event event;
	struct cause cause;
	int64_t seq = 0;

	require_json(tables_scores(sql, NULL, LIST_ALL_TIME, 0));
	require_json(tables_scores(sql, NULL, LIST_WEEK, 0));
	require_json(tables_modes(sql));
	require_json(tables_game(sql, 1));
	require_json(tables_games(sql, &(struct game_filter){ 0 }));
	require_json(books_cabinets(sql, true));
	require_json(books_faults(sql, 0));
	require_json(books_takings(sql, (struct books_range){ 0, 99999 }));
	require_json(intake_rows_after(sql, LOCAL_CABINET, &seq, 200));
	require_json(events_list(sql, true));
	events_withhold(sql, 1);
	if (events_find(sql, "cup", &event))
		require_json(events_standings(sql, &event, event.contest.weekly ? "season" : NULL,
					      &cause));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct sql sql;
	struct problems problems = { 0 };
	struct net_config config;

	require_verdict(net_config_parse(&config, (const char *)data, size, &problems), &problems);

	cJSON *said = cJSON_ParseWithLength((const char *)data, size);

	if (!said)
		return 0;
	if (!sql.handle) {
		make_scratch_state();
		net_database_open(&sql, scratch_state);
	}
	sql_run(&sql, "BEGIN");
	intake_cabinet(&sql, "", json_text(said, "name"));
	intake_state(&sql, LOCAL_CABINET, true, json_item(said, "state"));
	intake_modes(&sql, LOCAL_CABINET, json_item(said, "modes"));
	intake_events(&sql, LOCAL_CABINET, json_item(said, "events"));
	intake_page(&sql, LOCAL_CABINET, said);
	ask_everything(&sql);
	REQUIRE(sql_run(&sql, "ROLLBACK"));
	cJSON_Delete(said);
	return 0;
}
