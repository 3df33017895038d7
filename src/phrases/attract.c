/* The pages of attract. */
#include <string.h>

#include "base/text.h"
#include "phrases/phrases.h"
#include "settings/price.h"

#define CABINET_CHARACTERS 18
#define CHAMPION_TICKS SECONDS(3)
#define LATEST_SECONDS 60 /* from the end of a game until its player has seen the table */

const struct mode_record *scored_mode(const struct cabinet *cabinet, const struct rules *rules)
{
	const struct mode_record *mode = records_find_mode(&cabinet->records, rules->name);
	struct score best = par_best(&cabinet->records, rules);

	if (catalog_is_contest(&cabinet->catalog, rules->name))
		return NULL;
	return !score_is_house(&best) && par_is_beaten(rules, &best) ? mode : NULL;
}

/* The modes on offer take turns to show their champion. */
static void add_champion(const struct cabinet *cabinet, struct title_phrases *phrases)
{
	const struct rules *scored[CATALOG_MODES_MAX];
	int count = 0;

	for (int place = 0; place < cabinet->catalog.offer.count; place++)
		if (scored_mode(cabinet, catalog_offered(&cabinet->catalog, place)))
			scored[count++] = catalog_offered(&cabinet->catalog, place);
	if (count == 0)
		return;

	const struct rules *rules = scored[cabinet->tick / CHAMPION_TICKS % count];
	const struct mode_record *mode = scored_mode(cabinet, rules);

	COPY_TEXT(phrases->champion_mode.text, translate(cabinet->language, rules->title));
	COPY_TEXT(phrases->champion_initials.text, mode->all_time.scores[0].initials);
	phrases->champion_result =
		say_result(cabinet->language, &mode->all_time.scores[0], mode->ranking);
}

static struct phrase say_price(const struct cabinet *cabinet)
{
	const struct language *language = cabinet->language;
	const struct settings *settings = &cabinet->settings;
	int coins = settings->coins.coins_per_credit;
	int64_t money = price_of_play(settings);

	if (settings->coins.price_text[0] && !cabinet->price_text_hidden)
		return verbatim("%s", settings->coins.price_text);
	if (money > 0)
		return say(language, "%s = 1 PLAY",
			   say_money(language, money, settings->coins.currency).text);
	return say_plural(language, coins, "%d COIN = 1 PLAY", "%d COINS = 1 PLAY", coins);
}

struct title_phrases title_phrases_of(const struct cabinet *cabinet)
{
	const struct language *language = cabinet->language;
	const struct settings *settings = &cabinet->settings;
	int bonus = settings->coins.bonus_credits;
	struct title_phrases phrases = { say(language, "1 OR 2 PLAYERS"),
					 say(language, "FREE PLAY") };

	if (settings->game.players == 1)
		phrases.subtitle = say(language, "FREE PLAY");
	add_champion(cabinet, &phrases);
	if (settings->coins.free_play)
		return phrases;
	phrases.subtitle = phrases.price = say_price(cabinet);
	if (settings->coins.bonus_every > 0 && bonus > 0)
		phrases.bonus =
			say_plural(language, bonus, "BUY %d, GET %d FREE", "BUY %d, GET %d FREE",
				   settings->coins.bonus_every, bonus);
	return phrases;
}

struct how_to_phrases how_to_phrases_of(const struct cabinet *cabinet, const struct rules *rules)
{
	const struct language *language = cabinet->language;
	const char *turn = translate(language, "TURN");
	const char *drop = rules->hard_drop ? translate(language, "DROP") : NULL;

	return (struct how_to_phrases){
		translate(language, "HOW TO PLAY"),
		translate(language, "Fill a row to clear it. Don't reach the top!"),
		{
			[BUTTON_RIGHT] = translate(language, "MOVE"),
			[BUTTON_DOWN] = translate(language, "FALL FASTER"),
			[BUTTON_UP] = rules->up_turns                       ? turn
				      : cabinet->settings.controls.up_drops ? drop
									    : NULL,
			[BUTTON_CCW] = turn,
			[BUTTON_CW] = turn,
			[BUTTON_DROP] = drop,
			[BUTTON_HOLD] = rules->hold ? translate(language, "HOLD") : NULL,
		},
	};
}

