/* Scores and books. */
#include <string.h>

#include "ctl/takings.h"

#define CHART_WIDTH 30

static const struct item {
	const char *field, *label;
} items[] = {
	{ "coins", "Coins" },
	{ "slot1_coins", "  slot 1" },
	{ "slot2_coins", "  slot 2" },
	{ "credits_in", "Credits in" },
	{ "credits_bought", "  bought" },
	{ "bonus_credits", "  bonus" },
	{ "service_credits", "  service" },
	{ "credits_returned", "  returned" },
	{ "credits_carried", "  carried over" },
	{ "credits_spent", "Credits spent" },
	{ "credits_cleared", "  cleared" },
	{ "credits_left", "Credits left" },
	{ "plays", "Plays" },
};

static void show_scores(const struct ctl *ctl, const cJSON *scores)
{
	bool csv = ctl->options & OPTION_CSV;
	struct text_grid grid = { "lrlrrrrllr" };

	if (!csv && cJSON_GetArraySize(scores) == 0) {
		puts(ctl->options & OPTION_TODAY  ? "No scores today."
		     : ctl->options & OPTION_WEEK ? "No scores this week."
						  : "No scores yet.");
		return;
	}
	grid_headings(&grid,
		      csv ? "mode|rank|initials|score|lines|level|seconds|grade|played|replay"
			  : "MODE|#|NAME|SCORE|LINES|LEVEL|TIME|GRADE|PLAYED|REPLAY");
	JSON_EACH (score, scores) {
		int ticks = json_int(score, "ticks");

		grid_text(&grid, "%s", json_text(score, "mode"));
		grid_number(&grid, json_number(score, "rank"));
		grid_text(&grid, "%s", json_text(score, "initials"));
		grid_number(&grid, json_number(score, "score"));
		grid_number(&grid, json_number(score, "lines"));
		grid_number(&grid, json_number(score, "level"));
		if (csv)
			grid_text(&grid, "%.3f", (double)ticks / TICKS_PER_SECOND);
		else
			grid_text(&grid, "%s", phrase_ticks(ticks).text);
		grid_text(&grid, "%s", json_text(score, "grade"));
		grid_text(&grid, "%s", phrase_date(json_number(score, "time")).text);
		grid_number(&grid, json_number(score, "replay"));
	}
	(csv ? grid_print_csv : grid_print)(&grid, stdout);
}

int ctl_scores(struct ctl *ctl)
{
	const char *command = ctl->options & OPTION_TODAY ? "scores-today" : "scores";

	if (ctl->options & OPTION_WEEK && ctl->options & OPTION_TODAY) {
		ctl_fail("choose one of --today and --week");
		return EXIT_USAGE;
	}
	if (ctl->options & OPTION_WEEK)
		command = "scores-week";
	return ctl_query(ctl, WORDS(command, ctl->arguments[0]), show_scores);
}

static const struct item money_items[] = {
	{ "takings", "Takings" },
	{ "slot1_takings", "  slot 1" },
	{ "slot2_takings", "  slot 2" },
	{ "cashless_takings", "  cashless" },
};

static void show_totals(const cJSON *lifetime, const cJSON *period)
{
	const char *currency = json_text(lifetime, "currency");
	struct text_grid grid = { "lrr" };

	grid_headings(&grid, "|LIFETIME|PERIOD");
	for (size_t i = 0; i < ARRAY_LENGTH(money_items) && currency[0]; i++) {
		grid_text(&grid, "%s %s", money_items[i].label, i == 0 ? currency : "");
		grid_text(&grid, "%s", phrase_money(lifetime, money_items[i].field, currency).text);
		grid_text(&grid, "%s", phrase_money(period, money_items[i].field, currency).text);
	}
	for (size_t i = 0; i < ARRAY_LENGTH(items); i++) {
		grid_text(&grid, "%s", items[i].label);
		grid_number(&grid, json_number(lifetime, items[i].field));
		grid_number(&grid, json_number(period, items[i].field));
	}
	grid_text(&grid, "Time on");
	grid_text(&grid, "%s", phrase_seconds(json_number(lifetime, "seconds_on")).text);
	grid_text(&grid, "%s", phrase_seconds(json_number(period, "seconds_on")).text);
	grid_text(&grid, "Since");
	grid_text(&grid, "%s", phrase_date(json_number(lifetime, "since")).text);
	grid_text(&grid, "%s", phrase_date(json_number(period, "since")).text);
	grid_print(&grid, stdout);
	if (currency[0] && phrase_takings_notes(lifetime).text[0])
		printf("Beside the takings: %s.\n", phrase_takings_notes(lifetime).text);
}

