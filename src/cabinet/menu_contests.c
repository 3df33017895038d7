/* The operator menu's events: making one with the stick, and ending or removing one. */
#include <string.h>

#include "cabinet/menu_page.h"

#define STEP_MINUTES 30
#define DAYS_AHEAD 62
#define A_MONTH 0

enum draft_field {
	FIELD_TITLE,
	FIELD_MODE,
	FIELD_DAY,
	FIELD_HOUR,
	FIELD_LENGTH,
	FIELD_WEEKLY,
	FIELD_UNSEEDED,
	FIELD_BEST,
	FIELD_ONLY,
};

_Static_assert(FIELD_ONLY + 1 == MENU_CONTEST_FIELDS, "the menu keeps each field");

static const char *const titles[] = {
	N_("League Night"), N_("Tournament"),     N_("Weekly League"),
	N_("Challenge"),    N_("High Score Cup"), N_("Monthly Contest"),
};

/* In hours. The first is the usual one; the stick goes round. */
static const int lengths[] = { 4, 5, 6, 8, 12, 24, 48, 72, 168, 336, A_MONTH, 1, 2, 3 };

/* Any number will do: they wrap round, from the usual mode for a contest. */
static const struct rules *solo_mode(const struct catalog *catalog, int number)
{
	int modes[CATALOG_MODES_MAX] = { 0 };
	int count = 0, usual = -1;

	for (int i = 0; i < catalog_plain_count(catalog); i++) {
		if (mode_is_for_two(&catalog->modes[i]))
			continue;
		/* A fixed time keeps the queue moving. */
		if (usual < 0 && catalog->modes[i].goal.ticks > 0)
			usual = count;
		modes[count++] = i;
	}
	return &catalog->modes[modes[wrap_int(max_int(usual, 0) + number, max_int(count, 1))]];
}

static int length_hours(const int *fields)
{
	return lengths[wrap_int(fields[FIELD_LENGTH], ARRAY_LENGTH(lengths))];
}

/* Step 0 is now. The steps before and after it are the half hours of the chosen day. */
static int64_t start_of(const int *fields, int64_t now)
{
	int steps = fields[FIELD_HOUR], minute = (int)(now % MINUTES_PER_DAY);
	int64_t day = now / MINUTES_PER_DAY + wrap_int(fields[FIELD_DAY], DAYS_AHEAD);

	if (steps != 0 || day != now / MINUTES_PER_DAY)
		minute = wrap_int((minute / STEP_MINUTES + steps + (steps < 0)) * STEP_MINUTES,
				  MINUTES_PER_DAY);
	return day * MINUTES_PER_DAY + minute;
}

static int64_t end_of(int64_t start, int hours)
{
	struct calendar_day day = date_in_calendar((int32_t)(start / MINUTES_PER_DAY));

	if (hours != A_MONTH)
		return start + (int64_t)hours * 60;
	day.year += day.month == 12;
	day.month = day.month % 12 + 1;
	return (int64_t)date_of(day) * MINUTES_PER_DAY + start % MINUTES_PER_DAY;
}

/* Lacks its name and seed. */
static struct contest drafted(const struct menu *menu, const struct catalog *catalog)
{
	const int *fields = menu->contest_fields;
	struct contest contest = {
		.starts = start_of(fields, catalog->minute),
		.best = 1 + wrap_int(fields[FIELD_BEST], CONTEST_BEST_MAX),
		.seeded = fields[FIELD_UNSEEDED] % 2 == 0,
		.only = fields[FIELD_ONLY] % 2 != 0,
		.stored = true,
	};

	contest.ends = end_of(contest.starts, length_hours(fields));
	contest.weekly = fields[FIELD_WEEKLY] % 2 != 0 &&
			 contest.ends - contest.starts <= (int64_t)MINUTES_PER_WEEK;
	COPY_TEXT(contest.title, titles[wrap_int(fields[FIELD_TITLE], ARRAY_LENGTH(titles))]);
	COPY_TEXT(contest.mode, solo_mode(catalog, fields[FIELD_MODE])->name);
	return contest;
}

static void set_switch(struct menu_row *row, bool on)
{
	menu_row_set(row, on ? N_("yes") : N_("no"));
}

static void set_day(struct menu_row *row, int32_t date)
{
	const char *weekday = date_weekday_name(date);

	snprintf(row->value, sizeof(row->value), "%s %s", weekday, date_format(date).text);
	COPY_TEXT(row->translated, say(row->language, "%s %s", translate(row->language, weekday),
				       menu_say_date(row->language, date).text)
					   .text);
}

static struct phrase say_days(const struct language *language, int days)
{
	return say_plural(language, days, "%d day", "%d days", days);
}

