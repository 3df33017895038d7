#include "cabinet/scores.h"

#include "base/date.h"

int64_t scores_key(enum ranking ranking, const struct score *score)
{
	return ranking_key(ranking, score->score > INT32_MAX ? INT32_MAX : (int)score->score,
			   score->grade, score->level, score->ticks);
}

/* The mode may have had another goal, or none, when the game was played. */
static bool qualifies(const struct mode_record *mode, const struct score *score)
{
	return mode_is_by_time(mode) ? score->finished && score->lines >= mode->goal_lines
				     : score->score > 0;
}

void scores_enter(const struct mode_record *mode, struct score_table *table,
		  const struct score *score)
{
	int place = 0;

	while (place < table->count &&
	       scores_key(mode->ranking, score) <= scores_key(mode->ranking, &table->scores[place]))
		place++;
	if (place == SCORES_MAX || !qualifies(mode, score))
		return;
	table->count = min_int(table->count + 1, SCORES_MAX);
	for (int i = table->count - 1; i > place; i--)
		table->scores[i] = table->scores[i - 1];
	table->scores[place] = *score;
}

int scores_rank(const struct score_table *table, int64_t game)
{
	for (int i = 0; i < table->count; i++)
		if (table->scores[i].game == game)
			return i + 1;
	return 0;
}

static void remove_game(struct score_table *table, int64_t game)
{
	int rank = scores_rank(table, game);

	if (rank == 0)
		return;
	for (int i = rank; i < table->count; i++)
		table->scores[i - 1] = table->scores[i];
	table->scores[--table->count] = (struct score){ 0 };
}

static void apply_to_table(const struct mode_record *mode, struct score_table *table,
			   const struct history_row *row)
{
	if (row->kind == ROW_GAME) {
		scores_enter(mode, table, &row->score);
	} else if (row->kind == ROW_INITIALS && scores_rank(table, row->subject)) {
		COPY_TEXT(table->scores[scores_rank(table, row->subject) - 1].initials,
			  row->score.initials);
	} else if (row->kind == ROW_HIDDEN && row->amount) {
		remove_game(table, row->subject);
	} else if (row->kind == ROW_ERASED) {
		*table = (struct score_table){ 0 };
	} else if (row->kind == ROW_RANKING) {
		struct score_table before = *table;

		*table = (struct score_table){ 0 };
		for (int i = 0; i < before.count; i++)
			scores_enter(mode, table, &before.scores[i]);
	}
}

void scores_apply(struct mode_record *mode, const struct history_row *row)
{
	if (row->kind == ROW_RANKING) {
		mode->ranking = row->ranking;
		mode->goal_lines = row->amount;
	} else if (row->kind == ROW_GAME && mode->today_date != row->date) {
		mode->today = (struct score_table){ 0 };
		if (date_week_start(mode->today_date) != date_week_start(row->date))
			mode->week = mode->today;
		mode->today_date = row->date;
	}
	apply_to_table(mode, &mode->all_time, row);
	apply_to_table(mode, &mode->today, row);
	apply_to_table(mode, &mode->week, row);
}
