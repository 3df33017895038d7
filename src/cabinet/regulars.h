/* Initials as a light identity. The cabinet asks here, and the daemon answers from the store. */
#pragma once

#include "cabinet/scores.h"

#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789."
#define RECENT_INITIALS_MAX 5

/* The latest first. */
struct recent_initials {
	int count;
	char list[RECENT_INITIALS_MAX][INITIALS_LENGTH + 1];
};

/* A game, under the initials that its player is entering or has just entered. */
struct personal_best {
	char mode[RECORD_NAME_SIZE]; /* "" before the first */
	enum ranking ranking;
	struct score score;

	bool answered, has_earlier;
	struct score earlier; /* the best of their other games */
};

struct regulars {
	struct recent_initials recent;
	struct personal_best bests[PLAYER_COUNT];
	int signer;        /* the player who signed last */
	int64_t signed_at; /* the tick, or 0 */
};

static inline bool personal_best_is_beaten(const struct personal_best *best)
{
	return best->has_earlier && (best->score.finished || best->ranking != RANK_BY_TIME) &&
	       scores_key(best->ranking, &best->score) > scores_key(best->ranking, &best->earlier);
}

/* Keeps the answer for as long as the question is the same. */
void regulars_ask(struct personal_best *best, const struct mode_record *mode,
		  const struct score *score, const char *initials);

/* The game that was signed within the last few seconds, or NULL. */
const struct personal_best *regulars_just_signed(const struct regulars *regulars, int64_t tick);
