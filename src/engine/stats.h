/* What a game's results say beyond its score. No rule reads these, and no hash covers them. */
#pragma once

#include "engine/event.h"

#define LEVEL_SECTIONS_MAX 10

struct stats {
	int quads, quad_lines; /* clears of four lines or more, and the lines in them */
	int spins;             /* T-spins, full or mini, that cleared lines */
	int best_combo;        /* counted as game.combo is: 1 for two clears running */
	int perfects;

	/* In graded games, the hundreds of levels that are finished, and the clock at each end. */
	int sections;
	int section_ends[LEVEL_SECTIONS_MAX];

	/* The most lines or rows of the goal that have been done, and the clock at that clear. */
	int progress, progress_ticks;
};

void stats_note_clear(struct stats *stats, const struct game_event *clear);

/* Adds a later round's counts. Sections and progress belong to one game, so they are its own. */
struct stats stats_with_round(struct stats earlier, const struct stats *round);

/* The percentage of `lines` that went in quads, rounded. */
int stats_quad_rate(const struct stats *stats, int lines);

/* How long a finished section took. They count from 0. */
int stats_section_ticks(const struct stats *stats, int section);
