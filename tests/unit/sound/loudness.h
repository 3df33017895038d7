/* Loudness as EBU R 128 defines it, for the tests and the benchmark. */
#pragma once

#include "sound/sound.h"

/* Of every tune, at the default volumes and LOUDNESS_INTENSITY. */
#define MUSIC_LUFS (-20.0)
#define LOUDNESS_INTENSITY 4

/* Wide, yet whole on one speaker. */
#define SIDE_LU_MIN (-10.0)
#define MONO_LU_MIN (-1.5)

struct loudness {
	double lufs;         /* integrated */
	double side_lu;      /* of left less right, against left plus right */
	double mono_lu;      /* of the two channels' mean on both speakers, against `lufs` */
	double right_lu;     /* of the right channel against the left */
	double loudest_lufs; /* over 400 ms */
};

/* Starts `sound` afresh at the default volumes. */
void loudness_start(struct sound *sound);

struct loudness loudness_measure(struct sound *sound, int tenths_of_a_second);

/* How long the tune takes to play once through, in tenths of a second. */
int loudness_tune_length(struct music_request music);
