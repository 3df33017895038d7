/* The music: one file a tune, in tunes/. */
#pragma once

#include "cabinet/presentation.h"
#include "sound/tune.h"

/* NULL for TUNE_NONE. */
const struct tune *tune_get(enum tune_id id);
