/* The venue's score tables and games, as the JSON of docs/web-api.md. The caller frees each result.
 */
#pragma once

#include "cabinet/venue.h"
#include "control/json.h"
#include "net/database.h"

/* The venue's wall clock: that of a cabinet that is online, or else this machine's. */
struct venue_time {
	int64_t minute; /* local */
	int32_t today;  /* which may begin after midnight */
};

struct venue_time tables_now(struct sql *sql);

/* The best ten of a mode, or with NULL of each. The games of cabinet `without` are left out. */
cJSON *tables_scores(struct sql *sql, const char *name, enum score_list list, int without);

cJSON *tables_modes(struct sql *sql);
cJSON *tables_recent(struct sql *sql);

/* With its `rank`; NULL unless the public may see it. */
cJSON *tables_game(struct sql *sql, int64_t id);

/* For the operator. A text is NULL for any. */
struct game_filter {
	const char *mode, *initials;
	bool only_hidden;
	int64_t before; /* a game's id, or 0 */
};

cJSON *tables_games(struct sql *sql, const struct game_filter *filter);

/* Keeps the latest `kept`, those on an all-time table, and those that are not yet verified. */
void tables_prune_replays(struct sql *sql, int kept);
