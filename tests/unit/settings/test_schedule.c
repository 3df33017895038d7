#include "base/date.h"
#include "settings/schedule.h"
#include "unit/settings/helpers.h"

#define SETS "[sound]\nvolume = 5\n"

static struct schedules schedules;
static struct problems problems;

static bool parse(int index, const char *text)
{
	static const char *const modes[] = { "marathon" };

	schedules.count = index + 1;
	return schedule_file_parse(&schedules.list[index], index ? "second" : "first", text,
				   strlen(text), modes, 1, &problems);
}

/* From Monday 7 December 2026. */
static int64_t minute_of(int day, int hour, int minute)
{
	return (date_of((struct calendar_day){ 2026, 12, 7 }) + day) * INT64_C(1440) + hour * 60 +
	       minute;
}

static void days_are_read_as_people_write_them(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "Mon–Fri", "mon-fri" },           { "Monday to Friday", "mon-fri" },
		{ "weekdays", "mon-fri" },          { "Tues, Thurs", "tue, thu" },
		{ "fri-mon", "mon, fri-sun" },      { "Saturdays and Sundays", "sat-sun" },
		{ "mo we; fr.", "mon, wed, fri" },  { "Every day", "daily" },
		{ "wed, weekend", "wed, sat-sun" },
	};
	static struct settings settings;
	struct cause cause;

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		assert_true(settings_set(&settings, SETTING_HAPPY_DAYS, cases[i][0], &cause));
		assert_string_equal(formatted(&settings, SETTING_HAPPY_DAYS), cases[i][1]);
	}
	for (unsigned days = 0; days < 128; days++) {
		settings.schedule.happy_days = days;
		assert_true(settings_set(&settings, SETTING_HAPPY_DAYS,
					 formatted(&settings, SETTING_HAPPY_DAYS), &cause));
		assert_int_equal(settings.schedule.happy_days, days);
	}
}

static void a_slip_never_makes_a_schedule_for_all_day(UNUSED void **state)
{
	static const struct bad_file cases[] = {
		{ SETS, 1, "needs a [when]" },
		{ "[when]\n" SETS, 1, "needs a [when]" },
		{ "[wen]\ndays = mon\n" SETS, 1, "did you mean \"when\"" },
		{ "[when]\ndays =\n" SETS, 2, "not a list of days" },
		{ "[when]\ndays = 1-5\n" SETS, 2, "not a list of days" },
		{ "[when]\ndays = mon-\n" SETS, 2, "not a list of days" },
		{ "[when]\ndays = s\n" SETS, 2, "not a list of days" },
		{ "[when]\nuntill = 19:00\n" SETS, 2, "did you mean \"until\"" },
		{ "[when]\nfrom = 25:00\n" SETS, 2, "not a time of day" },
		{ "[when]\ndays = mon\n[when]\ndays = tue\n" SETS, 4, "given twice" },
		{ "[when]\ndays = mon\n", 1, "sets nothing" },
		{ "[when]\ndays = mon\ngame.modes = maraton\n", 3, "did you mean \"marathon\"" },
		{ "[when]\ndays = mon\n[coins]\ncurrency = EUR\n", 4, "cannot set coins.currency" },
		{ "[when]\ndays = mon\n[schedule]\nenabled = no\n", 4, "cannot set" },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		assert_false(parse(0, cases[i].text));
		assert_only_problem(&problems, &cases[i]);
	}
}

static void hours_belong_to_the_day_on_which_they_begin(UNUSED void **state)
{
	static const struct {
		const char *text;
		int day, hour, length;
	} cases[] = {
		{ "[when]\ndays = wed\nfrom = 5 pm\nuntil = 19:00\n" SETS, 2, 17, 120 },
		{ "[when]\ndays = sun\nfrom = 22:00\nuntil = 02:00\n" SETS, 6, 22, 240 },
		{ "[when]\ndays = fri\nfrom = 22:00\nuntil = midnight\n" SETS, 4, 22, 120 },
		{ "[when]\ndays = fri\nfrom = 24:00\nuntil = 01:00\n" SETS, 5, 0, 60 },
		{ "[when]\ndays = sat\nfrom = 04:00\nuntil = 04:00\n" SETS, 5, 4, 1440 },
		{ "[when]\ndays = sat-sun\n" SETS, 5, 0, 2880 },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		int64_t start = minute_of(cases[i].day, cases[i].hour, 0);

		assert_true(parse(0, cases[i].text));
		for (int minute = 0; minute < DAYS_PER_WEEK * MINUTES_PER_DAY; minute++)
			assert_int_equal(
				weekly_hours_cover(schedules.list[0].hours, start + minute),
				minute < cases[i].length);
	}
}

static void the_later_of_two_wins_key_by_key(UNUSED void **state)
{
	static struct settings settings;
	struct timetable timetable;

	assert_true(parse(0, source_file("config/schedules/night.conf")));
	assert_true(parse(1, "[when]\ndays = tue\n" SETS));
	settings_defaults(&settings);
	timetable_make(&timetable, &settings, &schedules, minute_of(1, 3, 0), false);
	assert_int_equal(settings.sound.volume, 5);
	assert_string_equal(timetable_setter(&timetable, SETTING_VOLUME), "second");
	assert_string_equal(timetable_setter(&timetable, SETTING_SLEEP_AFTER), "first");
	assert_null(timetable_setter(&timetable, SETTING_FREE_PLAY));
	assert_true(parse(0, source_file("config/schedules/happy-hour.conf")));
}

static void a_doubted_clock_does_not_end_a_price_either(UNUSED void **state)
{
	static struct settings settings;
	struct timetable timetable;

	assert_true(parse(0, "[when]\nfrom = 18:00\n[coins]\nfree_play = no\n"));
	for (int doubted = 0; doubted <= 1; doubted++) {
		settings_defaults(&settings);
		timetable_make(&timetable, &settings, &schedules, minute_of(0, 9, 0), doubted);
		assert_int_equal(settings.coins.free_play, !doubted);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(days_are_read_as_people_write_them),
		cmocka_unit_test(a_slip_never_makes_a_schedule_for_all_day),
		cmocka_unit_test(hours_belong_to_the_day_on_which_they_begin),
		cmocka_unit_test(the_later_of_two_wins_key_by_key),
		cmocka_unit_test(a_doubted_clock_does_not_end_a_price_either),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
