/* Money: the books of a range of dates, sales, and the cash box. */
#include "ctl/takings.h"

#include "base/money.h"

/* Those of a day's line of CSV, between the cabinet and date and the amount. */
static const char *const money_fields[] = { "takings", "slot1_takings", "slot2_takings",
					    "cashless_takings", "cashless_sales" };
static const char *const count_fields[] = { "coins",           "slot1_coins",    "slot2_coins",
					    "coins_worth",     "unvalued_coins", "plays",
					    "service_credits", "seconds_on" };

struct phrase phrase_money(const cJSON *figures, const char *field, const char *currency)
{
	return currency[0] ? money_format((int64_t)json_number(figures, field), currency)
			   : verbatim("-");
}

struct phrase phrase_takings_notes(const cJSON *figures)
{
	double unvalued = json_number(figures, "unvalued_coins");
	struct phrase notes = { "" };

	if (json_true(figures, "in_pulses"))
		notes = verbatim("; counted in pulses");
	else if (unvalued > 0)
		notes = verbatim("; %.0f coin%s with no value", unvalued, plural(unvalued));
	JSON_EACH (other, json_item(figures, "other_currencies")) {
		const char *currency = json_text(other, "currency");

		notes = verbatim("%s; also %s %s", notes.text,
				 phrase_money(other, "takings", currency).text, currency);
	}
	return verbatim("%s", notes.text[0] ? notes.text + 2 : "");
}

/* A day has a line for each of its currencies, and its counts stand in the first. */
static void add_csv_line(struct text_grid *grid, const cJSON *audit, const cJSON *day,
			 const cJSON *money, const char *currency)
{
	grid_text(grid, "%s", json_text(audit, "cabinet"));
	grid_text(grid, "%s", json_text(day, "date"));
	grid_text(grid, "%s", currency);
	grid_text(grid, "%s", currency[0] ? phrase_money(money, "takings", currency).text : "");
	for (size_t i = 0; i < ARRAY_LENGTH(money_fields); i++)
		grid_number(grid, json_number(money, money_fields[i]));
	for (size_t i = 0; i < ARRAY_LENGTH(count_fields); i++)
		grid_number(grid, json_number(money, count_fields[i]));
	grid_number(grid, json_true(money, "in_pulses"));
}

static void show_range_csv(const cJSON *audit)
{
	struct text_grid grid = { "lllrrrrrrrrrrrrrrr" };

	grid_headings(&grid, "cabinet|date|currency|amount");
	for (size_t i = 0; i < ARRAY_LENGTH(money_fields); i++)
		grid_headings(&grid, money_fields[i]);
	for (size_t i = 0; i < ARRAY_LENGTH(count_fields); i++)
		grid_headings(&grid, count_fields[i]);
	grid_headings(&grid, "in_pulses");
	JSON_EACH (day, json_item(audit, "days")) {
		add_csv_line(&grid, audit, day, day, json_text(audit, "currency"));
		JSON_EACH (other, json_item(day, "other_currencies"))
			add_csv_line(&grid, audit, day, other, json_text(other, "currency"));
	}
	grid_print_csv(&grid, stdout);
}

static void add_line(struct text_grid *grid, const char *label, const cJSON *figures,
		     const char *currency)
{
	grid_text(grid, "%s", label);
	grid_text(grid, "%s", phrase_money(figures, "slot1_takings", currency).text);
	grid_text(grid, "%s", phrase_money(figures, "slot2_takings", currency).text);
	grid_text(grid, "%s", phrase_money(figures, "cashless_takings", currency).text);
	grid_text(grid, "%s", phrase_money(figures, "takings", currency).text);
	grid_number(grid, json_number(figures, "coins"));
	grid_number(grid, json_number(figures, "plays"));
	grid_text(grid, "%s", phrase_takings_notes(figures).text);
}

