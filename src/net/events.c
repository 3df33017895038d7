#include "net/events.h"

#include <stdlib.h>
#include <string.h>

#include "cabinet/standings.h"
#include "control/json_write.h"
#include "control/standing_json.h"
#include "net/intake.h"
#include "net/tables.h"
#include "settings/contest_file.h"
#include "settings/mode_file.h"
#include "store/history.h"

#define STANDINGS_SHOWN 100

static bool set_key(struct contest_draft *draft, const cJSON *item, struct cause *cause)
{
	const char *value = cJSON_GetStringValue(item);
	char number[32];

	if (cJSON_IsNumber(item)) {
		snprintf(number, sizeof(number), "%.15g", item->valuedouble);
		value = number;
	} else if (cJSON_IsBool(item)) {
		value = cJSON_IsTrue(item) ? "yes" : "no";
	}
	if (value && !text_is_clean(value))
		return cause_set(cause, "%s has a character that cannot be shown", item->string);
	return !value || !*value || contest_draft_set(draft, item->string, value, 1, cause);
}

bool events_parse(const cJSON *entry, struct venue_event *event, struct cause *cause)
{
	static const char *const keys[] = { "title",  "blurb", "mode", "starts", "ends",
					    "repeat", "until", "seed", "best",   "only" };
	struct contest_draft draft = { 0 };
	struct problems problems = { 0 };

	for (size_t i = 0; i < ARRAY_LENGTH(keys); i++)
		if (!set_key(&draft, json_item(entry, keys[i]), cause))
			return false;
	if (!contest_draft_finish(&draft, json_text(entry, "name"), &problems))
		return cause_set(cause, "%s", problems.list[0].cause.text);
	*event = (struct venue_event){ draft.contest, intake_ranking(entry) };
	event->contest.stored = json_is(entry, "source", "stored");
	return true;
}

static bool read_event(sqlite3_stmt *row, struct venue_event *event)
{
	cJSON *entry = cJSON_Parse(column_text(row, 0));
	struct cause cause;
	bool good = events_parse(entry, event, &cause);

	cJSON_Delete(entry);
	return good;
}

bool events_find(struct sql *sql, const char *name, struct venue_event *event)
{
	sqlite3_stmt *row = sql_prepare(
		sql, "SELECT entry FROM events WHERE name = %Q COLLATE NOCASE ORDER BY cabinet",
		name);
	bool found = sql_step(sql, row) && read_event(row, event);

	sqlite3_finalize(row);
	return found;
}

static void add_optional(cJSON *object, const char *name, bool present, int64_t number)
{
	cJSON_AddItemToObject(object, name,
			      present ? cJSON_CreateNumber((double)number) : cJSON_CreateNull());
}

static void describe_event(cJSON *object, const struct venue_event *event, int64_t minute)
{
	const struct contest *contest = &event->contest;
	struct night night = contest_night_at(contest, minute), next;
	bool more = contest_next_night(contest, minute, &next);
	bool running = contest_is_running(contest, minute);

	add_text(object, "name", contest->name);
	add_text(object, "title", contest->title);
	add_text(object, "blurb", contest->blurb);
	add_text(object, "mode", contest->mode);
	add_text(object, "ranking", ranking_names[event->ranking]);
	add_text(object, "state", running ? "running" : more ? "coming" : "over");
	add_text(object, "starts", contest_time_format(contest->starts).text);
	add_text(object, "ends", contest_time_format(contest->ends).text);
	add_text(object, "night", date_format(night.date).text);
	add_text(object, "next", more ? contest_time_format(next.starts).text : NULL);
	add_optional(object, "minutes_left", running, night.ends - minute);
	add_optional(object, "minutes_over", minute >= night.ends, minute - night.ends);
	add_text(object, "repeat", contest->weekly ? "weekly" : NULL);
	add_text(object, "until", contest->until ? date_format(contest->until).text : NULL);
	add_flag(object, "seeded", contest->seeded);
	add_flag(object, "only", contest->only);
	add_number(object, "best", contest->best);
}

cJSON *events_list(struct sql *sql, bool for_operator)
{
	int64_t minute = tables_now(sql).minute;
	cJSON *list = cJSON_CreateArray();
	sqlite3_stmt *row =
		sql_prepare(sql, "SELECT entry, min(cabinet) FROM events GROUP BY name");
	struct venue_event event;

	while (sql_step(sql, row)) {
		if (!read_event(row, &event))
			continue;

		cJSON *object = append_object(list);

		describe_event(object, &event, minute);
		if (for_operator) {
			add_optional(object, "seed", event.contest.seeded, event.contest.seed);
			add_text(object, "source", event.contest.stored ? "stored" : "file");
		}
	}
	sqlite3_finalize(row);
	return list;
}

