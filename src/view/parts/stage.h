/* What a match with stages shows in and round its well. */
#pragma once

#include "phrases/stage.h"
#include "view/parts/well_layout.h"

/* The goal in the layout's panel, and the coach in the well. Both go under the piece. */
void draw_stage_parts(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct shown_well *well, const struct well_layout *layout);

/* The card, the tally or the question whether to continue. */
void draw_stage_notice(struct canvas *canvas, const struct cabinet *cabinet,
		       const struct shown_well *well, const struct well_layout *layout);
