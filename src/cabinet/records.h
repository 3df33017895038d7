/*
 * What the cabinet shows of its history: credits, books and the top tens. They change only through
 * a row, which goes to the store in one transaction with the open games. So a credit is spent
 * exactly when its game exists, and a game is gone exactly when its score is in.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/button.h"
#include "cabinet/takings.h"
#include "engine/rules.h"

#define RECORD_NAME_SIZE 32
#define RULESET_NAME_SIZE 16
#define RECORD_MODES_MAX 64 /* removed modes keep their scores, so this exceeds those on offer */
#define SCORES_MAX 10
#define INITIALS_LENGTH 3
#define INITIALS_NONE "---"
#define BOOK_DAYS_MAX 62
#define ROW_TEXT_SIZE 101
#define ROW_FAULT_SIZE 256
#define NEW_ROWS_MAX 64 /* more than one tick can make */

/* Dates count local days from 1970-01-01. They only label things: order comes from the rows. */

struct wallet {
	int credits;
	int part;         /* coins' worth towards the next credit */
	int toward_bonus; /* credits bought since the last bonus or game */
	int part_price;   /* what `part` was begun at, if a schedule has raised the price; or 0 */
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
	struct takings takings, collected;
	int64_t collected_at; /* Unix time of the last collection, or 0; only in the lifetime's */
};

struct day_books {
	int32_t date;
	int64_t coins, plays, seconds_on; /* `coins` counts pulses */
	int64_t worth;                    /* the coins that those stood for */
	int64_t service_credits;
	bool in_pulses; /* it is from format 1, which knew neither a pulse's slot nor its worth */
	struct takings takings;
};

struct score {
	char initials[INITIALS_LENGTH + 1];
	uint32_t replay;
	int64_t score;
	int32_t lines, level, ticks;
	int32_t grade; /* 0 unless the rules award grades */
	int64_t time;  /* Unix time */
	int64_t game;  /* the id of its row */
	bool finished; /* it reached the mode's goal */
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
	enum ranking ranking;
	int goal_lines; /* a time counts only with this many */
	struct score_table all_time, today, week;
	int32_t today_date; /* `today` counts only on this date, and `week` in its week */
	struct mode_books books[BOOK_SETS];
};

/* A match that has begun, and those of its players whose game has not ended. */
struct open_game {
	uint32_t id;   /* of its replay; 0 for none */
	int64_t match; /* the same, but unique across cabinets */
	char mode[RECORD_NAME_SIZE], ruleset[RULESET_NAME_SIZE];
	int32_t rules_version;
	int32_t seats;        /* bit n: player n is a person */
	int32_t bot_strength; /* 0 without a bot */
	int32_t crashes;
	bool stopped_cleanly;
	bool paid[PLAYER_COUNT]; /* the credit comes back if the game is cut off */
	bool may_restart;        /* a false start has yet to be forgiven */
	int32_t credit_ticks;    /* played since the last credit, less the ticks of this match */
	int32_t occurrence; /* if the mode is an event: the date on which its night began; else 0 */
	/* From the versus matches that are over. */
	int64_t carried_score[PLAYER_COUNT];
	int32_t carried_ticks[PLAYER_COUNT], matches_won[PLAYER_COUNT];
	int32_t rung[PLAYER_COUNT]; /* the strength of each one's next rival; 0 before the first */
	/* Enough to record a score when the replay cannot be played. */
	struct score standing[PLAYER_COUNT];
};

struct replay_facts {
	uint32_t id;   /* what people call it; the store gives another if this one is taken */
	int64_t match; /* unique across cabinets */
	char mode[RECORD_NAME_SIZE];
	int64_t score;
	int32_t lines, ticks;
	int64_t time; /* Unix time */
	bool finished;
	uint32_t size; /* in bytes; the store fills this in */
};

/* docs/storage.md says what each kind means, and which fields it uses. */
enum row_kind {
	ROW_OPENED,
	ROW_RESET,
	ROW_ERASED,
	ROW_RANKING,
	ROW_TIME_ON,
	ROW_COIN,
	ROW_BOUGHT,
	ROW_SALE,
	ROW_BONUS,
	ROW_SERVICE,
	ROW_REFUND,
	ROW_CARRIED,
	ROW_CLEARED,
	ROW_PLAY,
	ROW_GAME,
	ROW_ENDED,
	ROW_INITIALS,
	ROW_COLLECTED,
	ROW_HIDDEN,
	ROW_FAULT,
	ROW_MENDED,
	ROW_KINDS,
};

