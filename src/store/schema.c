#include "store/schema.h"

#define APPLICATION_ID 0x54544d53 /* "TTMS" */

static const char format_1[] =
	"CREATE TABLE cabinet (id INTEGER PRIMARY KEY CHECK (id = 1), identity INTEGER NOT NULL,"
	" credits INTEGER, part INTEGER, toward_bonus INTEGER, last_game_id INTEGER);"
	"CREATE TABLE books (book TEXT PRIMARY KEY, coins_1 INTEGER, coins_2 INTEGER,"
	" credits_bought INTEGER, bonus_credits INTEGER, service_credits INTEGER,"
	" credits_returned INTEGER, credits_carried INTEGER, credits_spent INTEGER,"
	" credits_cleared INTEGER, plays INTEGER, seconds_on INTEGER, since INTEGER) WITHOUT ROWID;"
	"CREATE TABLE days (position INTEGER PRIMARY KEY, date INTEGER, coins INTEGER,"
	" plays INTEGER, seconds_on INTEGER);"
	"CREATE TABLE modes (position INTEGER PRIMARY KEY, name TEXT, by_time INTEGER,"
	" today_date INTEGER);"
	"CREATE TABLE mode_books (mode TEXT, book TEXT, plays INTEGER, games_ended INTEGER,"
	" ticks INTEGER, PRIMARY KEY (mode, book)) WITHOUT ROWID;"
	"CREATE TABLE scores (mode TEXT, list TEXT, rank INTEGER, initials TEXT, replay INTEGER,"
	" score INTEGER, lines INTEGER, level INTEGER, ticks INTEGER, grade INTEGER, time INTEGER,"
	" PRIMARY KEY (mode, list, rank)) WITHOUT ROWID;"
	"CREATE TABLE open_games (slot INTEGER PRIMARY KEY, id INTEGER, mode TEXT, seats INTEGER,"
	" credits_paid INTEGER, bot_strength INTEGER, crashes INTEGER, stopped_cleanly INTEGER);"
	"CREATE TABLE open_players (slot INTEGER, player INTEGER, carried_score INTEGER,"
	" matches_won INTEGER, initials TEXT, replay INTEGER, score INTEGER, lines INTEGER,"
	" level INTEGER, ticks INTEGER, grade INTEGER, time INTEGER,"
	" PRIMARY KEY (slot, player)) WITHOUT ROWID;"
	"CREATE TABLE replays (sequence INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, mode TEXT,"
	" score INTEGER, lines INTEGER, ticks INTEGER, time INTEGER, finished INTEGER, bytes BLOB);"
	"CREATE TABLE documents (name TEXT PRIMARY KEY, text TEXT);";

#define COUNTER " INTEGER NOT NULL DEFAULT 0"

