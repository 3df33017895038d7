#include "net/venue/decisions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/language.h"
#include "base/text.h"
#include "cabinet/regulars.h"
#include "control/json_write.h"
#include "net/intake.h"
#include "settings/mode_file.h"

/* The venue's events are listed under this number, after those of every cabinet. */
#define VENUE_CABINET 1000000
#define DECISIONS_MAX 100000

const char *const decision_words[DECISION_KINDS] = { "hidden", "initials", "event" };

/* clang-format off */
#define DECIDED(kind, what) \
	"(SELECT " what " FROM decisions WHERE kind = '" kind "' AND subject = NEW.id || '')"

/* `seen` is what the local cabinet had once it had been told, and `told` the row before that. */
static const char schema[] =
	"CREATE TABLE IF NOT EXISTS decisions (turn INTEGER PRIMARY KEY AUTOINCREMENT,"
	" kind TEXT NOT NULL, subject TEXT NOT NULL COLLATE NOCASE, value TEXT NOT NULL,"
	" clock INTEGER NOT NULL, own INTEGER NOT NULL, seen TEXT, told INTEGER,"
	" UNIQUE (subject, kind));"
	"CREATE TRIGGER IF NOT EXISTS overrule AFTER UPDATE OF initials, hidden ON history"
	" WHEN EXISTS (SELECT 1 FROM decisions WHERE subject = NEW.id || '') BEGIN"
	" UPDATE history SET hidden = ifnull(" DECIDED("hidden", "value = 'yes'") ", hidden),"
	"  initials = ifnull(" DECIDED("initials", "value") ", initials) WHERE id = NEW.id; END";
/* clang-format on */

void decisions_prepare(struct sql *sql, bool joined)
{
	if (joined)
		sql_run(sql, "%s", schema);
	else
		sql_run(sql,
			"DROP TRIGGER IF EXISTS overrule; DELETE FROM events WHERE cabinet = %d;"
			"DROP TABLE IF EXISTS decisions",
			VENUE_CABINET);
}

void decision_of_event(struct decision *decision, const struct venue_event *event)
{
	const struct contest *contest = &event->contest;
	cJSON *keys = cJSON_CreateObject();

	*decision = (struct decision){ DECIDED_EVENT };
	COPY_TEXT(decision->subject, contest->name);
	add_text(keys, "name", contest->name);
	add_text(keys, "title", contest->title);
	add_text(keys, "mode", contest->mode);
	add_text(keys, "starts", contest_time_format(contest->starts).text);
	add_text(keys, "ends", contest_time_format(contest->ends).text);
	add_text(keys, "best", verbatim("%d", contest->best).text);
	add_text(keys, "only", contest->only ? "yes" : "no");
	if (contest->blurb[0])
		add_text(keys, "blurb", contest->blurb);
	if (contest->weekly)
		add_text(keys, "repeat", "weekly");
	if (contest->until)
		add_text(keys, "until", date_format(contest->until).text);
	if (contest->seeded)
		add_text(keys, "seed", verbatim("%d", contest->seed).text);
	add_text(keys, "ranking", ranking_names[event->ranking]);
	add_text(keys, "source", "stored");
	cJSON_PrintPreallocated(keys, decision->value, sizeof(decision->value), false);
	cJSON_Delete(keys);
}

static bool parse_event(struct decision *decision, const char *name, const char *value,
			struct cause *cause)
{
	struct venue_event event;
	size_t length = strlen(name);

	if (length == 0 || length >= sizeof(decision->subject) ||
	    strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") <
		    length)
		return cause_set(cause, "\"%.40s\" is not an event's name", name);
	COPY_TEXT(decision->subject, name);
	if (!*value)
		return true;

	cJSON *keys = strlen(value) < sizeof(decision->value) ? cJSON_Parse(value) : NULL;
	bool good = json_is(keys, "name", name) ? events_parse(keys, &event, cause)
						: cause_set(cause, "it is not the event %s", name);