static void show_collections(const cJSON *collections, const char *currency)
{
	struct text_grid grid = { "lrrrll" };

	if (cJSON_GetArraySize(collections) == 0)
		return;
	grid_headings(&grid, "COLLECTED|SLOT 1|SLOT 2|TOTAL|NOTE|");
	JSON_EACH (collection, collections) {
		grid_text(&grid, "%s", phrase_date(json_number(collection, "time")).text);
		grid_text(&grid, "%s", phrase_money(collection, "slot1_takings", currency).text);
		grid_text(&grid, "%s", phrase_money(collection, "slot2_takings", currency).text);
		grid_text(&grid, "%s", phrase_money(collection, "takings", currency).text);
		grid_text(&grid, "%s", json_text(collection, "note"));
		grid_text(&grid, "%s", phrase_takings_notes(collection).text);
	}
	putchar('\n');
	grid_print(&grid, stdout);
}

static void show_range_table(const cJSON *audit)
{
	const char *currency = json_text(audit, "currency");
	struct text_grid title = { "ll" }, grid = { "lrrrrrrl" };

	grid_text(&title, "%s", json_text(audit, "cabinet"));
	grid_text(&title, "%s", currency[0] ? currency : "(coins.currency is not set)");
	grid_print(&title, stdout);
	grid_headings(&grid, "DAY|SLOT 1|SLOT 2|CASHLESS|TAKINGS|COINS|PLAYS|");
	JSON_EACH (day, json_item(audit, "days"))
		add_line(&grid, json_text(day, "date"), day, currency);
	add_line(&grid, "Total", audit, currency);
	putchar('\n');
	grid_print(&grid, stdout);
	show_collections(json_item(audit, "collections"), currency);
}

void show_audit_range(const struct ctl *ctl, const cJSON *audit)
{
	(ctl->options & OPTION_CSV ? show_range_csv : show_range_table)(audit);
	if (json_item(audit, "warning"))
		ctl_fail("the latest takings may be missing. %s", json_text(audit, "warning"));
}

static void show_credit(UNUSED const struct ctl *ctl, const cJSON *result)
{
	const char *currency = json_text(result, "currency");
	int added = json_int(result, "added");

	if (json_true(result, "repeated"))
		printf("That sale was booked already, on %s.",
		       phrase_date(json_number(result, "time")).text);
	else if (currency[0])
		printf("Sold %d credit%s for %s %s.", added, plural(added),
		       phrase_money(result, "paid", currency).text, currency);
	else
		printf("Gave %d service credit%s.", added, plural(added));
	printf(" The cabinet has %d.\n", json_int(result, "credits"));
	ctl_warn(json_text(result, "warning"));
}

int ctl_credit(struct ctl *ctl)
{
	const char *paid = ctl->values[VALUE_PAID], *reference = ctl->values[VALUE_REFERENCE];

	if (!paid != !reference) {
		ctl_fail("a sale needs both --paid AMOUNT and --reference TEXT");
		return EXIT_USAGE;
	}
	return ctl_query(ctl, WORDS("credit", ctl->arguments[0], paid, reference), show_credit);
}

void show_cash_box(const cJSON *box, const char *currency)
{
	struct text_grid grid = { "lrrl" };
	double last = json_number(box, "last_collection");

	grid_headings(&grid, "CASH BOX|COINS");
	grid_text(&grid, "%s", currency);
	grid_text(&grid, "since %s", last > 0 ? phrase_date(last).text : "the first start");
	for (int slot = 1; slot <= 2; slot++) {
		grid_text(&grid, "Slot %d", slot);
		grid_number(&grid, json_number(box, verbatim("slot%d_coins", slot).text));
		grid_text(&grid, "%s",
			  phrase_money(box, verbatim("slot%d_takings", slot).text, currency).text);
		grid_text(&grid, "%s", "");
	}
	grid_text(&grid, "Total");
	grid_number(&grid, json_number(box, "slot1_coins") + json_number(box, "slot2_coins"));
	grid_text(&grid, "%s", phrase_money(box, "takings", currency).text);
	grid_text(&grid, "%s", phrase_takings_notes(box).text);
	grid_print(&grid, stdout);
}

void show_collected(UNUSED const struct ctl *ctl, const cJSON *result)
{
	show_cash_box(result, json_text(result, "currency"));
	puts("\nThe collection is noted, and the cash box now counts as empty.");
	ctl_warn(json_text(result, "warning"));
}
