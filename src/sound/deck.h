/*
 * Plays a theme's music. The deck chooses the track, and holds the next two seconds of it; whoever
 * can read files keeps it supplied.
 */
#pragma once

#include "cabinet/catalog.h"
#include "sound/recordings.h"

#define DECK_FRAMES (2 * SOUND_RATE)
#define NO_TRACK (-1)

/* Where music is wanted: one of these, or a mode's name. A track of that name plays only there. */
#define PLACE_ATTRACT "attract"
#define PLACE_MENU "menu"
#define PLACE_ENDING "ending"

struct deck {
	const struct recordings *recordings;
	char place[TRACK_PLACE_SIZE];
	uint64_t named, unnamed; /* a bit for each track: this place's own, and those of no place */
	uint64_t failed;
	unsigned started[TRACKS_MAX]; /* the order that each was last asked for in */

	int track;
	unsigned order; /* changes whenever `track` is to be read from its start */

	bool paused;
	int32_t level;
	int first, count;
	int16_t ring[DECK_FRAMES][2];
};

/* Starts afresh with these tracks, or with none for NULL. Zero the deck before the first call. */
void deck_load(struct deck *deck, const struct recordings *recordings);

/* `place` is "" for silence. Returns whether the theme has music for it. */
bool deck_follow(struct deck *deck, const char *place, bool paused, const struct catalog *catalog);

/* Plays one track wherever it belongs, for the sound test. Returns whether there is such a one. */
bool deck_try(struct deck *deck, int track);

static inline int deck_room(const struct deck *deck)
{
	return DECK_FRAMES - deck->count;
}

/* Adds no more than there is room for. */
void deck_supply(struct deck *deck, const int16_t *stereo, int frames);

/* The track has all been supplied, or cannot be. Asks for the next, to follow without a gap. */
void deck_end_track(struct deck *deck, bool failed);

bool deck_is_sounding(const struct deck *deck);

/* Plays the next millisecond. */
void deck_advance(struct deck *deck, int32_t gain, struct mix *mix);
