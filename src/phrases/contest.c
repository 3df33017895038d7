#include "phrases/contest.h"

#include <string.h>

#define CLOSING_MINUTES 15

static struct standings_rule rule_of(const struct catalog *catalog, int index)
{
	return contest_rule(catalog, &catalog->contests.list[index]);
}

static struct phrase say_standing(const struct language *language, const struct standing *standing,
				  enum ranking ranking)
{
	int lines = standing->result.lines;

	if (standing->counted == 0)
		return say_plural(language, lines, "%d LINE", "%d LINES", lines);
	return say_result(language, &standing->result, ranking);
}

static struct score_row night_row(const struct language *language, const struct standing *standing,
				  struct standings_rule rule)
{
	struct score_row row = { .result = say_standing(language, standing, rule.ranking) };

	row.lines = standing->counted < rule.best && rule.best > 1
			    ? say(language, "%d OF %d", standing->counted, rule.best)
			    : say_plural(language, standing->games, "%d GAME", "%d GAMES",
					 standing->games);
	return row;
}

static struct score_row season_row(const struct language *language, const struct standing *standing)
{
	int points = (int)standing->result.score;
	struct score_row row = { .result =
					 say_plural(language, points, "%d PT", "%d PTS", points) };

	if (standing->wins > 0)
		row.lines =
			say_plural(language, standing->wins, "%d WIN", "%d WINS", standing->wins);
	return row;
}

static void add_rows(const struct cabinet *cabinet, const struct contest_page *shown,
		     struct score_page *page)
{
	const struct contest_board *board =
		contest_board(&cabinet->attract.contests, &cabinet->catalog, shown->contest);
	const struct venue_board *shared =
		venue_board(&cabinet->attract.contests.venue, board->name, board->night);
	const struct standings_top *top = shown->season ? &board->season : &board->tonight;
	const struct personal_best *signer =
		regulars_just_signed(&cabinet->regulars, cabinet->tick);
	int most = shown->look == CONTEST_PODIUM ? PODIUM_PLACES : SCORES_MAX;

	page->count = shown->look == CONTEST_COMING ? 0 : min_int(top->count, most);
	for (int i = 0; i < page->count; i++) {
		const struct standing *standing = &top->rows[i];
		struct score_row *row = &page->rows[i];

		*row = shown->season ? season_row(cabinet->language, standing)
				     : night_row(cabinet->language, standing,
						 rule_of(&cabinet->catalog, shown->contest));
		row->initials = verbatim("%s", standing->result.initials);
		row->rank = standing->rank;
		row->crowned = i == 0;
		row->latest = signer && strcmp(signer->score.initials, row->initials.text) == 0;
		if (shown->look == CONTEST_PODIUM)
			row->lines = verbatim("%s", "");
		else if (shared && !shown->season)
			row->cabinet = say_cabinet(shared->cabinets[i]);
	}
}

static struct caption say_time_left(const struct language *language, int minutes)
{
	int days = minutes / MINUTES_PER_DAY;
	struct phrase left = say(language, "%d MIN", minutes);

	if (days >= 2)
		left = say_plural(language, days, "%d DAY", "%d DAYS", days);
	else if (minutes >= 60)
		left = say(language, "%d H %02d MIN", minutes / 60, minutes % 60);
	return (struct caption){ say(language, "ENDS IN"), left };
}

static struct caption say_start(const struct language *language, const struct night *next,
				int64_t now)
{
	int minute = (int)(next->starts % MINUTES_PER_DAY);
	const char *day =
		next->date == now / MINUTES_PER_DAY ? N_("Today") : date_weekday_name(next->date);

	return (struct caption){
		next->number > 0 ? say(language, "NEXT ROUND") : say(language, "STARTS"),
		say(language, "%s %02d:%02d", translate(language, day), minute / 60, minute % 60)
	};
}

