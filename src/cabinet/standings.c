#include "cabinet/standings.h"

#include <stdlib.h>
#include <string.h>

#define UNFINISHED_KEY (INT64_MIN / 2) /* below any time; the lines are added to it */

/* What a night's places earn. Everyone below them gets a point for coming. */
static const int season_points[] = { 10, 8, 6, 5, 4, 3, 2 };

struct standings_rule standings_rule(enum ranking ranking, int best)
{
	return (struct standings_rule){ ranking == RANK_BY_GRADE && best > 1 ? RANK_BY_SCORE
									     : ranking,
					best };
}

static int64_t key_of(enum ranking ranking, const struct score *score)
{
	if (ranking == RANK_BY_SCORE)
		return score->score;
	if (ranking == RANK_BY_TIME && !score->finished)
		return UNFINISHED_KEY + score->lines;
	return ranking_key(ranking, 0, score->grade, score->level, score->ticks);
}

static int compare(int64_t a, int64_t b)
{
	return (a > b) - (a < b);
}

/* Night by night and player by player, each one's best game first. */
static int compare_entries(const void *left, const void *right)
{
	const struct entry *a = left, *b = right;
	int order = compare(a->night, b->night);

	order = order ? order : strcmp(a->score.initials, b->score.initials);
	order = order ? order : compare(b->key, a->key);
	return order ? order : compare(a->score.time, b->score.time);
}

static int compare_players(const void *left, const void *right)
{
	const struct standing *a = left, *b = right;

	return strcmp(a->result.initials, b->result.initials);
}

static int compare_standings(const void *left, const void *right)
{
	const struct standing *a = left, *b = right;
	int order = compare(b->tier, a->tier);

	order = order ? order : compare(b->key, a->key);
	order = order ? order : compare(a->result.time, b->result.time);
	return order ? order : compare_players(a, b);
}

static void sort_entries(enum ranking ranking, struct entry *entries, int count)
{
	for (int i = 0; i < count; i++)
		entries[i].key = key_of(ranking, &entries[i].score);
	qsort(entries, (size_t)count, sizeof(*entries), compare_entries);
}

static int give_ranks(struct standing *standings, int count)
{
	qsort(standings, (size_t)count, sizeof(*standings), compare_standings);
	for (int i = 0; i < count; i++)
		standings[i].rank = i + 1;
	return count;
}

static int32_t add_up(int32_t a, int32_t b)
{
	return b > INT32_MAX - a ? INT32_MAX : a + b;
}

static void add_result(struct score *sum, const struct score *score)
{
	sum->score += score->score;
	sum->lines = add_up(sum->lines, score->lines);
	sum->ticks = add_up(sum->ticks, score->ticks);
	sum->time = score->time > sum->time ? score->time : sum->time;
}

/* In a race only a finished game has a time, and more of those beat fewer, however fast. */
static void add_game(struct standings_rule rule, struct standing *standing,
		     const struct score *score)
{
	bool race = rule.ranking == RANK_BY_TIME;
	bool counts = standing->counted < rule.best && (score->finished || !race);

	if (standing->games++ == 0)
		standing->result = *score;
	else if (counts)
		add_result(&standing->result, score);
	standing->counted += counts;
	standing->tier = race ? standing->counted : 0;
	standing->key = key_of(rule.ranking, &standing->result);
}

static int rank_sorted(struct standings_rule rule, const struct entry *entries, int count,
		       struct standing *standings)
{
	int players = 0;

	for (int i = 0; i < count; i++) {
		if (i == 0 || strcmp(entries[i].score.initials, entries[i - 1].score.initials) != 0)
			standings[players++] = (struct standing){ 0 };
		add_game(rule, &standings[players - 1], &entries[i].score);
	}
	return give_ranks(standings, players);
}

int standings_of_night(struct standings_rule rule, struct entry *entries, int count,
		       struct standing *standings)
{
	sort_entries(rule.ranking, entries, count);
	return rank_sorted(rule, entries, count, standings);
}

static struct standing points_for(const struct standing *night)
{
	bool placed = night->rank <= (int)ARRAY_LENGTH(season_points);
	struct standing points = { .result = { .score = placed ? season_points[night->rank - 1] : 1,
					       .time = night->result.time },
				   .games = night->games,
				   .nights = 1,
				   .wins = night->rank == 1 };

	COPY_TEXT(points.result.initials, night->result.initials);
	return points;
}

/* Most points first, and then most wins. */
static int add_up_nights(struct standing *standings, int count)
{
	int players = 0;

	for (int i = 0; i < count; i++)
		standings[i] = points_for(&standings[i]);
	qsort(standings, (size_t)count, sizeof(*standings), compare_players);
	for (int i = 0; i < count; i++) {
		struct standing night = standings[i];

		if (players == 0 || compare_players(&standings[players - 1], &night) != 0) {
			standings[players] = (struct standing){ 0 };
			COPY_TEXT(standings[players].result.initials, night.result.initials);
			players++;
		}

		struct standing *total = &standings[players - 1];

		add_result(&total->result, &night.result);
		total->games += night.games;
		total->nights++;
		total->wins += night.wins;
		total->tier = total->result.score;
		total->key = total->wins;
	}
	return give_ranks(standings, players);
}

int standings_of_season(struct standings_rule rule, struct entry *entries, int count,
			struct standing *standings)
{
	int places = 0, first = 0;

	sort_entries(rule.ranking, entries, count);
	for (int end = 1; end <= count; end++) {
		if (end < count && entries[end].night == entries[first].night)
			continue;
		places += rank_sorted(rule, entries + first, end - first, standings + places);
		first = end;
	}
	return add_up_nights(standings, places);
}
