#include "sound/instruments.h"

#include <stddef.h>

#define ENVELOPE(attack_ms, decay_ms, sustain_percent, release_ms)                                 \
	.attack = (attack_ms), .decay = (decay_ms), .sustain = (sustain_percent),                  \
	.release = (release_ms)
#define FILTER(kind, note, semitones)                                                              \
	.filter = FILTER_##kind, .cutoff = (note), .sweep = (semitones)

/* clang-format off */
static const struct patch patches[INSTRUMENT_COUNT] = {
	[SAW_LEAD] = { OSCILLATOR_SAWS, 7, .level = 60, ENVELOPE(5, 300, 70, 45),
		FILTER(LOW, 104, 10), .fade = 160, .vibrato = 12, .echo = 40, .on_chip = CHIP_LEAD },
	[REED_LEAD] = { OSCILLATOR_PULSE, 38, .level = 26, ENVELOPE(4, 220, 60, 40),
		FILTER(LOW, 101, 14), .fade = 110, .vibrato = 14, .echo = 42, .on_chip = CHIP_LEAD },
	[HARD_LEAD] = { OSCILLATOR_SAWS, 12, .level = 58, ENVELOPE(3, 200, 75, 30),
		FILTER(LOW, 110, 7), .bend = -1, .fade = 18, .vibrato = 18, .echo = 32,
		.on_chip = CHIP_LEAD },
	[SECOND_VOICE] = { OSCILLATOR_PULSE, 25, .level = 12, ENVELOPE(10, 300, 65, 45),
		FILTER(LOW, 100, 0), .vibrato = 8, .echo = 30, .on_chip = CHIP_THIN },
	[BELL] = { OSCILLATOR_FM, 16, .level = 34, ENVELOPE(2, 520, 12, 150),
		.modulation = 15, .fade = 240, .echo = 55, .on_chip = CHIP_LEAD },
	[PAD] = { OSCILLATOR_SAWS, 11, .level = 19, ENVELOPE(70, 900, 80, 90),
		FILTER(LOW, 92, 6), .fade = 700, .echo = 20, .ducks = true },
	[KEYS] = { OSCILLATOR_FM, 8, .level = 13, ENVELOPE(3, 420, 25, 50),
		.modulation = 20, .fade = 260, .echo = 25, .ducks = true, .on_chip = CHIP_THIN },
	[STAB] = { OSCILLATOR_SAWS, 14, .level = 21, ENVELOPE(3, 150, 35, 35),
		FILTER(LOW, 88, 22), .fade = 110, .echo = 25, .on_chip = CHIP_THIN },
	[PLUCK] = { OSCILLATOR_PULSE, 30, .level = 17, ENVELOPE(2, 90, 0, 35),
		FILTER(LOW, 90, 26), .fade = 60, .echo = 55, .on_chip = CHIP_THIN },
	[BASS] = { OSCILLATOR_PULSE, 36, .level = 30, ENVELOPE(3, 240, 65, 14),
		FILTER(LOW, 69, 26), .fade = 85, .ducks = true, .on_chip = CHIP_BASS },
	[ALARM] = { OSCILLATOR_PULSE, 50, .level = 11, ENVELOPE(2, 70, 20, 15),
		FILTER(LOW, 108, 0), .echo = 15, .on_chip = CHIP_THIN },

	[KICK] = { OSCILLATOR_FM, 8, .level = 85, ENVELOPE(1, 85, 0, 30), .note = 33,
		.bend = 30, .modulation = 12, .fade = 18, .on_chip = CHIP_KICK },
	[SNARE] = { OSCILLATOR_NOISE, .level = 80, ENVELOPE(1, 60, 0, 50),
		FILTER(BAND, 104, 8), .fade = 40, .echo = 14, .on_chip = CHIP_SNARE },
	[SNARE_BODY] = { OSCILLATOR_TRIANGLE, .level = 45, ENVELOPE(1, 40, 0, 30), .note = 54,
		.bend = 9, .fade = 14 },
	[HAT] = { OSCILLATOR_NOISE, .level = 22, ENVELOPE(1, 16, 0, 14),
		FILTER(HIGH, 116, 0), .on_chip = CHIP_HAT },
	[OPEN_HAT] = { OSCILLATOR_NOISE, .level = 14, ENVELOPE(2, 90, 0, 30),
		FILTER(HIGH, 116, 0), .on_chip = CHIP_HAT },
	[CRASH] = { OSCILLATOR_NOISE, .level = 24, ENVELOPE(2, 380, 0, 300),
		FILTER(BAND, 113, 4), .fade = 500, .echo = 30, .on_chip = CHIP_CRASH },

	[BLIP] = { OSCILLATOR_PULSE, 50, .level = 22, ENVELOPE(1, 60, 35, 12),
		FILTER(LOW, 104, 10), .fade = 30, .echo = 10, .on_chip = CHIP_BLIP },
	[CHIRP] = { OSCILLATOR_TRIANGLE, .level = 42, ENVELOPE(2, 45, 0, 20),
		.bend = -7, .fade = 12, .echo = 10, .on_chip = CHIP_BLIP },
	[THUD] = { OSCILLATOR_TRIANGLE, .level = 90, ENVELOPE(1, 55, 0, 35),
		.bend = 20, .fade = 14, .on_chip = CHIP_KICK },
	[CLICK] = { OSCILLATOR_NOISE, .level = 70, ENVELOPE(1, 10, 0, 10),
		FILTER(BAND, 98, 10), .fade = 8, .on_chip = CHIP_HAT },
	[SWISH] = { OSCILLATOR_NOISE, .level = 80, ENVELOPE(2, 65, 0, 50),
		FILTER(BAND, 80, 36), .fade = 50, .echo = 12, .on_chip = CHIP_SNARE },
	[RISER] = { OSCILLATOR_NOISE, .level = 50, ENVELOPE(40, 160, 0, 90),
		FILTER(BAND, 117, -36), .fade = 100, .echo = 35, .on_chip = CHIP_CRASH },
	[RUMBLE] = { OSCILLATOR_NOISE, .level = 330, ENVELOPE(3, 170, 0, 110),
		FILTER(LOW, 58, 26), .fade = 110, .on_chip = CHIP_RUMBLE },
	[ZAP] = { OSCILLATOR_SAWS, 20, .level = 42, ENVELOPE(1, 90, 0, 45),
		FILTER(LOW, 110, 0), .bend = 24, .fade = 45, .echo = 30, .on_chip = CHIP_BLIP },
	[BUZZ] = { OSCILLATOR_SAWS, 50, .level = 60, ENVELOPE(3, 200, 80, 14),
		FILTER(LOW, 94, 0), .on_chip = CHIP_BLIP },
	[BRASS] = { OSCILLATOR_SAWS, 9, .level = 46, ENVELOPE(8, 350, 60, 70),
		FILTER(LOW, 107, -18), .fade = 22, .vibrato = 10, .echo = 35, .on_chip = CHIP_LEAD },
	[CHIME] = { OSCILLATOR_FM, 12, .level = 38, ENVELOPE(1, 200, 0, 90),
		.modulation = 13, .fade = 120, .echo = 45, .on_chip = CHIP_BLIP },
	[COIN] = { OSCILLATOR_FM, 14, .level = 52, ENVELOPE(1, 190, 0, 110),
		.modulation = 16, .fade = 90, .echo = 30 },

	[CHIP_LEAD] = { OSCILLATOR_PULSE, 25, .level = 23, ENVELOPE(1, 160, 60, 14), .vibrato = 16 },
	[CHIP_THIN] = { OSCILLATOR_PULSE, 12, .level = 13, ENVELOPE(1, 90, 45, 8) },
	[CHIP_BASS] = { OSCILLATOR_TRIANGLE, .level = 44, ENVELOPE(2, 100, 100, 5) },
	[CHIP_KICK] = { OSCILLATOR_TRIANGLE, .level = 75, ENVELOPE(1, 45, 0, 12), .note = 38,
		.bend = 26, .fade = 20 },
	[CHIP_SNARE] = { OSCILLATOR_BIT_NOISE, .level = 26, ENVELOPE(1, 45, 0, 30), .note = 116 },
	[CHIP_HAT] = { OSCILLATOR_BIT_NOISE, .level = 11, ENVELOPE(1, 14, 0, 10), .note = 134 },
	[CHIP_CRASH] = { OSCILLATOR_BIT_NOISE, .level = 13, ENVELOPE(1, 200, 0, 140), .note = 128 },
	[CHIP_BLIP] = { OSCILLATOR_PULSE, 50, .level = 21, ENVELOPE(1, 120, 45, 10) },
	[CHIP_RUMBLE] = { OSCILLATOR_BIT_NOISE, .level = 32, ENVELOPE(2, 170, 0, 100), .note = 84,
		.bend = 14, .fade = 120 },

	/* A piezo disc has no bass, and rings at about 3 kHz. */
	[BEEPER] = { OSCILLATOR_PULSE, 50, .level = 42, ENVELOPE(1, 100, 100, 2),
		FILTER(BAND, 101, 0) },
};
/* clang-format on */

const struct patch *instrument_patch(enum instrument instrument, enum timbre timbre)
{
	if (instrument != INSTRUMENT_NONE && timbre == TIMBRE_LCD)
		instrument = BEEPER;
	else if (timbre == TIMBRE_CHIP)
		instrument = patches[instrument].on_chip;
	return instrument == INSTRUMENT_NONE ? NULL : &patches[instrument];
}
