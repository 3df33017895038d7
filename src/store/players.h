/* Questions about players, for store_ask(). Hidden games are left out. */
#pragma once

#include "cabinet/regulars.h"
#include "cabinet/standings.h"
#include "settings/contest.h"
#include "store/sql.h"

struct standings_question {
	struct contest contest;
	enum ranking ranking; /* of its mode */
	int night;            /* or WHOLE_SEASON */
};

/* Returns the number of players. The caller frees `*standings`, which may be NULL for none. */
int players_standings(struct sql *sql, const struct standings_question *question,
		      struct standing **standings);

void players_recent(struct sql *sql, struct recent_initials *recent);
void players_answer_best(struct sql *sql, struct personal_best *best);
