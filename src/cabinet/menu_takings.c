/* The operator menu's money: takings by date, and the cash box. */
#include "base/date.h"
#include "cabinet/credits.h"
#include "cabinet/menu_page.h"

enum span {
	SPAN_TODAY,
	SPAN_YESTERDAY,
	SPAN_THIS_WEEK,
	SPAN_LAST_WEEK,
	SPAN_THIS_MONTH,
	SPAN_LAST_MONTH,
};

static void set_coins(struct menu_row *row, int64_t coins)
{
	int count = coins < INT32_MAX ? (int)coins : INT32_MAX;

	COPY_TEXT(row->value, say_plural(NULL, count, "%d coin", "%d coins", count).text);
	COPY_TEXT(row->translated,
		  say_plural(row->language, count, "%d coin", "%d coins", count).text);
}

/* Returns help if the sum is not the whole story. */
static const char *set_takings(const struct cabinet *cabinet, struct menu_row *row,
			       const struct takings *takings, int64_t coins)
{
	struct currency_takings line = takings_in(takings, cabinet_currency(cabinet));
	int64_t valued = line.pulses[0] + line.pulses[1];

	if (!line.currency[0]) {
		set_coins(row, coins);
		return N_("To count in money, set the currency and the coin value under Price.");
	}
	menu_row_set_money(row, takings_total(&line), line.currency);
	if (valued < takings_pulses(takings, 0) + takings_pulses(takings, 1))
		return N_("Coins with no value, or in another currency, are not in this sum.");
	return NULL;
}

static const char *set_day(const struct cabinet *cabinet, struct menu_row *row,
			   const struct day_books *day)
{
	const char *help = set_takings(cabinet, row, &day->takings, day->worth);

	return day->in_pulses ? N_("Days from before the upgrade were counted in pulses.") : help;
}

static int32_t first_of_month(int32_t date)
{
	return date - date_in_calendar(date).day + 1;
}

/* Two whole months are within the days that the records hold. */
static const char *describe_span(const struct cabinet *cabinet, struct menu_row *row)
{
	int32_t today = cabinet->date, monday = date_week_start(today);
	int32_t month = first_of_month(today);
	const int32_t spans[][2] = {
		[SPAN_TODAY] = { today, today },
		[SPAN_YESTERDAY] = { today - 1, today - 1 },
		[SPAN_THIS_WEEK] = { monday, today },
		[SPAN_LAST_WEEK] = { monday - DAYS_PER_WEEK, monday - 1 },
		[SPAN_THIS_MONTH] = { month, today },
		[SPAN_LAST_MONTH] = { first_of_month(month - 1), month - 1 },
	};
	const int32_t *span = spans[row->item->argument];
	struct day_books sum = { 0 };

	for (int i = 0; i < cabinet->records.day_count; i++)
		if (cabinet->records.days[i].date >= span[0] &&
		    cabinet->records.days[i].date <= span[1])
			day_add(&sum, &cabinet->records.days[i]);
	return set_day(cabinet, row, &sum);
}

static int count_days(const struct cabinet *cabinet)
{
	return cabinet->records.day_count;
}

static const char *describe_day(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct records *records = &cabinet->records;
	const struct day_books *day = &records->days[records->day_count - 1 - row->number];
	const char *help = set_day(cabinet, row, day);

	COPY_TEXT(row->translated_label, menu_say_date(row->language, day->date).text);
	COPY_TEXT(row->label, date_format(day->date).text);
	if (day->coins > 0 && takings_total(&day->takings.lines[1]) == 0)
		set_coins(row, day->worth);
	return help;
}

#define SPAN_ITEM(label, span)                                                                     \
	{                                                                                          \
		label, N_("Coins and cashless sales. Weeks begin on Monday."), MENU_ROW_FACT,      \
			span, .describe = describe_span                                            \
	}

static const struct menu_item takings_items[] = {
	SPAN_ITEM(N_("Today"), SPAN_TODAY),
	SPAN_ITEM(N_("Yesterday"), SPAN_YESTERDAY),
	SPAN_ITEM(N_("This week"), SPAN_THIS_WEEK),
	SPAN_ITEM(N_("Last week"), SPAN_LAST_WEEK),
	SPAN_ITEM(N_("This month"), SPAN_THIS_MONTH),
	SPAN_ITEM(N_("Last month"), SPAN_LAST_MONTH),
	{ NULL, N_("Coins and cashless sales."), MENU_ROW_FACT, .count = count_days,
	  .describe = describe_day },
};

