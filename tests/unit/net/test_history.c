/* Rows as cabinets send them, and the tables and takings that follow from them. */
#include "unit/unit.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/date.h"
#include "base/random.h"
#include "cabinet/scores.h"
#include "net/books.h"
#include "net/intake.h"
#include "net/tables.h"
#include "settings/mode_file.h"

static char folder[32];
static struct sql sql;

static int set_up(UNUSED void **state)
{
	COPY_TEXT(folder, "/tmp/tetrominos-XXXXXX");
	return !mkdtemp(folder) || !net_database_prepare(folder) ||
	       !net_database_open(&sql, folder) || !sql_run(&sql, "BEGIN") ||
	       intake_cabinet(&sql, "", "Here") != LOCAL_CABINET;
}

static int tear_down(UNUSED void **state)
{
	char path[64];

	sql_close(&sql);
	snprintf(path, sizeof(path), "%s/net.db", folder);
	return unlink(path) || rmdir(folder) || sql.failure;
}

/* Single quotes stand for double ones. */
PRINTF_LIKE(3) static void add_row(int cabinet, int season, const char *format, ...)
{
	char row[400], text[500];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(row, sizeof(row), format, arguments);
	va_end(arguments);
	snprintf(text, sizeof(text), "{'season':%d,'rows':[{%s}]}", season, row);
	for (char *quote = text; (quote = strchr(quote, '\''));)
		*quote = '"';

	cJSON *page = cJSON_Parse(text);

	assert_non_null(page);
	intake_page(&sql, cabinet, page);
	cJSON_Delete(page);
}

static void assert_table(const char *mode, enum score_list list, const struct score_table *table)
{
	cJSON *scores = tables_scores(&sql, mode, list, 0);
	int count = 0;

	JSON_EACH (score, scores)
		assert_int_equal(strtoll(json_text(score, "id"), NULL, 10),
				 table->scores[count++].game);
	assert_int_equal(count, table->count);
	cJSON_Delete(scores);
}

static void test_the_tables_rank_as_the_cabinet_does(UNUSED void **state)
{
	int32_t today = tables_now(&sql).today;
	int id = 0;

	for (int ranking = 0; ranking < RANKING_COUNT; ranking++) {
		const char *name = ranking_names[ranking];
		struct mode_record mode = { .ranking = ranking, .goal_lines = 2 };

		add_row(1, 1, "'id':'%d','kind':'ranking','mode':'%s','text':'%s','amount':2", ++id,
			name, name);
		for (int i = 0; i < 120; i++) {
			uint64_t bits = random_mix(++id);
			int32_t date = today - (int)(bits % 9);
			struct score s = { .game = id,
					   .score = bits >> 8 & 15,
					   .lines = bits >> 12 & 3,
					   .level = bits >> 14 & 1,
					   .ticks = bits >> 16 & 7,
					   .grade = bits >> 20 & 1,
					   .finished = bits >> 21 & 3 };

			add_row(1, 1,
				"'id':'%d','kind':'game','mode':'%s','time':5,'date':'%s','score':%"
				"d,"
				"'lines':%d,'level':%d,'ticks':%d,'grade':%d,'finished':%s",
				id, name, date_format(date).text, (int)s.score, s.lines, s.level,
				s.ticks, s.grade, s.finished ? "true" : "false");
			scores_enter(&mode, &mode.all_time, &s);
			if (date >= date_week_start(today))
				scores_enter(&mode, &mode.week, &s);
			if (date == today)
				scores_enter(&mode, &mode.today, &s);
		}
		assert_table(name, LIST_ALL_TIME, &mode.all_time);
		assert_table(name, LIST_WEEK, &mode.week);
		assert_table(name, LIST_TODAY, &mode.today);
	}
}

static int shown_as(const char *initials)
{
	return sql_number(&sql, "SELECT count(*) FROM history WHERE shown AND initials = %Q",
			  initials);
}

static void test_a_game_follows_its_last_rows_and_its_season(UNUSED void **state)
{
	static const char game[] = "'id':'1','kind':'game','mode':'m','score':5";

	add_row(1, 1, "'id':'2','kind':'initials','subject':'1','text':'ANN'");
	add_row(1, 1, "%s,'season':1", game);
	assert_int_equal(shown_as("ANN"), 1);
	add_row(1, 1, "'id':'3','kind':'hidden','subject':'1','amount':1");
	assert_int_equal(shown_as("ANN"), 0);
	add_row(1, 1, "'id':'4','kind':'hidden','subject':'1','amount':0");
	add_row(1, 1, "'id':'3','kind':'hidden','subject':'1','amount':1");
	assert_int_equal(shown_as("ANN"), 1);
	add_row(1, 2, "'id':'5','kind':'erased'");
	assert_int_equal(shown_as("ANN"), 0);
	add_row(1, 2, "%s,'season':2", game);
	assert_int_equal(shown_as("ANN"), 1);
}

static int total(const char *field)
{
	cJSON *takings = books_takings(&sql, (struct books_range){ 0, 99999 });
	int sum = 0;

	JSON_EACH (line, json_item(takings, "totals"))
		sum += json_int(line, field);
	cJSON_Delete(takings);
	return sum;
}

static void test_a_row_that_comes_again_counts_once(UNUSED void **state)
{
	static const char coin[] = "'id':'1','kind':'coin','date':'2026-01-01','amount':1,'slot':2,"
				   "'money':50,'currency':'EUR'";
	static const char sum[] = "'id':'2','kind':'coin','date':'2025-01-01','summary':'day'";
	int clone = intake_cabinet(&sql, "clone", "There");

	add_row(1, 1, "%s,'period':1", coin);
	add_row(clone, 1, "%s,'period':1", coin);
	add_row(1, 1, "%s,'period':0", coin);
	add_row(1, 1, "%s,'amount':7", sum);
	add_row(1, 1, "%s,'amount':9", sum);
	add_row(1, 1, "'id':'3','kind':'coin','date':'2025-01-01','summary':'lifetime','amount':9");
	assert_int_equal(total("slot2_takings"), 50);
	assert_int_equal(total("coins"), 10);
}

static void test_old_replays_go_unless_they_are_on_a_table(UNUSED void **state)
{
	for (int id = 1; id <= 30; id++) {
		add_row(1, 1, "'id':'%d','kind':'game','mode':'m','match':'%d','score':%d", id, id,
			100 - id);
		intake_replay(&sql, id, "x", 1);
	}
	tables_prune_replays(&sql, 5);
	assert_int_equal(sql_number(&sql, "SELECT count(*) FROM replays"), 15);
	assert_false(sql_number(&sql, "SELECT 1 FROM replays WHERE match BETWEEN 11 AND 25"));
}

#define WITH_DATABASE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		WITH_DATABASE(test_the_tables_rank_as_the_cabinet_does),
		WITH_DATABASE(test_a_game_follows_its_last_rows_and_its_season),
		WITH_DATABASE(test_a_row_that_comes_again_counts_once),
		WITH_DATABASE(test_old_replays_go_unless_they_are_on_a_table),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
