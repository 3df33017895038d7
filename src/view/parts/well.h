/* The inside of a well and its frame. */
#pragma once

#include "cabinet/shown_wells.h"
#include "view/parts/well_layout.h"

/* The frame and the empty well. Brick's goes on glass that the caller has drawn. */
void draw_well_frame(struct canvas *canvas, const struct grid *grid, const struct shown_well *well,
		     uint32_t colour);

/* well_stack.c */
void draw_well_stack(struct canvas *canvas, const struct grid *grid, const struct shown_well *well);

/* well_piece.c: with their ghosts. Those of people's games are noted in canvas->pieces. */
void draw_well_piece(struct canvas *canvas, const struct grid *grid, const struct shown_well *well);

/* Where a frame's list has its pieces, and all that is needed to draw them again. */
struct live_pieces {
	int count;
	struct live_piece {
		struct canvas canvas;
		struct grid grid;
		struct shown_well well;
		int game_ticks;
		int first, items;
	} wells[PLAYER_COUNT];
};

/* Puts the pieces of `list` where they are now, and adds to `damage`. `spare` is overwritten. */
void live_pieces_update(struct live_pieces *pieces, struct draw_list *list, struct draw_list *spare,
			struct damage *damage);
