/* An owner's mode: the text of modes.d/NAME.conf to rules. */
#pragma once

#include "base/problem.h"
#include "engine/rules.h"

/* As a mode's file, the history and the socket have them. NULL ends the list. */
extern const char *const ranking_names[RANKING_COUNT + 1];

/*
 * `name` is the file's, without .conf, in any letter case; a built-in mode's is refused, unless
 * that mode gives way. On false, `problems` has grown and the rules are of no use.
 */
bool mode_file_parse(struct rules *rules, const char *name, const char *text, size_t size,
		     struct problems *problems);
