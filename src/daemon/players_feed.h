/* Keeps the standings, recent initials and personal bests on screen in step with the store. */
#pragma once

#include "cabinet/cabinet.h"
#include "store/store.h"

struct players_feed {
	bool asking;
	int revision; /* of the records, when the tables were last asked for */
};

/* Call it after each tick's rows have gone to the store. */
void players_feed_follow(struct players_feed *feed, struct cabinet *cabinet, struct store *store);
