#include "cabinet/venue.h"

#include <string.h>

#include "cabinet/scores.h"

void venue_renew(struct venue *venue, int64_t time)
{
	venue->until = time + VENUE_LEASE_SECONDS;
}

/* A clock that is put back must not make it last for ever. */
void venue_keep_time(struct venue *venue, int64_t time)
{
	if (venue->until && (time >= venue->until || time < venue->until - VENUE_LEASE_SECONDS))
		venue->until = venue->table_count = venue->board_count = 0;
}

static int find_table(const struct venue *venue, const char *mode, enum score_list list)
{
	int i = 0;

	while (i < venue->table_count &&
	       (venue->tables[i].list != list || strcmp(venue->tables[i].mode, mode) != 0))
		i++;
	return i;
}

static int find_board(const struct venue *venue, const char *name)
{
	int i = 0;

	while (i < venue->board_count && strcmp(venue->boards[i].board.name, name) != 0)
		i++;
	return i;
}

bool venue_put_table(struct venue *venue, const struct venue_table *table)
{
	int i = find_table(venue, table->mode, table->list);

	if (i == venue->table_count && table->best.count == 0)
		return true;
	if (i == ARRAY_LENGTH(venue->tables))
		return false;
	venue->tables[i] = *table;
	venue->table_count = max_int(venue->table_count, i + 1);
	return true;
}

bool venue_put_board(struct venue *venue, const struct venue_board *board)
{
	int i = find_board(venue, board->board.name);

	if (i == ARRAY_LENGTH(venue->boards))
		return false;
	venue->boards[i] = *board;
	venue->board_count = max_int(venue->board_count, i + 1);
	return true;
}

const struct venue_table *venue_table(const struct venue *venue, const char *mode,
				      enum score_list list, int32_t date)
{
	int i = find_table(venue, mode, list);

	if (i == venue->table_count || (list == LIST_TODAY && venue->tables[i].date != date) ||
	    (list == LIST_WEEK && date_week_start(venue->tables[i].date) != date_week_start(date)))
		return NULL;
	return &venue->tables[i];
}

const struct venue_board *venue_board(const struct venue *venue, const char *name, int night)
{
	int i = find_board(venue, name);

	return i < venue->board_count && venue->boards[i].board.night == night ? &venue->boards[i]
									       : NULL;
}

static bool is_better(enum ranking ranking, const struct score *a, const struct score *b)
{
	int64_t key_a = scores_key(ranking, a), key_b = scores_key(ranking, b);

	return key_a > key_b || (key_a == key_b && a->time < b->time);
}

struct score_table venue_scores(const struct venue *venue, const struct records *records,
				const struct rules *rules, enum score_list list)
{
	const struct mode_record *mode = records_find_mode(records, rules->name);
	const struct venue_table *others = venue_table(venue, rules->name, list, records->date);
	struct score_table own = { 0 }, all = { 0 };

	if (mode && list == LIST_ALL_TIME)
		own = mode->all_time;
	else if (mode)
		own = *(list == LIST_TODAY ? records_today : records_week)(mode, records->date);
	if (!others)
		return own;
	for (int mine = 0, theirs = 0;
	     all.count < SCORES_MAX && (mine < own.count || theirs < others->best.count);) {
		const struct score *other = &others->best.scores[theirs];

		/* A cloned card shares games with its original. */
		if (theirs < others->best.count && scores_rank(&own, other->game))
			theirs++;
		else if (theirs < others->best.count &&
			 (mine == own.count || is_better(rules->ranking, other, &own.scores[mine])))
			all.scores[all.count++] = others->best.scores[theirs++];
		else
			all.scores[all.count++] = own.scores[mine++];
	}
	return all;
}

bool venue_week_adds(const struct venue *venue, const struct records *records,
		     const struct rules *rules)
{
	struct score_table today = venue_scores(venue, records, rules, LIST_TODAY);
	struct score_table week = venue_scores(venue, records, rules, LIST_WEEK);

	for (int i = 0; i < week.count; i++)
		if (!scores_rank(&today, week.scores[i].game))
			return true;
	return false;
}