static void set_length(struct menu_row *row, int hours)
{
	if (hours == A_MONTH) {
		menu_row_set(row, N_("a month"));
	} else if (hours <= 24) {
		menu_row_set(row, N_("%d h"), hours);
	} else {
		COPY_TEXT(row->value, say_days(NULL, hours / 24).text);
		COPY_TEXT(row->translated, say_days(row->language, hours / 24).text);
	}
}

static const char *describe_field(const struct cabinet *cabinet, struct menu_row *row)
{
	const int *fields = cabinet->menu.contest_fields;
	struct contest contest = drafted(&cabinet->menu, &cabinet->catalog);
	int minute = (int)(contest.starts % MINUTES_PER_DAY);

	row->repeats = row->item->argument == FIELD_DAY || row->item->argument == FIELD_HOUR;
	switch (row->item->argument) {
	case FIELD_TITLE:
		COPY_TEXT(row->value, contest.title);
		break;
	case FIELD_MODE:
		COPY_TEXT(row->value, solo_mode(&cabinet->catalog, fields[FIELD_MODE])->title);
		break;
	case FIELD_DAY:
		set_day(row, contest_night(&contest, 0).date);
		break;
	case FIELD_HOUR:
		if (contest.starts == cabinet->catalog.minute)
			menu_row_set(row, N_("now"));
		else
			menu_row_set(row, "%s", time_of_day_format(minute).text);
		break;
	case FIELD_LENGTH:
		set_length(row, length_hours(fields));
		break;
	case FIELD_WEEKLY:
		set_switch(row, contest.weekly);
		break;
	case FIELD_UNSEEDED:
		set_switch(row, contest.seeded);
		break;
	case FIELD_BEST:
		menu_row_set(row, "%d", contest.best);
		break;
	default:
		set_switch(row, contest.only);
	}
	return NULL;
}

static void step_field(const struct menu_parts *parts, const struct menu_row *row, int step)
{
	parts->menu->contest_fields[row->item->argument] += step;
}

/* Why the draft cannot be made, or NULL. */
static const char *obstacle(const struct menu *menu, const struct catalog *catalog)
{
	struct contest contest = drafted(menu, catalog);

	if (catalog->contests.count == CONTESTS_MAX)
		return N_("There is no room for another event. Remove an old one first.");
	if (!contest_time_is_sane(contest.starts))
		return N_("The clock is wrong. Set the date first.");
	if (!contest.weekly && contest.ends <= catalog->minute)
		return N_("This event would be over already. Choose a later start.");
	return NULL;
}

static const char *describe_create(const struct cabinet *cabinet, UNUSED struct menu_row *row)
{
	return obstacle(&cabinet->menu, &cabinet->catalog);
}

/* Never the name of an earlier event, whose games would count for this one. */
static void give_name(struct contest *contest, const struct menu_parts *parts)
{
	struct date_text date = date_format(contest_night(contest, 0).date);

	snprintf(contest->name, sizeof(contest->name), "event-%s", date.text);
	for (int number = 2; catalog_find(parts->catalog, contest->name) >= 0 ||
			     records_find_mode(parts->records, contest->name);
	     number++)
		snprintf(contest->name, sizeof(contest->name), "event-%s-%d", date.text, number);
}

static void create(const struct menu_parts *parts, UNUSED const struct menu_row *row,
		   UNUSED int step)
{
	struct menu *menu = parts->menu;

	if (obstacle(menu, parts->catalog)) {
		effects_cue(parts->effects, CUE_REFUSE);
		return;
	}
	menu->contest = drafted(menu, parts->catalog);
	menu->contest.seed =
		(int)(random_mix((uint64_t)(parts->records->last_id + parts->records->time)) %
		      CONTEST_SEED_MAX);
	give_name(&menu->contest, parts);
	effects_request(parts->effects, REQUEST_CREATE_CONTEST);
	menu->depth--;
}

#define FIELD(label, help, field)                                                                  \
	{                                                                                          \
		label, help, MENU_ROW_VALUE, field, .describe = describe_field, .act = step_field  \
	}

static const struct menu_item new_items[] = {
	FIELD(N_("Title"), N_("What the players see. A file can give any title."), FIELD_TITLE),
	FIELD(N_("Mode"), N_("Any mode for one player."), FIELD_MODE),
	FIELD(N_("Day"), N_("The day on which it starts."), FIELD_DAY),
	FIELD(N_("Starts"), N_("The time at which it starts."), FIELD_HOUR),
	FIELD(N_("Lasts"), N_("A game that begins before the end counts."), FIELD_LENGTH),
	FIELD(N_("Every week"), N_("Adds a season's table. The event must last a week at most."),
	      FIELD_WEEKLY),
	FIELD(N_("Same pieces"), N_("Everyone gets the same pieces and garbage."), FIELD_UNSEEDED),
	FIELD(N_("Games that count"), N_("Each player's best games are added up."), FIELD_BEST),
	FIELD(N_("Only this mode"), N_("Offer nothing else while it runs."), FIELD_ONLY),
	{ N_("Create"), N_("Make the event as it stands above."), MENU_ROW_ACTION,
	  .describe = describe_create, .act = create },
};

