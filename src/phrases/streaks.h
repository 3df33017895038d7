/* The counters that stay beside a well for as long as a run of clears lasts. */
#pragma once

#include "phrases/phrases.h"

enum {
	STREAK_BACK_TO_BACK,
	STREAK_COMBO,
	STREAK_COUNT,
};

/* Its words are empty while there is no such run. */
struct streak {
	struct phrase words, short_words;
	int age; /* ticks since it last grew, up to BANNER_TICKS */
};

/* In banner.c. */
void streaks_of(const struct cabinet *cabinet, const struct shown_well *well,
		struct streak streaks[STREAK_COUNT]);