static struct score_row row_of(const struct language *language, const struct score *score,
			       const struct rules *rules)
{
	enum ranking ranking = rules->ranking;
	struct score_row row = { verbatim("%s", score->initials),
				 .result = say_result(language, score, ranking),
				 .house = score_is_house(score) };

	if (row.house)
		row.initials = say(language, "HOUSE PAR");
	else if (rules->staged)
		row.lines = score->finished ? say(language, "ALL STAGES")
					    : say(language, "STAGE %d", score->level);
	else if (ranking == RANK_BY_SCORE && score->lines != score->score)
		row.lines = say_plural(language, score->lines, "%d LINE", "%d LINES", score->lines);
	return row;
}

static struct phrase say_cheer(const struct cabinet *cabinet)
{
	const struct personal_best *best = regulars_just_signed(&cabinet->regulars, cabinet->tick);

	if (!best || strcmp(best->mode, cabinet->attract.mode) != 0 ||
	    !personal_best_is_beaten(best))
		return verbatim("%s", "");
	return say(cabinet->language, "%s: PERSONAL BEST!", best->score.initials);
}

static struct phrase say_list_title(const struct language *language, enum score_list list,
				    const char *mode)
{
	if (list == LIST_WEEK)
		return say(language, "%s  ·  This week", mode);
	return list == LIST_TODAY ? say(language, "%s  ·  Today", mode)
				  : say(language, "%s  ·  All time", mode);
}

static const struct rules *rules_shown(const struct cabinet *cabinet)
{
	const struct catalog *catalog = &cabinet->catalog;

	return &catalog->modes[max_int(catalog_find(catalog, cabinet->attract.mode), 0)];
}

struct phrase say_cabinet(const char *name)
{
	const char *end = name;

	for (int i = 0; i < CABINET_CHARACTERS && *end; i++)
		utf8_next(&end);
	return verbatim("%.*s%s", (int)(end - name), name, *end ? "..." : "");
}

static const char *played_at(const struct cabinet *cabinet, const struct venue_table *others,
			     const struct score *score)
{
	int rank = scores_rank(&others->best, score->game);

	return rank > 0 ? others->cabinets[rank - 1] : cabinet_name(cabinet);
}

void score_page_get(const struct cabinet *cabinet, enum score_list list, struct score_page *page)
{
	const struct language *language = cabinet->language;
	const struct venue *venue = &cabinet->attract.contests.venue;
	const struct rules *rules = rules_shown(cabinet);
	const struct venue_table *others = venue_table(venue, rules->name, list, cabinet->date);
	const char *title = translate(language, rules->title);
	struct score_table table = venue_scores(venue, &cabinet->records, rules, list);

	if (list == LIST_ALL_TIME)
		par_fill(rules, &table);
	page->heading = translate(language, "HIGH SCORES");
	page->title = say_list_title(language, list, title);
	page->cheer = say_cheer(cabinet);
	page->count = table.count;
	for (int i = 0; i < table.count; i++) {
		const struct score *score = &table.scores[i];
		struct score_row *row = &page->rows[i];

		*row = row_of(language, score, rules);
		row->crowned = i == 0 && !row->house && par_is_beaten(rules, score);
		row->latest = !row->house && cabinet->time - score->time < LATEST_SECONDS;
		if (others && others->best.count > 0 && !row->house)
			row->cabinet = say_cabinet(played_at(cabinet, others, score));
	}
}

enum score_list score_list_shown(const struct cabinet *cabinet, enum score_list first, int *age)
{
	const struct attract *attract = &cabinet->attract;
	const struct venue *venue = &attract->contests.venue;
	const struct rules *rules = rules_shown(cabinet);
	enum score_list lists[LIST_WEEK + 1] = { LIST_ALL_TIME };
	int count = first == LIST_ALL_TIME;

	if (venue_scores(venue, &cabinet->records, rules, LIST_TODAY).count > 0)
		lists[count++] = LIST_TODAY;
	if (venue_week_adds(venue, &cabinet->records, rules))
		lists[count++] = LIST_WEEK;
	count = max_int(count, 1);

	int length = max_int(attract->page_length / count, 1);
	int turn = min_int(attract->page_ticks / length, count - 1);

	*age = attract->page_ticks - turn * length;
	return lists[turn];
}
