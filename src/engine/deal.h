/* The ways to choose the next piece. Each returns its type. */
#pragma once

#include "engine/game.h"

void dealer_start(struct dealer *dealer, uint64_t seed);

int deal_uniform(struct dealer *dealer, const struct game *game);

/* Uniform, but never the last piece again, unless it is the only one. */
int deal_no_repeat(struct dealer *dealer, const struct game *game);

/* Every piece once, in a shuffled order, and again. */
int deal_bag(struct dealer *dealer, const struct game *game);

/* Master's: four tries at a piece that is not among the last four. */
void deal_history_start(struct dealer *dealer, const struct game *game, uint64_t seed);
int deal_history(struct dealer *dealer, const struct game *game);

/* Classic's: one more try after a repeat. Its register shifts every frame, so timing counts. */
void deal_register_start(struct dealer *dealer, const struct game *game, uint64_t seed);
void deal_register_shift(struct dealer *dealer);
int deal_register(struct dealer *dealer, const struct game *game);
