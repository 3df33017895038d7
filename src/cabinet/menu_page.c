#include "cabinet/menu_page.h"

#include <stdarg.h>

#include "base/date.h"

void menu_row_set(struct menu_row *row, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(row->value, sizeof(row->value), format, arguments);
	va_end(arguments);
	va_start(arguments, format);
	COPY_TEXT(row->translated, say_list(row->language, format, arguments).text);
	va_end(arguments);
}

void menu_row_set_money(struct menu_row *row, int64_t money, const char *currency)
{
	COPY_TEXT(row->value, say_money(NULL, money, currency).text);
	COPY_TEXT(row->translated, say_money(row->language, money, currency).text);
}

struct phrase menu_say_date(const struct language *language, int32_t date)
{
	struct calendar_day day = date_in_calendar(date);

	/* TRANSLATORS: a year, a month and a day. */
	return say(language, "%1$04d-%2$02d-%3$02d", day.year, day.month, day.day);
}

void menu_row_set_date(struct menu_row *row, int32_t date)
{
	COPY_TEXT(row->value, date_format(date).text);
	COPY_TEXT(row->translated, menu_say_date(row->language, date).text);
}

static struct phrase say_moment(const struct language *language, int64_t minute, const char *zone)
{
	int of_day = (int)(minute % MINUTES_PER_DAY);
	struct phrase date = menu_say_date(language, (int32_t)(minute / MINUTES_PER_DAY));
	struct phrase moment = say(language, "%s %02d:%02d", date.text, of_day / 60, of_day % 60);

	return zone[0] ? verbatim("%s %s", moment.text, zone) : moment;
}

void menu_row_set_time(struct menu_row *row, int64_t minute, const char *zone)
{
	COPY_TEXT(row->value, say_moment(NULL, minute, zone).text);
	COPY_TEXT(row->translated, say_moment(row->language, minute, zone).text);
}

void menu_act_request(const struct menu_parts *parts, const struct menu_row *row, UNUSED int step)
{
	effects_request(parts->effects, row->item->argument);
}