static const char format_2_tables[] =
	"CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), identity INTEGER NOT NULL,"
	" toward_bonus" COUNTER ", last_game_id" COUNTER ", period" COUNTER ", season" COUNTER ","
	" edits" COUNTER ");"

	"CREATE TABLE history (seq INTEGER PRIMARY KEY, period INTEGER, season INTEGER,"
	" replay INTEGER, id INTEGER NOT NULL UNIQUE, kind TEXT NOT NULL, time INTEGER,"
	" date INTEGER, amount" COUNTER ", credits" COUNTER ", part" COUNTER ", slot" COUNTER ","
	" worth" COUNTER ", duration" COUNTER ", mode TEXT, subject INTEGER, text TEXT,"
	" match INTEGER, player INTEGER, ruleset TEXT, version INTEGER, score INTEGER,"
	" lines INTEGER, level INTEGER, ticks INTEGER, grade INTEGER, finished INTEGER,"
	" cut_off INTEGER, summary TEXT, cabinet TEXT, money" COUNTER ", currency TEXT,"
	" occurrence INTEGER, details TEXT, CHECK (amount >= 0 AND duration >= 0"
	"  AND min(score, lines, level, ticks, grade) >= 0));"
	"CREATE INDEX by_subject ON history (subject) WHERE subject IS NOT NULL;"
	"CREATE INDEX hidings ON history (subject) WHERE kind = 'hidden';"
	"CREATE INDEX signings ON history (text) WHERE kind = 'initials';"
	"CREATE INDEX entries ON history (mode, occurrence) WHERE occurrence IS NOT NULL;"
	/* With this, no merge can bring in a second booking of a sale. */
	"CREATE UNIQUE INDEX sales ON history (text, money, currency, credits)"
	" WHERE kind = 'sale' AND cabinet IS NULL;"
	"CREATE INDEX collections ON history (date, time) WHERE kind = 'collected';"
	"CREATE INDEX by_date ON history (season, mode, date, score DESC) WHERE kind = 'game';"
	"CREATE INDEX by_score ON history (season, mode, score DESC) WHERE kind = 'game';"
	"CREATE INDEX by_age ON history (date, time) WHERE kind = 'game';"
	"CREATE INDEX by_time ON history (season, mode, ticks) WHERE kind = 'game' AND finished;"
	"CREATE INDEX by_grade ON history (season, mode, grade DESC, level DESC, ticks)"
	" WHERE kind = 'game';"

	"CREATE TABLE totals (span TEXT, number INTEGER, kind TEXT, mode TEXT, slot INTEGER,"
	" currency TEXT, amount INTEGER, credits INTEGER, part INTEGER, worth INTEGER,"
	" duration INTEGER, money INTEGER, since INTEGER,"
	" PRIMARY KEY (span, number, kind, mode, slot, currency)) WITHOUT ROWID;"

	"CREATE TABLE rankings (position INTEGER PRIMARY KEY, mode TEXT NOT NULL UNIQUE,"
	" ranking TEXT NOT NULL DEFAULT 'score', goal" COUNTER ", latest" COUNTER ","
	" today_date" COUNTER ");"

	"CREATE TABLE playing (game INTEGER PRIMARY KEY, slot INTEGER, player INTEGER,"
	" match INTEGER, replay INTEGER, mode TEXT, ruleset TEXT, version INTEGER, paid INTEGER,"
	" bot_strength INTEGER, crashes INTEGER, stopped_cleanly INTEGER, carried_score INTEGER,"
	" carried_ticks INTEGER, matches_won INTEGER, score INTEGER, lines INTEGER, level INTEGER,"
	" ticks INTEGER, grade INTEGER, may_restart INTEGER, credit_ticks INTEGER, rung INTEGER,"
	" occurrence INTEGER);"

	"ALTER TABLE replays ADD match INTEGER; CREATE UNIQUE INDEX by_match ON replays (match);";

/* Adds a row to the totals of its lifetime, period and day, or with "-" takes it out of them. */
#define COUNT_ROW(row, sign)                                                                       \
	" INSERT INTO totals SELECT span, number, " row ".kind,"                                   \
	"  iif(span = 'day', '', coalesce(" row ".mode, '')), " row ".slot,"                       \
	"  coalesce(" row ".currency, ''), " sign row ".amount, " sign row ".credits,"             \
	"  " sign row ".part, " sign row ".worth, " sign row ".duration, " sign row ".money,"      \
	"  " row ".time FROM (SELECT 'lifetime' AS span, 0 AS number"                              \
	"   UNION ALL SELECT 'period', " row ".period UNION ALL SELECT 'day', " row ".date)"       \
	" WHERE number IS NOT NULL AND coalesce(" row ".summary, span) = span"                     \
	"  AND " row ".cabinet IS NULL ON CONFLICT DO UPDATE SET"                                  \
	"  amount = amount + excluded.amount, credits = credits + excluded.credits,"               \
	"  part = part + excluded.part, worth = worth + excluded.worth,"                           \
	"  duration = duration + excluded.duration, money = money + excluded.money,"               \
	"  since = min(since, excluded.since);"

/* clang-format off */
static const char format_2_triggers[] =
	"CREATE TRIGGER count_row AFTER INSERT ON history BEGIN" COUNT_ROW("NEW", "") " END;"
	"CREATE TRIGGER uncount_row AFTER DELETE ON history BEGIN" COUNT_ROW("OLD", "-")
	" UPDATE state SET edits = edits + 1; END;"

	/*
	 * A format 1 file gives sums, not events. Of two from one cabinet the later counts. A clone
	 * of its card passes for the same cabinet, so no sum may shrink.
	 */
	"CREATE TRIGGER supersede BEFORE INSERT ON history WHEN NEW.summary IS NOT NULL BEGIN"
	" DELETE FROM history WHERE id = NEW.id AND version < NEW.version"
	"  AND (kind = 'carried' OR amount <= NEW.amount AND duration <= NEW.duration"
	"   AND abs(credits) <= abs(NEW.credits)); END;"

	"CREATE TRIGGER note_ranking AFTER INSERT ON history WHEN NEW.kind = 'ranking' BEGIN"
	" INSERT INTO rankings (mode, ranking, goal, latest)"
	" VALUES (NEW.mode, NEW.text, NEW.amount, NEW.seq) ON CONFLICT DO UPDATE"
	" SET ranking = NEW.text, goal = NEW.amount, latest = NEW.seq; END;"

	"CREATE TRIGGER note_game AFTER INSERT ON history WHEN NEW.kind = 'game' BEGIN"
	" DELETE FROM playing WHERE game = NEW.id;"
	" INSERT INTO rankings (mode, latest, today_date) SELECT NEW.mode, NEW.seq, NEW.date"
	" WHERE NEW.date IS NOT NULL ON CONFLICT DO UPDATE"
	" SET latest = NEW.seq, today_date = NEW.date; END;"

	"CREATE TRIGGER note_replay AFTER INSERT ON replays BEGIN"
	" UPDATE state SET last_game_id = NEW.id WHERE last_game_id < NEW.id; END;";
