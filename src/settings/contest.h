/*
 * What owners call an event: a league night or a month's contest on one mode. In the code, events
 * are what happens in a game. Times are local minutes, as in cabinet->local_minute.
 */
#pragma once

#include "base/date.h"
#include "engine/rules.h"

#define CONTESTS_MAX 24
#define CONTEST_BEST_MAX 20
#define CONTEST_SEED_MAX 999999999
#define CONTEST_FIRST_YEAR 2000
#define CONTEST_LAST_YEAR 2999
#define WHOLE_SEASON (-1)
#define MINUTES_PER_WEEK (DAYS_PER_WEEK * MINUTES_PER_DAY)

struct contest {
	char name[RULES_NAME_SIZE], mode[RULES_NAME_SIZE];
	char title[RULES_TITLE_SIZE], blurb[RULES_BLURB_SIZE];
	int64_t starts, ends; /* of the first night */
	int32_t until;        /* no night begins after this date; 0 for a season without end */
	int best;             /* how many of a player's games are added up */
	int seed;
	bool seeded, weekly, only;
	bool stored; /* made in the menu or through the socket, and not in a file */
};

struct contest_list {
	int count;
	struct contest list[CONTESTS_MAX];
};

/* One occurrence, however long it lasts. */
struct night {
	int number;   /* from 0 */
	int32_t date; /* on which it starts; its games are stored under this */
	int64_t starts, ends;
};

struct night contest_night(const struct contest *contest, int number);

/* The last night that has begun, or else the first. */
struct night contest_night_at(const struct contest *contest, int64_t minute);

/* False if every night has begun. */
bool contest_next_night(const struct contest *contest, int64_t minute, struct night *next);
bool contest_is_running(const struct contest *contest, int64_t minute);

/* Makes the night under way, or the last one played, the last. False if nothing is left to end. */
bool contest_end(struct contest *contest, int64_t minute);

/*
 * The number of the night that owns the games stored under this date, or -1. A night keeps its
 * games when the owner changes its hours, and a weekly one also when it moves by up to three days.
 */
int contest_night_of(const struct contest *contest, int32_t date);

/* `which` is a date, "season" for WHOLE_SEASON, or NULL for the latest night. */
bool contest_read_night(const struct contest *contest, const char *which, int64_t minute,
			int *night, struct cause *cause);

/* Each week has its own pieces, so that nobody can learn them by heart. */
uint64_t contest_seed(const struct contest *contest, int night);

/* The rules of its games, from those of its mode. False if that mode is not for one player. */
bool contest_rules(const struct contest *contest, const struct rules *mode, struct rules *rules,
		   struct cause *cause);

/* The index, or -1. Letter case does not matter. */
int contest_find(const struct contest_list *list, const char *name);

/* The same, with a cause that names the events there are. */
int contest_look_up(const struct contest_list *list, const char *name, struct cause *cause);

/* Whether it is within those years. */
bool contest_time_is_sane(int64_t minute);

/* As in 2026-12-03 19:00. */
struct date_text contest_time_format(int64_t minute);
