/* A theme's own effects and music, as samples. Whoever reads the files owns the memory. */
#pragma once

#include "sound/jingles.h"

#define TRACKS_MAX 64
#define TRACK_PLACE_SIZE 32

/* How loud a track must come to be as loud as a tune, before the volume settings. */
#define TRACK_LUFS (-12.2 - TRACK_HEADROOM_DB)

/* Tracks are that much softer on their way, so that their peaks fit in 16 bits. */
#define TRACK_HEADROOM_DB 12
#define TRACK_HEADROOM 4

struct recordings {
	struct recording effects[JINGLE_COUNT];

	/* Each is its file's name in lower case, without the ending or a number at the end. */
	int track_count;
	char track_places[TRACKS_MAX][TRACK_PLACE_SIZE];
};

/* How loud our own effect is over its loudest 400 ms, before the volume setting. */
int recording_lufs(enum jingle_id id);

/* Adds a frame to the mix. The gains are fractions of UNITY. */
static inline void recording_mix(struct mix *mix, int frame, int32_t left, int32_t right,
				 int32_t left_gain, int32_t right_gain)
{
	mix->slots[frame / 2].bright[frame % 2] +=
		pair_of((int32_t)((int64_t)left * left_gain / (UNITY >> MIX_BITS)),
			(int32_t)((int64_t)right * right_gain / (UNITY >> MIX_BITS)));
}

/* Plays the next millisecond of a recorded effect. Returns whether it goes on. */
bool recording_advance(struct playing_jingle *playing, int32_t gain, struct mix *mix);
