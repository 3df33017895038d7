#include "settings/schedule.h"

#include <string.h>

#include "settings/weekdays.h"

#define FIRST_POSSIBLE_YEAR 2025
#define LAST_POSSIBLE_YEAR 2069
#define LONGEST_REST_DAYS 366

bool weekly_hours_cover(struct weekly_hours hours, int64_t minute)
{
	int length = wrap_int(hours.until - hours.from - 1, MINUTES_PER_DAY) + 1;
	int64_t shifted = minute - hours.from;

	return shifted >= 0 && shifted % MINUTES_PER_DAY < length &&
	       hours.days >> date_weekday((int32_t)(shifted / MINUTES_PER_DAY)) & 1;
}

bool schedule_from_happy_hour(struct schedule *schedule, const struct settings *settings)
{
	int coins = settings->schedule.happy_coins;

	if (settings->schedule.happy_days == 0)
		return false;
	*schedule =
		(struct schedule){ N_("Happy hour"),
				   { settings->schedule.happy_days, settings->schedule.happy_from,
				     settings->schedule.happy_until } };
	schedule->sets[coins > 0 ? SETTING_COINS_PER_CREDIT : SETTING_FREE_PLAY] = true;
	schedule->values.coins.coins_per_credit = coins;
	schedule->values.coins.free_play = true;
	return true;
}

static void describe(struct timetable_entry *entry, const struct schedule *schedule)
{
	struct weekly_hours hours = schedule->hours;
	struct text when = text_start(entry->when, sizeof(entry->when));

	COPY_TEXT(entry->name, schedule->name);
	weekdays_format(hours.days, &when);
	text_add(&when, " %s-%s", time_of_day_format(hours.from).text,
		 time_of_day_format(hours.until).text);
}

static bool charges(const struct schedule *schedule)
{
	return schedule->sets[SETTING_FREE_PLAY] && !schedule->values.coins.free_play;
}

void timetable_make(struct timetable *timetable, struct settings *settings,
		    const struct schedules *schedules, int64_t minute, bool clock_doubted)
{
	bool enabled = settings->schedule.enabled;

	*timetable =
		(struct timetable){ schedules->count, .clock_doubted = enabled && clock_doubted };
	for (int i = 0; i < schedules->count; i++) {
		const struct schedule *schedule = &schedules->list[i];
		struct timetable_entry *entry = &timetable->entries[i];

		describe(entry, schedule);
		timetable->switches_free_play |= enabled && schedule->sets[SETTING_FREE_PLAY];
		entry->on =
			enabled && !clock_doubted && weekly_hours_cover(schedule->hours, minute);
		for (int key = 0; key < SETTING_COUNT && entry->on; key++) {
			if (!schedule->sets[key])
				continue;
			settings_copy(settings, &schedule->values, key);
			timetable->set_by[key] = i + 1;
		}
		if (timetable->clock_doubted && charges(schedule) && settings->coins.free_play) {
			settings->coins.free_play = false;
			timetable->free_play_withheld = true;
		}
	}
}

bool date_is_possible(int32_t date)
{
	return date >= date_of((struct calendar_day){ FIRST_POSSIBLE_YEAR, 1, 1 }) &&
	       date <= date_of((struct calendar_day){ LAST_POSSIBLE_YEAR, 12, 31 });
}

/* Another time zone, or a later start of the day, can take the date back by one. */
bool date_is_plainly_wrong(int32_t today, int32_t last_seen)
{
	return !date_is_possible(today) || today < last_seen - 1 ||
	       today > last_seen + LONGEST_REST_DAYS;
}
