#include "phrases/dates.h"

#include "base/date.h"

struct phrase say_date(const struct language *language, int32_t date)
{
	static const char *const months[] = { N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"),
					      N_("May"), N_("Jun"), N_("Jul"), N_("Aug"),
					      N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec") };
	struct calendar_day day = date_in_calendar(date);

	/* TRANSLATORS: a day and its month. */
	return say(language, "%1$d %2$s", day.day, translate(language, months[day.month - 1]));
}
