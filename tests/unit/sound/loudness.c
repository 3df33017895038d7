#include "unit/sound/loudness.h"

#include <ebur128.h>
#include <err.h>
#include <math.h>

#define TENTH (SOUND_RATE / 10)

enum {
	LEFT,
	RIGHT,
	MID,
	SIDE,
	SINGLE_CHANNELS
};

void loudness_start(struct sound *sound)
{
	struct settings settings;

	settings_defaults(&settings);
	sound_init(sound);
	sound->volume = settings.sound.volume;
	sound->music_volume = settings.sound.music_volume;
}

static ebur128_state *open_meter(unsigned channels)
{
	ebur128_state *meter = ebur128_init(channels, SOUND_RATE, EBUR128_MODE_I);

	if (!meter)
		errx(1, "no memory for a loudness meter");
	return meter;
}

static double close_meter(ebur128_state *meter)
{
	double lufs;

	ebur128_loudness_global(meter, &lufs);
	ebur128_destroy(&meter);
	return lufs;
}

static void feed_single_channels(ebur128_state *meters[SINGLE_CHANNELS], const int16_t *stereo)
{
	static int16_t channels[SINGLE_CHANNELS][TENTH];

	for (int i = 0; i < TENTH; i++, stereo += 2) {
		channels[LEFT][i] = stereo[0];
		channels[RIGHT][i] = stereo[1];
		channels[MID][i] = (int16_t)((stereo[0] + stereo[1]) / 2);
		channels[SIDE][i] = (int16_t)((stereo[0] - stereo[1]) / 2);
	}
	for (int i = 0; i < SINGLE_CHANNELS; i++)
		ebur128_add_frames_short(meters[i], channels[i], TENTH);
}

struct loudness loudness_measure(struct sound *sound, int tenths_of_a_second)
{
	static int16_t stereo[2 * TENTH];
	ebur128_state *both = open_meter(2), *meters[SINGLE_CHANNELS];
	double loudest = -INFINITY, now, single[SINGLE_CHANNELS];

	for (int i = 0; i < SINGLE_CHANNELS; i++)
		meters[i] = open_meter(1);
	while (tenths_of_a_second-- > 0) {
		sound_render(sound, stereo, TENTH);
		ebur128_add_frames_short(both, stereo, TENTH);
		ebur128_loudness_momentary(both, &now);
		loudest = fmax(loudest, now);
		feed_single_channels(meters, stereo);
	}
	for (int i = 0; i < SINGLE_CHANNELS; i++)
		single[i] = close_meter(meters[i]);

	double lufs = close_meter(both);

	return (struct loudness){ lufs, single[SIDE] - single[MID],
				  single[MID] + 10 * log10(2) - lufs, single[RIGHT] - single[LEFT],
				  loudest };
}

int loudness_tune_length(struct music_request music)
{
	static struct synth synth;
	struct sequencer sequencer = { 0 };
	int time_ms = 0;

	sequencer_set_music(&sequencer, &synth, music);
	do {
		sequencer_advance(&sequencer, &synth);
		time_ms++;
	} while (sequencer.section || sequencer.step);
	return time_ms / 100;
}