static struct phrase say_rule(const struct language *language, const struct contest *contest,
			      bool season)
{
	if (season)
		return say(language, "Every round earns points");
	if (contest->best > 1)
		return say_plural(language, contest->best, "Your best %d game counts",
				  "Your best %d games count", contest->best);
	return contest->seeded ? say(language, "Same pieces for everyone")
			       : say(language, "Your best game counts");
}

static const char *heading_of(const struct contest_page *page, bool over)
{
	if (page->look == CONTEST_COMING)
		return N_("COMING UP");
	if (page->look == CONTEST_PODIUM)
		return page->season ? N_("SEASON CHAMPIONS") : N_("THE WINNERS");
	if (page->season)
		return N_("SEASON");
	return over ? N_("FINAL STANDINGS") : N_("STANDINGS");
}

void contest_phrases_get(const struct cabinet *cabinet, struct contest_phrases *phrases)
{
	const struct language *language = cabinet->language;
	const struct catalog *catalog = &cabinet->catalog;
	const struct contest_page *page = attract_contest_page(&cabinet->attract);
	const struct contest *contest = &catalog->contests.list[page->contest];
	struct night night = contest_night_at(contest, catalog->minute), next;
	bool live = contest_is_running(contest, catalog->minute);
	int64_t left = clock_change_wait(cabinet->clock_change, catalog->minute, night.ends);

	*phrases = (struct contest_phrases){
		.title = translate(language, contest->title),
		.mode = translate(language, catalog_base(catalog, contest)->title),
		.blurb = contest->blurb,
		.rule = say_rule(language, contest, page->season),
		.live = live,
		.closing = live && left <= CLOSING_MINUTES,
		.page.heading = translate(language, heading_of(page, !live)),
	};
	if (live)
		phrases->clock = say_time_left(language, (int)left);
	else if (contest_next_night(contest, catalog->minute, &next))
		phrases->clock = say_start(language, &next, catalog->minute);
	else
		phrases->clock.title = say(language, "FINISHED");
	add_rows(cabinet, page, &phrases->page);
}

const char *contest_page_name(const struct contest_page *page)
{
	if (page->look == CONTEST_PODIUM)
		return page->season ? "season-podium" : "podium";
	if (page->look == CONTEST_COMING)
		return "coming";
	return page->season ? "season" : "standings";
}

static const struct standing *leader_of(const struct cabinet *cabinet, int index)
{
	const struct standings_top *top =
		&contest_board(&cabinet->attract.contests, &cabinet->catalog, index)->tonight;

	return top->count > 0 ? &top->rows[0] : NULL;
}

struct readout contest_leader_of(const struct cabinet *cabinet, const char *name)
{
	const struct language *language = cabinet->language;
	int index = contest_find(&cabinet->catalog.contests, name);
	const struct standing *leader = leader_of(cabinet, index);

	if (!leader)
		return (struct readout){ say(language, "LEADER"), verbatim(INITIALS_NONE) };
	return (struct readout){ say(language, "LEADER: %s", leader->result.initials),
				 say_standing(language, leader,
					      rule_of(&cabinet->catalog, index).ranking) };
}

/* A sum depends on whose game this is, which is known only once it is signed. */
void contest_add_to_card(const struct cabinet *cabinet, const struct seat *seat,
			 struct player_card *card)
{
	const struct language *language = cabinet->language;
	const struct score *score = &seat->result.score;
	int index = contest_find(&cabinet->catalog.contests, seat->result.mode);
	const struct standing *leader = index < 0 ? NULL : leader_of(cabinet, index);

	card->remark = say(language, "Sign to enter the standings");
	if (!leader || cabinet->catalog.contests.list[index].best > 1)
		return;

	enum ranking ranking = rule_of(&cabinet->catalog, index).ranking;

	if ((score->finished || ranking != RANK_BY_TIME) &&
	    (leader->counted == 0 ||
	     scores_key(ranking, score) > scores_key(ranking, &leader->result))) {
		card->honour = 1;
		card->rank = say(language, "IN THE LEAD");
	} else {
		card->remark = say(language, "%s leads with %s", leader->result.initials,
				   say_standing(language, leader, ranking).text);
	}
}
