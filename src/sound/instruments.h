/* How each instrument sounds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum instrument {
	INSTRUMENT_NONE,

	SAW_LEAD,
	REED_LEAD,
	HARD_LEAD,
	SECOND_VOICE,
	BELL,
	PAD,
	KEYS,
	STAB,
	PLUCK,
	BASS,
	ALARM,

	STEEL_PAN,
	FLUTE,
	FIDDLE,
	GLASS,
	HORN,
	MARIMBA,
	HARP,
	CHOIR,
	ORGAN,
	ROUND_BASS,
	GROWL_BASS,
	BUBBLE,
	WOODBLOCK,
	ANVIL,

	KICK,
	SNARE,
	SNARE_BODY,
	HAT,
	OPEN_HAT,
	CRASH,
	FRAME_DRUM,
	RIM,
	SHAKER,
	STEAM,

	BLIP,
	CHIRP,
	THUD,
	CLICK,
	SWISH,
	RISER,
	RUMBLE,
	ZAP,
	BUZZ,
	BRASS,
	CHIME,
	COIN,
	PIP,
	TAP,
	GONG,

	CHIP_LEAD,
	CHIP_THIN,
	CHIP_BASS,
	CHIP_KICK,
	CHIP_SNARE,
	CHIP_HAT,
	CHIP_CRASH,
	CHIP_BLIP,
	CHIP_RUMBLE,

	BEEPER,

	INSTRUMENT_COUNT,
};

/* The kind of machine that a mode sounds like. */
enum timbre {
	TIMBRE_SYNTH,
	TIMBRE_CHIP, /* pulses, a triangle and one-bit noise */
	TIMBRE_LCD,  /* one beeper */
};

enum oscillator {
	OSCILLATOR_TRIANGLE,
	OSCILLATOR_SAWS,  /* two; `shape` is how far apart, in pitch */
	OSCILLATOR_PULSE, /* `shape` is the duty, in percent */
	OSCILLATOR_FM,    /* a sine; `shape` is its modulator's frequency, in quarters of its own */
	OSCILLATOR_NOISE,
	OSCILLATOR_BIT_NOISE, /* the note sets its clock */
};

enum filter {
	FILTER_NONE,
	FILTER_LOW,
	FILTER_BAND,
	FILTER_HIGH,
};

/* Times are in milliseconds; all but the attack are those in which a value falls to 1/e. */
struct patch {
	enum oscillator oscillator;
	int16_t shape;
	int16_t level, sustain; /* percent */
	int16_t attack, decay, release;
	int16_t note; /* a drum's own, in place of the one played */

	/* These three start at their full value and fade in `fade`. */
	int16_t bend, sweep; /* semitones, on the pitch and the cutoff */
	int16_t modulation;  /* FM, in tenths of a radian */
	int16_t fade;

	int16_t vibrato; /* in pitch; it comes in on long notes */
	enum filter filter;
	int16_t cutoff;     /* a note number, up to 117 */
	int16_t room, echo; /* percent */
	bool dull;  /* it has no treble, so half the sample rate will do; the cutoff is up to 105 */
	bool ducks; /* gives way to the kick */
	enum instrument on_chip;
};

const struct patch *instrument_patch(enum instrument instrument, enum timbre timbre);
