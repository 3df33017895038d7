/*
 * The house's par scores fill the empty places of a table, so that a place must be earned. They
 * follow from a mode's rules, and are never stored.
 */
#pragma once

#include "cabinet/records.h"

/* How a result stands among the players' scores and the house's. */
struct table_place {
	bool beats_par; /* the lowest; only such a result is celebrated */
	int place;      /* of all time, from 1; 0 when outside the table */
	bool has_target;
	int next_place; /* the nearest that it did not take; 0 if the target is the lowest par */
	struct score to_beat; /* the target */
};

static inline bool score_is_house(const struct score *score)
{
	return score->initials[0] == '\0';
}

/* The all-time table of a mode as it is shown: always full. */
void par_table(const struct records *records, const struct rules *rules, struct score_table *table);

/* The same, from a table of players' scores. */
void par_fill(const struct rules *rules, struct score_table *table);

/* The first row of the all-time table. */
struct score par_best(const struct records *records, const struct rules *rules);

bool par_is_beaten(const struct rules *rules, const struct score *score);

/* For a game that is in the records already. */
struct table_place par_place(const struct records *records, const struct rules *rules,
			     const struct score *score);
