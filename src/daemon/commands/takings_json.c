#include "daemon/commands/takings_json.h"

#include <string.h>

#include "base/date.h"
#include "cabinet/credits.h"

static void describe_currency(cJSON *object, const char *currency)
{
	add_text(object, "currency", currency[0] ? currency : NULL);
	add_number(object, "decimals", currency_decimals(currency));
}

void describe_bookkeeper(cJSON *object, const struct cabinet *cabinet, const char *currency)
{
	add_text(object, "cabinet", cabinet_name(cabinet));
	describe_currency(object, currency);
}

static void describe_line(cJSON *object, const struct currency_takings *line)
{
	add_number(object, "takings", takings_total(line));
	add_number(object, "slot1_takings", line->coin_money[0]);
	add_number(object, "slot2_takings", line->coin_money[1]);
	add_number(object, "cashless_takings", line->sale_money);
	add_number(object, "cashless_sales", line->sales);
}

void describe_takings(cJSON *object, const struct takings *takings, const char *currency)
{
	struct currency_takings own = takings_in(takings, currency);
	cJSON *others = NULL;

	describe_line(object, &own);
	add_number(object, "unvalued_coins", takings_unvalued(takings));
	TAKINGS_EACH_CURRENCY(line, takings)
	{
		if (strcmp(line->currency, currency) == 0)
			continue;
		others = others ? others : cJSON_AddArrayToObject(object, "other_currencies");

		cJSON *other = append_object(others);

		describe_currency(other, line->currency);
		describe_line(other, line);
	}
}

static void describe_pulses(cJSON *object, const struct takings *takings)
{
	add_number(object, "slot1_coins", takings_pulses(takings, 0));
	add_number(object, "slot2_coins", takings_pulses(takings, 1));
}

void describe_day_figures(cJSON *object, const struct day_books *day, const char *currency)
{
	add_number(object, "coins", day->coins);
	add_number(object, "plays", day->plays);
	add_number(object, "seconds_on", day->seconds_on);
	describe_pulses(object, &day->takings);
	add_number(object, "coins_worth", day->worth);
	add_number(object, "service_credits", day->service_credits);
	add_flag(object, "in_pulses", day->in_pulses);
	describe_takings(object, &day->takings, currency);
}

cJSON *describe_day(const struct day_books *day, const char *currency)
{
	cJSON *entry = cJSON_CreateObject();

	add_text(entry, "date", date_format(day->date).text);
	describe_day_figures(entry, day, currency);
	return entry;
}

cJSON *describe_collection(const struct collection *collection, const char *currency)
{
	cJSON *entry = cJSON_CreateObject();

	add_text(entry, "date", date_format(collection->date).text);
	add_number(entry, "time", collection->time);
	add_text(entry, "note", collection->note);
	describe_pulses(entry, &collection->takings);
	describe_takings(entry, &collection->takings, currency);
	return entry;
}

void describe_cash_box(cJSON *object, const struct cabinet *cabinet)
{
	struct takings box = credits_cash_box(&cabinet->records);

	add_number(object, "last_collection", cabinet->records.books[BOOKS_LIFETIME].collected_at);
	describe_pulses(object, &box);
	describe_takings(object, &box, cabinet_currency(cabinet));
}
