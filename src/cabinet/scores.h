/* The high-score tables. */
#pragma once

#include "cabinet/seat.h"
#include "engine/rules.h"

/* Returns the rank, or 0 if the table has no place for it. */
int score_table_enter(struct score_table *table, const struct score *score, bool by_time);

/* Enters the result without initials in each table that it reaches, and fills in its ranks. */
void scores_enter(struct records *records, struct result *result, int32_t date);

/* Gives an entered result its initials. */
void scores_sign(struct records *records, const struct result *result, const char *initials);

/* Orders a mode's tables as its rules now say: an owner may have edited the mode. */
void scores_set_ranking(struct records *records, const struct rules *rules);
