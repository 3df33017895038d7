#include "net/database.h"

#include <limits.h>
#include <time.h>

#include "linux/log.h"

#define APPLICATION_ID 0x54544d4e /* "TTMN" */
#define FORMAT 1
#define WRITER_WAIT_MS 10000

#define COUNTER " INTEGER NOT NULL DEFAULT 0"

static const char tables[] =
	"CREATE TABLE state (revision INTEGER NOT NULL); INSERT INTO state VALUES (0);"

	"CREATE TABLE cabinets (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
	" name TEXT NOT NULL, online" COUNTER ", seen" COUNTER ", state TEXT, cursor TEXT,"
	" identity TEXT, period INTEGER, season INTEGER);"

	/* From `initials` on, the columns are derived. */
	"CREATE TABLE history (seq INTEGER PRIMARY KEY, cabinet INTEGER NOT NULL,"
	" id INTEGER NOT NULL UNIQUE, kind TEXT NOT NULL, time INTEGER, date INTEGER,"
	" period INTEGER, season INTEGER, amount INTEGER, credits INTEGER, part INTEGER,"
	" slot INTEGER, worth INTEGER, duration INTEGER, money INTEGER, currency TEXT, mode TEXT,"
	" subject INTEGER, text TEXT, match INTEGER, replay INTEGER, player INTEGER, ruleset TEXT,"
	" version INTEGER, score INTEGER, lines INTEGER, level INTEGER, ticks INTEGER,"
	" grade INTEGER, finished INTEGER, cut_off INTEGER, occurrence INTEGER, summary TEXT,"
	" initials TEXT, hidden" COUNTER ", erased" COUNTER ", verified" COUNTER ","
	" shown INTEGER AS (kind = 'game' AND verified = 1 AND NOT hidden AND NOT erased));"
	"CREATE INDEX by_cabinet ON history (cabinet, seq);"
	"CREATE INDEX by_subject ON history (subject) WHERE subject IS NOT NULL;"
	"CREATE INDEX by_match ON history (match) WHERE match IS NOT NULL;"
	"CREATE INDEX faults ON history (time) WHERE kind = 'fault';"
	"CREATE INDEX by_age ON history (time, id) WHERE kind = 'game';"
	"CREATE INDEX by_mode ON history (mode, time, id) WHERE kind = 'game';"
	"CREATE INDEX by_initials ON history (initials, time, id) WHERE kind = 'game';"
	"CREATE INDEX hidings ON history (time, id) WHERE kind = 'game' AND hidden;"
	"CREATE INDEX entries ON history (mode, occurrence) WHERE occurrence IS NOT NULL;"
	"CREATE INDEX by_score ON history (mode, score DESC, time) WHERE shown;"
	"CREATE INDEX by_time ON history (mode, ticks, time) WHERE shown AND finished;"
	"CREATE INDEX by_grade ON history (mode, grade DESC, level DESC, ticks, time) WHERE shown;"
	"CREATE INDEX by_date ON history (mode, date, score DESC, time) WHERE shown;"

	"CREATE TABLE replays (seq INTEGER PRIMARY KEY, match INTEGER NOT NULL UNIQUE,"
	" bytes BLOB NOT NULL);"

	/* The modes that each cabinet has now. `offered` and `position` in `modes` sum them up. */
	"CREATE TABLE catalogs (mode TEXT, cabinet INTEGER, offered INTEGER NOT NULL,"
	" position INTEGER NOT NULL, PRIMARY KEY (mode, cabinet)) WITHOUT ROWID;"

	"CREATE TABLE modes (mode TEXT PRIMARY KEY, ranking TEXT NOT NULL DEFAULT 'score',"
	" goal" COUNTER ", title TEXT, ruleset TEXT, graded" COUNTER ", staged" COUNTER ","
	" for_two" COUNTER ", offered" COUNTER ", position INTEGER, edits" COUNTER
	") WITHOUT ROWID;"

	/* `entry` is one of the socket's `event-list`. */
	"CREATE TABLE events (name TEXT, cabinet INTEGER, entry TEXT NOT NULL,"
	" PRIMARY KEY (name, cabinet)) WITHOUT ROWID;"

	/* What has no currency, such as a play, is under ''. */
	"CREATE TABLE takings (date INTEGER, cabinet INTEGER, currency TEXT, slot1_takings INTEGER,"
	" slot2_takings INTEGER, cashless_takings INTEGER, cashless_sales INTEGER, coins INTEGER,"
	" slot1_coins INTEGER, slot2_coins INTEGER, coins_worth INTEGER, unvalued_coins INTEGER,"
	" plays INTEGER, service_credits INTEGER, seconds_on INTEGER, in_pulses INTEGER,"
	" PRIMARY KEY (date, cabinet, currency)) WITHOUT ROWID;";

