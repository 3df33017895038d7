/* The inside of a well and its frame. */
#pragma once

#include "cabinet/stage.h"
#include "view/layout.h"

/* The frame and the empty well. Brick's goes on glass that the caller has drawn. */
void draw_well_frame(struct canvas *canvas, const struct grid *grid, const struct stage_well *well,
		     uint32_t colour);

void draw_well_stack(struct canvas *canvas, const struct grid *grid, const struct stage_well *well);

/* The piece in play and its ghost. */
void draw_well_piece(struct canvas *canvas, const struct grid *grid, const struct stage_well *well);
