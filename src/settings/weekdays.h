/* Sets of days of the week: a bit for each, from Monday. */
#pragma once

#include "base/date.h"
#include "base/text.h"

#define EVERY_DAY ((1U << DAYS_PER_WEEK) - 1)

/* Takes "mon-fri", "Friday to Sunday", "sat, sun", "weekdays" or "daily". */
bool weekdays_parse(const char *text, unsigned *days, struct cause *cause);

/* Adds nothing for no days. */
void weekdays_format(unsigned days, struct text *text);