const struct menu_page menu_takings = MENU_PAGE(N_("Takings"), MENU_LOOK_LIST, takings_items);

int menu_count_money_totals(const struct cabinet *cabinet)
{
	return cabinet_currency(cabinet)[0] ? 2 : 0;
}

const char *menu_describe_money_total(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct takings *takings = &cabinet->records.books[row->item->argument].takings;
	const char *currency = cabinet_currency(cabinet);

	COPY_TEXT(row->label, row->number == 0 ? N_("Takings") : N_("Cashless sales"));
	if (row->number == 0) {
		const char *help = set_takings(cabinet, row, takings, 0);

		return help ? help : N_("Coins and cashless sales.");
	}
	menu_row_set_money(row, takings_in(takings, currency).sale_money, currency);
	return N_("The part of the takings that is not in the cash box.");
}

const char *menu_describe_cash_box(const struct cabinet *cabinet, struct menu_row *row)
{
	struct takings box = credits_cash_box(&cabinet->records);
	const char *help =
		set_takings(cabinet, row, &box, takings_pulses(&box, 0) + takings_pulses(&box, 1));

	return row->kind == MENU_ROW_FACT ? help : NULL;
}

static const char *describe_slot(const struct cabinet *cabinet, struct menu_row *row)
{
	struct takings box = credits_cash_box(&cabinet->records);
	struct currency_takings line = takings_in(&box, cabinet_currency(cabinet));
	int slot = row->item->argument;

	if (line.currency[0])
		menu_row_set_money(row, line.coin_money[slot], line.currency);
	else
		set_coins(row, takings_pulses(&box, slot));
	return NULL;
}

static int64_t coins_outside_sum(const struct cabinet *cabinet)
{
	struct takings box = credits_cash_box(&cabinet->records);
	struct currency_takings line = takings_in(&box, cabinet_currency(cabinet));

	return takings_pulses(&box, 0) + takings_pulses(&box, 1) - line.pulses[0] - line.pulses[1];
}

static int count_other_coins(const struct cabinet *cabinet)
{
	return cabinet_currency(cabinet)[0] && coins_outside_sum(cabinet) > 0;
}

static const char *describe_other_coins(const struct cabinet *cabinet, struct menu_row *row)
{
	set_coins(row, coins_outside_sum(cabinet));
	return NULL;
}

static const char *describe_last(const struct cabinet *cabinet, struct menu_row *row)
{
	int64_t time = cabinet->records.books[BOOKS_LIFETIME].collected_at;
	int64_t minute = time / 60 + cabinet->local_minute - cabinet->time / 60;

	if (time == 0)
		menu_row_set(row, N_("never"));
	else
		menu_row_set_date(row, (int32_t)(minute / MINUTES_PER_DAY));
	return NULL;
}

static void collect(const struct menu_parts *parts, UNUSED const struct menu_row *row,
		    UNUSED int step)
{
	credits_collect(parts->records, "");
}

static const struct menu_item collect_items[] = {
	{ N_("In the cash box"), N_("What both slots took since the last collection."),
	  MENU_ROW_FACT, .describe = menu_describe_cash_box },
	{ N_("Slot 1"), N_("Since the last collection."), MENU_ROW_FACT, 0,
	  .describe = describe_slot },
	{ N_("Slot 2"), N_("Since the last collection."), MENU_ROW_FACT, 1,
	  .describe = describe_slot },
	{ N_("Other coins"),
	  N_("Coins with no value, or in another currency, are not in this sum."), MENU_ROW_FACT,
	  .count = count_other_coins, .describe = describe_other_coins },
	{ N_("Last collection"), N_("When the cash box was last emptied."), MENU_ROW_FACT,
	  .describe = describe_last },
	{ N_("Note the collection"), N_("Do this when you empty the cash box."), MENU_ROW_ACTION,
	  .act = collect, .question = N_("Count the cash box as empty? The books stay.") },
};

const struct menu_page menu_collect = MENU_PAGE(N_("Collect"), MENU_LOOK_LIST, collect_items);
