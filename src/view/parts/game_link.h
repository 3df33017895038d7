/* A game's QR code, on a white card with a caption. */
#pragma once

#include "cabinet/game_link.h"
#include "view/render/canvas.h"

/* Whether there is a code, and the box has enough pixels for a camera to read it. */
bool game_link_fits(const struct canvas *canvas, const struct game_link *link, struct box box);

/* Draws nothing unless it fits. The caption is left out where the code needs its room. */
void draw_game_link(struct canvas *canvas, const struct game_link *link, const char *caption,
		    struct box box);
