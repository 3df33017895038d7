/* A schedule's file is a configuration file with one more section, [when]. */
#include <string.h>

#include "base/spelling.h"
#include "settings/schedule.h"
#include "settings/settings_file.h"
#include "settings/weekdays.h"

struct when {
	struct weekly_hours hours;
	unsigned keys_given;
};

static bool read_when(void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const keys[] = { "days", "from", "until", NULL };
	struct when *when = data;
	int key = spelling_find(strcmp(line->key, "to") == 0 ? "until" : line->key, keys,
				"key of [when]", cause);

	if (key < 0)
		return false;
	/* Taking only the later would drop the first hours without a word. */
	if (when->keys_given >> key & 1)
		return cause_set(cause, "%s is given twice; give other hours a file of their own",
				 keys[key]);
	when->keys_given |= 1U << key;
	if (key == 0)
		return weekdays_parse(line->list, &when->hours.days, cause);
	return time_of_day_parse(line->value, key == 1 ? &when->hours.from : &when->hours.until,
				 cause);
}

static bool may_be_scheduled(enum setting key)
{
	return key != SETTING_CURRENCY && key != SETTING_DAY_STARTS &&
	       strncmp(setting_info(key)->name, "schedule.", strlen("schedule.")) != 0;
}

static void take_settings(struct schedule *schedule, struct settings_file *file)
{
	bool any = false;

	schedule->values = file->values;
	for (int key = 0; key < SETTING_COUNT; key++) {
		schedule->sets[key] = file->lines[key] != 0;
		any |= schedule->sets[key];
		if (schedule->sets[key] && !may_be_scheduled(key))
			problems_add(&file->problems, file->lines[key], "a schedule cannot set %s",
				     setting_info(key)->name);
	}
	if (!any && file->problems.count == 0)
		problems_add(&file->problems, 1,
			     "it sets nothing; add a section such as [coins] below [when]");
}

bool schedule_file_parse(struct schedule *schedule, const char *name, const char *text, size_t size,
			 const char *const *modes, int mode_count, struct problems *problems)
{
	struct when when = { { EVERY_DAY, 0, MINUTES_PER_DAY } };
	struct settings_file file;

	settings_file_parse_with(&file, text, size,
				 &(struct extra_section){ "when", read_when, &when });
	settings_file_check_modes(&file, modes, mode_count);
	if (when.keys_given == 0 && file.problems.count == 0)
		problems_add(&file.problems, 1,
			     "it needs a [when] section, with days, from and until");
	take_settings(schedule, &file);
	schedule->hours = when.hours;
	COPY_TEXT(schedule->name, name);
	text_clean(schedule->name);
	*problems = file.problems;
	return problems->count == 0;
}
