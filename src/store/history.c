#include "store/history.h"

#include <string.h>

#include "base/date.h"
#include "bot/bot.h"
#include "cabinet/scores.h"
#include "engine/game.h"
#include "settings/mode_file.h"
#include "store/schema.h"

/* Limits that leave room to add values up, and that a JSON number holds exactly. */
#define COUNT_MAX INT64_C(1000000000000000)
#define SMALL_COUNT_MAX 1000000000
#define CREDITS_MAX 1000000
#define TIME_MAX INT64_C(100000000000)
#define DATE_MAX (TIME_MAX / 86400)

/* All but seq, period, season and replay, which say where one database has filed a row. */
#define SHARED_COLUMNS                                                                             \
	"id, kind, time, date, amount, credits, part, slot, worth, duration, mode, subject, text," \
	" match, player, ruleset, version, score, lines, level, ticks, grade, finished, cut_off,"  \
	" summary, cabinet, money, currency, occurrence, details"
#define SHARED_PARAMETERS                                                                          \
	"?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

static const char *const kind_names[ROW_KINDS] = {
	[ROW_OPENED] = "opened",   [ROW_RESET] = "reset",       [ROW_ERASED] = "erased",
	[ROW_RANKING] = "ranking", [ROW_TIME_ON] = "on",        [ROW_COIN] = "coin",
	[ROW_BOUGHT] = "bought",   [ROW_SALE] = "sale",         [ROW_BONUS] = "bonus",
	[ROW_SERVICE] = "service", [ROW_REFUND] = "refund",     [ROW_CARRIED] = "carried",
	[ROW_CLEARED] = "cleared", [ROW_PLAY] = "play",         [ROW_GAME] = "game",
	[ROW_ENDED] = "ended",     [ROW_INITIALS] = "initials", [ROW_COLLECTED] = "collected",
	[ROW_HIDDEN] = "hidden",   [ROW_FAULT] = "fault",       [ROW_MENDED] = "mended",
};

static const char *null_if_empty(const char *text)
{
	return *text ? text : NULL;
}

static void append_game(struct sql *sql, const struct history_row *row)
{
	const struct score *score = &row->score;

	sql_run(sql,
		"INSERT OR IGNORE INTO history (period, season, replay, id, kind, time, date, "
		"amount,"
		" duration, mode, match, player, ruleset, version, score, lines, level, ticks,"
		" grade, finished, cut_off, occurrence) SELECT period, season,"
		" (SELECT id FROM replays WHERE match = %lld), %lld, 'game', %lld, %d, 1, %lld, %Q,"
		" %lld, %d, %Q, nullif(%d, 0), %lld, %d, %d, %d, %d, %d, %d,"
		" nullif(%d, 0) FROM state",
		(long long)row->match, (long long)row->id, (long long)row->time, row->date,
		(long long)row->duration, row->mode, (long long)row->match, row->player + 1,
		null_if_empty(row->ruleset), row->rules_version, (long long)score->score,
		score->lines, score->level, score->ticks, score->grade, score->finished,
		row->cut_off, row->occurrence);
}

static const char *text_of(const struct history_row *row)
{
	if (row->kind == ROW_RANKING)
		return ranking_names[row->ranking];
	if (row->kind == ROW_FAULT)
		return row->fault;
	return null_if_empty(row->text[0] ? row->text : row->score.initials);
}

void history_append(struct sql *sql, const struct history_row *row)
{
	const char *text = text_of(row);

	if (row->kind == ROW_GAME) {
		append_game(sql, row);
		return;
	}
	if (row->kind == ROW_RESET || row->kind == ROW_ERASED)
		sql_run(sql,
			"UPDATE state SET period = period + %d, season = season + %d"
			" WHERE NOT EXISTS (SELECT 1 FROM history WHERE history.id = %lld)",
			row->kind == ROW_RESET, row->kind == ROW_ERASED, (long long)row->id);
	sql_run(sql,
		"INSERT OR IGNORE INTO history (period, id, kind, time, date, amount, credits, "
		"part,"
		" slot, worth, mode, subject, text, money, currency)"
		" SELECT period, %lld, %Q, %lld, %d, %lld, %lld,"
		" %lld, %d, %d, %Q, nullif(%lld, 0), %Q, %lld, %Q FROM state",
		(long long)row->id, kind_names[row->kind], (long long)row->time, row->date,
		(long long)row->amount, (long long)row->credits, (long long)row->part, row->slot,
		row->worth, null_if_empty(row->mode), (long long)row->subject, text,
		(long long)row->money, null_if_empty(row->currency));
}

