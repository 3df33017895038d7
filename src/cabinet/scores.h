/* The high-score tables. store/schema.h ranks the whole history in the same way. */
#pragma once

#include "cabinet/records.h"

/* The higher key is the better result. */
int64_t scores_key(enum ranking ranking, const struct score *score);

/* Enters the score in one of the mode's tables, if it qualifies and there is a place for it. */
void scores_enter(const struct mode_record *mode, struct score_table *table,
		  const struct score *score);

/* From 1; 0 if the game is not on the table. */
int scores_rank(const struct score_table *table, int64_t game);

/* The part of records_apply() that changes a mode's tables. */
void scores_apply(struct mode_record *mode, const struct history_row *row);