static void add_mode_cells(struct text_grid *grid, const cJSON *mode)
{
	grid_number(grid, json_number(mode, "plays"));
	grid_text(grid, "%s",
		  json_number(mode, "games_ended") > 0
			  ? phrase_seconds(json_number(mode, "mean_seconds")).text
			  : "");
}

/* Both sets list the same modes in the same order. */
static void show_modes(const cJSON *lifetime, const cJSON *period)
{
	struct text_grid grid = { "lrrrr" };
	int index = 0;

	if (cJSON_GetArraySize(lifetime) == 0)
		return;
	grid_headings(&grid, "MODE|PLAYS|MEAN TIME|PERIOD PLAYS|MEAN TIME");
	JSON_EACH (mode, lifetime) {
		grid_text(&grid, "%s", json_text(mode, "mode"));
		add_mode_cells(&grid, mode);
		add_mode_cells(&grid, cJSON_GetArrayItem(period, index++));
	}
	putchar('\n');
	grid_print(&grid, stdout);
}

static void show_days(const cJSON *days, const char *currency)
{
	struct text_grid grid = { "lrrrrll" };
	char bar[CHART_WIDTH];
	int most = 1;

	if (cJSON_GetArraySize(days) == 0)
		return;
	memset(bar, '#', sizeof(bar));
	JSON_EACH (day, days)
		most = max_int(most, json_int(day, "plays"));
	grid_headings(&grid, "DAY|TIME ON|COINS|PLAYS|TAKINGS||");
	JSON_EACH (day, days) {
		int plays = max_int(json_int(day, "plays"), 0);

		grid_text(&grid, "%s", json_text(day, "date"));
		grid_text(&grid, "%s", phrase_seconds(json_number(day, "seconds_on")).text);
		grid_number(&grid, json_number(day, "coins"));
		grid_number(&grid, plays);
		grid_text(&grid, "%s", phrase_money(day, "takings", currency).text);
		grid_text(&grid, "%.*s", (int)(((int64_t)plays * CHART_WIDTH + most - 1) / most),
			  bar);
		grid_text(&grid, "%s",
			  currency[0] || json_true(day, "in_pulses")
				  ? phrase_takings_notes(day).text
				  : "");
	}
	putchar('\n');
	grid_print(&grid, stdout);
}

static void add_figures(struct text_grid *grid, const char *books, const char *mode,
			const cJSON *figures)
{
	JSON_EACH (figure, figures) {
		if (!(cJSON_IsNumber(figure) || cJSON_IsBool(figure)) || !figure->string)
			continue;
		grid_text(grid, "%s", books);
		grid_text(grid, "%s", mode);
		grid_text(grid, "%s", figure->string);
		grid_number(grid, cJSON_IsTrue(figure) ? 1 : figure->valuedouble);
	}
}

static void add_set(struct text_grid *grid, const char *name, const cJSON *set)
{
	add_figures(grid, name, "", set);
	JSON_EACH (mode, json_item(set, "modes"))
		add_figures(grid, name, json_text(mode, "mode"), mode);
}

/* Released scripts expect four columns and a number in the last, so the name is a row. */
static void add_cabinet(struct text_grid *grid, const cJSON *audit, const cJSON *money)
{
	grid_text(grid, "cabinet");
	grid_text(grid, "%s", json_text(audit, "cabinet"));
	grid_text(grid, "%s", json_text(money, "currency"));
	grid_number(grid, json_number(money, "takings"));
}

/* One figure a row, which is the shape that a pivot table takes. */
static void show_audit_csv(const cJSON *audit)
{
	struct text_grid grid = { "lllr" };

	grid_headings(&grid, "books|mode|item|value");
	add_set(&grid, "lifetime", audit);
	add_set(&grid, "period", json_item(audit, "period"));
	JSON_EACH (day, json_item(audit, "days"))
		add_figures(&grid, json_text(day, "date"), "", day);
	add_cabinet(&grid, audit, audit);
	JSON_EACH (other, json_item(audit, "other_currencies"))
		add_cabinet(&grid, audit, other);
	grid_print_csv(&grid, stdout);
}

static void show_audit(const struct ctl *ctl, const cJSON *audit)
{
	if (ctl->options & OPTION_CSV) {
		show_audit_csv(audit);
		return;
	}
	show_totals(audit, json_item(audit, "period"));
	show_modes(json_item(audit, "modes"), json_item(audit, "period.modes"));
	show_days(json_item(audit, "days"), json_text(audit, "currency"));
	putchar('\n');
	show_cash_box(json_item(audit, "cash_box"), json_text(audit, "currency"));
}

int ctl_audit(struct ctl *ctl)
{
	const char *from = ctl->values[VALUE_FROM], *to = ctl->values[VALUE_TO];

	if (!from && !to)
		return ctl_query(ctl, WORDS("audit"), show_audit);
	return ctl_query(ctl, WORDS("audit", from ? from : "", to), show_audit_range);
}
