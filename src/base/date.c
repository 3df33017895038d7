#include "base/date.h"

#include <string.h>

#include "base/language.h"
#include "base/scan.h"

#define DAYS_PER_400_YEARS 146097
#define DAYS_BEFORE_1970 719468 /* from 1 March of the year 0 */

/* Years begin in March here, so that a leap day is the last of its year. */
int32_t date_of(struct calendar_day day)
{
	int year = day.year - (day.month <= 2), month = (day.month + 9) % 12;

	return year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day.day -
	       1 - DAYS_BEFORE_1970;
}

struct calendar_day date_in_calendar(int32_t date)
{
	struct calendar_day day = { 1971 + (int)(date * INT64_C(400) / DAYS_PER_400_YEARS), 1, 1 };

	while (date_of(day) > date)
		day.year--;
	day.month = 12;
	while (date_of(day) > date)
		day.month--;
	day.day += date - date_of(day);
	return day;
}

const char *date_weekday_name(int32_t date)
{
	static const char *const names[DAYS_PER_WEEK] = {
		N_("Monday"), N_("Tuesday"),  N_("Wednesday"), N_("Thursday"),
		N_("Friday"), N_("Saturday"), N_("Sunday"),
	};

	return names[date_weekday(date)];
}

struct date_text date_format(int32_t date)
{
	struct calendar_day day = date_in_calendar(date);
	struct date_text text;

	snprintf(text.text, sizeof(text.text), "%04d-%02d-%02d", day.year, day.month, day.day);
	return text;
}

static bool scan_date_part(const char **cursor, int most, int *value)
{
	return (scan_word(cursor, "-") || scan_word(cursor, "/") || scan_word(cursor, ".")) &&
	       scan_digits(cursor, value) && *value >= 1 && *value <= most;
}

bool date_parse(const char *text, int32_t *date, struct cause *cause)
{
	struct calendar_day day;
	const char *at = text;

	if (!scan_digits(&at, &day.year) || day.year < 1000 || day.year > 9999 ||
	    !scan_date_part(&at, 12, &day.month) || !scan_date_part(&at, 31, &day.day) ||
	    !scan_at_end(at))
		return cause_set(
			cause, "\"%.40s\" is not a date with the year first, as 2026-12-31", text);
	if (date_in_calendar(date_of(day)).month != day.month)
		return cause_set(cause, "\"%.40s\" is past the end of its month", text);
	*date = date_of(day);
	return true;
}

struct date_text time_of_day_format(int minutes)
{
	struct date_text text;

	snprintf(text.text, sizeof(text.text), "%02d:%02d", minutes / 60, minutes % 60);
	return text;
}

/* Exactly two digits, since 17.5 may mean half past. */
static bool scan_minutes(const char **cursor, int *minutes)
{
	return strspn(*cursor, "0123456789") == 2 && scan_digits(cursor, minutes) && *minutes < 60;
}

static bool scan_time(const char **cursor, int *minutes)
{
	int hour, minute = 0;

	if (!scan_digits(cursor, &hour) || hour > 24)
		return false;
	if (scan_word(cursor, "h"))
		scan_minutes(cursor, &minute);
	else if ((scan_word(cursor, ":") || scan_word(cursor, ".")) &&
		 !scan_minutes(cursor, &minute))
		return false;
	scan_word(cursor, ":00");

	bool after_noon = scan_word(cursor, "pm") || scan_word(cursor, "p.m.");

	if (after_noon || scan_word(cursor, "am") || scan_word(cursor, "a.m.")) {
		if (hour < 1 || hour > 12)
			return false;
		hour = hour % 12 + 12 * after_noon;
	}
	*minutes = hour * 60 + minute;
	return *minutes <= MINUTES_PER_DAY;
}

bool time_of_day_parse(const char *text, int *minutes, struct cause *cause)
{
	const char *at = text;
	int found = 0;

	if (scan_word(&at, "noon"))
		found = MINUTES_PER_DAY / 2;
	else if (!scan_word(&at, "midnight") && !scan_time(&at, &found))
		at = NULL;
	if (!at || !scan_at_end(at))
		return cause_set(cause, "\"%.40s\" is not a time of day, such as 17:30", text);
	*minutes = found;
	return true;
}
