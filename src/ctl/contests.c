/* Events and their standings. */
#include <string.h>

#include "ctl/ctl.h"

static void add_contest(struct text_grid *grid, const cJSON *contest)
{
	static const char *const fields[] = { "name", "title",  "mode",  "starts",
					      "ends", "repeat", "state", "source" };

	for (size_t i = 0; i < ARRAY_LENGTH(fields); i++)
		grid_text(grid, "%s", json_text(contest, fields[i]));
}

/* Takes a list, or one event. */
void show_contests(UNUSED const struct ctl *ctl, const cJSON *result)
{
	struct text_grid grid = { "llllllll" };

	if (cJSON_GetArraySize(result) == 0) {
		puts("No events.");
		return;
	}
	ctl_warn(json_text(result, "warning"));
	if (cJSON_IsObject(result) && !json_text(result, "mode")[0])
		return;
	grid_headings(&grid, "EVENT|TITLE|MODE|STARTS|ENDS|REPEAT|STATE|SOURCE");
	if (cJSON_IsObject(result))
		add_contest(&grid, result);
	else
		JSON_EACH (contest, result)
			add_contest(&grid, contest);
	grid_print(&grid, stdout);
}

int ctl_event_create(struct ctl *ctl)
{
	const char *words[REQUEST_ARGUMENTS_MAX + 2] = { "event-create" };

	memcpy(words + 1, ctl->arguments, (size_t)ctl->argument_count * sizeof(*words));
	return ctl_query(ctl, words, show_contests);
}

static void add_time(struct text_grid *grid, const cJSON *row, bool csv)
{
	int ticks = json_int(row, "ticks");

	if (json_int(row, "counted") == 0)
		grid_text(grid, "%s", "");
	else if (csv)
		grid_text(grid, "%.3f", (double)ticks / TICKS_PER_SECOND);
	else
		grid_text(grid, "%s", phrase_ticks(ticks).text);
}

/* After the four that every table has, two columns for whatever else decides the order. */
static void show_standings(const struct ctl *ctl, const cJSON *rows)
{
	const cJSON *first = cJSON_GetArrayItem(rows, 0);
	bool csv = ctl->options & OPTION_CSV, season = ctl->options & OPTION_SEASON;
	bool race = json_true(first, "by_time"), graded = json_text(first, "grade")[0];
	struct text_grid grid = { season || race || graded ? "rlrrrr" : "rlrr" };

	if (!csv && !first) {
		puts("No signed games yet.");
		return;
	}
	grid_headings(&grid, csv      ? "rank|initials|score|games"
			     : season ? "#|NAME|POINTS|GAMES"
				      : "#|NAME|SCORE|GAMES");
	if (season)
		grid_headings(&grid, csv ? "nights|wins" : "NIGHTS|WINS");
	else if (race)
		grid_headings(&grid, csv ? "seconds|counted" : "TIME|COUNTED");
	else if (graded)
		grid_headings(&grid, csv ? "grade|level" : "GRADE|LEVEL");
	JSON_EACH (row, rows) {
		grid_number(&grid, json_number(row, "rank"));
		grid_text(&grid, "%s", json_text(row, "initials"));
		grid_number(&grid, json_number(row, "score"));
		grid_number(&grid, json_number(row, "games"));
		if (season) {
			grid_number(&grid, json_number(row, "nights"));
			grid_number(&grid, json_number(row, "wins"));
		} else if (race) {
			add_time(&grid, row, csv);
			grid_number(&grid, json_number(row, "counted"));
		} else if (graded) {
			grid_text(&grid, "%s", json_text(row, "grade"));
			grid_number(&grid, json_number(row, "level"));
		}
	}
	(csv ? grid_print_csv : grid_print)(&grid, stdout);
}

int ctl_standings(struct ctl *ctl)
{
	bool season = ctl->options & OPTION_SEASON;

	if (season && ctl->arguments[1]) {
		ctl_fail("choose one of a date and --season");
		return EXIT_USAGE;
	}
	return ctl_query(
		ctl, WORDS("standings", ctl->arguments[0], season ? "season" : ctl->arguments[1]),
		show_standings);
}
