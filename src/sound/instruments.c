#include "sound/instruments.h"

#include <stddef.h>

#define ENVELOPE(attack_ms, decay_ms, sustain_percent, release_ms)                                 \
	.attack = (attack_ms), .decay = (decay_ms), .sustain = (sustain_percent),                  \
	.release = (release_ms)
#define FILTER(kind, note, semitones)                                                              \
	.filter = FILTER_##kind, .cutoff = (note), .sweep = (semitones)
#define SPACE(room_percent, echo_percent) .room = (room_percent), .echo = (echo_percent)

/* clang-format off */
static const struct patch patches[INSTRUMENT_COUNT] = {
	[SAW_LEAD] = { OSCILLATOR_SAWS, 7, .level = 60, ENVELOPE(5, 300, 70, 45),
		FILTER(LOW, 104, 10), .fade = 160, .vibrato = 12, SPACE(30, 36), .on_chip = CHIP_LEAD },
	[REED_LEAD] = { OSCILLATOR_PULSE, 38, .level = 26, ENVELOPE(4, 220, 60, 40),
		FILTER(LOW, 101, 14), .fade = 110, .vibrato = 14, SPACE(30, 36), .on_chip = CHIP_LEAD },
	[HARD_LEAD] = { OSCILLATOR_SAWS, 12, .level = 58, ENVELOPE(3, 200, 75, 30),
		FILTER(LOW, 110, 7), .bend = -1, .fade = 18, .vibrato = 18, SPACE(30, 32),
		.on_chip = CHIP_LEAD },
	[SECOND_VOICE] = { OSCILLATOR_PULSE, 25, .level = 12, ENVELOPE(10, 300, 65, 45),
		FILTER(LOW, 100, 0), .vibrato = 8, SPACE(30, 20), .dull = true, .on_chip = CHIP_THIN },
	[BELL] = { OSCILLATOR_FM, 16, .level = 34, ENVELOPE(2, 520, 12, 150),
		.modulation = 15, .fade = 240, SPACE(35, 42), .on_chip = CHIP_LEAD },
	[PAD] = { OSCILLATOR_SAWS, 11, .level = 24, ENVELOPE(70, 900, 80, 90),
		FILTER(LOW, 92, 6), .fade = 700, SPACE(35, 0), .dull = true, .ducks = true },
	[KEYS] = { OSCILLATOR_FM, 8, .level = 16, ENVELOPE(3, 420, 25, 50), .modulation = 20,
		.fade = 260, SPACE(30, 15), .dull = true, .ducks = true, .on_chip = CHIP_THIN },
	[STAB] = { OSCILLATOR_SAWS, 14, .level = 30, ENVELOPE(3, 150, 35, 35),
		FILTER(LOW, 88, 17), .fade = 130, SPACE(35, 20), .dull = true, .on_chip = CHIP_THIN },
	[PLUCK] = { OSCILLATOR_PULSE, 30, .level = 19, ENVELOPE(2, 90, 0, 35),
		FILTER(LOW, 90, 26), .fade = 60, SPACE(25, 40), .on_chip = CHIP_THIN },
	[BASS] = { OSCILLATOR_PULSE, 36, .level = 26, ENVELOPE(3, 240, 65, 14),
		FILTER(LOW, 69, 26), .fade = 85, .dull = true, .ducks = true, .on_chip = CHIP_BASS },
	[ALARM] = { OSCILLATOR_PULSE, 50, .level = 11, ENVELOPE(2, 70, 20, 15),
		FILTER(LOW, 108, 0), SPACE(15, 0), .on_chip = CHIP_THIN },

	[STEEL_PAN] = { OSCILLATOR_FM, 4, .level = 46, ENVELOPE(4, 260, 8, 90),
		.modulation = 21, .fade = 170, SPACE(35, 28) },
	[FLUTE] = { OSCILLATOR_FM, 4, .level = 36, ENVELOPE(18, 300, 80, 40),
		.modulation = 11, .fade = 1200, .vibrato = 13, SPACE(40, 24) },
	[FIDDLE] = { OSCILLATOR_PULSE, 18, .level = 23, ENVELOPE(28, 300, 80, 45),
		FILTER(LOW, 101, 0), .vibrato = 15, SPACE(40, 12), .dull = true },
	[GLASS] = { OSCILLATOR_FM, 20, .level = 33, ENVELOPE(3, 700, 20, 170),
		.modulation = 8, .fade = 420, .vibrato = 4, SPACE(50, 36) },
	[HORN] = { OSCILLATOR_SAWS, 6, .level = 38, ENVELOPE(22, 400, 75, 60),
		FILTER(LOW, 95, -14), .fade = 45, .vibrato = 6, SPACE(45, 10), .dull = true },
	[MARIMBA] = { OSCILLATOR_FM, 16, .level = 25, ENVELOPE(1, 110, 0, 60),
		.modulation = 13, .fade = 22, SPACE(25, 20), .dull = true },
	[HARP] = { OSCILLATOR_PULSE, 22, .level = 18, ENVELOPE(2, 240, 0, 110),
		FILTER(LOW, 82, 22), .fade = 70, SPACE(40, 20), .dull = true },
	[CHOIR] = { OSCILLATOR_SAWS, 15, .level = 28, ENVELOPE(220, 900, 90, 130),
		FILTER(BAND, 79, -7), .fade = 500, .vibrato = 7, SPACE(55, 0), .dull = true },
	[ORGAN] = { OSCILLATOR_FM, 12, .level = 12, ENVELOPE(5, 200, 80, 25),
		.modulation = 12, .fade = 3000, .vibrato = 7, SPACE(35, 0), .dull = true },
	/* Its overtones carry the line on a speaker too small for its fundamental. */
	[ROUND_BASS] = { OSCILLATOR_PULSE, 28, .level = 27, ENVELOPE(4, 330, 40, 25),
		FILTER(LOW, 62, 15), .fade = 120, .dull = true },
	[GROWL_BASS] = { OSCILLATOR_PULSE, 17, .level = 32, ENVELOPE(2, 160, 70, 12),
		FILTER(LOW, 79, 22), .fade = 60, .dull = true, .ducks = true },
	[BUBBLE] = { OSCILLATOR_FM, .level = 38, ENVELOPE(3, 45, 0, 30),
		.bend = -12, .fade = 22, SPACE(40, 50), .dull = true },
	[WOODBLOCK] = { OSCILLATOR_FM, 7, .level = 40, ENVELOPE(1, 20, 0, 20),
		.modulation = 14, .fade = 6, SPACE(50, 0), .dull = true },
	[ANVIL] = { OSCILLATOR_FM, 11, .level = 32, ENVELOPE(1, 90, 0, 70),
		.modulation = 34, .fade = 70, SPACE(50, 15), .on_chip = CHIP_BLIP },

	[KICK] = { OSCILLATOR_FM, 8, .level = 72, ENVELOPE(1, 85, 0, 30), .note = 33,
		.bend = 30, .modulation = 12, .fade = 18, .dull = true, .on_chip = CHIP_KICK },
	[SNARE] = { OSCILLATOR_NOISE, .level = 80, ENVELOPE(1, 60, 0, 50),
		FILTER(BAND, 104, 8), .fade = 40, SPACE(40, 0), .on_chip = CHIP_SNARE },
	[SNARE_BODY] = { OSCILLATOR_TRIANGLE, .level = 45, ENVELOPE(1, 40, 0, 30), .note = 54,
		.bend = 9, .fade = 14, .dull = true },
	[HAT] = { OSCILLATOR_NOISE, .level = 22, ENVELOPE(1, 16, 0, 14),
		FILTER(HIGH, 116, 0), .on_chip = CHIP_HAT },
	[OPEN_HAT] = { OSCILLATOR_NOISE, .level = 14, ENVELOPE(2, 90, 0, 30),
		FILTER(HIGH, 116, 0), .on_chip = CHIP_HAT },
	[CRASH] = { OSCILLATOR_NOISE, .level = 24, ENVELOPE(2, 380, 0, 300),
		FILTER(BAND, 113, 4), .fade = 500, SPACE(40, 0), .on_chip = CHIP_CRASH },
	[FRAME_DRUM] = { OSCILLATOR_FM, 6, .level = 68, ENVELOPE(2, 95, 0, 40), .note = 40,
		.bend = 12, .modulation = 14, .fade = 26, SPACE(15, 0), .dull = true },
	[RIM] = { OSCILLATOR_NOISE, .level = 140, ENVELOPE(1, 16, 0, 16),
		FILTER(BAND, 92, 9), .fade = 10, SPACE(55, 0) },
	[SHAKER] = { OSCILLATOR_NOISE, .level = 20, ENVELOPE(9, 22, 0, 14), FILTER(BAND, 117, 0) },
	[STEAM] = { OSCILLATOR_NOISE, .level = 30, ENVELOPE(25, 110, 0, 60),
		FILTER(BAND, 104, 12), .fade = 120, SPACE(30, 0) },

	[BLIP] = { OSCILLATOR_PULSE, 50, .level = 22, ENVELOPE(1, 60, 35, 12),
		FILTER(LOW, 104, 10), .fade = 30, SPACE(6, 0), .on_chip = CHIP_BLIP },
	[CHIRP] = { OSCILLATOR_TRIANGLE, .level = 42, ENVELOPE(2, 45, 0, 20),
		.bend = -7, .fade = 12, SPACE(6, 0), .on_chip = CHIP_BLIP },
	[THUD] = { OSCILLATOR_TRIANGLE, .level = 90, ENVELOPE(1, 55, 0, 35),
		.bend = 20, .fade = 14, .dull = true, .on_chip = CHIP_KICK },
	[CLICK] = { OSCILLATOR_NOISE, .level = 70, ENVELOPE(1, 10, 0, 10),
		FILTER(BAND, 98, 10), .fade = 8, .on_chip = CHIP_HAT },
	[SWISH] = { OSCILLATOR_NOISE, .level = 80, ENVELOPE(2, 65, 0, 50),
		FILTER(BAND, 80, 36), .fade = 50, SPACE(12, 0), .on_chip = CHIP_SNARE },
	[RISER] = { OSCILLATOR_NOISE, .level = 50, ENVELOPE(40, 160, 0, 90),
		FILTER(BAND, 117, -36), .fade = 100, SPACE(30, 0), .on_chip = CHIP_CRASH },
	[RUMBLE] = { OSCILLATOR_NOISE, .level = 235, ENVELOPE(3, 170, 0, 110),
		FILTER(LOW, 58, 26), .fade = 110, .dull = true, .on_chip = CHIP_RUMBLE },
	[ZAP] = { OSCILLATOR_SAWS, 20, .level = 42, ENVELOPE(1, 90, 0, 45),
		FILTER(LOW, 110, 0), .bend = 24, .fade = 45, SPACE(25, 0), .on_chip = CHIP_BLIP },
	[BUZZ] = { OSCILLATOR_SAWS, 50, .level = 60, ENVELOPE(3, 200, 80, 14),
		FILTER(LOW, 94, 0), .dull = true, .on_chip = CHIP_BLIP },
	[BRASS] = { OSCILLATOR_SAWS, 9, .level = 50, ENVELOPE(8, 350, 60, 70),
		FILTER(LOW, 107, -18), .fade = 22, .vibrato = 10, SPACE(35, 30), .on_chip = CHIP_LEAD },
	[CHIME] = { OSCILLATOR_FM, 12, .level = 38, ENVELOPE(1, 200, 0, 90),
		.modulation = 13, .fade = 120, SPACE(30, 0), .on_chip = CHIP_BLIP },
	[COIN] = { OSCILLATOR_FM, 14, .level = 52, ENVELOPE(1, 190, 0, 110),
		.modulation = 16, .fade = 90, SPACE(30, 0) },
	[PIP] = { OSCILLATOR_FM, 8, .level = 20, ENVELOPE(2, 80, 50, 12),
		.modulation = 7, .fade = 60, .on_chip = CHIP_THIN },
	[TAP] = { OSCILLATOR_FM, 6, .level = 50, ENVELOPE(1, 16, 0, 14),
		.bend = 5, .modulation = 16, .fade = 8, .dull = true, .on_chip = CHIP_BASS },
	[GONG] = { OSCILLATOR_FM, 14, .level = 44, ENVELOPE(1, 450, 0, 300),
		.modulation = 20, .fade = 380, SPACE(30, 0), .on_chip = CHIP_BLIP },

	[CHIP_LEAD] = { OSCILLATOR_PULSE, 25, .level = 23, ENVELOPE(1, 160, 60, 14), .vibrato = 16,
		SPACE(20, 38) },
	[CHIP_THIN] = { OSCILLATOR_PULSE, 12, .level = 21, ENVELOPE(1, 90, 45, 8), SPACE(12, 0) },
	[CHIP_BASS] = { OSCILLATOR_TRIANGLE, .level = 38, ENVELOPE(2, 100, 100, 5), .dull = true },
	[CHIP_KICK] = { OSCILLATOR_TRIANGLE, .level = 70, ENVELOPE(1, 45, 0, 12), .note = 38,
		.bend = 26, .fade = 20, .dull = true },
	[CHIP_SNARE] = { OSCILLATOR_BIT_NOISE, .level = 26, ENVELOPE(1, 45, 0, 30), .note = 116 },
	[CHIP_HAT] = { OSCILLATOR_BIT_NOISE, .level = 11, ENVELOPE(1, 14, 0, 10), .note = 134 },
	[CHIP_CRASH] = { OSCILLATOR_BIT_NOISE, .level = 13, ENVELOPE(1, 200, 0, 140), .note = 128 },
	[CHIP_BLIP] = { OSCILLATOR_PULSE, 50, .level = 21, ENVELOPE(1, 120, 45, 10), SPACE(20, 38) },
	[CHIP_RUMBLE] = { OSCILLATOR_BIT_NOISE, .level = 32, ENVELOPE(2, 170, 0, 100), .note = 84,
		.bend = 14, .fade = 120 },

	/* A piezo disc has no bass, and rings at about 3 kHz. */
	[BEEPER] = { OSCILLATOR_PULSE, 50, .level = 42, ENVELOPE(1, 100, 100, 2),
		FILTER(BAND, 101, 0), SPACE(30, 0) },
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
