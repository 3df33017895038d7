/*
 * The still picture behind every screen. It has two plates, each with a subject, and changes from
 * one to the other as a well fills: a piece at a time, from the foot up. Any mixture of old and new
 * pieces looks meant, so it does no harm if a busy frame leaves some of them for the next.
 */
#pragma once

#include "base/dirty.h"
#include "view/render/plate.h"

#define SUBJECT_PLAIN 0 /* a night sky, which needs no plate */
#define PLAIN_TOP OPAQUE(0x04031a)
#define PLAIN_FOOT OPAQUE(0x221260)
#define BACKDROP_STEPS 76 /* by which every piece has changed */

struct backdrop {
	int width, height;
	float aspect;
	int tile_width, tile_height, columns, rows;
	int from, to; /* subjects; one that no plate holds is painted plain */
	int step;     /* of the change between them */
	struct backdrop_slot {
		int subject;
		struct plate *plate;
	} slots[2];
};

/* Starts plain. `aspect` is the width of a pixel over its height. */
void backdrop_init(struct backdrop *backdrop, int width, int height, float aspect);
void backdrop_finish(struct backdrop *backdrop);

/* NULL if neither holds it. */
const struct plate *backdrop_plate(const struct backdrop *backdrop, int subject);

/* Marks the tiles that this alters. */
void backdrop_show(struct backdrop *backdrop, int from, int to, int step, struct dirty *dirty);

/* A tile of the change. Rows count from the foot, and any tile may be asked about. */
struct backdrop_tile {
	int piece; /* the same for the four tiles of a piece, and for no neighbour */
	int step;  /* at which it changes */
};

struct backdrop_tile backdrop_tile(const struct backdrop *backdrop, int column, int row);

/* It may reach past the picture's top and right side. */
struct rect backdrop_tile_rect(const struct backdrop *backdrop, int column, int row);

int backdrop_subject_at(const struct backdrop *backdrop, int x, int y);
void backdrop_paint(const struct backdrop *backdrop, struct rect area,
		    const struct picture *picture);
