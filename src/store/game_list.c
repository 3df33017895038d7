#include "store/game_list.h"

#include "store/history.h"

/* `g` is a row of the view `games`, and `h` the last row that hid or showed it. */
#define WITH_HIDING                                                                                \
	" LEFT JOIN history h ON h.seq = (SELECT max(seq) FROM history"                            \
	" WHERE subject = g.id AND kind = 'hidden')"
#define SELECT_GAMES                                                                               \
	"SELECT g.mode, g.date, g.player, g.cut_off, h.amount = 1,"                                \
	" h.amount = 1 AND h.text = '" HIDDEN_BY_BLOCK "',"                                        \
	" (SELECT season FROM history WHERE seq = g.seq) IS NOT (SELECT season FROM "              \
	"state), " SCORE_COLUMNS

static void read_game(sqlite3_stmt *row, struct listed_game *game)
{
	*game = (struct listed_game){
		.date = sqlite3_column_int(row, 1),
		.player = sql_column_number(row, 2, 0, PLAYER_COUNT),
		.cut_off = sqlite3_column_int(row, 3),
		.hidden = sqlite3_column_int(row, 4),
		.by_block = sqlite3_column_int(row, 5),
		.erased = sqlite3_column_int(row, 6),
		.score = history_read_score(row, 7),
	};
	sql_column_text(row, 0, game->mode, sizeof(game->mode));
}

static int read_games(struct sql *sql, sqlite3_stmt *row, struct listed_game *games, int most)
{
	int count = 0;

	while (count < most && sql_step(sql, row))
		read_game(row, &games[count++]);
	sqlite3_finalize(row);
	return count;
}

int game_list_range(struct sql *sql, struct game_range range, struct listed_game *games, int most)
{
	sqlite3_stmt *last = sql_prepare(sql, "SELECT date, time, seq FROM history WHERE id = %lld",
					 (long long)range.after);
	long long before[3] = { range.to, INT64_MAX, INT64_MAX };
	bool found = range.after != 0 && sql_step(sql, last);

	for (int i = 0; found && i < 3; i++)
		before[i] = sqlite3_column_int64(last, i);
	sqlite3_finalize(last);
	if (range.after != 0 && !found)
		return 0;
	return read_games(sql,
			  sql_prepare(sql,
				      SELECT_GAMES
				      " FROM games g" WITH_HIDING
				      " WHERE g.date >= %d AND +g.date <= %d"
				      " AND (g.date, g.time, g.seq) < (%lld, %lld, %lld)"
				      " ORDER BY g.date DESC, g.time DESC, g.seq DESC",
				      range.from, range.to, before[0], before[1], before[2]),
			  games, most);
}

#define HIDDEN_GAMES                                                                               \
	" FROM (SELECT DISTINCT subject FROM history INDEXED BY hidings WHERE kind = 'hidden') s"  \
	" CROSS JOIN games g ON g.id = s.subject" WITH_HIDING " WHERE h.amount = 1"

int game_list_hidden(struct sql *sql, struct listed_game *games, int most)
{
	return read_games(
		sql,
		sql_prepare(sql, SELECT_GAMES HIDDEN_GAMES " ORDER BY h.seq DESC LIMIT %d", most),
		games, most);
}

bool game_list_find(struct sql *sql, int64_t id, struct listed_game *game)
{
	return read_games(sql,
			  sql_prepare(sql,
				      SELECT_GAMES " FROM games g" WITH_HIDING " WHERE g.id = %lld",
				      (long long)id),
			  game, 1);
}

static void is_blocked(sqlite3_context *context, UNUSED int count, sqlite3_value **values)
{
	const char *initials = (const char *)sqlite3_value_text(values[1]);
	const struct settings *settings = sqlite3_value_pointer(values[0], "settings");

	sqlite3_result_int(context,
			   initials && settings && initials_are_blocked(settings, initials));
}

int game_list_block_changes(struct sql *sql, const struct settings *settings,
			    struct block_change *changes, int most)
{
	int count = 0;

	sql_check(sql, sqlite3_create_function(sql->handle, "is_blocked", 2, SQLITE_UTF8, NULL,
					       is_blocked, NULL, NULL));

	/* `signed` steps from each set of initials to the next, past all the games that have it. */
	sqlite3_stmt *row = sql_prepare(
		sql,
		"WITH RECURSIVE signed (letters) AS (SELECT '' UNION ALL SELECT (SELECT min(text)"
		"  FROM history WHERE kind = 'initials' AND text > letters) FROM signed"
		"  WHERE letters IS NOT NULL)"
		" SELECT DISTINCT g.id, 1 FROM signed CROSS JOIN history i"
		"  ON i.kind = 'initials' AND i.text = letters"
		" CROSS JOIN games g ON g.id = i.subject" WITH_HIDING
		" WHERE is_blocked(?1, letters) AND g.initials = letters AND h.amount IS NOT 1"
		" UNION ALL SELECT g.id, 0" HIDDEN_GAMES " AND h.text = '" HIDDEN_BY_BLOCK "'"
		" AND NOT is_blocked(?1, g.initials)");

	sqlite3_bind_pointer(row, 1, (void *)settings, "settings", NULL);
	while (count < most && sql_step(sql, row))
		changes[count++] = (struct block_change){ sqlite3_column_int64(row, 0),
							  sqlite3_column_int(row, 1) };
	sqlite3_finalize(row);
	return count;
}
