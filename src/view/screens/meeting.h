/* The pages before a versus match. */
#pragma once

#include "phrases/versus.h"
#include "view/parts/parts.h"

/* ladder.c: the rivals along a trail, and the next one close up. */
void draw_ladder(struct canvas *canvas, const struct cabinet *cabinet,
		 const struct meeting *meeting, struct box room);

/* handicap.c */
void draw_handicaps(struct canvas *canvas, const struct cabinet *cabinet,
		    const struct live_match *live, struct box room);
