/* Master's pieces and play, which Overdrive runs with its own gravity, timings and grades. */
#pragma once

#include "engine/deal.h"
#include "engine/ruleset.h"

extern const struct tetromino_set master_tetrominoes;

int master_turn(const struct rules *rules, const struct field *field, struct piece *piece,
		int direction);
void master_begin(struct game *game, struct hand *hand);
void master_tick(struct game *game, struct hand *hand, const struct buttons *input);
void master_lock(struct game *game, struct hand *hand);

/* Does nothing unless `grade` is higher. */
void master_award(struct game *game, int grade);

/* The fields of a `struct ruleset` that the two have in common. */
#define MASTER_TRAITS                                                                              \
	.tetrominoes = &master_tetrominoes, .anchor = ANCHOR_BOTTOM, .width = 10,                  \
	.visible_rows = 20, .hidden_rows = 1, .open_top = true, .entry_x = 3, .arr = 1,            \
	.lock_ticks = 30, .enters_turned = true, .quads_pay = true, .graded = true,                \
	.start_dealer = deal_history_start, .deal = deal_history, .tick = master_tick,             \
	.turn = master_turn, .lock = master_lock
