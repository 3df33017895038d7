/* Settings that hold on some days and hours. docs/schedules.md gives their format. */
#pragma once

#include "base/language.h"
#include "settings/settings.h"

#define SCHEDULE_FILES_MAX 24
#define SCHEDULES_MAX (SCHEDULE_FILES_MAX + 1) /* with the happy hour of the settings */
#define SCHEDULE_NAME_SIZE 64

struct weekly_hours {
	unsigned days;   /* on which they begin: a bit for each, from Monday */
	int from, until; /* minutes after midnight; `until` is the next day's unless it is later */
};

struct schedule {
	char name[SCHEDULE_NAME_SIZE];
	struct weekly_hours hours;
	bool sets[SETTING_COUNT];
	struct settings values;
};

/* In the order of their names. Of two that set a key at once, the later wins. */
struct schedules {
	int count;
	struct schedule list[SCHEDULES_MAX];
};

/* What the schedules come to at one moment. */
struct timetable {
	int count;
	struct timetable_entry {
		char name[SCHEDULE_NAME_SIZE];
		char when[64]; /* as in "mon-fri 17:00-19:00" */
		bool on;
	} entries[SCHEDULES_MAX];
	uint8_t set_by[SETTING_COUNT]; /* the entry that sets each key now, from 1; or 0 */
	bool switches_free_play;       /* at some hour */
	bool clock_doubted;            /* so none is on */
	bool free_play_withheld;       /* for that reason, since one of them may be charging */
};

/* `modes` are the names that game.modes may have. Returns whether the file is free of problems. */
bool schedule_file_parse(struct schedule *schedule, const char *name, const char *text, size_t size,
			 const char *const *modes, int mode_count, struct problems *problems);

/* `minute` is that of the clock on the wall, from 1970-01-01 00:00. */
bool weekly_hours_cover(struct weekly_hours hours, int64_t minute);

/* Makes a schedule of the settings' own happy hour. False if they have none. */
bool schedule_from_happy_hour(struct schedule *schedule, const struct settings *settings);

/* Lays the schedules that are on over the usual `settings`. */
void timetable_make(struct timetable *timetable, struct settings *settings,
		    const struct schedules *schedules, int64_t minute, bool clock_doubted);

/* The name of the schedule that sets the key now, or NULL. */
static inline const char *timetable_setter(const struct timetable *timetable, enum setting key)
{
	return timetable->set_by[key] ? timetable->entries[timetable->set_by[key] - 1].name : NULL;
}

/* Whether the cabinet can have been built by that date, and still be running. */
bool date_is_possible(int32_t date);

/* Also true if the clock has gone back by days, or on by over a year, since `last_seen`. */
bool date_is_plainly_wrong(int32_t today, int32_t last_seen);