/* clang-format off */

/* The arithmetic of day_count() in cabinet/records.c. A `sign` of -1 takes the row out again. */
#define COUNT_ROW(row, sign)                                                                       \
	" INSERT INTO takings SELECT " row ".date, " row ".cabinet, currency,"                     \
	"  (kind = 'coin' AND slot = 1) * money, (kind = 'coin' AND slot = 2) * money,"            \
	"  (kind = 'sale') * money, (kind = 'sale') * amount, (kind = 'coin') * amount,"           \
	"  (kind = 'coin' AND slot = 1) * amount, (kind = 'coin' AND slot = 2) * amount,"          \
	"  (kind = 'coin') * iif(slot, worth, amount),"                                            \
	"  (kind = 'coin' AND slot AND currency = '') * amount, (kind = 'play') * amount,"         \
	"  (kind = 'service') * credits, (kind = 'on') * amount,"                                  \
	"  (kind = 'coin' AND NOT slot) * " sign                                                   \
	" FROM (SELECT " row ".kind AS kind, ifnull(" row ".slot, 0) AS slot,"                     \
	"  ifnull(" row ".currency, '') AS currency, ifnull(" row ".money, 0) * " sign " AS money," \
	"  ifnull(" row ".amount, 0) * " sign " AS amount,"                                        \
	"  ifnull(" row ".worth, 0) * " sign " AS worth,"                                          \
	"  ifnull(" row ".credits, 0) * " sign " AS credits)"                                      \
	" WHERE kind IN ('coin', 'sale', 'service', 'play', 'on') AND " row ".date IS NOT NULL"    \
	"  AND ifnull(" row ".summary, 'day') = 'day' ON CONFLICT DO UPDATE SET "                  \
	ADD("slot1_takings") ", " ADD("slot2_takings") ", " ADD("cashless_takings") ", "           \
	ADD("cashless_sales") ", " ADD("coins") ", " ADD("slot1_coins") ", "                       \
	ADD("slot2_coins") ", " ADD("coins_worth") ", " ADD("unvalued_coins") ", "                 \
	ADD("plays") ", " ADD("service_credits") ", " ADD("seconds_on") ", " ADD("in_pulses") ";"
#define ADD(column) column " = " column " + excluded." column

#define LAST(column, kind) \
	"(SELECT " column " FROM history h WHERE subject = history.id AND kind = '" kind "'" \
	" ORDER BY seq DESC)"
#define DERIVE_GAME(id) \
	" UPDATE history SET initials = " LAST("text", "initials") "," \
	"  hidden = " LAST("amount", "hidden") " IS 1, erased = ifnull(season <>" \
	"  (SELECT season FROM cabinets WHERE number = history.cabinet), 0)" \
	" WHERE id = " id " AND kind = 'game';"
#define REVISE " UPDATE state SET revision = revision + 1;"
#define REVISE_AFTER(name, change) "CREATE TRIGGER " name " AFTER " change " BEGIN" REVISE " END;"

