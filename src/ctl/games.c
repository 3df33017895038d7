/* Every game that was played, and hiding or renaming one. */
#include <string.h>

#include "ctl/ctl.h"

static const char *yes_or_no(const cJSON *game, const char *field)
{
	return json_true(game, field) ? "yes" : "no";
}

static void add_game(struct text_grid *grid, const cJSON *game, bool csv)
{
	int ticks = json_int(game, "ticks");

	grid_text(grid, "%s", json_text(game, "id"));
	grid_text(grid, "%s", json_text(game, "mode"));
	grid_text(grid, "%s", json_text(game, "initials"));
	grid_number(grid, json_number(game, "score"));
	grid_text(grid, "%s", yes_or_no(game, "hidden"));
	grid_number(grid, json_number(game, "lines"));
	if (csv)
		grid_text(grid, "%.3f", (double)ticks / TICKS_PER_SECOND);
	else
		grid_text(grid, "%s", phrase_ticks(ticks).text);
	grid_text(grid, "%s", phrase_date(json_number(game, "time")).text);
	grid_number(grid, json_number(game, "replay"));
	if (!csv)
		return;
	grid_text(grid, "%s", json_text(game, "date"));
	grid_number(grid, json_number(game, "level"));
	grid_text(grid, "%s", json_text(game, "grade"));
	grid_number(grid, json_number(game, "player"));
	grid_text(grid, "%s", yes_or_no(game, "finished"));
	grid_text(grid, "%s", yes_or_no(game, "cut_off"));
	grid_text(grid, "%s", yes_or_no(game, "erased"));
}

/* In a table, each page has its own headings, since its columns have their own widths. */
static void print_page(const cJSON *games, bool csv, bool first)
{
	struct text_grid grid = { csv ? "lllrlrrlrlrlrlll" : "lllrlrrlr" };

	if (!csv && cJSON_GetArraySize(games) == 0) {
		puts("No games.");
		return;
	}
	if (!csv)
		grid_headings(&grid, "ID|MODE|NAME|SCORE|HIDDEN|LINES|TIME|PLAYED|REPLAY");
	else if (first)
		grid_headings(&grid, "id|mode|initials|score|hidden|lines|seconds|played|replay|"
				     "date|level|grade|player|finished|cut_off|erased");
	JSON_EACH (game, games)
		add_game(&grid, game, csv);
	(csv ? grid_print_csv : grid_print)(&grid, stdout);
}

/* The pages join into one list, which is never all in memory. */
static void print_json_page(const cJSON *games, bool first, bool last)
{
	char *text = cJSON_PrintUnformatted(games);

	if (!text)
		exit(ctl_fail("out of memory"));
	print_make_safe(text);
	printf("%c%.*s%s", first ? '[' : ',', (int)strlen(text) - 2, text + 1, last ? "]\n" : "");
	free(text);
}

int ctl_games(struct ctl *ctl)
{
	const char *from = ctl->values[VALUE_FROM], *to = ctl->values[VALUE_TO];
	char next[24] = "";
	struct reply reply;

	do {
		bool first = !*next;

		if (!client_call(&ctl->client, WORDS("games", from ? from : "", to ? to : "", next),
				 &reply))
			return ctl_fail_call(ctl);
		COPY_TEXT(next, json_text(reply.result, "next"));
		if (ctl->options & OPTION_JSON)
			print_json_page(json_item(reply.result, "games"), first, !*next);
		else
			print_page(json_item(reply.result, "games"), ctl->options & OPTION_CSV,
				   first);
		reply_finish(&reply);
	} while (*next && !ferror(stdout));
	return EXIT_SUCCESS;
}

void show_changed_game(UNUSED const struct ctl *ctl, const cJSON *game)
{
	struct text_grid grid = { "l" };

	grid_text(&grid, "%s's %.0f in %s is %s.", json_text(game, "initials"),
		  json_number(game, "score"), json_text(game, "mode"),
		  json_true(game, "hidden") ? "hidden" : "not hidden");
	grid_print(&grid, stdout);
	ctl_warn(json_text(game, "warning"));
}

int ctl_games_rename(struct ctl *ctl)
{
	return ctl_query(ctl, WORDS("games-rename", ctl->arguments[0], ctl->arguments[1]),
			 show_changed_game);
}
