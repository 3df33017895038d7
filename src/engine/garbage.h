/* The rows that wait to rise in a versus well. */
#pragma once

#include "engine/game.h"

/* Cancels waiting rows, oldest first, and leaves the rest in `garbage.outgoing`. */
void garbage_attack(struct game *game, int rows);

void garbage_receive(struct game *game, int rows);

/* Raises what one piece may let in. False if that pushed a cell out of the top. */
bool garbage_rise(struct game *game);
