#include "settings/contest.h"

#include <string.h>
#include <strings.h>

#include "base/random.h"
#include "base/spelling.h"

struct night contest_night(const struct contest *contest, int number)
{
	int64_t later = (int64_t)number * DAYS_PER_WEEK * MINUTES_PER_DAY;

	return (struct night){ number, (int32_t)((contest->starts + later) / MINUTES_PER_DAY),
			       contest->starts + later, contest->ends + later };
}

static int last_night(const struct contest *contest)
{
	if (!contest->weekly)
		return 0;
	if (!contest->until)
		return INT32_MAX;
	return (contest->until - contest_night(contest, 0).date) / DAYS_PER_WEEK;
}

struct night contest_night_at(const struct contest *contest, int64_t minute)
{
	int weeks = (int)((minute - contest->starts) / MINUTES_PER_DAY / DAYS_PER_WEEK);

	return contest_night(contest, clamp_int(weeks, 0, last_night(contest)));
}

bool contest_next_night(const struct contest *contest, int64_t minute, struct night *next)
{
	*next = contest_night_at(contest, minute);
	if (minute < next->starts)
		return true;
	if (next->number == last_night(contest))
		return false;
	*next = contest_night(contest, next->number + 1);
	return true;
}

bool contest_is_running(const struct contest *contest, int64_t minute)
{
	struct night night = contest_night_at(contest, minute);

	return minute >= night.starts && minute < night.ends;
}

bool contest_end(struct contest *contest, int64_t minute)
{
	struct night night = contest_night_at(contest, minute);

	if (minute < night.starts || (minute >= night.ends && night.number == last_night(contest)))
		return false;
	if (minute < night.ends)
		contest->ends -= night.ends - minute;
	/* One that is ended in its first minute must still have a length. */
	contest->starts -= contest->starts == contest->ends;
	contest->until = contest->weekly ? night.date : 0;
	return true;
}

int contest_night_of(const struct contest *contest, int32_t date)
{
	int days = date - contest_night(contest, 0).date;

	if (!contest->weekly)
		return days >= 0 && date <= contest->ends / MINUTES_PER_DAY ? 0 : -1;
	days += DAYS_PER_WEEK / 2;
	return days >= 0 && days / DAYS_PER_WEEK <= last_night(contest) ? days / DAYS_PER_WEEK : -1;
}

bool contest_read_night(const struct contest *contest, const char *which, int64_t minute,
			int *night, struct cause *cause)
{
	int32_t date;

	*night = contest_night_at(contest, minute).number;
	if (!which)
		return true;
	if (strcasecmp(which, "season") == 0) {
		*night = WHOLE_SEASON;
		return contest->weekly ||
		       cause_set(cause, "only a weekly event has a season, and \"%s\" is not one",
				 contest->name);
	}
	if (!date_parse(which, &date, cause))
		return false;
	*night = contest_night_at(contest, (int64_t)(date + 1) * MINUTES_PER_DAY - 1).number;

	struct night found = contest_night(contest, *night);

	return (date >= found.date && date <= found.ends / MINUTES_PER_DAY) ||
	       cause_set(cause, "\"%s\" does not run on %s", contest->name, date_format(date).text);
}

uint64_t contest_seed(const struct contest *contest, int night)
{
	return random_mix((uint64_t)night << 32 | (uint64_t)contest->seed);
}

bool contest_rules(const struct contest *contest, const struct rules *mode, struct rules *rules,
		   struct cause *cause)
{
	if (mode->versus || mode->hands > 1)
		return cause_set(cause, "%s is played by two, and an event needs a solo mode",
				 mode->name);
	*rules = *mode;
	COPY_TEXT(rules->name, contest->name);
	COPY_TEXT(rules->title, contest->title);
	if (contest->blurb[0])
		COPY_TEXT(rules->blurb, contest->blurb);
	rules->fixed_deal = contest->seeded;
	rules->one_try = true;
	return true;
}

int contest_find(const struct contest_list *list, const char *name)
{
	for (int i = 0; i < list->count; i++)
		if (strcasecmp(list->list[i].name, name) == 0)
			return i;
	return -1;
}

int contest_look_up(const struct contest_list *list, const char *name, struct cause *cause)
{
	const char *names[CONTESTS_MAX + 1] = { NULL };

	for (int i = 0; i < list->count; i++)
		names[i] = list->list[i].name;
	if (list->count > 0)
		return spelling_find(name, names, "event", cause);
	cause_set(cause, "there is no event \"%.40s\"", name);
	return -1;
}

bool contest_time_is_sane(int64_t minute)
{
	int year = date_in_calendar((int32_t)(minute / MINUTES_PER_DAY)).year;

	return year >= CONTEST_FIRST_YEAR && year <= CONTEST_LAST_YEAR;
}

struct date_text contest_time_format(int64_t minute)
{
	int of_day = (int)(minute % MINUTES_PER_DAY);
	struct date_text text;

	snprintf(text.text, sizeof(text.text), "%s %02d:%02d",
		 date_format((int32_t)(minute / MINUTES_PER_DAY)).text, of_day / 60, of_day % 60);
	return text;
}