void history_write_open_game(struct sql *sql, int slot, const struct open_game *game)
{
	for (int player = 0; player < PLAYER_COUNT && game->id; player++) {
		const struct score *standing = &game->standing[player];

		if (!open_game_seats(game, player))
			continue;
		sql_run(sql,
			"REPLACE INTO playing SELECT %lld, %d, %d, %lld, %u, %Q, %Q, %d, %d, %d, "
			"%d,"
			" %d, %lld, %d, %d, %lld, %d, %d, %d, %d, %d, %d, %d, %d"
			" WHERE NOT EXISTS (SELECT 1 FROM history WHERE id = %lld)",
			(long long)standing->game, slot, player + 1, (long long)game->match,
			game->id, game->mode, game->ruleset, game->rules_version,
			game->paid[player], game->bot_strength, game->crashes,
			game->stopped_cleanly, (long long)game->carried_score[player],
			game->carried_ticks[player], game->matches_won[player],
			(long long)standing->score, standing->lines, standing->level,
			standing->ticks, standing->grade, game->may_restart, game->credit_ticks,
			game->rung[player], game->occurrence, (long long)standing->game);
	}
}

/* The index of the column's text among `names`, or `count` for one from a later release. */
static int read_name(sqlite3_stmt *row, int column, const char *const *names, int count)
{
	char text[RECORD_NAME_SIZE];
	int index = 0;

	sql_column_text(row, column, text, sizeof(text));
	while (index < count && strcmp(names[index], text) != 0)
		index++;
	return index;
}

static struct mode_record *read_mode(struct records *records, sqlite3_stmt *row, int column)
{
	char name[RECORD_NAME_SIZE];

	sql_column_text(row, column, name, sizeof(name));

	const struct mode_record *mode = records_find_mode(records, name);

	return mode ? &records->modes[mode - records->modes] : NULL;
}

/* Five columns, from `first`: score, lines, level, ticks, grade. */
static void read_result(sqlite3_stmt *row, int first, struct score *score)
{
	score->score = sql_column_number(row, first, 0, COUNT_MAX);
	score->lines = sql_column_number(row, first + 1, 0, SMALL_COUNT_MAX);
	score->level = sql_column_number(row, first + 2, 0, SMALL_COUNT_MAX);
	score->ticks = sql_column_number(row, first + 3, 0, SMALL_COUNT_MAX);
	score->grade = sql_column_number(row, first + 4, 0, GRADE_MAX);
}

static void read_state(struct sql *sql, struct records *records)
{
	sqlite3_stmt *row =
		sql_prepare(sql, "SELECT credits, part, toward_bonus, last_game_id FROM cabinet");

	if (sql_step(sql, row)) {
		records->wallet.credits = sql_column_number(row, 0, -CREDITS_MAX, CREDITS_MAX);
		records->wallet.part = sql_column_number(row, 1, -CREDITS_MAX, CREDITS_MAX);
		records->wallet.toward_bonus = sql_column_number(row, 2, 0, CREDITS_MAX);
		records->last_game_id = sql_column_number(row, 3, 0, UINT32_MAX);
	} else {
		sql_fail(sql, SQLITE_CORRUPT, "table state lacks its row");
	}
	sqlite3_finalize(row);
}

static void read_modes(struct sql *sql, struct records *records)
{
	sqlite3_stmt *row = sql_prepare(sql,
					"SELECT mode, ranking, goal FROM (SELECT * FROM rankings"
					" ORDER BY latest DESC LIMIT %d) ORDER BY position",
					RECORD_MODES_MAX);

	while (sql_step(sql, row)) {
		struct history_row ranking = {
			.kind = ROW_RANKING,
			.ranking = read_name(row, 1, ranking_names, RANKING_COUNT) % RANKING_COUNT,
			.amount = sql_column_number(row, 2, 0, SMALL_COUNT_MAX),
		};

		sql_column_text(row, 0, ranking.mode, sizeof(ranking.mode));
		records_apply(records, &ranking);
	}
	sqlite3_finalize(row);
}

