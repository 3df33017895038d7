/* What a match with stages says: its goal, its coach, and the pages between its stages. */
#pragma once

#include "cabinet/coach.h"
#include "phrases/phrases.h"

enum stage_page {
	STAGE_PAGE_NONE,
	STAGE_PAGE_CARD,
	STAGE_PAGE_RIVAL, /* the card over a rival's well */
	STAGE_PAGE_TALLY,
	STAGE_PAGE_CONTINUE,
	STAGE_PAGE_ENDING,
};

/* What stands over this well now, unless the game is paused. */
enum stage_page stage_page_of(const struct shown_well *well);

/* "stage", "tally", "continue" or "ending" for the first person's well that has one; or NULL. */
const char *stage_page_name(const struct cabinet *cabinet);

struct stage_phrases {
	struct caption caption;
	struct phrase remark;
	int fact_count;
	struct readout facts[BONUS_COUNT]; /* one that is still to come has no value */
};
struct stage_phrases stage_phrases_of(const struct cabinet *cabinet, const struct shown_well *well);

/* What is left to do. It has no label while a rival's well is in view. */
struct readout stage_goal_of(const struct cabinet *cabinet, const struct shown_well *well);

/* As readouts_of, without the best score. */
int stage_readouts_of(const struct cabinet *cabinet, const struct shown_well *well,
		      struct readout readouts[MODE_READOUTS_MAX]);

/* The advice for a person who is playing now, and its words. */
struct stage_hint {
	struct advice advice;
	struct caption caption;
};
struct stage_hint stage_hint_of(const struct cabinet *cabinet, const struct shown_well *well);
