/* Gives the mixer a theme's effects, and keeps its deck supplied with the theme's music. */
#pragma once

#include "daemon/theme/theme_sounds.h"
#include "linux/sound/audio.h"
#include "sound/sound.h"

struct jukebox {
	/* Set these first. `audio` may come later, but before a theme with tracks. */
	struct loop *loop;
	struct sound *sound;
	struct audio *audio;

	struct feeder *feeder; /* NULL until a theme has music */
	char warning[320];     /* about a track that failed as it played */
};

/* `sounds` may be NULL, and must last until the next call. */
void jukebox_use(struct jukebox *jukebox, const struct theme_sounds *sounds);

/* Call after sound_follow(), under the same lock. */
void jukebox_follow(struct jukebox *jukebox);

/* Before `audio` is destroyed. */
void jukebox_finish(struct jukebox *jukebox);
