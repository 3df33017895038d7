/* Joins what was played from memory to records that could not be read at the start. */
#pragma once

#include "cabinet/records.h"

/* Both sets of games were numbered from 1: the earlier ids up to `last` move up by `offset`. */
struct renumbering {
	uint32_t last, offset;
};

/*
 * Adds up the credits and books, and ranks the scores together. A game left open in `earlier` has
 * its score recorded and its credit returned. `earlier` is used up.
 */
struct renumbering records_merge(struct records *records, struct records *earlier);
