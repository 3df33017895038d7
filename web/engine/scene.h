/* A match as JSON for the page to draw, so that no script needs to know a rule. */
#pragma once

#include "cabinet/recent_events.h"
#include "replay/replay.h"
#include "view/parts/skin.h"

/* All that a replay has come to at one tick. It copies with `=`. */
struct place {
	struct replay_player player;
	struct recent_events recent[MATCH_WELLS_MAX];
};

/* Good until the next call. */
const char *scene_describe(const struct place *place);

/* A scene names each block by one number. This is the sprite for it. */
struct sprite_key scene_block_key(uint32_t block);
