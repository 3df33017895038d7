/* The moments of a game by name, for the film, the contact sheet and the tests. */
#pragma once

#include "rig.h"

/* Rows with one gap, in the colours of the pieces. The gap wanders unless `well` is set. */
void stack_rows(struct game *game, int rows, bool well);

bool moment_exists(const char *name);

/* Whether it happened in any well on screen during the last tick. */
bool moment_is_now(const struct cabinet *cabinet, const char *name);

/*
 * Gives player 1 a board and a piece for a "quad", a "spin" or an "all-clear", and presses the
 * buttons for it, which the rules then judge on the next tick. False for any other name, or if no
 * piece comes into play.
 */
bool moment_set_up(struct rig *rig, const char *name);
