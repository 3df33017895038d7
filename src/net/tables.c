#include "net/tables.h"

#include <string.h>
#include <time.h>

#include "base/date.h"
#include "cabinet/records.h"
#include "control/json_write.h"
#include "engine/game.h"
#include "linux/clock.h"

#define RECENT_GAMES 20
#define PAGE_GAMES 100

/* describe_game() reads these, of the games `g`. */
#define SELECT_GAMES                                                                               \
	"SELECT g.id, g.mode, ifnull(m.title, g.mode), ifnull(g.initials, '" INITIALS_NONE "'),"   \
	" c.name, g.score, g.lines, g.level, g.ticks, g.time, g.replay, max(g.player, 1), g.date," \
	" g.finished, g.grade, m.ranking = 'time', m.graded OR m.ranking = 'grade', m.staged,"     \
	" g.hidden, g.verified = 1 FROM history g CROSS JOIN modes m ON m.mode = g.mode"           \
	" CROSS JOIN cabinets c ON c.number = g.cabinet"
#define MODE_ORDER " ORDER BY position IS NULL, position, mode"

struct venue_time tables_now(struct sql *sql)
{
	sqlite3_stmt *row = sql_prepare(
		sql, "SELECT online, json_extract(state, '$.clock_offset'),"
		     " json_extract(state, '$.day_starts') FROM cabinets WHERE json_valid(state)"
		     " AND json_type(state, '$.clock_offset') = 'integer'"
		     " ORDER BY online DESC, number LIMIT 1");
	time_t now = time(NULL);
	int64_t minute = clock_local_minute(now), day_starts = 0;

	if (sql_step(sql, row)) {
		if (sqlite3_column_int(row, 0))
			minute = now / 60 + sql_column_number(row, 1, -now / 60, now / 60);
		day_starts = sql_column_number(row, 2, 0, MINUTES_PER_DAY);
	}
	sqlite3_finalize(row);
	return (struct venue_time){ minute, (int32_t)((minute - day_starts) / MINUTES_PER_DAY) };
}

static cJSON *describe_game(sqlite3_stmt *row)
{
	static const char *const texts[] = { "id", "mode", "title", "initials", "cabinet" };
	static const char *const numbers[] = { "score", "lines",  "level", "ticks",
					       "time",  "replay", "player" };
	cJSON *game = cJSON_CreateObject();
	int column = 0;

	for (size_t i = 0; i < ARRAY_LENGTH(texts); i++)
		add_text(game, texts[i], column_text(row, column++));
	for (size_t i = 0; i < ARRAY_LENGTH(numbers); i++)
		add_number(game, numbers[i], sqlite3_column_int64(row, column++));
	add_text(game, "date", date_format(sqlite3_column_int(row, 12)).text);
	add_flag(game, "finished", sqlite3_column_int(row, 13));
	add_flag(game, "by_time", sqlite3_column_int(row, 15));
	add_text(game, "grade",
		 sqlite3_column_int(row, 16)
			 ? master_grade_name(sql_column_number(row, 14, 0, GRADE_MAX))
			 : NULL);
	if (sqlite3_column_int(row, 17))
		add_number(game, "stage", json_int(game, "level"));
	return game;
}

/* As cabinet/scores.c ranks. Each has an index, so a table costs ten rows however many there are.
 */
static const struct order {
	const char *ranking, *index, *condition, *terms;
} orders[] = {
	{ "score", "by_score", "score > 0", "score DESC, time" },
	{ "time", "by_time", "finished AND lines >= ?2", "ticks, time" },
	{ "grade", "by_grade", "score > 0", "grade DESC, level DESC, ticks, time" },
};

struct table_question {
	enum score_list list;
	int32_t today;
	int without;
};

/* `mode` is a row of name, ranking and goal. A week's best are among those of its days. */
static void add_table(struct sql *sql, sqlite3_stmt *mode, struct table_question question,
		      cJSON *scores)
{
	const struct order *order = orders;
	bool dated = question.list != LIST_ALL_TIME;
	int32_t first =
		question.list == LIST_WEEK ? date_week_start(question.today) : question.today;

	while (order < orders + ARRAY_LENGTH(orders) - 1 &&
	       strcmp(order->ranking, column_text(mode, 1)) != 0)
		order++;

	sqlite3_stmt *row = sql_prepare(
		sql,
		"WITH RECURSIVE days(day) AS (SELECT %d UNION ALL SELECT day + 1 FROM days"
		" WHERE day < %d) " SELECT_GAMES " WHERE g.seq IN (SELECT best.seq FROM days"
		" CROSS JOIN history best ON best.seq IN (SELECT seq FROM history INDEXED BY %s"
		"  WHERE shown AND mode = ?1 %s AND %s AND cabinet <> %d ORDER BY %s, seq LIMIT "
		"%d))"
		" ORDER BY %s, g.seq LIMIT %d",
		first, question.today, dated ? "by_date" : order->index,
		dated ? "AND date = day" : "", order->condition, question.without, order->terms,
		SCORES_MAX, order->terms, SCORES_MAX);

	sqlite3_bind_value(row, 1, sqlite3_column_value(mode, 0));
	sqlite3_bind_value(row, 2, sqlite3_column_value(mode, 2));
	for (int rank = 1; sql_step(sql, row); rank++) {
		cJSON *score = describe_game(row);

		add_number(score, "rank", rank);
		cJSON_AddItemToArray(scores, score);
	}
	sqlite3_finalize(row);
}

