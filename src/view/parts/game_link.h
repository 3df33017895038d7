/* A game's QR code, on a white card with a sign for "play". */
#pragma once

#include "cabinet/game_link.h"
#include "view/render/canvas.h"

/* Whether there is a code, and the box has enough pixels for a camera to read it. */
bool game_link_fits(const struct canvas *canvas, const struct game_link *link, struct box box);

/* Draws nothing unless it fits. */
void draw_game_link(struct canvas *canvas, const struct game_link *link, struct box box);
