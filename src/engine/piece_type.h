/* Builds the four states of a piece, from a ruleset's table or from an owner's drawing. */
#pragma once

#include "engine/ruleset.h"

struct piece_type piece_type_of_tetromino(const struct ruleset *ruleset, enum tetromino tetromino);

/*
 * A drawing of one of the ruleset's own pieces turns, kicks and spins as that piece does. The name
 * and the colour are left for the caller. False if the bitmap is empty or wider than five.
 */
bool piece_type_from_bitmap(struct piece_type *type, const struct ruleset *ruleset,
			    const struct bitmap *bitmap);