/* One thing that happened. */
struct history_row {
	int64_t id; /* unique across cabinets */
	enum row_kind kind;
	int32_t date;
	int64_t time;
	int64_t amount;        /* coins, plays, games or seconds; a ranking's goal */
	int64_t credits, part; /* what it added to the wallet */
	int slot, worth;       /* of a coin; slots count from 1 */
	int64_t money;
	char currency[CURRENCY_SIZE];
	union {
		char text[ROW_TEXT_SIZE]; /* a sale's reference, or a note */
		char fault[ROW_FAULT_SIZE];
	};
	int64_t subject; /* the game that it signs or refunds */
	char mode[RECORD_NAME_SIZE];
	enum ranking ranking;

	/* A game. */
	struct score score;
	int64_t match;
	int64_t duration; /* in ticks, over all its matches */
	char ruleset[RULESET_NAME_SIZE];
	int rules_version, player;
	bool cut_off;
	int32_t occurrence;
};

struct records {
	struct wallet wallet;
	struct books books[BOOK_SETS];
	int day_count;
	struct day_books days[BOOK_DAYS_MAX];
	int mode_count;
	struct mode_record modes[RECORD_MODES_MAX];
	struct open_game open_games[PLAYER_COUNT];
	struct open_game stranded_games[PLAYER_COUNT]; /* left open, and their place is taken */
	uint32_t last_game_id;

	int64_t time;
	int32_t date;
	int64_t last_id;     /* each start counts up from a random one */
	int unsaved_seconds; /* on show in the books, but not yet in a row */
	bool outdated;       /* the tables may lack games that only the store has */
	int revision;        /* rises whenever the store may rank games differently */
	int new_row_count;
	struct history_row new_rows[NEW_ROWS_MAX];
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

static inline bool mode_is_by_time(const struct mode_record *mode)
{
	return mode->ranking == RANK_BY_TIME;
}

static inline bool open_game_seats(const struct open_game *open, int player)
{
	return open->seats >> player & 1;
}

static inline int64_t records_new_id(struct records *records)
{
	return ++records->last_id;
}

/* NULL if the mode has never been played. */
const struct mode_record *records_find_mode(const struct records *records, const char *name);

/* Finds or adds. When all places are taken, the least played mode gives up its own. */
struct mode_record *records_mode(struct records *records, const char *name);

/* Finds or adds; the oldest day makes room. */
struct day_books *records_day(struct records *records, int32_t date);

/* The day's table, or an empty one if nothing was scored on `date`. */
const struct score_table *records_today(const struct mode_record *mode, int32_t date);

/* The same from Monday to Sunday. */
const struct score_table *records_week(const struct mode_record *mode, int32_t date);

/* Dates the row, gives it an id if it has none, applies it and keeps it for the store. */
void records_add(struct records *records, struct history_row row);
void records_note_saved(struct records *records);

/* Ranks a mode as its rules say, if it is new or an owner has edited it. */
void records_follow_rules(struct records *records, const struct rules *rules);

/* Call it on every tick; `second_passed` on one in sixty. */
void records_keep_time(struct records *records, int64_t time, int32_t date, bool second_passed);

/* Puts the time on that has gathered into a row. */
void records_add_time_on(struct records *records);

/* Takes the wallet, books and tables that the store has derived. The open games stay. */
void records_replace(struct records *records, const struct records *derived);

/* With these the store derives records by the same arithmetic. `mode` may be NULL. */
void records_apply(struct records *records, const struct history_row *row);
void records_count_in_books(struct records *records, enum book_set set, struct mode_record *mode,
			    const struct history_row *row);
void records_count_in_day(struct records *records, const struct history_row *row);
void day_count(struct day_books *day, const struct history_row *row);
void day_add(struct day_books *sum, const struct day_books *day);

/* Adds a row of coins, a sale or a collection. */
void takings_count(struct takings *takings, const struct history_row *row);

/* Books as carried over any credits that the period's own rows do not account for. */
void records_balance_period(struct records *records);
