/*
 * What the venue's other cabinets add to the attract loop. tetrominos-net lends it through the
 * socket. It is only shown: it is in no records, and it goes when the service stops renewing it.
 */
#pragma once

#include "cabinet/standings.h"
#include "settings/contest.h"
#include "settings/settings.h"

#define VENUE_LEASE_SECONDS 60

enum score_list {
	LIST_ALL_TIME,
	LIST_TODAY,
	LIST_WEEK,
	SCORE_LISTS,
};

/* The first ten. A player who has just signed and is further down has the last row. */
struct standings_top {
	int players, count;
	struct standing rows[SCORES_MAX];
};

/* The daemon fills these in from the store. */
struct contest_board {
	char name[RULES_NAME_SIZE];
	int night;
	struct standings_top tonight, season;
};

/* The best games of the other cabinets. */
struct venue_table {
	char mode[RULES_NAME_SIZE];
	enum score_list list;
	int32_t date; /* on which it was today's, or this week's */
	struct score_table best;
	char cabinets[SCORES_MAX][SETTING_NAME_MAX];
};

/* The standings over all cabinets, this one included. */
struct venue_board {
	struct contest_board board;
	char cabinets[SCORES_MAX][SETTING_NAME_MAX]; /* of each player's best game tonight */
};

/* Both lists fill from the front, so a cabinet that stands alone never touches their memory. */
struct venue {
	int64_t until; /* the Unix time at which it lapses; 0 while there is none */
	int table_count, board_count;
	struct venue_table tables[SCORE_LISTS * SETTING_MODES_MAX];
	struct venue_board boards[CONTESTS_MAX];
};

void venue_renew(struct venue *venue, int64_t time);
void venue_keep_time(struct venue *venue, int64_t time);

/* Each replaces the one of its name. False if there is no room. */
bool venue_put_table(struct venue *venue, const struct venue_table *table);
bool venue_put_board(struct venue *venue, const struct venue_board *board);

/* NULL if there is none. */
const struct venue_table *venue_table(const struct venue *venue, const char *mode,
				      enum score_list list, int32_t date);
const struct venue_board *venue_board(const struct venue *venue, const char *name, int night);

/* The cabinet's own list, with the other cabinets' games in their places. */
struct score_table venue_scores(const struct venue *venue, const struct records *records,
				const struct rules *rules, enum score_list list);

/* Whether the week's list has a game that today's lacks. */
bool venue_week_adds(const struct venue *venue, const struct records *records,
		     const struct rules *rules);