/* clang-format on */

/*
 * Every id here is made from the cabinet's origin and the row's own key, so that two files of one
 * cabinet give the same ids. A match keeps its old number in the low 32 bits, as checkpoints do.
 * `progress` only grows in a cabinet's life, and tells the later of two files.
 */
static const char from_format_1[] =
	"INSERT INTO state SELECT 1, identity, toward_bonus, last_game_id, 1, 1, 0 FROM cabinet;"
	"UPDATE replays SET match = (SELECT matches FROM old) | id;"

	"INSERT OR IGNORE INTO history (id, kind, time, mode, text, summary)"
	" SELECT make_id(origin, 'ranking', name, by_time), 'ranking', since, name,"
	" iif(by_time, 'time', 'score'), 'mode' FROM old, modes ORDER BY position;"

	"WITH sums (span, key, kind, mode, slot, amount, credits, part, duration) AS ("
	" SELECT book, since, iif(since = (SELECT since FROM old), 'opened', 'reset'), NULL, 0,"
	"  since <> 0, 0, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'coin', NULL, 1, coins_1, 0, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'coin', NULL, 2, coins_2, 0, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'bought', NULL, 0, 0, credits_bought, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'bonus', NULL, 0, 0, bonus_credits, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'service', NULL, 0, 0, service_credits, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'refund', NULL, 0, 0, credits_returned, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'cleared', NULL, 0, 0, -credits_cleared, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'on', NULL, 0, seconds_on, 0, 0, 0 FROM books"
	" UNION ALL SELECT book, since, 'carried', NULL, 0, 0, credits + credits_spent"
	"  - credits_bought - bonus_credits - service_credits - credits_returned, part, 0"
	"  FROM books, cabinet WHERE book = 'lifetime'"
	" UNION ALL SELECT book, since, 'play', NULL, 0, max(0, plays - (SELECT total(plays)"
	"  FROM mode_books m WHERE m.book = b.book)), credits_cleared - credits_spent, 0, 0"
	"  FROM books b"
	" UNION ALL SELECT book, since, 'play', mode, 0, m.plays, 0, 0, 0"
	"  FROM mode_books m JOIN books USING (book)"
	" UNION ALL SELECT book, since, 'ended', mode, 0, games_ended, 0, 0, ticks"
	"  FROM mode_books JOIN books USING (book)"
	" UNION ALL SELECT 'day', date, 'coin', NULL, 0, coins, 0, 0, 0 FROM days"
	" UNION ALL SELECT 'day', date, 'play', NULL, 0, plays, 0, 0, 0 FROM days"
	" UNION ALL SELECT 'day', date, 'on', NULL, 0, seconds_on, 0, 0, 0 FROM days)"
	"INSERT OR IGNORE INTO history (id, period, kind, time, date, mode, slot, amount, credits,"
	" part, duration, subject, version, summary)"
	" SELECT make_id(origin, span, iif(span = 'lifetime', 0, key), kind, mode, slot), 1, kind,"
	" iif(span = 'day', key * 86400, key), iif(span = 'day', key, NULL), mode, slot, amount,"
	" credits, part, duration, origin, progress, span"
	" FROM old, sums WHERE amount OR credits OR part OR duration"
	"  OR span = 'day' AND kind = 'coin';"

	"CREATE TEMP TABLE old_scores AS SELECT make_id(origin, mode, replay, score, time,"
	"  row_number() OVER (PARTITION BY mode, list, replay, score ORDER BY rank)) AS id,"
	" scores.*, matches | replay AS match, by_time, iif(list = 'today', today_date,"
	"  strftime('%s', time, 'unixepoch', 'localtime') / 86400) AS date"
	" FROM old, scores JOIN modes ON name = mode;"
	"INSERT OR IGNORE INTO history (id, season, replay, kind, time, date, mode, match, score,"
	" lines, level, ticks, grade, finished, summary) SELECT id, 1, replay, 'game', time,"
	" coalesce((SELECT date FROM old_scores WHERE id = s.id AND list = 'today'), date), mode,"
	" match, score, lines, level, ticks, grade, by_time, 'score' FROM old_scores s"
	" ORDER BY list, rank;"
	"INSERT OR IGNORE INTO history (id, kind, time, subject, text, summary)"
	" SELECT make_id(id, initials), 'initials', time, id, initials, 'score' FROM old_scores"
	" WHERE initials <> '---';"
	"UPDATE rankings SET today_date = (SELECT today_date FROM modes WHERE name = mode);"

	"INSERT OR IGNORE INTO playing SELECT make_id(origin, 'playing', id, player), slot, player,"
	" matches | id, id, mode, NULL, NULL, credits_paid >= iif(seats = 3, player, 1),"
	" bot_strength, crashes, stopped_cleanly, carried_score, 0, matches_won, score, lines,"
	" level, ticks, grade, 0, 0, 0, 0 FROM old, open_games JOIN open_players USING (slot)"
	" WHERE seats >> (player - 1) & 1;"

	"INSERT OR IGNORE INTO state VALUES (1, random() & 0x7fffffffffffffff | 1, 0, 0, 1, 1, 0);"
	"DROP TABLE old; DROP TABLE old_scores; DROP TABLE cabinet; DROP TABLE books;"
	"DROP TABLE days; DROP TABLE modes; DROP TABLE mode_books; DROP TABLE scores;"
	"DROP TABLE open_games; DROP TABLE open_players";

