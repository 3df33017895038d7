/* Ranking the players of an event. It needs no cabinet, so games from several may be mixed. */
#pragma once

#include "cabinet/records.h"

struct standings_rule {
	enum ranking ranking;
	int best; /* how many of a player's games are added up */
};

/* A game that is signed and not hidden. */
struct entry {
	struct score score;
	int night;
	int64_t key; /* for the functions below */
};

struct standing {
	/*
	 * The player's best game, or the sums of several; a season's points are its `score`. The
	 * time is when this was reached, and of two equal results the earlier ranks first.
	 */
	struct score result;
	int rank;
	int games, counted; /* played; in the result */
	int nights, wins;   /* in a season */
	int64_t tier, key;  /* the order */
};

/* Grades cannot be added up, so a sum in a mode that ranks by them is one of scores. */
struct standings_rule standings_rule(enum ranking ranking, int best);

/* Both reorder the entries and return the number of players. `standings` has `count` places. */
int standings_of_night(struct standings_rule rule, struct entry *entries, int count,
		       struct standing *standings);
int standings_of_season(struct standings_rule rule, struct entry *entries, int count,
			struct standing *standings);
