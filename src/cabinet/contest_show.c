#include "cabinet/contest_show.h"

#include <string.h>

#define PODIUM_MINUTES (2 * MINUTES_PER_DAY)

struct standings_rule contest_rule(const struct catalog *catalog, const struct contest *contest)
{
	return standings_rule(catalog_base(catalog, contest)->ranking, contest->best);
}

static bool has_just_ended(const struct contest *contest, int64_t minute)
{
	int64_t since = minute - contest_night_at(contest, minute).ends;

	return since >= 0 && since < (int64_t)PODIUM_MINUTES;
}

static bool is_coming(const struct contest *contest, int64_t minute)
{
	struct night next;

	return contest_next_night(contest, minute, &next) &&
	       next.starts - minute <= (int64_t)MINUTES_PER_WEEK;
}

bool contest_is_news(const struct contest *contest, int64_t minute)
{
	return contest_is_running(contest, minute) || has_just_ended(contest, minute) ||
	       is_coming(contest, minute);
}

const struct contest_board *contest_board(const struct contest_show *show,
					  const struct catalog *catalog, int contest)
{
	static const struct contest_board empty;
	const struct contest *wanted = &catalog->contests.list[contest];
	const struct contest_board *board = &show->boards[contest];
	int night = contest_night_at(wanted, catalog->minute).number;
	const struct venue_board *shared = venue_board(&show->venue, wanted->name, night);

	if (shared)
		return &shared->board;
	return strcmp(board->name, wanted->name) == 0 && board->night == night ? board : &empty;
}

static void add_page(struct contest_show *show, enum contest_look look, bool season, int contest)
{
	if (show->count < CONTEST_PAGES_MAX)
		show->pages[show->count++] = (struct contest_page){ look, season, contest };
}

static void add_running(struct contest_show *show, const struct catalog *catalog, int index)
{
	const struct contest_board *board = contest_board(show, catalog, index);

	if (!contest_is_running(&catalog->contests.list[index], catalog->minute))
		return;
	add_page(show, CONTEST_STANDINGS, false, index);
	if (board->season.count > 0 && board->night > 0)
		add_page(show, CONTEST_STANDINGS, true, index);
}

static void add_podium(struct contest_show *show, const struct standings_top *top, bool season,
		       int index)
{
	if (top->count > 0)
		add_page(show, CONTEST_PODIUM, season, index);
	if (top->count > PODIUM_PLACES)
		add_page(show, CONTEST_STANDINGS, season, index);
}

static void add_ended(struct contest_show *show, const struct catalog *catalog, int index)
{
	const struct contest *contest = &catalog->contests.list[index];
	const struct contest_board *board = contest_board(show, catalog, index);
	struct night next;

	if (!has_just_ended(contest, catalog->minute))
		return;
	add_podium(show, &board->tonight, false, index);
	if (!contest_next_night(contest, catalog->minute, &next))
		add_podium(show, &board->season, true, index);
}

/* Between two nights, the season's table says when the next one is. */
static void add_coming(struct contest_show *show, const struct catalog *catalog, int index)
{
	const struct contest *contest = &catalog->contests.list[index];
	bool season = contest_board(show, catalog, index)->season.count > 0;

	if (is_coming(contest, catalog->minute) && !contest_is_running(contest, catalog->minute))
		add_page(show, season ? CONTEST_STANDINGS : CONTEST_COMING, season, index);
}

bool contest_show_plan(struct contest_show *show, const struct catalog *catalog)
{
	struct contest_page first = show->pages[0];
	bool led = show->leads;

	show->count = 0;
	for (int i = 0; i < catalog->contests.count; i++)
		add_running(show, catalog, i);
	show->running = show->count > 0;
	for (int i = 0; i < catalog->contests.count; i++)
		add_ended(show, catalog, i);
	show->leads = show->count > 0;
	for (int i = 0; i < catalog->contests.count; i++)
		add_coming(show, catalog, i);
	return show->leads && (!led || first.look != show->pages[0].look ||
			       first.contest != show->pages[0].contest);
}