#define SUM(column, condition) " coalesce(sum(" column ") FILTER (WHERE " condition "), 0)"

/* clang-format off */
static const char format_2_views[] =
	"CREATE VIEW games AS SELECT seq, id, mode, coalesce((SELECT text FROM history"
	"  WHERE subject = g.id AND +kind = 'initials' ORDER BY seq DESC), '---') AS initials,"
	" coalesce((SELECT id FROM replays WHERE match = g.match), replay, 0) AS replay, score,"
	" lines, level, ticks, grade, time, date, finished, cut_off, player, ruleset, version,"
	" match, iif(occurrence, mode, NULL) AS event, occurrence FROM history g WHERE kind = 'game';"
	"CREATE VIEW places AS " SQL_PLACES("m.today_date") ";"
	"CREATE VIEW book_totals AS SELECT span AS book, totals.* FROM totals, state"
	" WHERE span = 'lifetime' AND number = 0 OR span = 'period' AND number = period;"

	/* The tables of format 1. */
	"CREATE VIEW cabinet AS SELECT id, identity,"
	" (SELECT coalesce(sum(credits), 0) FROM totals WHERE span = 'lifetime') AS credits,"
	" (SELECT coalesce(sum(part), 0) FROM totals WHERE span = 'lifetime') AS part,"
	" toward_bonus, last_game_id FROM state;"
	"CREATE VIEW books AS SELECT book,"
	SUM("amount", "kind = 'coin' AND slot = 1") " AS coins_1,"
	SUM("amount", "kind = 'coin' AND slot = 2") " AS coins_2,"
	SUM("credits", "kind IN ('coin', 'bought', 'sale')") " AS credits_bought,"
	SUM("credits", "kind = 'bonus'") " AS bonus_credits,"
	SUM("credits", "kind = 'service'") " AS service_credits,"
	SUM("credits", "kind = 'refund'") " AS credits_returned,"
	" (SELECT credits FROM cabinet) -" SUM("credits", "kind <> 'carried'") " AS credits_carried,"
	" -" SUM("credits", "kind IN ('play', 'cleared')") " AS credits_spent,"
	" -" SUM("credits", "kind = 'cleared'") " AS credits_cleared,"
	SUM("amount", "kind = 'play'") " AS plays,"
	SUM("amount", "kind = 'on'") " AS seconds_on,"
	" coalesce(min(since) FILTER (WHERE kind = 'reset' AND book = 'period'),"
	"  min(since) FILTER (WHERE kind = 'opened'), 0) AS since"
	" FROM (SELECT 'lifetime' AS book UNION SELECT 'period') LEFT JOIN book_totals USING (book)"
	" GROUP BY book;"
	"CREATE VIEW days AS SELECT row_number() OVER (ORDER BY number) - 1 AS position,"
	" number AS date," SUM("amount", "kind = 'coin'") " AS coins,"
	SUM("amount", "kind = 'play'") " AS plays," SUM("amount", "kind = 'on'") " AS seconds_on"
	" FROM totals WHERE span = 'day' GROUP BY number;"
	"CREATE VIEW modes AS SELECT position - 1 AS position, mode AS name,"
	" ranking = 'time' AS by_time, today_date FROM rankings;"
	"CREATE VIEW mode_books AS SELECT mode, book," SUM("amount", "kind = 'play'") " AS plays,"
	SUM("amount", "kind IN ('game', 'ended')") " AS games_ended,"
	" coalesce(sum(duration), 0) AS ticks FROM rankings"
	" JOIN (SELECT 'lifetime' AS book UNION SELECT 'period')"
	" LEFT JOIN book_totals USING (mode, book) GROUP BY mode, book;"
	"CREATE VIEW ranked_games AS SELECT list, row_number() OVER (PARTITION BY p.mode, list"
	"  ORDER BY iif(ranking = 'grade', grade, 0) DESC, iif(ranking = 'grade', level, 0) DESC,"
	"  iif(ranking = 'score', -score, ticks), seq) AS rank, games.*"
	" FROM places p CROSS JOIN games USING (seq);"
	"CREATE VIEW scores AS SELECT mode, list, rank, initials, replay, score, lines, level,"
	" ticks, grade, time FROM ranked_games;"
	"CREATE VIEW open_games AS SELECT slot, replay AS id, mode, sum(1 << player - 1) AS seats,"
	" sum(paid) AS credits_paid, bot_strength, crashes, stopped_cleanly FROM playing"
	" GROUP BY slot, match;"
	"CREATE VIEW open_players AS SELECT slot, player, carried_score, matches_won,"
	" '' AS initials, replay, score, lines, level, ticks, grade, 0 AS time FROM playing;"

	/* Format 1 let an owner remove or rename a score with SQL. */
	"CREATE TRIGGER hide_score INSTEAD OF DELETE ON scores BEGIN"
	" INSERT INTO history (id, kind, time, amount, subject) SELECT random(), 'hidden',"
	" strftime('%s'), 1, id FROM ranked_games WHERE (mode, list, replay, score, time, initials)"
	" = (OLD.mode, OLD.list, OLD.replay, OLD.score, OLD.time, OLD.initials); END;"
	"CREATE TRIGGER rename_score INSTEAD OF UPDATE OF initials ON scores BEGIN"
	" INSERT INTO history (id, kind, time, text, subject) SELECT random(), 'initials',"
	" strftime('%s'), NEW.initials, id FROM ranked_games"
	" WHERE (mode, list, rank) = (OLD.mode, OLD.list, OLD.rank); END;";
