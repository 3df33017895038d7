#include "contest_scenes.h"

#include <string.h>

#include "phrases/contest.h"

static void fill_top(struct standings_top *top, bool season)
{
	static const char *const names[] = {
		"ZOE", "WWW", "KIT", "J.W", "ACE", "IVY", "R2D", "SAM"
	};

	top->count = ARRAY_LENGTH(names);
	for (int i = 0; i < top->count; i++) {
		top->rows[i] =
			(struct standing){ .result.score = season ? 34 - 4 * i : 248150 / (i + 2),
					   .rank = i + 1,
					   .games = 1 + (i * 5 + 3) % 6,
					   .counted = 1,
					   .wins = max_int(2 - i, 0) };
		COPY_TEXT(top->rows[i].result.initials, names[i]);
	}
}

/* A weekly event, this many minutes after the start of its fourth night. */
static void add_league(struct rig *rig, int minutes, bool played)
{
	struct cabinet *cabinet = &rig->cabinet;
	struct contest_board *board = &cabinet->attract.contests.boards[0];
	struct contest league = { "league",          "ultra",
				  "Thursday League", "The winner drinks on the house",
				  .best = 1,         .seeded = true,
				  .weekly = true };
	struct cause cause;

	league.starts = (int64_t)(rig->input.date - 3 * DAYS_PER_WEEK) * MINUTES_PER_DAY + 1140;
	league.ends = league.starts + 240;
	catalog_add_contest(&cabinet->catalog, &league, &cause);
	rig->input.local_minute = contest_night(&league, 3).starts + minutes;
	*board = (struct contest_board){ "league", 3 };
	if (played) {
		fill_top(&board->tonight, false);
		fill_top(&board->season, true);
	}
	cabinet_configure(cabinet, &cabinet->settings, NULL);
	rig_run(rig, 1);
}

void scene_contest_page(struct rig *rig, const char *page)
{
	struct attract *attract = &rig->cabinet.attract;
	bool coming = strcmp(page, "coming") == 0;

	add_league(rig, coming ? -60 : strcmp(page, "podium") == 0 ? 300 : 105, !coming);
	attract->ticks_since_contests = SECONDS(600);
	for (int i = 0; i < CONTEST_PAGES_MAX; i++) {
		if (attract->page == ATTRACT_CONTEST &&
		    strcmp(contest_page_name(attract_contest_page(attract)), page) == 0)
			break;
		attract->page_ticks = attract->page_length;
		rig_run(rig, 1);
	}
	rig_run(rig, 230);
}

static const char *const cabinet_names[] = { "Window seat", "Cellar", "By the pool table" };

void scene_venue_standings(struct rig *rig, const char *page)
{
	struct contest_show *show = &rig->cabinet.attract.contests;

	scene_contest_page(rig, page);

	struct venue_board shared = { show->boards[0] };

	for (int i = 0; i < SCORES_MAX; i++)
		COPY_TEXT(shared.cabinets[i], cabinet_names[i % ARRAY_LENGTH(cabinet_names)]);
	venue_put_board(&show->venue, &shared);
	rig_run(rig, 1);
}

void scene_venue_scores(struct rig *rig, const char *mode)
{
	struct attract *attract = &rig->cabinet.attract;
	struct venue_table table = { .date = rig->input.date };
	struct standings_top top;

	fill_top(&top, false);
	COPY_TEXT(table.mode, mode);
	for (int i = 0; i < top.count; i++) {
		table.best.scores[table.best.count++] = top.rows[i].result;
		table.best.scores[i].game = -1 - i;
		table.best.scores[i].score *= 9;
		COPY_TEXT(table.cabinets[i], cabinet_names[i % ARRAY_LENGTH(cabinet_names)]);
	}
	for (table.list = 0; table.list < SCORE_LISTS; table.list++)
		venue_put_table(&attract->contests.venue, &table);
	COPY_TEXT(rig->cabinet.settings.cabinet.name, "Bar");
	attract_show_scores_next(attract, mode);
	attract_begin(attract);
	rig_run(rig, 60);
}

void scene_contest_choice(struct rig *rig, UNUSED const char *unused)
{
	add_league(rig, 10, true);
	rig_tap(rig, 0, BUTTON_START);
	rig_run(rig, 200);
}

static bool shows_results(const struct cabinet *cabinet)
{
	return cabinet->games.seats[0].phase == SEAT_RESULTS &&
	       cabinet->games.seats[0].phase_ticks > SECONDS(2);
}

static void play_briefly(struct rig *rig, const char *mode)
{
	rig_start(rig, mode, 1);
	rig_run(rig, SECONDS(12));
	rig_tap(rig, 0, BUTTON_START);
	rig_tap(rig, 0, BUTTON_START);
	rig_run_until(rig, shows_results);
}

void scene_contest_results(struct rig *rig, UNUSED const char *unused)
{
	add_league(rig, 10, true);
	/* A terminal has little room for a title beside the well. */
	COPY_TEXT(rig->cabinet.catalog.modes[rig->cabinet.catalog.count - 1].title, "League");
	play_briefly(rig, "league");
}

void scene_regular(struct rig *rig, const char *mode)
{
	struct regulars *regulars = &rig->cabinet.regulars;

	regulars->recent = (struct recent_initials){ 5, { "ZOE", "WWW", "KIT", "J.W", "ACE" } };
	play_briefly(rig, mode);
	rig_tap(rig, 0, BUTTON_START);
	rig_tap(rig, 0, BUTTON_LEFT);
	rig_tap(rig, 0, BUTTON_LEFT);
	regulars->bests[0].has_earlier = true;
	rig_run(rig, 20);
}

void scene_personal_best(struct rig *rig, const char *mode)
{
	struct mode_record *record = records_mode(&rig->cabinet.records, mode);

	record->week = record->all_time;
	for (int i = 0; i < record->week.count; i++)
		record->week.scores[i].game = -1 - i;
	scene_regular(rig, mode);
	rig_tap(rig, 0, BUTTON_START);
	rig_run(rig, SECONDS(6));
}
