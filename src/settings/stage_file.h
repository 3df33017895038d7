/* A stage's file, in stages.d or built in. docs/arcade.md gives the format. */
#pragma once

#include "engine/stage.h"

/* `name` is the title if the file gives none. On false, `problems` says why. */
bool stage_file_parse(struct stage *stage, const char *name, const char *text, size_t size,
		      struct problems *problems);

/* The stages of config/stages. */
void stage_set_builtin(struct stage_set *set);

/* Their text, which the build embeds. */
extern const char *const shipped_stages[];
extern const int shipped_stage_count;
