/* Rows that no piece made: the starting board, a rising floor, and attacks in versus. */
#pragma once

#include "engine/game.h"

/* From version 2 of its rules an attack is in the air this long, so that it can be seen coming. */
#define ATTACK_FLIGHT_TICKS 30

void garbage_lay_start(struct game *game);

/* One tick of a floor that rises. A row lifts the pieces in its way, and may end the game. */
void garbage_tick_floor(struct game *game);

/* After any handicap, cancels waiting rows, oldest first. The rest go to `garbage.outgoing`. */
void garbage_attack(struct game *game, int rows);

void garbage_receive(struct game *game, int rows);

/* The waiting rows that are no longer in the air. */
int garbage_landed(const struct game *game);

/* How many of the waiting rows the next piece lets in, unless it clears a line. */
int garbage_due(const struct game *game);

/* Raises what one piece may let in. False if that pushed a cell out of the top. */
bool garbage_rise(struct game *game);