/* clang-format on */

int schema_version(struct sql *sql)
{
	int64_t application = sql_number(sql, "PRAGMA application_id");
	int version = sql_number(sql, "PRAGMA user_version");

	if (application != APPLICATION_ID || version < 1)
		sql_fail(sql, SQL_FOREIGN, "it is not a Tetrominos database");
	if (version > SCHEMA_VERSION)
		sql_fail(
			sql, SQL_NEWER,
			"the database is from a newer release (format %d; this one reads up to %d)",
			version, SCHEMA_VERSION);
	return version;
}

/* A released step never changes: add another. */
static void take_step(struct sql *sql, int to_version, int64_t origin)
{
	if (to_version == 1) {
		sql_run(sql, "%s", format_1);
		return;
	}
	sql_run(sql,
		"CREATE TEMP TABLE old AS SELECT origin, make_id(origin) >> 32 << 32 AS matches,"
		" since, seconds_on + coins_1 + coins_2 + service_credits + credits_returned"
		"  + credits_spent + plays + (SELECT total(games_ended) FROM mode_books"
		"  WHERE book = 'lifetime') AS progress FROM books,"
		" (SELECT coalesce(nullif(%lld, 0), identity) AS origin FROM cabinet)"
		" WHERE book = 'lifetime'",
		(long long)origin);
	sql_run(sql, "%s %s %s; %s", format_2_tables, format_2_triggers, from_format_1,
		format_2_views);
}

bool schema_migrate(struct sql *sql, int version, int64_t origin)
{
	if (sql->failure || version == SCHEMA_VERSION)
		return !sql->failure;
	sql_run(sql, "BEGIN IMMEDIATE");
	while (version < SCHEMA_VERSION)
		take_step(sql, ++version, origin);
	sql_run(sql, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
		version);
	return sql_end(sql);
}

