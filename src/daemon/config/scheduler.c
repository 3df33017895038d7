#include "daemon/config/scheduler.h"

#include <string.h>

#include "base/date.h"
#include "linux/log.h"

/* The latest date that was believed, kept only while there are schedules. */
#define DOCUMENT_LAST_DATE "last-date"

void scheduler_take_files(struct scheduler *scheduler, const struct schedules *files)
{
	scheduler->file_count = files->count;
	memcpy(scheduler->schedules.list, files->list, files->count * sizeof(files->list[0]));
}

static int32_t wall_date(const struct cabinet *cabinet)
{
	return (int32_t)(cabinet->local_minute / MINUTES_PER_DAY);
}

static int32_t last_seen(const struct cabinet *cabinet, const struct store *store)
{
	const struct records *records = &cabinet->records;
	int32_t date = wall_date(cabinet);
	struct cause cause;

	if (date_parse(store_document(store, DOCUMENT_LAST_DATE), &date, &cause))
		return date;
	for (int i = 0; i < records->day_count; i++)
		if (date_is_possible(records->days[i].date))
			date = max_int(date, records->days[i].date);
	return date;
}

static void check_clock(struct scheduler *scheduler, const struct cabinet *cabinet,
			struct store *store)
{
	int32_t today = wall_date(cabinet), last = last_seen(cabinet, store);

	scheduler->fault.text[0] = '\0';
	if (scheduler->schedules.count == 0)
		store_put_document(store, DOCUMENT_LAST_DATE, "");
	else if (!date_is_possible(today))
		cause_set(&scheduler->fault,
			  "the clock says %s, so no schedule applies; set the clock",
			  date_format(today).text);
	else if (date_is_plainly_wrong(today, last))
		cause_set(&scheduler->fault,
			  "the clock says %s after %s, so no schedule applies; set it, or confirm "
			  "it under Schedules or with `tetrominoctl schedules trust-clock`",
			  date_format(today).text, date_format(last).text);
	else
		store_put_document(store, DOCUMENT_LAST_DATE,
				   date_format(max_int(today, last)).text);
}

bool scheduler_trust_clock(const struct cabinet *cabinet, struct store *store)
{
	return date_is_possible(wall_date(cabinet)) &&
	       store_put_document(store, DOCUMENT_LAST_DATE, date_format(wall_date(cabinet)).text);
}

static bool is_on(const struct timetable *timetable, const char *name)
{
	for (int i = 0; i < timetable->count; i++)
		if (timetable->entries[i].on && strcmp(timetable->entries[i].name, name) == 0)
			return true;
	return false;
}

/* Logs those that are on only in the first timetable, and returns whether there are any. */
static bool log_only_in(const struct timetable *first, const struct timetable *second,
			const char *verb)
{
	bool any = false;

	for (int i = 0; i < first->count; i++) {
		if (!first->entries[i].on || is_on(second, first->entries[i].name))
			continue;
		log_info("the schedule \"%s\" %s", first->entries[i].name, verb);
		any = true;
	}
	return any;
}

bool scheduler_follow(struct scheduler *scheduler, struct settings_layers *layers,
		      struct cabinet *cabinet, struct store *store)
{
	struct schedules *schedules = &scheduler->schedules;
	struct timetable before = cabinet->timetable, *now = &cabinet->timetable;
	struct settings settings = layers->usual;

	scheduler->minute = cabinet->local_minute;
	schedules->count =
		scheduler->file_count +
		schedule_from_happy_hour(&schedules->list[scheduler->file_count], &settings);
	check_clock(scheduler, cabinet, store);
	timetable_make(now, &settings, schedules, cabinet->local_minute, scheduler->fault.text[0]);
	settings_layers_schedule(layers, &settings, now);
	if (now->clock_doubted && !before.clock_doubted)
		log_warning("%s", scheduler->fault.text);

	bool ended = log_only_in(&before, now, "ends");
	bool begun = log_only_in(now, &before, "begins");

	return ended || begun || now->clock_doubted != before.clock_doubted;
}
