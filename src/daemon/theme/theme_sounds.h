/* What a theme's sounds/ and music/ hold. Effects are in memory, and music stays on the disk. */
#pragma once

#include <limits.h>

#include "sound/recordings.h"

#define FRAME_BYTES (2 * sizeof(int16_t)) /* as tetrominos-decode writes sound */

struct theme_sounds {
	struct recordings recordings;
	struct {
		void *bytes;
		size_t size;
	} mappings[JINGLE_COUNT];

	bool music_unread; /* the theme was read in haste, and has a folder for music */
	char music_folder[PATH_MAX];
	char track_names[TRACKS_MAX][NAME_MAX + 1];
};

/* Takes NULL. */
void theme_sounds_destroy(struct theme_sounds *sounds);
