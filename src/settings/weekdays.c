#include "settings/weekdays.h"

#include <string.h>

#include "base/language.h"
#include "base/scan.h"
#include "settings/type.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define WORKING_DAYS 0x1fU

static const char *const names[DAYS_PER_WEEK] = { "mondays", "tuesdays",  "wednesdays", "thursdays",
						  "fridays", "saturdays", "sundays" };

/* Any beginning of its name, from two letters. */
static bool scan_day(const char **cursor, int *day)
{
	const char *word = *cursor + strspn(*cursor, " \t");
	size_t length = strspn(word, LETTERS);

	for (*day = 0; *day < DAYS_PER_WEEK && length >= 2; ++*day) {
		if (strncasecmp(word, names[*day], length) == 0) {
			*cursor = word + length + (word[length] == '.');
			return true;
		}
	}
	return false;
}

static bool scan_any(const char **cursor, const char *const *words)
{
	for (; *words; words++)
		if (scan_word(cursor, *words))
			return true;
	return false;
}

#define SCAN_ANY(cursor, ...) scan_any(cursor, (const char *const[]){ __VA_ARGS__, NULL })

/* 0 if the text names none here. */
static unsigned scan_days(const char **cursor)
{
	int day, last;

	if (SCAN_ANY(cursor, "daily", "every day", "everyday", "all"))
		return EVERY_DAY;
	if (SCAN_ANY(cursor, "weekdays", "weekday"))
		return WORKING_DAYS;
	if (SCAN_ANY(cursor, "weekends", "weekend"))
		return EVERY_DAY - WORKING_DAYS;
	if (!scan_day(cursor, &day))
		return 0;
	last = day;
	if (SCAN_ANY(cursor, "-", "–", "—", "to ", "through ") && !scan_day(cursor, &last))
		return 0;

	unsigned days = 1U << last;

	for (; day != last; day = (day + 1) % DAYS_PER_WEEK)
		days |= 1U << day;
	return days;
}

bool weekdays_parse(const char *text, unsigned *days, struct cause *cause)
{
	const char *at = text;
	unsigned found = 0;

	do {
		unsigned more = scan_days(&at);

		if (more == 0)
			return cause_set(
				cause,
				"\"%.60s\" is not a list of days, such as mon-fri or sat, sun",
				text);
		found |= more;
		SCAN_ANY(&at, ",", ";", "/", "+");
		SCAN_ANY(&at, "and ", "&");
	} while (!scan_at_end(at));
	*days = found;
	return true;
}

void weekdays_format(unsigned days, struct text *text)
{
	const char *separator = "";

	if (days == EVERY_DAY) {
		text_add(text, "daily");
		return;
	}
	for (int day = 0; day < DAYS_PER_WEEK; day++) {
		int first = day;

		if (!(days >> day & 1))
			continue;
		while (days >> (day + 1) & 1)
			day++;
		text_add(text, "%s%.3s", separator, names[first]);
		if (day > first)
			text_add(text, "-%.3s", names[day]);
		separator = ", ";
	}
}

static bool days_parse(const struct setting_info *info, const char *text, void *value,
		       struct cause *cause)
{
	return value_is_unset(info, text) || weekdays_parse(text, value, cause);
}

static void days_format(UNUSED const struct setting_info *info, const void *value,
			struct text *text)
{
	weekdays_format(*(const unsigned *)value, text);
}

/* Through the sets that bars use. They are written as formatted, so that they are translated. */
static void days_step(UNUSED const struct setting_info *info, void *value, int direction)
{
	static const char *const steps[] = { N_("none"),    N_("daily"),   N_("mon-fri"),
					     N_("mon-thu"), N_("fri-sat"), N_("sat-sun"),
					     N_("mon"),     N_("tue"),     N_("wed"),
					     N_("thu"),     N_("fri"),     N_("sat"),
					     N_("sun") };
	unsigned sets[ARRAY_LENGTH(steps)] = { 0 }, *days = value;
	struct cause cause;
	int place = 0;

	for (int i = 1; i < (int)ARRAY_LENGTH(steps); i++)
		if (weekdays_parse(steps[i], &sets[i], &cause) && sets[i] == *days)
			place = i;
	*days = sets[wrap_int(place + direction, ARRAY_LENGTH(steps))];
}

const struct setting_type type_weekdays = { days_parse, days_format, days_step };
