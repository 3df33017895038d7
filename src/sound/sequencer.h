/* Plays a tune, faster and with more parts as the intensity rises. */
#pragma once

#include "sound/ambience.h"
#include "sound/notation.h"
#include "sound/tunes.h"

#define INTENSITY_MAX 10

/* What is asked of the sequencer. */
struct music_request {
	const struct tune *tune; /* NULL for none */
	bool paused;
	int intensity;
	bool danger;
	const char *place; /* for a theme's music; see deck.h */
	int round;         /* if it changes in a pause, the tune resumes at its next section */
};

struct sequencer {
	struct music_request music;
	int tempo; /* in hundredths of a beat a minute; it glides */
	int clock; /* towards the next step */
	int section, step;
	struct line {
		struct notation reader;
		int wait; /* steps */
	} melody, counter, chords;
	struct chord chord;
	bool chord_is_new;
	struct echo_times echo; /* in time with the tune, and kept after it stops */
};

/* A tune other than the one playing starts from its beginning. */
void sequencer_set_music(struct sequencer *sequencer, struct synth *synth,
			 struct music_request music);

/* Plays the next millisecond. */
void sequencer_advance(struct sequencer *sequencer, struct synth *synth);
