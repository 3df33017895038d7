/*
 * What gives play its weight. Each effect is worked out from the age of its event, and none is
 * drawn with reduced motion or minimal decoration.
 */
#pragma once

#include "phrases/streaks.h"
#include "view/parts/parts.h"
#include "view/parts/skin.h"

/* In cells from the well's lower left corner, with y up. */
struct place {
	float x, y;
};

/* effects.c */
struct place piece_middle(const struct rules *rules, struct piece piece);

/* `life` runs down to 0, from 1 or from more for a larger spark. */
void draw_spark(struct canvas *canvas, enum skin skin, float x, float y, float life,
		uint32_t colour);

/* The streak behind a dropped piece. It goes under the stack. */
void draw_trail(struct canvas *canvas, const struct grid *grid, const struct shown_well *well);

/* The flash of a lock and the dust of a drop, through which the stack shows. */
void draw_effects(struct canvas *canvas, const struct grid *grid, const struct shown_well *well);

/* burst.c: the tick of a clear, `length` ticks long, at which the blocks of column `x` burst. */
int burst_tick(const struct game *game, const struct game_event *clear, int length, int x);

/* The cleared blocks fly, and fall as far as `reach`. They go under the stack. */
void draw_bursts(struct canvas *canvas, const struct grid *grid, const struct shown_well *well,
		 struct box reach);

/* moment.c: the light that a quad, a spin or an all clear sends across the screen. */
struct moment {
	enum moment_kind {
		MOMENT_NONE,
		MOMENT_QUAD,
		MOMENT_SPIN,
		MOMENT_ALL_CLEAR,
	} kind;
	int age;
	uint32_t colour;
	const struct game_event *event;
};
struct moment moment_of(const struct canvas *canvas, const struct shown_well *well);

/* Goes behind everything in the layout, and as far as `reach`. */
void draw_moment_outside(struct canvas *canvas, const struct well_layout *layout,
			 const struct shown_well *well, struct box reach);

/* Goes on the empty well, under the stack. */
void draw_moment_inside(struct canvas *canvas, const struct grid *grid,
			const struct shown_well *well);

/* banner.c: the counters stay up whatever the decoration. */
void draw_streaks(struct canvas *canvas, struct box box, const struct shown_well *well,
		  const struct streak streaks[STREAK_COUNT]);
