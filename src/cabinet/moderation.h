/* Hiding and renaming games. Each is one more row of the history, and changes no books. */
#pragma once

#include "cabinet/records.h"
#include "settings/settings.h"

/* The text of a `hidden` row that follows from scores.blocked_initials. */
#define HIDDEN_BY_BLOCK "blocked"

struct listed_game {
	struct score score;
	char mode[RECORD_NAME_SIZE];
	int32_t date;
	int player; /* from 1; 0 if unknown */
	bool hidden;
	bool by_block; /* it is hidden only for as long as its initials are blocked */
	bool erased, cut_off;
};

bool initials_are_blocked(const struct settings *settings, const char *initials);

/* These also bring `game` up to date. On false, nothing has changed. */
bool moderation_hide(struct records *records, const struct settings *settings,
		     struct listed_game *game, bool hidden, struct cause *cause);
bool moderation_rename(struct records *records, const struct settings *settings,
		       struct listed_game *game, const char *initials, struct cause *cause);

/* For a game whose initials have become blocked, or are so no longer. */
void moderation_follow_block(struct records *records, int64_t game, bool hidden);