	cJSON_Delete(keys);
	if (good)
		decision_of_event(decision, &event);
	return good;
}

bool decision_parse(struct decision *decision, enum decision_kind kind, const char *subject,
		    const char *value, struct cause *cause)
{
	int64_t id;

	*decision = (struct decision){ kind };
	if (kind == DECISION_KINDS)
		return cause_set(cause, "it is of an unknown kind");
	if (kind == DECIDED_EVENT)
		return parse_event(decision, subject, value, cause);
	if (!intake_id(subject, &id))
		return cause_set(cause, "\"%.40s\" is not a game's ID", subject);
	snprintf(decision->subject, sizeof(decision->subject), "%" PRId64, id);
	COPY_TEXT(decision->value, value);
	if (kind == DECIDED_HIDDEN)
		return strcmp(value, "yes") == 0 || strcmp(value, "no") == 0 ||
		       cause_set(cause, "hidden takes yes or no");
	text_upper(decision->value);
	return strcmp(value, INITIALS_NONE) == 0 ||
	       (strlen(value) == INITIALS_LENGTH &&
		strspn(decision->value, INITIALS_ALPHABET) == INITIALS_LENGTH) ||
	       cause_set(cause,
			 "\"%.40s\" is not three of A to Z, 0 to 9 and the full stop, or --- for "
			 "none",
			 value);
}

enum decision_kind decision_kind_of(const char *word)
{
	enum decision_kind kind = 0;

	while (kind < DECISION_KINDS && strcmp(decision_words[kind], word) != 0)
		kind++;
	return kind;
}

void decision_read(struct decision *decision, sqlite3_stmt *row)
{
	decision->kind = decision_kind_of(column_text(row, 0)) % DECISION_KINDS;
	COPY_TEXT(decision->subject, column_text(row, 1));
	COPY_TEXT(decision->value, column_text(row, 2));
	decision->clock = sqlite3_column_int64(row, 3);
}

/* Of two with the same clock, every member must choose the same one. */
static void keep(struct sql *sql, const struct decision *decision, bool own)
{
	sql_run(sql,
		"WITH new(kind, subject, value, clock) AS (VALUES (%Q, %Q, %Q, %lld))"
		" REPLACE INTO decisions (kind, subject, value, clock, own) SELECT *, %d FROM new"
		" WHERE NOT EXISTS (SELECT 1 FROM decisions old WHERE old.subject = new.subject AND"
		"  old.kind = new.kind AND (old.clock, old.value) >= (new.clock, new.value))"
		" AND (%d OR (SELECT count(*) FROM decisions) < %d)",
		decision_words[decision->kind], decision->subject, decision->value,
		(long long)decision->clock, own, own, DECISIONS_MAX);
	if (sql->failure || sqlite3_changes(sql->handle) == 0)
		return;
	if (decision->kind != DECIDED_EVENT) {
		/* This only sets off the trigger. */
		sql_run(sql, "UPDATE history SET hidden = hidden WHERE id = %Q", decision->subject);
		return;
	}
	sql_run(sql, "DELETE FROM events WHERE cabinet = %d AND name = %Q COLLATE NOCASE",
		VENUE_CABINET, decision->subject);
	if (decision->value[0])
		sql_run(sql, "INSERT INTO events (name, cabinet, entry) VALUES (%Q, %d, %Q)",
			decision->subject, VENUE_CABINET, decision->value);
}

void decisions_make(struct sql *sql, struct decision *decision)
{
	decision->clock = sql_number(sql,
				     "SELECT max(%lld, ifnull(max(clock), 0) + 1) FROM decisions"
				     " WHERE subject = %Q AND kind = %Q",
				     (long long)(decision->clock ? decision->clock : time(NULL)),
				     decision->subject, decision_words[decision->kind]);
	keep(sql, decision, true);
}

void decisions_hear(struct sql *sql, const struct decision *decision)
{
	keep(sql, decision, false);
}