/* A total is the sum of many rows, and counts in the books as one. */
struct history_row history_read_total(sqlite3_stmt *row)
{
	struct history_row total = {
		.date = sql_column_number(row, 0, -DATE_MAX, DATE_MAX),
		.kind = read_name(row, 1, kind_names, ROW_KINDS),
		.slot = sql_column_number(row, 2, 0, COIN_SLOTS),
		.amount = sql_column_number(row, 3, 0, COUNT_MAX),
		.credits = sql_column_number(row, 4, -COUNT_MAX, COUNT_MAX),
		.worth = sql_column_number(row, 5, 0, SMALL_COUNT_MAX),
		.duration = sql_column_number(row, 6, 0, COUNT_MAX),
		.money = sql_column_number(row, 7, 0, COUNT_MAX),
		.time = sql_column_number(row, 9, -TIME_MAX, TIME_MAX),
	};

	sql_column_text(row, 8, total.currency, sizeof(total.currency));
	return total;
}

static void read_totals(struct sql *sql, struct records *records)
{
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT " SQL_TOTAL_COLUMNS ", span = 'period', span = 'day', mode"
		" FROM (SELECT * FROM totals WHERE span = 'lifetime'"
		" UNION ALL SELECT * FROM totals WHERE span = 'period'"
		"  AND number = (SELECT period FROM state)"
		" UNION ALL SELECT * FROM totals WHERE span = 'day' AND " SQL_DAY_KINDS
		"  AND number >= (SELECT min(number) FROM (SELECT DISTINCT number FROM totals"
		"   WHERE span = 'day' ORDER BY number DESC LIMIT %d)))",
		BOOK_DAYS_MAX);

	while (sql_step(sql, row)) {
		struct history_row total = history_read_total(row);

		if (sqlite3_column_int(row, 11))
			records_count_in_day(records, &total);
		else
			records_count_in_books(records, sqlite3_column_int(row, 10),
					       read_mode(records, row, 12), &total);
	}
	sqlite3_finalize(row);
}

/* A total has only the time of its first row. */
static void read_last_collection(struct sql *sql, struct books *books)
{
	if (books->collected_at != 0)
		books->collected_at = sql_number(sql,
						 "SELECT max(min(max(time), %lld), 0) FROM history"
						 " WHERE kind = 'collected' AND cabinet IS NULL",
						 (long long)TIME_MAX);
}

struct score history_read_score(sqlite3_stmt *row, int first)
{
	struct score score = {
		.game = sqlite3_column_int64(row, first),
		.replay = sql_column_number(row, first + 2, 0, UINT32_MAX),
		.time = sql_column_number(row, first + 3, -TIME_MAX, TIME_MAX),
		.finished = sqlite3_column_int(row, first + 4),
	};

	sql_column_text(row, first + 1, score.initials, sizeof(score.initials));
	read_result(row, first + 5, &score);
	return score;
}

/* The week's list is in no view, since `scores` has only the lists that format 1 had. */
#define ALL_PLACES                                                                                 \
	SQL_PLACES("?1") " UNION ALL " SQL_LIST("week", "AND date BETWEEN ?2 AND ?2 + 6", "+")

static void read_scores(struct sql *sql, struct records *records)
{
	static const char *const lists[] = { "all-time", "today" };
	sqlite3_stmt *row =
		sql_prepare(sql, "SELECT list, p.mode, " SCORE_COLUMNS " FROM (" ALL_PLACES
				 ") p CROSS JOIN games g USING (seq) ORDER BY seq");

	sqlite3_bind_int(row, 1, records->date);
	sqlite3_bind_int(row, 2, date_week_start(records->date));
	while (sql_step(sql, row)) {
		struct mode_record *mode = read_mode(records, row, 1);
		struct score score = history_read_score(row, 2);

		if (!mode)
			continue;

		struct score_table *tables[] = { &mode->all_time, &mode->today, &mode->week };

		mode->today_date = records->date;
		scores_enter(mode, tables[read_name(row, 0, lists, ARRAY_LENGTH(lists))], &score);
	}
	sqlite3_finalize(row);
}