static const char triggers[] =
	"CREATE TRIGGER count_row AFTER INSERT ON history BEGIN" COUNT_ROW("NEW", "1") " END;"
	"CREATE TRIGGER recount_row AFTER UPDATE OF seq ON history BEGIN"
	COUNT_ROW("OLD", "-1") COUNT_ROW("NEW", "1") DERIVE_GAME("NEW.id") " END;"

	"CREATE TRIGGER note_game AFTER INSERT ON history WHEN NEW.kind = 'game' BEGIN"
	" INSERT INTO modes (mode) VALUES (ifnull(NEW.mode, '')) ON CONFLICT DO NOTHING;"
	DERIVE_GAME("NEW.id") " END;"
	"CREATE TRIGGER note_change AFTER INSERT ON history"
	" WHEN NEW.kind IN ('initials', 'hidden') BEGIN" DERIVE_GAME("NEW.subject") " END;"
	"CREATE TRIGGER note_ranking AFTER INSERT ON history WHEN NEW.kind = 'ranking'"
	" AND NEW.mode IS NOT NULL AND NEW.text IN ('score', 'time', 'grade') BEGIN"
	" INSERT INTO modes (mode, ranking, goal) VALUES (NEW.mode, NEW.text, ifnull(NEW.amount, 0))"
	" ON CONFLICT DO UPDATE SET ranking = excluded.ranking, goal = excluded.goal; END;"
	"CREATE TRIGGER note_season AFTER UPDATE OF season ON cabinets"
	" WHEN NEW.season IS NOT OLD.season BEGIN"
	" UPDATE history SET erased = NOT erased WHERE cabinet = NEW.number AND kind = 'game'"
	"  AND erased <> ifnull(season <> NEW.season, 0); END;"

	"CREATE TRIGGER game_changed AFTER UPDATE OF initials, hidden, erased, verified ON history"
	" BEGIN UPDATE modes SET edits = edits + 1 WHERE mode = NEW.mode; END;"

	REVISE_AFTER("cabinet_added", "INSERT ON cabinets")
	REVISE_AFTER("cabinet_changed", "UPDATE ON cabinets"
		     " WHEN (NEW.name, NEW.online) <> (OLD.name, OLD.online)")
	REVISE_AFTER("mode_added", "INSERT ON modes")
	REVISE_AFTER("mode_changed", "UPDATE ON modes")
	REVISE_AFTER("event_added", "INSERT ON events")
	REVISE_AFTER("event_changed", "UPDATE ON events")
	REVISE_AFTER("event_removed", "DELETE ON events");
/* clang-format on */

bool net_database_open(struct sql *sql, const char *state_dir)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/net.db", state_dir);
	if (sql_open(sql, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE))
		sqlite3_busy_timeout(sql->handle, WRITER_WAIT_MS);
	/* A power cut may take the last rows, and their cursor with them, so they come again. */
	return sql_run(sql, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -512;"
			    "PRAGMA journal_size_limit = 4000000");
}

static void prepare(struct sql *sql, const char *state_dir)
{
	net_database_open(sql, state_dir);
	sql_run(sql, "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");

	int format = (int)sql_number(sql, "PRAGMA user_version");

	if (format == 0)
		sql_run(sql, "%s %s PRAGMA application_id = %d; PRAGMA user_version = %d", tables,
			triggers, APPLICATION_ID, FORMAT);
	if (format > FORMAT)
		sql_fail(sql, SQL_NEWER,
			 "it is from a newer release (format %d); install that again", format);
	sql_run(sql, "UPDATE cabinets SET online = 0");
	sql_end(sql);
	sql_close(sql);
}

static void set_aside(const char *state_dir, const char *ending)
{
	char from[PATH_MAX], to[PATH_MAX];

	snprintf(from, sizeof(from), "%s/net.db%s", state_dir, ending);
	snprintf(to, sizeof(to), "%s/damaged-%lld.db%s", state_dir, (long long)time(NULL), ending);
	if (rename(from, to) == 0)
		log_warning("%s is damaged; it is now %s, and the history is copied anew", from,
			    to);
}

bool net_database_prepare(const char *state_dir)
{
	struct sql sql;

	prepare(&sql, state_dir);
	if (sql_found_damage(&sql)) {
		set_aside(state_dir, "");
		set_aside(state_dir, "-wal");
		prepare(&sql, state_dir);
	}
	if (sql.failure)
		log_error("cannot use %s/net.db: %s", state_dir, sql.cause);
	return !sql.failure;
}

bool net_database_commit(struct sql *sql)
{
	if (sql_end(sql))
		return true;
	log_error("cannot write to net.db: %s", sql->cause);
	sql->failure = 0;
	return false;
}

int64_t net_database_revision(struct sql *sql)
{
	return sql_number(sql, "SELECT revision FROM state");
}
