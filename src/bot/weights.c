#include "bot/weights.h"

/* For a player who sees few pieces, or plans few: a fault is hard to mend. */
static const struct shape_weights tidy = {
	.steps = { 0, -250, -650, -1150 },
	.tall_step = -700,
	.pits = { -300, -900 },
	.hole = -2400,
	.overhang = -1900,
	.hole_row = -700,
	.cover = -200,
	.held_i = 200,
	.back_to_back = 500,
};

/* For one who plans far enough to build roofs on purpose, and to fill under them. */
static const struct shape_weights bold = {
	.steps = { 0, -100, -400, -800 },
	.tall_step = -450,
	.pits = { -300, -800 },
	.lips = { 0, -200, 0, 0 },
	.hole = -1800,
	.overhang = -900,
	.hole_row = -400,
	.cover = -150,
	.slots = { 900, 1700, 2800 },
	.slot_wait = -80,
	.held_t = 700,
	.held_i = 200,
	.back_to_back = 900,
};

const struct rewards rewards_best = {
	.shape = &bold,
	.clears = { { 0, -1100, -1100, -1000, 900, 1200 },
		    { 0, -1000, -900 },
		    { 0, 800, 2800, 3500 } },
	.back_to_back = 900,
	.perfect = 7000,
	.combo = 300,
	.wasted_t = -1000,
	.press = -10,
	.ready_row = 150,
	.ready_rows = 8,
	.well_at = { -300, -200, 500, 600 },
	.height = -50,
	.high = -100,
	.high_from = 50,
};

const struct rewards rewards_spins = {
	.shape = &bold,
	.clears = { { 0, -800, -800, -700, -300, 0 }, { 0, -600, -500 }, { 0, 1500, 3500, 4500 } },
	.back_to_back = 800,
	.wasted_t = -1200,
	.press = -10,
	.ready_row = 150,
	.ready_rows = 2,
	.well_at = { -300, -200, 500, 600 },
	.height = -100,
	.high = -100,
	.high_from = 50,
};

const struct rewards rewards_quads = {
	.shape = &tidy,
	.clears = { { 0, -1500, -1300, -900, 4000, 5000 },
		    { 0, -1500, -900 },
		    { 0, 0, 2000, 3000 } },
	.back_to_back = 1000,
	.perfect = 7000,
	.press = -15,
	.ready_row = 450,
	.ready_rows = 8,
	.well_at = { 400 },
	.height = -150,
	.high = -150,
	.high_from = 40,
};

/* Without lock resets at high gravity, only a low well at the right can be reached with the I. */
const struct rewards rewards_instant_gravity = {
	.shape = &tidy,
	.clears = { { 0, -700, -500, -200, 2400, 3000 } },
	.press = -15,
	.ready_row = 300,
	.ready_rows = 4,
	.wide_well = 1,
	.height = -150,
	.high = -100,
	.high_from = 35,
};

const struct rewards rewards_pairs = {
	.shape = &bold,
	.clears = { { 0, -1800, 3000, 0, 0, 0 } },
	.press = -15,
	.ready_row = 500,
	.ready_rows = 2,
	.height = -200,
	.high = -200,
	.high_from = 40,
};

const struct rewards rewards_digging = {
	.shape = &bold,
	.clears = { { 0, -700, 900, 2200, 3200, 3500 } },
	.combo = 200,
	.press = -15,
	.ready_row = 300,
	.ready_rows = 3,
	.height = -300,
	.high = -200,
	.high_from = 20,
};

const struct rewards rewards_combos = {
	.shape = &bold,
	.clears = { { 0, -800, -1400, -2000, -2000, -2000 } },
	.combo = 700,
	.press = -10,
	.ready_row = 700,
	.ready_rows = 10,
	.wide_well = 3,
	.high = -200,
	.high_from = 55,
};

const struct rewards rewards_rush = {
	.shape = &bold,
	.clears = { { 0, -1400, 0, 2100, 2900, 3000 } },
	.perfect = 7000,
	.combo = 500,
	.press = -40,
	.ready_row = 350,
	.ready_rows = 4,
	.height = -150,
	.high = -200,
	.high_from = 40,
};