static void read_player(sqlite3_stmt *row, struct open_game *game)
{
	int player = sql_column_number(row, 3, 1, PLAYER_COUNT) - 1;

	game->match = sqlite3_column_int64(row, 1);
	game->standing[player].game = sqlite3_column_int64(row, 2);
	game->seats |= 1 << player;
	game->id = game->standing[player].replay = sql_column_number(row, 4, 1, UINT32_MAX);
	sql_column_text(row, 5, game->mode, sizeof(game->mode));
	sql_column_text(row, 6, game->ruleset, sizeof(game->ruleset));
	game->rules_version = sql_column_number(row, 7, 0, SMALL_COUNT_MAX);
	game->paid[player] = sqlite3_column_int(row, 8);
	game->bot_strength = sql_column_number(row, 9, 0, BOT_STRENGTH_MAX);
	game->crashes = sql_column_number(row, 10, 0, SMALL_COUNT_MAX);
	game->stopped_cleanly = sqlite3_column_int(row, 11);
	game->carried_score[player] = sql_column_number(row, 12, 0, COUNT_MAX);
	game->carried_ticks[player] = sql_column_number(row, 13, 0, SMALL_COUNT_MAX);
	game->matches_won[player] = sql_column_number(row, 14, 0, SMALL_COUNT_MAX);
	read_result(row, 15, &game->standing[player]);
	game->may_restart = sqlite3_column_int(row, 20);
	game->credit_ticks = sql_column_number(row, 21, -SMALL_COUNT_MAX, SMALL_COUNT_MAX);
	game->rung[player] = sql_column_number(row, 22, 0, BOT_STRENGTH_MAX);
	game->occurrence = sql_column_number(row, 23, 0, DATE_MAX);
}

