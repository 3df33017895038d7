#include "store/record_rows.h"

#include <string.h>

#include "bot/bot.h"
#include "engine/game.h"
#include "store/row.h"

/* Padding may make equal values differ, which costs only a write. */
#define DIFFERS(new, old, field)                                                                   \
	(!(old) || bytes_differ(&(new)->field, &(old)->field, sizeof((new)->field)))

#define CREDITS_MAX 1000000

struct cabinet_row {
	int64_t identity;
	struct wallet wallet;
	uint32_t last_game_id;
};

struct player_row {
	struct score standing; /* first, so that the columns of a score fit */
	int64_t carried_score;
	int32_t matches_won;
};

static const struct column cabinet_columns[] = {
	NUMBER_COLUMN(struct cabinet_row, identity, 1, INT64_MAX),
	NAMED_COLUMN("credits", struct cabinet_row, wallet.credits, 0, CREDITS_MAX),
	NAMED_COLUMN("part", struct cabinet_row, wallet.part, 0, CREDITS_MAX),
	NAMED_COLUMN("toward_bonus", struct cabinet_row, wallet.toward_bonus, 0, SMALL_COUNT_MAX),
	NUMBER_COLUMN(struct cabinet_row, last_game_id, 0, GAME_ID_MAX),
};

static const struct column book_columns[] = {
	NAMED_COLUMN("coins_1", struct books, coins[0], 0, COUNT_MAX),
	NAMED_COLUMN("coins_2", struct books, coins[1], 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, credits_bought, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, bonus_credits, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, service_credits, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, credits_returned, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, credits_carried, -COUNT_MAX, COUNT_MAX),
	NUMBER_COLUMN(struct books, credits_spent, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, credits_cleared, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, plays, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, seconds_on, 0, COUNT_MAX),
	NUMBER_COLUMN(struct books, since, -TIME_MAX, TIME_MAX),
};

static const struct column day_columns[] = {
	NUMBER_COLUMN(struct day_books, date, -DATE_MAX, DATE_MAX),
	NUMBER_COLUMN(struct day_books, coins, 0, SMALL_COUNT_MAX),
	NUMBER_COLUMN(struct day_books, plays, 0, SMALL_COUNT_MAX),
	NUMBER_COLUMN(struct day_books, seconds_on, 0, SMALL_COUNT_MAX),
};

static const struct column mode_columns[] = {
	TEXT_COLUMN(struct mode_record, name, 1),
	NUMBER_COLUMN(struct mode_record, by_time, 0, 1),
	NUMBER_COLUMN(struct mode_record, today_date, -DATE_MAX, DATE_MAX),
};

static const struct column mode_book_columns[] = {
	NUMBER_COLUMN(struct mode_books, plays, 0, COUNT_MAX),
	NUMBER_COLUMN(struct mode_books, games_ended, 0, COUNT_MAX),
	NUMBER_COLUMN(struct mode_books, ticks, 0, COUNT_MAX),
};

/* clang-format off */
#define SCORE_COLUMNS \
	TEXT_COLUMN(struct score, initials, ' '), \
	NUMBER_COLUMN(struct score, replay, 0, GAME_ID_MAX), \
	NUMBER_COLUMN(struct score, score, 0, COUNT_MAX), \
	NUMBER_COLUMN(struct score, lines, 0, SMALL_COUNT_MAX), \
	NUMBER_COLUMN(struct score, level, 0, SMALL_COUNT_MAX), \
	NUMBER_COLUMN(struct score, ticks, 0, SMALL_COUNT_MAX), \
	NUMBER_COLUMN(struct score, grade, 0, MASTER_GRADE_GM), \
	NUMBER_COLUMN(struct score, time, -TIME_MAX, TIME_MAX)
/* clang-format on */

static const struct column score_columns[] = { SCORE_COLUMNS };

