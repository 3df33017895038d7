#include "sound/sound.h"

#include <string.h>

#include "base/util.h"

/* Percentages of UNITY, at full volume. */
#define EFFECTS_GAIN 150
#define MUSIC_GAIN 130
#define MUSIC_UNDER_JINGLE 45

/* A change of volume takes 25 ms for each UNITY; the music comes back up in 250. */
#define GAIN_SLEW (UNITY / 25)
#define MUSIC_RETURN_SLEW (UNITY / 250)

void sound_init(struct sound *sound)
{
	memset(sound, 0, sizeof(*sound));
	output_stage_init(&sound->output);
}

/* Squared, so that each step of the setting sounds about as large as the last. */
static int32_t apply_volume(int32_t gain, int percent)
{
	return (int32_t)((int64_t)gain * percent * percent / 10000);
}

static void set_gains(struct sound *sound, bool under_jingle, bool at_once)
{
	int32_t *gains = sound->synth.bus_gains;
	int32_t effects = apply_volume(UNITY * EFFECTS_GAIN / 100, sound->volume);
	int32_t music = apply_volume(UNITY * MUSIC_GAIN / 100, sound->volume);

	music = apply_volume(music, sound->music_volume);
	if (under_jingle)
		music = music * MUSIC_UNDER_JINGLE / 100;
	if (at_once) {
		gains[BUS_EFFECTS] = effects;
		gains[BUS_MUSIC] = music;
	}
	gains[BUS_EFFECTS] += clamp_int(effects - gains[BUS_EFFECTS], -GAIN_SLEW, GAIN_SLEW);
	gains[BUS_MUSIC] += clamp_int(music - gains[BUS_MUSIC], -GAIN_SLEW, MUSIC_RETURN_SLEW);
}

static bool is_sounding(const struct sound *sound)
{
	return sound->synth.voice_count > 0 || jingle_player_has_recording(&sound->jingles) ||
	       (sound->deck && deck_is_sounding(sound->deck));
}

static void render_block(struct sound *sound)
{
	bool was_silent = !sound->was_sounding;
	bool under_jingle = jingle_player_advance(&sound->jingles, &sound->synth);

	sequencer_advance(&sound->sequencer, &sound->synth);
	if (!is_sounding(sound) && output_stage_is_silent(&sound->output)) {
		memset(sound->block, 0, sizeof(sound->block));
		return;
	}

	struct mix mix = { 0 };

	sound->output.echo.wanted = sound->sequencer.echo;
	set_gains(sound, under_jingle, was_silent);
	synth_render(&sound->synth, &mix);
	jingle_player_mix(&sound->jingles, sound->synth.bus_gains[BUS_EFFECTS], &mix);
	if (sound->deck)
		deck_advance(sound->deck, sound->synth.bus_gains[BUS_MUSIC], &mix);
	sound->was_sounding = is_sounding(sound);
	output_stage_run(&sound->output, &mix, sound->block);
}

void sound_render(struct sound *sound, int16_t *stereo, int frames)
{
	sound->unheard_ticks = 0;
	while (frames > 0) {
		if (sound->block_frames_left == 0) {
			render_block(sound);
			sound->block_frames_left = BLOCK_FRAMES;
		}

		int count = min_int(frames, sound->block_frames_left);

		memcpy(stereo, sound->block + 2 * (BLOCK_FRAMES - sound->block_frames_left),
		       2 * count * sizeof(*stereo));
		sound->block_frames_left -= count;
		stereo += 2 * count;
		frames -= count;
	}
}