/* SQL narrows the dates, and contest_night_of() decides. */
static int read_entries(struct sql *sql, const struct contest *contest, int number,
			struct entry **entries)
{
	bool season = number == WHOLE_SEASON;
	struct night night = contest_night(contest, season ? 0 : number);
	sqlite3_stmt *row =
		sql_prepare(sql,
			    "SELECT occurrence, " SCORE_COLUMNS " FROM history g INDEXED BY entries"
			    " WHERE mode = %Q AND occurrence BETWEEN %d AND %lld AND shown"
			    " AND initials <> '" INITIALS_NONE "'",
			    contest->name, night.date - DAYS_PER_WEEK / 2,
			    (long long)(season ? INT32_MAX / 2
					       : night.ends / MINUTES_PER_DAY + DAYS_PER_WEEK / 2));
	int count = 0, room = 0;

	while (sql_step(sql, row)) {
		int of = contest_night_of(contest, sqlite3_column_int(row, 0));

		if (of < 0 || (!season && of != number))
			continue;
		if (count == room) {
			struct entry *more =
				reallocarray(*entries, room += room + 64, sizeof(*more));

			if (!more) {
				sql_check(sql, SQLITE_NOMEM);
				break;
			}
			*entries = more;
		}
		(*entries)[count++] = (struct entry){ history_read_score(row, 1), of };
	}
	sqlite3_finalize(row);
	return count;
}

static void add_cabinet(struct sql *sql, cJSON *standing)
{
	sqlite3_stmt *row = sql_prepare(sql,
					"SELECT name FROM history JOIN cabinets ON number = cabinet"
					" WHERE id = %Q AND (SELECT count(*) FROM cabinets) > 1",
					json_text(standing, "id"));

	if (sql_step(sql, row))
		add_text(standing, "cabinet", column_text(row, 0));
	sqlite3_finalize(row);
}

cJSON *events_standings(struct sql *sql, const struct venue_event *event, const char *which,
			struct cause *cause)
{
	struct standings_rule rule = standings_rule(event->ranking, event->contest.best);
	struct entry *entries = NULL;
	int night;

	if (!contest_read_night(&event->contest, which, tables_now(sql).minute, &night, cause))
		return NULL;

	bool season = night == WHOLE_SEASON;
	int count = read_entries(sql, &event->contest, night, &entries);
	struct standing *standings = count ? calloc(count, sizeof(*standings)) : NULL;
	cJSON *list = cJSON_CreateArray();

	if (standings) {
		count = (season ? standings_of_season : standings_of_night)(rule, entries, count,
									    standings);
		for (int i = 0; i < min_int(count, STANDINGS_SHOWN); i++) {
			cJSON *standing = append_object(list);

			add_standing(standing, &standings[i], rule.ranking, season);
			if (!season) {
				add_id(standing, "id", standings[i].result.game);
				add_cabinet(sql, standing);
			}
		}
	} else if (count) {
		sql_check(sql, SQLITE_NOMEM);
	}
	free(standings);
	free(entries);
	return list;
}

uint64_t events_stamp(struct sql *sql, const char *name)
{
	struct venue_event event;

	if (!events_find(sql, name, &event))
		return 0;
	return sql_number(sql,
			  "SELECT make_id(entry, edits, %d) FROM events LEFT JOIN modes"
			  " ON mode = name WHERE name = %Q COLLATE NOCASE ORDER BY cabinet",
			  contest_night_at(&event.contest, tables_now(sql).minute).number, name);
}

bool events_withhold(struct sql *sql, int64_t game)
{
	struct venue_time now = tables_now(sql);
	struct venue_event event;
	sqlite3_stmt *row = sql_prepare(
		sql, "SELECT mode, occurrence, date FROM history WHERE id = %lld AND occurrence",
		(long long)game);
	bool withheld = sql_step(sql, row);

	if (withheld && events_find(sql, column_text(row, 0), &event)) {
		int night = contest_night_of(&event.contest,
					     sql_column_number(row, 1, 0, INT32_MAX / 2));

		withheld = event.contest.seeded &&
			   now.minute < contest_night(&event.contest, max_int(night, 0)).ends;
	} else if (withheld) {
		/* The news of an event can come after its first game. */
		withheld = sqlite3_column_int(row, 2) >= now.today - 1;
	}
	sqlite3_finalize(row);
	return withheld;
}
