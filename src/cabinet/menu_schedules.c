/* The operator menu's page of schedules. */
#include "base/date.h"
#include "cabinet/menu_page.h"

static int count_doubts(const struct cabinet *cabinet)
{
	return cabinet->timetable.clock_doubted;
}

static const char *describe_clock(const struct cabinet *cabinet, struct menu_row *row)
{
	int32_t date = (int32_t)(cabinet->local_minute / MINUTES_PER_DAY);

	menu_row_set_time(row, cabinet->local_minute, "");
	if (date_is_possible(date))
		return NULL;
	row->kind = MENU_ROW_FACT;
	COPY_TEXT(row->label, N_("Clock"));
	return N_("The clock looks wrong, so no schedule applies.");
}

static int count_schedules(const struct cabinet *cabinet)
{
	return cabinet->timetable.count;
}

static const char *describe_schedule(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct timetable_entry *entry = &cabinet->timetable.entries[row->number];

	COPY_TEXT(row->label, entry->name);
	menu_row_set(row, entry->on ? N_("on now") : N_("not now"));
	return entry->when;
}

static const struct menu_item items[] = {
	MENU_SETTING(SETTING_SCHEDULES_ENABLED),
	MENU_SETTING(SETTING_HAPPY_DAYS),
	MENU_SETTING(SETTING_HAPPY_FROM),
	MENU_SETTING(SETTING_HAPPY_UNTIL),
	MENU_SETTING(SETTING_HAPPY_COINS),
	{ N_("Trust the clock"), N_("The clock looks wrong, so no schedule applies."),
	  MENU_ROW_ACTION, REQUEST_TRUST_CLOCK, .count = count_doubts, .describe = describe_clock,
	  .act = menu_act_request, .question = N_("Are the date and time right?") },
	{ .kind = MENU_ROW_FACT, .count = count_schedules, .describe = describe_schedule },
};

const struct menu_page menu_schedules = MENU_PAGE(N_("Schedules"), MENU_LOOK_LIST, items);
