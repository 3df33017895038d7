#include "store/players.h"

#include <stdlib.h>
#include <string.h>

#include "store/history.h"

#define RECENT_ROWS 5000 /* of the history, so that the search ends where nobody signs */

/* Games `g` that the tables may show, with their own rows as `h`. */
#define SHOWN_GAMES                                                                                \
	" history h CROSS JOIN games g ON g.seq = h.seq"                                           \
	" WHERE +h.season = (SELECT season FROM state) AND (SELECT amount FROM history"            \
	"  WHERE subject = h.id AND kind = 'hidden' ORDER BY seq DESC) IS NOT 1"

/* SQL narrows the dates, and contest_night_of() decides. */
static int read_entries(struct sql *sql, const struct standings_question *question,
			struct entry *entries, int room)
{
	bool season = question->night == WHOLE_SEASON;
	struct night night = contest_night(&question->contest, season ? 0 : question->night);
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT h.occurrence, " SCORE_COLUMNS " FROM" SHOWN_GAMES
		" AND h.mode = %Q AND h.occurrence BETWEEN %d AND %lld",
		question->contest.name, night.date - DAYS_PER_WEEK,
		(long long)(season ? INT32_MAX : night.ends / MINUTES_PER_DAY + DAYS_PER_WEEK));
	int count = 0;

	while (count < room && sql_step(sql, row)) {
		struct entry *entry = &entries[count];

		entry->night = contest_night_of(&question->contest,
						sql_column_number(row, 0, 0, INT32_MAX / 2));
		entry->score = history_read_score(row, 1);
		count += entry->night >= 0 && (season || entry->night == question->night) &&
			 strcmp(entry->score.initials, INITIALS_NONE) != 0;
	}
	sqlite3_finalize(row);
	return count;
}

int players_standings(struct sql *sql, const struct standings_question *question,
		      struct standing **standings)
{
	struct standings_rule rule = standings_rule(question->ranking, question->contest.best);
	int room = sql_number(sql,
			      "SELECT count(*) FROM history WHERE mode = %Q"
			      " AND occurrence IS NOT NULL",
			      question->contest.name);
	struct entry *entries = calloc(room + 1, sizeof(*entries));
	int count = entries ? read_entries(sql, question, entries, room) : 0;

	*standings = entries ? calloc(count + 1, sizeof(**standings)) : NULL;
	if (!*standings) {
		sql_check(sql, SQLITE_NOMEM);
		count = 0;
	} else if (question->night == WHOLE_SEASON) {
		count = standings_of_season(rule, entries, count, *standings);
	} else {
		count = standings_of_night(rule, entries, count, *standings);
	}
	free(entries);
	return count;
}

static bool is_listed(const struct recent_initials *recent, const char *initials)
{
	for (int i = 0; i < recent->count; i++)
		if (strcmp(recent->list[i], initials) == 0)
			return true;
	return false;
}

void players_recent(struct sql *sql, struct recent_initials *recent)
{
	sqlite3_stmt *row =
		sql_prepare(sql,
			    "SELECT g.initials FROM" SHOWN_GAMES
			    " AND h.seq > (SELECT max(seq) FROM history) - %d ORDER BY h.seq DESC",
			    RECENT_ROWS);

	recent->count = 0;
	while (recent->count < RECENT_INITIALS_MAX && sql_step(sql, row)) {
		char *initials = recent->list[recent->count];

		sql_column_text(row, 0, initials, sizeof(recent->list[0]));
		/* An owner's SQL can leave letters that the stick cannot enter. */
		recent->count += strspn(initials, INITIALS_ALPHABET) == INITIALS_LENGTH &&
				 !is_listed(recent, initials);
	}
	sqlite3_finalize(row);
}

void players_answer_best(struct sql *sql, struct personal_best *best)
{
	sqlite3_stmt *row = sql_prepare(
		sql,
		"SELECT " SCORE_COLUMNS " FROM history s CROSS JOIN" SHOWN_GAMES
		" AND s.kind = 'initials' AND s.text = %Q AND h.id = s.subject AND +h.mode = %Q"
		" AND h.id <> %lld AND g.initials = s.text AND (h.finished OR %d)",
		best->score.initials, best->mode, (long long)best->score.game,
		best->ranking != RANK_BY_TIME);

	while (sql_step(sql, row)) {
		struct score score = history_read_score(row, 0);

		if (!best->has_earlier ||
		    scores_key(best->ranking, &score) > scores_key(best->ranking, &best->earlier))
			best->earlier = score;
		best->has_earlier = true;
	}
	sqlite3_finalize(row);
	best->answered = true;
}
