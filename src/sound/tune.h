/* How a tune is written down. A step is a sixteenth note, or an eighth in 12/8. */
#pragma once

#include "sound/instruments.h"

#define SECTION_BARS 8
#define SECTIONS_MAX 6

enum metre_id {
	FOUR_FOUR,
	THREE_FOUR,
	TWELVE_EIGHT,
};

struct metre {
	int beat_steps, bar_steps;
	const char *fill;  /* the snare in a section's last bar */
	const char *alarm; /* in danger */
};

/*
 * One or two bars of accompaniment, a character a step: "." is silence and "-" holds. Drums have
 * "x" for a hit, "s" for a soft one and "o" for an open hat. "1" to "4" are the chord's notes from
 * the root, and "5" to "8" the same an octave up. `chords` strikes them all with "x".
 */
struct groove {
	const char *kick, *snare, *hat, *bass, *arpeggio, *ornament, *chords;
	enum instrument chord_instrument;
};

/* Who plays a tune's grooves. */
struct band {
	enum instrument bass, arpeggio, ornament;
	enum instrument kick, snare, snare_body, hat, open_hat, crash;
	bool duet; /* the melody and the counter-melody are equals, one on each side */
};

struct section {
	const char *melody, *chords;
	enum instrument lead;
	const struct groove *groove; /* NULL for the melody alone */
	const char *counter;         /* a second melody, or NULL */
	enum instrument counter_lead;
};

struct tune {
	const char *name;
	enum timbre timbre;
	int tempo;     /* beats a minute, at the first level */
	int transpose; /* semitones from the written notes */
	int key;       /* the tonic as it sounds, in semitones from C; effects are played in it */
	int level; /* percent, to make all equally loud; bench_loudness says what it should be */
	enum metre_id metre;
	const struct band *band;
	struct section sections[SECTIONS_MAX];
};

extern const struct band band_synth;
extern const struct groove groove_half_time;

const struct metre *tune_metre(const struct tune *tune);
int tune_section_count(const struct tune *tune);
