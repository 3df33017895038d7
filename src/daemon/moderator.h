/* The part of moderation that needs the store: the block list, and the menu's lists of games. */
#pragma once

#include "daemon/persist.h"

struct moderator {
	struct persist *persist;        /* set this first */
	char applied[SETTING_TEXT_MAX]; /* the block list that the history has been checked with */
	bool checked, checking, listing;
};

/* Call it after each tick. */
void moderator_follow(struct moderator *moderator);

/* Call it when games have come from another database. */
void moderator_check_again(struct moderator *moderator);

/* Whether the tables have yet to follow the block list, and soon will. */
bool moderator_is_busy(const struct moderator *moderator);
