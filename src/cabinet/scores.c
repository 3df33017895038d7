#include "cabinet/scores.h"

#include <string.h>

static bool beats(const struct score *score, const struct score *other, bool by_time)
{
	return by_time ? score->ticks < other->ticks : score->score > other->score;
}

int score_table_enter(struct score_table *table, const struct score *score, bool by_time)
{
	int place = 0;

	while (place < table->count && !beats(score, &table->scores[place], by_time))
		place++;
	if (place == SCORES_MAX)
		return 0;
	table->count = min_int(table->count + 1, SCORES_MAX);
	for (int i = table->count - 1; i > place; i--)
		table->scores[i] = table->scores[i - 1];
	table->scores[place] = *score;
	return place + 1;
}

void scores_enter(struct records *records, struct result *result, int32_t date)
{
	struct mode_record *mode = records_mode(records, result->mode);

	if (mode->today_date != date) {
		memset(&mode->today, 0, sizeof(mode->today));
		mode->today_date = date;
	}
	COPY_TEXT(result->score.initials, INITIALS_NONE);
	result->rank = score_table_enter(&mode->all_time, &result->score, mode->by_time);
	result->rank_today = score_table_enter(&mode->today, &result->score, mode->by_time);
}

/* Not by rank, which the other player's result may have moved since. */
static void table_sign(struct score_table *table, const struct score *score, const char *initials)
{
	for (int i = 0; i < table->count; i++) {
		struct score *entry = &table->scores[i];

		if (entry->replay == score->replay && entry->score == score->score &&
		    strcmp(entry->initials, INITIALS_NONE) == 0) {
			COPY_TEXT(entry->initials, initials);
			return;
		}
	}
}

void scores_sign(struct records *records, const struct result *result, const char *initials)
{
	struct mode_record *mode = records_mode(records, result->mode);

	table_sign(&mode->all_time, &result->score, initials);
	table_sign(&mode->today, &result->score, initials);
}

static void table_sort(struct score_table *table, bool by_time)
{
	struct score_table unsorted = *table;

	table->count = 0;
	for (int i = 0; i < unsorted.count; i++)
		score_table_enter(table, &unsorted.scores[i], by_time);
}

void scores_set_ranking(struct records *records, const struct rules *rules)
{
	struct mode_record *mode = records_mode(records, rules->name);

	mode->by_time = rules->ranking == RANK_BY_TIME;
	table_sort(&mode->all_time, mode->by_time);
	table_sort(&mode->today, mode->by_time);
}