cJSON *tables_scores(struct sql *sql, const char *name, enum score_list list, int without)
{
	struct table_question question = { list, tables_now(sql).today, without };
	cJSON *scores = cJSON_CreateArray();
	sqlite3_stmt *mode = sql_prepare(
		sql,
		"SELECT mode, ranking, goal FROM modes WHERE mode = ifnull(%Q, mode)" MODE_ORDER,
		name);

	while (sql_step(sql, mode))
		add_table(sql, mode, question, scores);
	sqlite3_finalize(mode);
	return scores;
}

/* An event that has been removed leaves its games behind, and they do not make it a mode. */
cJSON *tables_modes(struct sql *sql)
{
	cJSON *modes = cJSON_CreateArray();
	sqlite3_stmt *row = sql_prepare(
		sql, "SELECT mode, ifnull(title, mode), ruleset, ranking, offered,"
		     " mode IN (SELECT name FROM events) OR (position IS NULL AND EXISTS"
		     "  (SELECT 1 FROM history INDEXED BY entries WHERE mode = m.mode"
		     "   AND occurrence > 0)),"
		     " position IS NOT NULL AND NOT for_two, iif(ranking = 'time',"
		     "  EXISTS (SELECT 1 FROM history INDEXED BY by_time WHERE shown AND finished"
		     "   AND mode = m.mode AND lines >= goal),"
		     "  EXISTS (SELECT 1 FROM history INDEXED BY by_score WHERE shown"
		     "   AND mode = m.mode AND score > 0)) AS scored"
		     " FROM modes m WHERE position IS NOT NULL OR scored" MODE_ORDER);

	while (sql_step(sql, row)) {
		cJSON *mode = append_object(modes);

		add_text(mode, "mode", column_text(row, 0));
		add_text(mode, "title", column_text(row, 1));
		add_text(mode, "ruleset", column_text(row, 2));
		add_text(mode, "ranking", column_text(row, 3));
		add_flag(mode, "offered", sqlite3_column_int(row, 4));
		add_flag(mode, "event", sqlite3_column_int(row, 5));
		add_flag(mode, "takes_events",
			 sqlite3_column_int(row, 6) && !sqlite3_column_int(row, 5));
		add_flag(mode, "has_scores", sqlite3_column_int(row, 7));
	}
	sqlite3_finalize(row);
	return modes;
}

cJSON *tables_recent(struct sql *sql)
{
	cJSON *games = cJSON_CreateArray();
	sqlite3_stmt *row = sql_prepare(sql,
					SELECT_GAMES " WHERE kind = 'game' AND +shown"
						     " ORDER BY time DESC, id DESC LIMIT %d",
					RECENT_GAMES);

	while (sql_step(sql, row))
		cJSON_AddItemToArray(games, describe_game(row));
	sqlite3_finalize(row);
	return games;
}

cJSON *tables_game(struct sql *sql, int64_t id)
{
	sqlite3_stmt *row =
		sql_prepare(sql, SELECT_GAMES " WHERE id = %lld AND shown", (long long)id);
	cJSON *game = sql_step(sql, row) ? describe_game(row) : NULL;

	sqlite3_finalize(row);
	if (!game)
		return NULL;

	cJSON *table = tables_scores(sql, json_text(game, "mode"), LIST_ALL_TIME, 0);
	int rank = 0;

	JSON_EACH (score, table)
		if (json_is(score, "id", json_text(game, "id")))
			rank = json_int(score, "rank");
	cJSON_AddItemToObject(game, "rank", rank ? cJSON_CreateNumber(rank) : cJSON_CreateNull());
	cJSON_Delete(table);
	return game;
}

cJSON *tables_games(struct sql *sql, const struct game_filter *filter)
{
	cJSON *page = cJSON_CreateObject(), *games = cJSON_AddArrayToObject(page, "games");
	sqlite3_stmt *row = sql_prepare(
		sql, SELECT_GAMES " WHERE kind = 'game' %s %s %s %s ORDER BY time DESC, id DESC",
		filter->mode ? "AND g.mode = ?1" : "",
		filter->initials ? "AND initials = upper(?2)" : "",
		filter->only_hidden ? "AND hidden" : "",
		filter->before ? "AND (time, id) < (SELECT time, id FROM history WHERE id = ?3)"
			       : "");
	cJSON *game = NULL;

	sqlite3_bind_text(row, 1, filter->mode, -1, SQLITE_STATIC);
	sqlite3_bind_text(row, 2, filter->initials, -1, SQLITE_STATIC);
	sqlite3_bind_int64(row, 3, filter->before);

	bool more = sql_step(sql, row);

	for (int count = 0; more && count < PAGE_GAMES; count++) {
		game = describe_game(row);
		add_flag(game, "hidden", sqlite3_column_int(row, 18));
		add_flag(game, "verified", sqlite3_column_int(row, 19));
		cJSON_AddItemToArray(games, game);
		more = sql_step(sql, row);
	}
	sqlite3_finalize(row);
	add_text(page, "next", more ? json_text(game, "id") : NULL);
	return page;
}

void tables_prune_replays(struct sql *sql, int kept)
{
	cJSON *scores = tables_scores(sql, NULL, LIST_ALL_TIME, 0);
	sqlite3_str *ids = sqlite3_str_new(NULL);

	JSON_EACH (score, scores)
		sqlite3_str_appendf(ids, ", %s", json_text(score, "id"));
	if (sql_check(sql, sqlite3_str_errcode(ids)))
		sql_run(sql,
			"DELETE FROM replays WHERE seq <= (SELECT max(seq) FROM replays) - %d"
			" AND NOT EXISTS (SELECT 1 FROM history WHERE match = replays.match"
			"  AND (verified = 0 OR id IN (0%s)))",
			kept, sqlite3_str_value(ids));
	sqlite3_free(sqlite3_str_finish(ids));
	cJSON_Delete(scores);
}
