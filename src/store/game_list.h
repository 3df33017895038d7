/* Finding games in the history. Each of these is quick however long it is. */
#pragma once

#include "cabinet/moderation.h"
#include "store/sql.h"

struct game_range {
	int32_t from, to; /* dates, both included */
	int64_t after;    /* the id of the last game of the page before, or 0 */
};

/* Newest first. These return how many of the `most` places they have filled. */
int game_list_range(struct sql *sql, struct game_range range, struct listed_game *games, int most);

/* The last to be hidden first. */
int game_list_hidden(struct sql *sql, struct listed_game *games, int most);

bool game_list_find(struct sql *sql, int64_t id, struct listed_game *game);

struct block_change {
	int64_t game;
	bool hide;
};

/* The games that scores.blocked_initials should hide and does not, and the other way round. */
int game_list_block_changes(struct sql *sql, const struct settings *settings,
			    struct block_change *changes, int most);
