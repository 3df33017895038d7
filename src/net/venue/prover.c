#include "net/venue/prover.h"

#include <string.h>

#include "linux/clock.h"
#include "linux/log.h"
#include "replay/replay.h"

#define BATCH_GAMES 1000
#define BATCH_NS (200 * NS_PER_MS)

/* Those of the query in prover_judge_some(). */
enum claim {
	ID,
	CABINET,
	MODE,
	PLAYER,
	SCORE,
	LINES,
	LEVEL,
	TICKS,
	GRADE,
	FINISHED,
	DURATION,
	BYTES,
};

void prover_prepare(struct sql *sql)
{
	sql_run(sql,
		"CREATE INDEX IF NOT EXISTS unproved ON history (verified)"
		" WHERE kind = 'game' AND verified < 1;"
		"UPDATE history SET verified = %d WHERE kind = 'game' AND verified < 1"
		" AND verified = %d",
		VERDICT_AWAITED, VERDICT_TOO_NEW);
}

/* A replay brings its own rules, which must not be easier ones under a built-in mode's name. */
static bool keeps_to_mode(const struct rules *played)
{
	struct rules usual;
	int index = 0;

	while (rules_builtin_name(index) && strcmp(rules_builtin_name(index), played->name) != 0)
		index++;
	if (!rules_builtin(&usual, index) || rules_builtin_gives_way(index))
		return true;
	return played->ruleset == usual.ruleset && played->width == usual.width &&
	       played->visible_rows == usual.visible_rows &&
	       played->piece_count == usual.piece_count && played->versus == usual.versus &&
	       played->goal.lines == usual.goal.lines && played->goal.ticks == usual.goal.ticks &&
	       played->start.drawn_rows == usual.start.drawn_rows;
}

/* The result as note_standing() in cabinet/live_match.c takes it. */
static bool gives_result(const struct match *match, sqlite3_stmt *claim)
{
	const struct rules *rules = &match->rules;
	int well = rules->versus && sqlite3_column_int(claim, PLAYER) == 2;
	struct match_totals totals = match_totals(match, well);
	int64_t score = sqlite3_column_int64(claim, SCORE);
	int ticks = rules->versus || rules->staged ? match->ticks : match->wells[well].ticks;

	/* The score of two partners is in the first one's row. */
	if (rules->hands > 1 && score == 0)
		totals = (struct match_totals){ 0 };
	if (sqlite3_column_int64(claim, LINES) != totals.lines ||
	    sqlite3_column_int64(claim, TICKS) != ticks ||
	    (sqlite3_column_int(claim, FINISHED) && !match_reached_goal(match, well)))
		return false;
	/* Only the last match of a ladder has its replay kept, and a handicap earns no points. */
	if (rules->versus)
		return score <= totals.score || sqlite3_column_int64(claim, DURATION) > ticks;
	return score == totals.score &&
	       sqlite3_column_int64(claim, LEVEL) == match_level(match, well) &&
	       sqlite3_column_int64(claim, GRADE) == match->wells[well].grade;
}

static enum verdict refuse(sqlite3_stmt *claim, enum verdict verdict, const char *cause)
{
	log_warning("game %s of \"%s\" does not count: %s", column_text(claim, ID),
		    column_text(claim, CABINET), cause);
	return verdict;
}

static enum verdict judge(sqlite3_stmt *claim)
{
	const uint8_t *bytes = sqlite3_column_blob(claim, BYTES);
	size_t size = (size_t)sqlite3_column_bytes(claim, BYTES);
	struct replay_player player;

	if (!bytes)
		return refuse(claim, VERDICT_REFUSED, "its replay is no longer kept");
	replay_player_start(&player, bytes, size);
	while (replay_player_step(&player, bytes, size))
		continue;
	if (player.status == REPLAY_NEWER_FORMAT || player.status == REPLAY_NEWER_RULES)
		return refuse(claim, VERDICT_TOO_NEW, replay_status_text(player.status));
	if (player.status != REPLAY_OK)
		return refuse(claim, VERDICT_REFUSED, replay_status_text(player.status));
	if (strcmp(player.match.rules.name, column_text(claim, MODE)) != 0 ||
	    !keeps_to_mode(&player.match.rules))
		return refuse(claim, VERDICT_REFUSED, "its replay is of another mode");
	if (!gives_result(&player.match, claim))
		return refuse(claim, VERDICT_REFUSED, "its replay gives another result");
	return VERDICT_PROVED;
}

bool prover_judge_some(struct sql *sql)
{
	struct {
		int64_t id;
		enum verdict verdict;
	} judged[BATCH_GAMES];
	int count = 0;
	int64_t deadline = clock_now_ns() + BATCH_NS;
	sqlite3_stmt *claim = sql_prepare(
		sql, "SELECT id, (SELECT name FROM cabinets WHERE number = cabinet), mode, player,"
		     " score, lines, level, ticks, grade, finished, duration,"
		     " (SELECT bytes FROM replays WHERE match = history.match)"
		     " FROM history WHERE kind = 'game' AND verified < 1 AND verified = 0");

	while (count < BATCH_GAMES && (count == 0 || clock_now_ns() < deadline) &&
	       sql_step(sql, claim)) {
		judged[count].id = sqlite3_column_int64(claim, ID);
		judged[count++].verdict = judge(claim);
	}
	sqlite3_finalize(claim);
	if (count == 0 && !sql->failure)
		return false;
	sql_run(sql, "BEGIN IMMEDIATE");

	sqlite3_stmt *note =
		sql_prepare(sql, "UPDATE history SET verified = ? WHERE id = ? AND verified = 0");

	for (int i = 0; i < count; i++) {
		sqlite3_bind_int(note, 1, judged[i].verdict);
		sqlite3_bind_int64(note, 2, judged[i].id);
		sql_step(sql, note);
		sqlite3_reset(note);
	}
	sqlite3_finalize(note);
	return net_database_commit(sql);
}
