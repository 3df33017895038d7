#include <time.h>

#include "base/date.h"
#include "unit/unit.h"

static void dates_agree_with_the_c_library(UNUSED void **state)
{
	for (int32_t date = -400; date < 60000; date++) {
		struct tm parts;
		struct cause cause;
		char expected[32];
		int32_t read;

		gmtime_r(&(time_t){ (time_t)date * MINUTES_PER_DAY * 60 }, &parts);
		strftime(expected, sizeof(expected), "%F", &parts);
		assert_string_equal(date_format(date).text, expected);
		assert_int_equal(date_weekday(date), (parts.tm_wday + 6) % 7);
		assert_true(date_parse(expected, &read, &cause));
		assert_int_equal(read, date);
	}
}

static void doubtful_dates_are_refused(UNUSED void **state)
{
	static const char *const texts[] = {
		"",           "01/02/2026", "2026-02-29", "2026-13-01",
		"2026-04-31", "2026-12",    "26-12-03",   "2026-12-03x"
	};
	struct cause cause;
	int32_t date;

	for (size_t i = 0; i < ARRAY_LENGTH(texts); i++)
		assert_false(date_parse(texts[i], &date, &cause));
}

static void times_are_read_as_people_write_them(UNUSED void **state)
{
	static const struct {
		const char *text;
		int minutes; /* -1 if it is refused */
	} cases[] = {
		{ "17:30", 1050 },    { "17.30", 1050 },  { "17h30", 1050 }, { "5:30 PM", 1050 },
		{ "17:30:00", 1050 }, { "17", 1020 },     { "17h", 1020 },   { "12am", 0 },
		{ "12 pm", 720 },     { "noon", 720 },    { "midnight", 0 }, { "24:00", 1440 },
		{ "24:01", -1 },      { "17:60", -1 },    { "17.5", -1 },    { "17pm", -1 },
		{ "", -1 },           { "17:30:15", -1 }, { "1730", -1 },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		struct cause cause;
		int minutes = -1;

		time_of_day_parse(cases[i].text, &minutes, &cause);
		assert_int_equal(minutes, cases[i].minutes);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(dates_agree_with_the_c_library),
		cmocka_unit_test(doubtful_dates_are_refused),
		cmocka_unit_test(times_are_read_as_people_write_them),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
