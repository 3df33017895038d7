/* A time of day, kept as minutes after midnight. */
#include "base/date.h"
#include "settings/type.h"

#define STEP_MINUTES 30

static bool time_parse(UNUSED const struct setting_info *info, const char *text, void *value,
		       struct cause *cause)
{
	int *minutes = value;

	if (!time_of_day_parse(text, minutes, cause))
		return false;
	*minutes %= MINUTES_PER_DAY;
	return true;
}

static void time_format(UNUSED const struct setting_info *info, const void *value,
			struct text *text)
{
	text_add(text, "%s", time_of_day_format(*(const int *)value).text);
}

static void time_step(UNUSED const struct setting_info *info, void *value, int direction)
{
	int *minutes = value;
	int steps = (*minutes + (direction < 0 ? STEP_MINUTES - 1 : 0)) / STEP_MINUTES;

	*minutes = wrap_int((steps + direction) * STEP_MINUTES, MINUTES_PER_DAY);
}

const struct setting_type type_time_of_day = { time_parse, time_format, time_step };