/* After a merge a slot can have two games. The later has the slot, and the other is stranded. */
static void read_open_games(struct sql *sql, struct records *records)
{
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT slot, match, game, player, coalesce((SELECT id FROM replays"
		"  WHERE match = playing.match), replay) AS number, mode, ruleset, version, paid,"
		" bot_strength, crashes, stopped_cleanly, carried_score, carried_ticks,"
		" matches_won, score, lines, level, ticks, grade, may_restart, credit_ticks, rung,"
		" occurrence FROM playing ORDER BY number DESC");

	while (sql_step(sql, row)) {
		int slot = sql_column_number(row, 0, 0, PLAYER_COUNT - 1);
		struct open_game *game = &records->open_games[slot];

		if (game->id && game->match != sqlite3_column_int64(row, 1))
			game = &records->stranded_games[slot];
		if (!game->id || game->match == sqlite3_column_int64(row, 1))
			read_player(row, game);
	}
	sqlite3_finalize(row);
}

void history_read(struct sql *sql, struct records *records)
{
	sql_run(sql, "BEGIN");
	read_state(sql, records);
	read_modes(sql, records);
	read_totals(sql, records);
	read_last_collection(sql, &records->books[BOOKS_LIFETIME]);
	/* The check is a third of the cost of these scattered pages, which move no credit. */
	sql_run(sql, "PRAGMA cell_size_check = OFF");
	read_scores(sql, records);
	sql_run(sql, "PRAGMA cell_size_check = ON");
	read_open_games(sql, records);
	sql_end(sql);
	records_balance_period(records);
}

/*
 * What is in the current period or season of `from` joins that of `to`, unless it is older than
 * `period_since`. The rest goes under 0, which is never current.
 */
static int64_t insert_missing(struct sql *to, struct sql *from, int64_t after_seq,
			      int64_t period_since)
{
	static const char last_seq[] = "SELECT max(seq) FROM history";
	int64_t before = sql_number(to, last_seq);
	sqlite3_stmt *read = sql_prepare(
		from,
		"SELECT iif(period = (SELECT period FROM state) AND time >= %lld, %lld, 0),"
		" (season = (SELECT season FROM state)) * %lld, " SHARED_COLUMNS
		" FROM history WHERE seq > %lld ORDER BY seq",
		(long long)period_since, (long long)sql_number(to, "SELECT period FROM state"),
		(long long)sql_number(to, "SELECT season FROM state"), (long long)after_seq);

	sql_copy_rows(to,
		      sql_prepare(to,
				  "INSERT OR IGNORE INTO history (period, season, " SHARED_COLUMNS
				  ") VALUES (?, ?, " SHARED_PARAMETERS ")"),
		      from, read);
	return sql_number(to, last_seq) - before;
}

int64_t history_merge(struct sql *to, struct sql *from, int64_t after_seq)
{
	return insert_missing(to, from, after_seq, -TIME_MAX);
}

static void bring_back_erased(struct sql *to, struct sql *backup)
{
	if (sql_number(to, "SELECT season = 1 FROM state"))
		return;
	sql_copy_rows(to,
		      sql_prepare(to, "UPDATE history SET season = (SELECT season FROM state)"
				      " WHERE id = ? AND season <> (SELECT season FROM state)"),
		      backup,
		      sql_prepare(backup, "SELECT id FROM history WHERE kind = 'game'"
					  " AND season = (SELECT season FROM state)"));
	sql_run(to, "UPDATE state SET edits = edits + 1");
}

int64_t history_restore(struct sql *to, struct sql *backup)
{
	long long credits = sql_number(to, "SELECT credits FROM cabinet");
	long long part = sql_number(to, "SELECT part FROM cabinet");
	int64_t reset = sql_number(
		to,
		"SELECT coalesce(max(since), %lld) FROM book_totals WHERE book = 'period'"
		" AND kind = 'reset'",
		(long long)-TIME_MAX);

	bring_back_erased(to, backup);

	int64_t added = insert_missing(to, backup, 0, reset);

	/* The rows just added tell of credits that are not on this cabinet. */
	sql_run(to,
		"INSERT INTO history (id, kind, time, credits, part) SELECT random(), 'carried',"
		" strftime('%%s'), %lld - credits, %lld - part FROM cabinet"
		" WHERE (credits, part) <> (%lld, %lld)",
		credits, part, credits, part);
	return added;
}

static bool shares_a_score(struct sql *sql, struct sql *backup, long long origin)
{
	sqlite3_stmt *score = sql_prepare(backup, "SELECT mode, replay, score, time FROM scores");
	bool shared = false;

	while (!shared && sql_step(backup, score))
		shared = sql_number(
			sql, "SELECT 1 FROM history WHERE id = make_id(%lld, %Q, %Q, %Q, %Q, 1)",
			origin, sqlite3_column_text(score, 0), sqlite3_column_text(score, 1),
			sqlite3_column_text(score, 2), sqlite3_column_text(score, 3));
	sqlite3_finalize(score);
	return shared;
}

static bool shares_a_replay(struct sql *sql, struct sql *backup, long long origin)
{
	sqlite3_stmt *replay = sql_prepare(backup, "SELECT id, score, ticks, time FROM replays");
	bool shared = false;

	while (!shared && sql_step(backup, replay))
		shared = sql_number(
			sql,
			"SELECT 1 FROM replays"
			" WHERE match = make_id(%lld) >> 32 << 32 | %lld"
			" AND (score, ticks, time) = (%lld, %lld, %lld)",
			origin, sqlite3_column_int64(replay, 0), sqlite3_column_int64(replay, 1),
			sqlite3_column_int64(replay, 2), sqlite3_column_int64(replay, 3));
	sqlite3_finalize(replay);
	return shared;
}

int64_t history_find_origin(struct sql *sql, struct sql *backup)
{
	long long since = sql_number(backup, "SELECT since FROM books WHERE book = 'lifetime'");
	int64_t origin = sql_number(sql,
				    "SELECT subject FROM history WHERE subject IS NOT NULL AND"
				    " kind = 'opened' AND summary = 'lifetime' AND time = %lld",
				    since);

	if (origin && (shares_a_score(sql, backup, origin) || shares_a_replay(sql, backup, origin)))
		return origin;
	return 0;
}
