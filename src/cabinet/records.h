/*
 * Everything that a cabinet remembers, as one plain value. It is saved whole, in one
 * transaction, so a credit is spent exactly when its game exists and a game is gone exactly
 * when its score is in.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/button.h"

#define RECORD_NAME_SIZE 32
#define RECORD_MODES_MAX 64 /* removed modes keep their scores, so this exceeds those on offer */
#define SCORES_MAX 10
#define INITIALS_LENGTH 3
#define BOOK_DAYS_MAX 62

/* Dates count local days from 1970-01-01. They only label things: order comes from ids. */

struct wallet {
	int credits;
	int part;         /* coins' worth towards the next credit */
	int toward_bonus; /* credits bought since the last bonus or game */
};

/* The lifetime books are never reset; the operator can reset those of the period. */
enum book_set {
	BOOKS_LIFETIME,
	BOOKS_PERIOD,
	BOOK_SETS,
};

struct books {
	int64_t coins[COIN_SLOTS];
	int64_t credits_bought;
	int64_t bonus_credits;
	int64_t service_credits;
	int64_t credits_returned; /* for games that were cut off */
	int64_t credits_carried;  /* left at a reset, or the difference made by a restore */
	int64_t credits_spent;
	int64_t credits_cleared; /* the part of credits_spent that the operator cleared */
	int64_t plays;
	int64_t seconds_on;
	int64_t since; /* Unix time of the first start or of the reset */
};

struct day_books {
	int32_t date;
	int32_t coins, plays, seconds_on;
};

struct score {
	char initials[INITIALS_LENGTH + 1];
	uint32_t replay; /* the game's id, which is also its replay's */
	int64_t score;
	int32_t lines, level, ticks;
	int32_t grade; /* Master's, else 0 */
	int64_t time;  /* Unix time */
};

/* Best first; of two equal results, the earlier. */
struct score_table {
	int count;
	struct score scores[SCORES_MAX];
};

struct mode_books {
	int64_t plays;
	int64_t games_ended;
	int64_t ticks; /* of the games that ended */
};

struct mode_record {
	char name[RECORD_NAME_SIZE];
	bool by_time; /* ranked by fewest ticks instead of highest score */
	struct score_table all_time, today;
	int32_t today_date; /* `today` counts only on this date */
	struct mode_books books[BOOK_SETS];
};

/* A game that has begun and not ended. Its presses are in the replay that has its id. */
struct open_game {
	uint32_t id; /* 0 for none */
	char mode[RECORD_NAME_SIZE];
	int32_t seats;        /* bit n: player n is a person */
	int32_t credits_paid; /* what to return if it is cut off */
	int32_t bot_strength; /* 0 without a bot */
	int32_t crashes;
	bool stopped_cleanly;
	/* Enough to record a score when the replay cannot be played. */
	int64_t carried_score[PLAYER_COUNT]; /* from versus matches won before this one */
	int32_t matches_won[PLAYER_COUNT];
	struct score standing[PLAYER_COUNT];
};

struct records {
	struct wallet wallet;
	struct books books[BOOK_SETS];
	int day_count;
	struct day_books days[BOOK_DAYS_MAX]; /* in the order they were first seen */
	int mode_count;
	struct mode_record modes[RECORD_MODES_MAX];
	struct open_game open_games[PLAYER_COUNT];
	uint32_t last_game_id;
};

/* Always equal to credits_spent plus the credits in the wallet. */
static inline int64_t books_credits_in(const struct books *books)
{
	return books->credits_bought + books->bonus_credits + books->service_credits +
	       books->credits_returned + books->credits_carried;
}

static inline int64_t books_coins(const struct books *books)
{
	return books->coins[0] + books->coins[1];
}

/* NULL if the mode has never been played. */
const struct mode_record *records_find_mode(const struct records *records, const char *name);

/* Finds or adds. When all places are taken, the least played mode gives up its own. */
struct mode_record *records_mode(struct records *records, const char *name);

/* Finds or adds; the oldest day makes room. */
struct day_books *records_day(struct records *records, int32_t date);

/* The day's table, or an empty one if nothing was scored on `date`. */
const struct score_table *records_today(const struct mode_record *mode, int32_t date);

void records_reset_period(struct records *records, int64_t time);
void records_reset_scores(struct records *records);

/* Takes the scores and books of a backup, but keeps the credits as they are now. */
void records_restore(struct records *records, const struct records *backup);