static const struct column game_columns[] = {
	NUMBER_COLUMN(struct open_game, id, 1, GAME_ID_MAX),
	TEXT_COLUMN(struct open_game, mode, 1),
	NUMBER_COLUMN(struct open_game, seats, 0, (1 << PLAYER_COUNT) - 1),
	NUMBER_COLUMN(struct open_game, credits_paid, 0, CREDITS_MAX),
	NUMBER_COLUMN(struct open_game, bot_strength, 0, BOT_STRENGTH_MAX),
	NUMBER_COLUMN(struct open_game, crashes, 0, SMALL_COUNT_MAX),
	NUMBER_COLUMN(struct open_game, stopped_cleanly, 0, 1),
};

static const struct column player_columns[] = {
	SCORE_COLUMNS,
	NUMBER_COLUMN(struct player_row, carried_score, 0, COUNT_MAX),
	NUMBER_COLUMN(struct player_row, matches_won, 0, SMALL_COUNT_MAX),
};

static const struct table cabinet_table =
	TABLE("cabinet", "id", cabinet_columns, struct cabinet_row);
static const struct table book_table = TABLE("books", "book", book_columns, struct books);
static const struct table day_table = TABLE("days", "position", day_columns, struct day_books);
static const struct table mode_table = TABLE("modes", "position", mode_columns, struct mode_record);
static const struct table mode_book_table =
	TABLE("mode_books", "mode, book", mode_book_columns, struct mode_books);
static const struct table score_table =
	TABLE("scores", "mode, list, rank", score_columns, struct score);
static const struct table game_table = TABLE("open_games", "slot", game_columns, struct open_game);
static const struct table player_table =
	TABLE("open_players", "slot, player", player_columns, struct player_row);

static const char *const book_names[BOOK_SETS] = { "lifetime", "period" };

static void read_scores(struct sql *sql, const char *mode, const char *list,
			struct score_table *table)
{
	table->count = rows_read(sql, &score_table, table->scores, 0, SCORES_MAX,
				 "WHERE mode = %Q AND list = %Q ORDER BY rank", mode, list);
}

static void read_modes(struct sql *sql, struct records *records)
{
	records->mode_count = rows_read(sql, &mode_table, records->modes, 0, RECORD_MODES_MAX,
					"ORDER BY position");
	if (sql_number(sql, "SELECT count(*) - count(DISTINCT name) FROM modes"))
		sql_fail(sql, SQLITE_CORRUPT, "table modes names a mode twice");
	for (int i = 0; i < records->mode_count; i++) {
		struct mode_record *mode = &records->modes[i];

		read_scores(sql, mode->name, "all-time", &mode->all_time);
		read_scores(sql, mode->name, "today", &mode->today);
		for (int set = 0; set < BOOK_SETS; set++)
			rows_read(sql, &mode_book_table, &mode->books[set], 1, 1,
				  "WHERE mode = %Q AND book = %Q", mode->name, book_names[set]);
	}
}

static void read_open_game(struct sql *sql, int slot, struct open_game *game)
{
	struct player_row players[PLAYER_COUNT];

	if (!rows_read(sql, &game_table, game, 0, 1, "WHERE slot = %d", slot))
		return;
	memset(players, 0, sizeof(players));
	rows_read(sql, &player_table, players, PLAYER_COUNT, PLAYER_COUNT,
		  "WHERE slot = %d ORDER BY player", slot);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		game->standing[player] = players[player].standing;
		game->carried_score[player] = players[player].carried_score;
		game->matches_won[player] = players[player].matches_won;
	}
}

bool record_rows_read(struct sql *sql, struct records *records, int64_t *identity)
{
	struct cabinet_row cabinet = { 0 };

	memset(records, 0, sizeof(*records));
	rows_read(sql, &cabinet_table, &cabinet, 1, 1, "");
	*identity = cabinet.identity;
	records->wallet = cabinet.wallet;
	records->last_game_id = cabinet.last_game_id;
	for (int set = 0; set < BOOK_SETS; set++)
		rows_read(sql, &book_table, &records->books[set], 1, 1, "WHERE book = %Q",
			  book_names[set]);
	records->day_count =
		rows_read(sql, &day_table, records->days, 0, BOOK_DAYS_MAX, "ORDER BY position");
	read_modes(sql, records);
	for (int slot = 0; slot < PLAYER_COUNT; slot++)
		read_open_game(sql, slot, &records->open_games[slot]);
	return !sql->failure;
}

