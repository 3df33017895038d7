/* Schedule files. One that is accepted is on at some minute of a week, and sets its keys then. */
#include "base/date.h"
#include "fuzz.h"
#include "settings/schedule.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char *const modes[] = { "marathon", "versus" };
	static struct schedules schedules = { .count = 1 };
	static struct settings settings;
	const struct schedule *schedule = schedules.list;
	struct problems problems = { 0 };
	struct timetable timetable;
	bool good = schedule_file_parse(schedules.list, "fuzz", (const char *)data, size, modes,
					ARRAY_LENGTH(modes), &problems);
	int64_t minute = INT64_C(20000) * MINUTES_PER_DAY + schedule->hours.from;

	require_verdict(good, &problems);
	if (!good)
		return 0;
	for (int day = 1; day < DAYS_PER_WEEK && !weekly_hours_cover(schedule->hours, minute);
	     day++)
		minute += MINUTES_PER_DAY;
	settings_defaults(&settings);
	timetable_make(&timetable, &settings, &schedules, minute, false);
	REQUIRE(timetable.entries[0].on);
	for (int key = 0; key < SETTING_COUNT; key++)
		REQUIRE(!schedule->sets[key] || settings_same(&settings, &schedule->values, key));
	return 0;
}
