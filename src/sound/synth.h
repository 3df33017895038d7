/* The voices, mixed a millisecond at a time. */
#pragma once

#include "sound/instruments.h"
#include "sound/waves.h"

#define BLOCK_FRAMES (SOUND_RATE / 1000)
#define VOICES_MAX 64
#define MUSIC_VOICES_MAX 48 /* with this many in use, the rest are left to the effects */

/* Gains and envelopes are fractions of this. */
#define UNITY 65536

enum bus {
	BUS_MUSIC,
	BUS_EFFECTS,
	BUS_COUNT,
};

struct note {
	const struct patch *patch; /* NULL plays nothing */
	enum bus bus;
	int number; /* MIDI */
	int length_ms;
	int loudness; /* percent */
	int pan;      /* from -100, left, to 100 */
};

/* Two samples or gains in one number, so that one multiplication mixes a voice into both. */
static inline int64_t pair_of(int32_t first, int32_t second)
{
	return first + second * (INT64_C(1) << 32);
}

static inline int32_t pair_first(int64_t pair)
{
	return (int32_t)pair;
}

/* One too few if the first is negative, which is far below a step of the card. */
static inline int32_t pair_second(int64_t pair)
{
	return (int32_t)(pair >> 32);
}

struct voice {
	struct note note;
	int age_ms;
	int32_t envelope, fade, gain;
	uint32_t phase, second_phase, noise;
	int32_t low, band;     /* the filter's state */
	int64_t stereo, sends; /* pairs of gains, as in a mix_slot */
};

/* Samples here are 2^MIX_BITS times their size on the card. */
#define MIX_BITS 8

/* A slot is two frames. Whatever has no treble is worked out once a slot, at half the cost. */
#define BLOCK_SLOTS (BLOCK_FRAMES / 2)

struct mix {
	struct mix_slot {
		int64_t bright[2], dull; /* pairs: left and right */
		int64_t sends;           /* a pair: to the room and to the echo */
	} slots[BLOCK_SLOTS];
};

struct synth {
	int32_t bus_gains[BUS_COUNT];
	int32_t duck; /* what the kick takes from the instruments that give way to it */
	uint32_t notes_played;
	int voice_count;
	struct voice voices[VOICES_MAX];
};

/* The right channel's share of what is panned there. It is 2^MIX_BITS in the middle. */
int32_t synth_side_gain(int pan);

/* With every voice in use the note is left out, since cutting another off would click. */
void synth_play(struct synth *synth, struct note note);

/* Lets go of every note on a bus. */
void synth_release(struct synth *synth, enum bus bus);

/* Adds one block to `mix`. */
void synth_render(struct synth *synth, struct mix *mix);
