/* Master's grades, and the three tests on the way to the highest. */
#pragma once

#include "engine/game.h"

/* Judges a clear that has been paid for, and that raised the level from `level_before`. */
void master_grade_clear(struct game *game, int level_before);