bool schema_check_integrity(struct sql *sql, bool thorough)
{
	sqlite3_stmt *check = sql_prepare(sql, "PRAGMA %s_check", thorough ? "integrity" : "quick");
	char verdict[8];

	if (sql_step(sql, check)) {
		sql_column_text(check, 0, verdict, sizeof(verdict));
		if (sqlite3_stricmp(verdict, "ok") != 0)
			sql_fail(sql, SQLITE_CORRUPT, "it fails SQLite's integrity check");
	}
	sqlite3_finalize(check);
	return !sql->failure;
}

/* Format 1 has no constraints, so its numbers are checked here. */
static void check_numbers(struct sql *sql, const char *table, const char *column)
{
	if (sql_number(sql,
		       "SELECT count(*) FROM \"%w\" WHERE typeof(\"%w\") <> 'integer'"
		       " OR (\"%w\" NOT BETWEEN 0 AND 1e15 AND %Q NOT IN"
		       " ('identity', 'credits_carried', 'since', 'time', 'date', 'today_date'))",
		       table, column, column, column))
		sql_fail(sql, SQLITE_CORRUPT, "%s.%s has a value that is out of range", table,
			 column);
}

static void compare_with_model(struct sql *sql, struct sql *model, int version)
{
	sqlite3_stmt *parts =
		sql_prepare(model, "SELECT s.name, c.name, c.type = 'INTEGER' FROM sqlite_schema s"
				   " LEFT JOIN pragma_table_info(s.name) c ON s.type = 'table'"
				   " WHERE s.sql IS NOT NULL");

	while (sql_step(model, parts)) {
		const char *name = (const char *)sqlite3_column_text(parts, 0);
		const char *column = (const char *)sqlite3_column_text(parts, 1);

		if (!sql_number(sql, "SELECT count(*) FROM sqlite_schema WHERE name = %Q", name))
			sql_fail(sql, SQLITE_CORRUPT, "it lacks %s", name);
		else if (column &&
			 !sql_number(sql, "SELECT 1 FROM pragma_table_info(%Q) WHERE name = %Q",
				     name, column))
			sql_fail(sql, SQLITE_CORRUPT, "it lacks %s.%s", name, column);
		else if (version == 1 && sqlite3_column_int(parts, 2))
			check_numbers(sql, name, column);
	}
	sqlite3_finalize(parts);
	if (!sql_number(sql, version == 1 ? "SELECT count(*) = 2 FROM cabinet, books"
					  : "SELECT count(*) FROM state"))
		sql_fail(sql, SQLITE_CORRUPT, "it lacks a row");
}

/* The schema is stored as text, and a changed byte there makes a sound statement fail. */
static void compare_definitions(struct sql *sql, struct sql *model)
{
	static const char text[] = "replace(replace(sql, ' ', ''), char(10), '')";
	sqlite3_stmt *parts = sql_prepare(
		model, "SELECT name, %s FROM sqlite_schema WHERE sql IS NOT NULL", text);

	while (sql_step(model, parts)) {
		if (!sql_number(sql, "SELECT 1 FROM sqlite_schema WHERE %s = %Q", text,
				sqlite3_column_text(parts, 1)))
			sql_fail(sql, SQLITE_CORRUPT, "the definition of %s has changed",
				 sqlite3_column_text(parts, 0));
	}
	sqlite3_finalize(parts);
}

void schema_diagnose(struct sql *sql, int version, bool exact)
{
	struct sql model, file = { sql->handle };
	bool refused = sql->failure == SQLITE_ERROR || sql->failure == SQLITE_CONSTRAINT;

	if (sql->failure && !refused && !sql_found_damage(sql))
		return;
	sql_open(&model, ":memory:", SQLITE_OPEN_READWRITE);
	for (int step = 1; step <= (version == 1 ? 1 : SCHEMA_VERSION); step++)
		take_step(&model, step, 0);
	schema_check_integrity(&model, true);
	if (!sql_found_damage(sql))
		compare_with_model(&file, &model, version);
	if (exact && !sql_found_damage(sql))
		compare_definitions(&file, &model);
	if (model.failure) {
		sql->failure = 0;
		sql_fail(sql, SQLITE_ERROR, "%s", model.cause);
	} else if (sql_found_damage(&file) || !sql->failure) {
		sql->failure = 0;
		sql_check_other(sql, &file);
	}
	sql_close(&model);
}