static bool bytes_differ(const void *a, const void *b, size_t size)
{
	return memcmp(a, b, size) != 0;
}

/*
 * An owner who deletes a row leaves a gap in its table's positions. Rows are read in order all
 * the same, so a list that changes is written anew rather than by position.
 */
static void write_scores(struct sql *sql, const char *mode, const char *list,
			 const struct score_table *table)
{
	sql_run(sql, "DELETE FROM scores WHERE mode = %Q AND list = %Q", mode, list);
	for (int i = 0; i < table->count; i++)
		row_write(sql, &score_table, &table->scores[i], "%Q, %Q, %d", mode, list, i + 1);
}

static void write_days(struct sql *sql, const struct records *records)
{
	sql_run(sql, "DELETE FROM days");
	for (int i = 0; i < records->day_count; i++)
		row_write(sql, &day_table, &records->days[i], "%d", i);
}

static bool mode_list_differs(const struct records *records, const struct records *old)
{
	if (DIFFERS(records, old, mode_count))
		return true;
	for (int i = 0; i < records->mode_count; i++) {
		if (DIFFERS(records, old, modes[i].name) ||
		    DIFFERS(records, old, modes[i].by_time) ||
		    DIFFERS(records, old, modes[i].today_date))
			return true;
	}
	return false;
}

static void write_mode_list(struct sql *sql, const struct records *records)
{
	sql_run(sql, "DELETE FROM modes");
	for (int i = 0; i < records->mode_count; i++)
		row_write(sql, &mode_table, &records->modes[i], "%d", i);
	sql_run(sql, "DELETE FROM scores WHERE mode NOT IN (SELECT name FROM modes);"
		     "DELETE FROM mode_books WHERE mode NOT IN (SELECT name FROM modes)");
}

static void write_mode(struct sql *sql, const struct mode_record *mode,
		       const struct mode_record *old)
{
	if (DIFFERS(mode, old, all_time))
		write_scores(sql, mode->name, "all-time", &mode->all_time);
	if (DIFFERS(mode, old, today))
		write_scores(sql, mode->name, "today", &mode->today);
	for (int set = 0; set < BOOK_SETS; set++) {
		if (DIFFERS(mode, old, books[set]))
			row_write(sql, &mode_book_table, &mode->books[set], "%Q, %Q", mode->name,
				  book_names[set]);
	}
}

static void write_open_game(struct sql *sql, int slot, const struct open_game *game)
{
	if (!game->id) {
		sql_run(sql,
			"DELETE FROM open_games WHERE slot = %d;"
			"DELETE FROM open_players WHERE slot = %d",
			slot, slot);
		return;
	}
	row_write(sql, &game_table, game, "%d", slot);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct player_row row = { game->standing[player], game->carried_score[player],
					  game->matches_won[player] };

		row_write(sql, &player_table, &row, "%d, %d", slot, player + 1);
	}
}

void record_rows_write(struct sql *sql, const struct records *records, const struct records *old,
		       int64_t identity)
{
	struct cabinet_row cabinet = { identity, records->wallet, records->last_game_id };

	if (DIFFERS(records, old, wallet) || DIFFERS(records, old, last_game_id))
		row_write(sql, &cabinet_table, &cabinet, "1");
	for (int set = 0; set < BOOK_SETS; set++) {
		if (DIFFERS(records, old, books[set]))
			row_write(sql, &book_table, &records->books[set], "%Q", book_names[set]);
	}
	if (DIFFERS(records, old, day_count) || DIFFERS(records, old, days))
		write_days(sql, records);
	if (mode_list_differs(records, old))
		write_mode_list(sql, records);
	for (int i = 0; i < records->mode_count; i++) {
		const struct mode_record *mode = &records->modes[i];

		write_mode(sql, mode, old ? records_find_mode(old, mode->name) : NULL);
	}
	for (int slot = 0; slot < PLAYER_COUNT; slot++) {
		if (DIFFERS(records, old, open_games[slot]))
			write_open_game(sql, slot, &records->open_games[slot]);
	}
}
