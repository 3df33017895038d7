/* Messages from the broker, one a line, each after its topic and a space. */
#include "net/venue/decisions.h"
#include "net/venue/members.h"
#include "net/venue/prover.h"
#include "scratch_state.h"

static void hear(struct members *members, char *line, size_t size)
{
	char *space = memchr(line, ' ', size);
	char level[TOPIC_LEVEL_SIZE];
	struct topic topic, again;

	if (!space)
		return;
	*space = '\0';
	topic_level(level, line);
	REQUIRE(!strpbrk(level, "/+#") && text_is_clean(level));
	if (!topic_parse(line, "bar", &topic))
		return;
	/* We answer a member under its name, which must bring no wildcard or level of its own. */
	REQUIRE(!strpbrk(topic.member, "+#"));
	REQUIRE(topic_parse(topic_format("bar", topic.member, TOPIC_ASK, NULL).text, "bar",
			    &again));
	REQUIRE(again.kind == TOPIC_ASK && strcmp(again.member, topic.member) == 0);
	members_hear(members, &topic, space + 1, size - (size_t)(space + 1 - line));
}

/* The envoy sends a kept decision to the cabinet, so each must be in its checked form. */
static void require_sound_decisions(struct sql *sql)
{
	sqlite3_stmt *row = sql_prepare(sql, "SELECT kind, subject, value, clock FROM decisions");
	struct decision kept, again;
	struct cause cause;

	while (sql_step(sql, row)) {
		decision_read(&kept, row);
		REQUIRE(text_is_clean(kept.subject) && text_is_clean(kept.value));
		REQUIRE(decision_parse(&again, kept.kind, kept.subject, kept.value, &cause));
	}
	sqlite3_finalize(row);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct sql sql;
	static struct members members = { &sql };
	char *text = malloc(size + 1);

	if (!sql.handle) {
		make_scratch_state();
		net_database_open(&sql, scratch_state);
		sql_run(&sql, "PRAGMA synchronous = OFF");
		decisions_prepare(&sql, true);
		prover_prepare(&sql);
	}
	REQUIRE(text);
	memcpy(text, data, size);
	text[size] = '\n';
	for (char *line = text, *end; line < text + size; line = end + 1) {
		end = memchr(line, '\n', (size_t)(text + size + 1 - line));
		hear(&members, line, (size_t)(end - line));
	}
	free(text);
	prover_judge_some(&sql);
	require_sound_decisions(&sql);
	REQUIRE(!sql_number(&sql, "SELECT count(*) FROM cabinets WHERE number = %d",
			    LOCAL_CABINET));
	REQUIRE(sql_run(&sql,
			"BEGIN; DELETE FROM history; DELETE FROM cabinets; DELETE FROM replays;"
			"DELETE FROM decisions; DELETE FROM events; DELETE FROM modes;"
			"DELETE FROM takings; COMMIT"));
	members.count = 0;
	return 0;
}
