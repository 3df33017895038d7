/*
 * How much decoration this machine can afford, judged by what its frames cost. Pure: times come in
 * as arguments.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/picture.h"

/* All zero is a machine that has not been judged yet, and draws everything. */
struct shedding {
	enum decoration decoration;
	int frames, strained, busy; /* in this spell */
	int easy_spells;            /* in a row */
	int retries;                /* times that decoration was brought back */
};

/* `unfinished` says that time ran out before the whole scene was painted. */
void shedding_note_frame(struct shedding *shedding, int64_t cost_ns, bool unfinished);

/* "full", "reduced" or "minimal". */
const char *decoration_name(enum decoration decoration);
