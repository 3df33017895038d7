/* Where one player's well and readouts go, for any board in any space. */
#pragma once

#include "engine/rules.h"
#include "phrases/phrases.h"
#include "view/render/canvas.h"

#define WELL_FRAME 2.5F

/* A well's cells, each a whole number of pixels. */
struct grid {
	struct box box; /* the visible rows */
	struct box cell;
	int columns, rows;
	int headroom; /* rows above the frame where a piece may still be seen */
};

/* What a layout must find room for, besides what the rules ask. */
struct layout_wishes {
	int readouts;
	bool panel;
	bool paired;   /* another well stands beside it */
	bool mirrored; /* and this one is at the right */
};

/* A box that there is no room or no need for has no width. */
struct well_layout {
	struct grid grid;
	struct box whole;
	struct box name;
	struct hand_layout {
		struct box tag; /* whose they are, in a shared well */
		struct box hold, next;
	} hands[HANDS_MAX];
	struct box readouts[READOUTS_MAX]; /* the most important first */
	struct box banner;
	bool name_yields;   /* the banner has the name's place, and hides it while it is up */
	struct box streaks; /* the combo and back-to-back counters */
	struct box panel;   /* the mode's own: a rival's face, a stage and its goal, the pace */
	struct box meter;   /* versus: the garbage that waits, as tall as the grid */
	struct box clock;   /* versus: between the wells, and the same in both layouts */

	/* These two lie over the well, and are wide enough for words however narrow that is. */
	struct box hint; /* just under where pieces enter */
	struct box card;
};

static inline struct box grid_cell(const struct grid *grid, int x, int y)
{
	return box_moved(grid->cell, grid->box.x + (float)x * grid->cell.width,
			 grid->box.y + (float)(grid->rows - 1 - y) * grid->cell.height);
}

/* The largest grid that fits, with its frame, centred in `room`. */
struct grid grid_fit(const struct canvas *canvas, const struct rules *rules, struct box room);

struct well_layout layout_fit(const struct canvas *canvas, const struct rules *rules,
			      struct box room, struct layout_wishes wishes);

/* Leaves out the panels that the card would cover. */
void layout_clear_card(struct well_layout *layout);

/* A player's share of the room, when `count` wells are on screen. */
struct box side_of_room(struct box room, int player, int count);