static const struct menu_page new_page = MENU_PAGE(N_("New event"), MENU_LOOK_LIST, new_items);

/* The one under the cursor of the list, whose first row is "New event". NULL if it has gone. */
static const struct contest *chosen(const struct menu *menu, const struct catalog *catalog)
{
	int index = menu->path[menu->depth - 1].cursor - 1;

	return index < catalog->contests.count ? &catalog->contests.list[index] : NULL;
}

static int count_facts(const struct cabinet *cabinet)
{
	return chosen(&cabinet->menu, &cabinet->catalog) ? 5 : 0;
}

static const char *describe_fact(const struct cabinet *cabinet, struct menu_row *row)
{
	static const char *const labels[] = { N_("Name"), N_("Mode"), N_("Starts"), N_("Ends"),
					      N_("Every week") };
	const struct contest *contest = chosen(&cabinet->menu, &cabinet->catalog);
	struct night night = contest_night_at(contest, cabinet->catalog.minute);

	if (cabinet->catalog.minute >= night.ends)
		contest_next_night(contest, cabinet->catalog.minute, &night);

	const char *values[] = { contest->name, catalog_base(&cabinet->catalog, contest)->title,
				 NULL, NULL, contest->weekly ? N_("yes") : N_("no") };
	const int64_t times[ARRAY_LENGTH(values)] = { 0, 0, night.starts, night.ends };

	COPY_TEXT(row->label, labels[row->number]);
	if (values[row->number])
		COPY_TEXT(row->value, values[row->number]);
	else
		menu_row_set_time(row, times[row->number], "");
	return contest->stored ? N_("The name is for tetrominoctl standings.")
			       : N_("This event is a file in events.d. Change it there.");
}

static int count_remove(const struct cabinet *cabinet)
{
	const struct contest *contest = chosen(&cabinet->menu, &cabinet->catalog);

	return contest && contest->stored;
}

static int count_end(const struct cabinet *cabinet)
{
	struct contest ended;

	if (!count_remove(cabinet))
		return 0;
	ended = *chosen(&cabinet->menu, &cabinet->catalog);
	return contest_end(&ended, cabinet->catalog.minute);
}

static void change(const struct menu_parts *parts, const struct menu_row *row, int step)
{
	const struct contest *contest = chosen(parts->menu, parts->catalog);

	if (!contest)
		return;
	parts->menu->contest = *contest;
	menu_act_request(parts, row, step);
	parts->menu->depth--;
}

static const struct menu_item contest_items[] = {
	{ .kind = MENU_ROW_FACT, .count = count_facts, .describe = describe_fact },
	{ N_("End now"), N_("Close the event, or a weekly one's season, and show the podium."),
	  MENU_ROW_ACTION, REQUEST_END_CONTEST, .count = count_end, .act = change,
	  .question = N_("End it now? Games that have begun still count.") },
	{ N_("Remove"), N_("Take the event and its standings away. The books keep its games."),
	  MENU_ROW_ACTION, REQUEST_REMOVE_CONTEST, .count = count_remove, .act = change,
	  .question = N_("Remove this event and its standings?") },
};

static const struct menu_page contest_page = MENU_PAGE(N_("Event"), MENU_LOOK_LIST, contest_items);

static int count_contests(const struct cabinet *cabinet)
{
	return cabinet->catalog.contests.count;
}

static const char *describe_contest(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct contest *contest = &cabinet->catalog.contests.list[row->number];
	struct night next;

	COPY_TEXT(row->label, contest->title);
	if (contest_is_running(contest, cabinet->catalog.minute))
		menu_row_set(row, N_("running"));
	else if (contest_next_night(contest, cabinet->catalog.minute, &next))
		menu_row_set_time(row, next.starts, "");
	else
		menu_row_set(row, N_("over"));
	return NULL;
}

static const struct menu_item list_items[] = {
	MENU_LINK(N_("New event"), new_page, N_("A league night or a contest, in a few steps.")),
	{ NULL, N_("See when it runs, end it or remove it."), MENU_ROW_PAGE,
	  .count = count_contests, .describe = describe_contest, .page = &contest_page },
};

const struct menu_page menu_contests = MENU_PAGE(N_("Events"), MENU_LOOK_LIST, list_items);
