/* A world as the two coarse skins show it: in 8-bit pixels, and on a liquid crystal display. */
#pragma once

#include "cabinet/presentation.h"

/* The side of one of the skin's pixels, in the picture's, of which `scale` make a unit. */
int skin_grain(enum skin skin, float scale);

/* For what moves. It may be translucent. */
uint32_t skin_colour(enum skin skin, uint32_t colour);

/* Spreads a row of the skin's pixels into row `y` of the picture. */
void skin_spread_row(enum skin skin, const uint32_t *coarse, int grain_x, int grain_y, int y,
		     uint32_t *row, int width);
