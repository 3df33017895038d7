/* Pitches and band-limited waves. All of the sound is integers: floats are slow when emulated. */
#pragma once

#include <stdint.h>

#define SOUND_RATE 48000

/* A pitch is a MIDI note number times SEMITONE: 69 is A at 440 Hz. */
#define SEMITONE 64
#define OCTAVE (12 * SEMITONE)

#define WAVE_BITS 10
#define WAVE_LENGTH (1 << WAVE_BITS)
#define WAVE_PEAK 16384

/* Band n holds the harmonics up to 2^n. */
#define WAVE_BANDS 8

/* Each wave ends with its first sample again, for the interpolation. */
struct waves {
	uint32_t top_octave[OCTAVE];
	int16_t sine[WAVE_LENGTH + 1];
	int16_t saw[WAVE_BANDS][WAVE_LENGTH + 1];
	int16_t triangle[WAVE_BANDS][WAVE_LENGTH + 1];
};

void waves_init(struct waves *waves);

/* How far a phase moves in one sample, where a cycle is 2^32. */
uint32_t waves_step(const struct waves *waves, int pitch);

/* The richest band that has nothing above half the sample rate. */
int waves_band(uint32_t step);

static inline int32_t wave_read(const int16_t *wave, uint32_t phase)
{
	const int16_t *at = wave + (phase >> (32 - WAVE_BITS));
	int32_t fraction = (int32_t)(phase >> (22 - WAVE_BITS) & 1023);

	return at[0] + ((at[1] - at[0]) * fraction >> 10);
}
