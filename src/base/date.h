/* Dates, counted in days from 1970-01-01, and times of day. Nothing here reads a clock or a zone.
 */
#pragma once

#include "base/problem.h"

#define MINUTES_PER_DAY 1440
#define DAYS_PER_WEEK 7

struct calendar_day {
	int year, month, day; /* the last two count from 1 */
};

struct date_text {
	char text[40];
};

/* A day past the month's end runs on into the next month. */
int32_t date_of(struct calendar_day day);
struct calendar_day date_in_calendar(int32_t date);

/* 0 for Monday. */
static inline int date_weekday(int32_t date)
{
	return wrap_int(date + 3, DAYS_PER_WEEK);
}

/* In English, to be translated where it is shown. */
const char *date_weekday_name(int32_t date);

/* The Monday on or before it. */
static inline int32_t date_week_start(int32_t date)
{
	return date - date_weekday(date);
}

/* As in 2026-12-03. */
struct date_text date_format(int32_t date);

/* The year must come first, since 01/02 is another day in each country. */
bool date_parse(const char *text, int32_t *date, struct cause *cause);

/* As in 17:30. */
struct date_text time_of_day_format(int minutes);

/* Minutes after midnight, from 17:30, 17.30, 17h30 or 5:30 pm. The most is 24:00. */
bool time_of_day_parse(const char *text, int *minutes, struct cause *cause);
