#include "sound/synth.h"

#include "base/random.h"
#include "base/util.h"

/* A dying note aims below zero, so that it ends instead of lingering unheard at full cost. */
#define BELOW_SILENCE (-UNITY / 32)

#define ALWAYS_INLINE __attribute__((always_inline)) static inline

/* A voice's gain is finer than UNITY, for a smooth ramp across a block. */
#define GAIN_BITS 24

#define VIBRATO_DELAY_MS 160
#define VIBRATO_RISE_MS 256
#define VIBRATO_PERIOD_MS 176
#define DUCK_RECOVERY_MS 80

/* Above this step, about 4 kHz, a modulator is turned down so that its sidebands do not alias. */
#define MODULATOR_STEP_MAX 360000000

/* The filter's coefficient, as a fraction of 4096, is stable up to here. */
#define CUTOFF_MAX 3900

/* What stays the same through one block of a voice. */
struct tone {
	const int32_t *wave;
	uint32_t step, second_step;
	uint32_t shape; /* a pulse's width, or the depth of FM */
	int32_t cutoff;
	int32_t gain_step;
};

/* The power is the same wherever it is panned, and one speaker loses 3 dB of it at most. */
int32_t synth_side_gain(int pan)
{
	int32_t sine = wave_read(waves.sine, (100 + pan) * (UINT32_MAX / 800));

	return sine * (1414 * (1 << MIX_BITS) / 1000) / WAVE_PEAK;
}

/* An effect has no echo, which a player would take for a second move. */
static int64_t sends_of(const struct note *note)
{
	const struct patch *patch = note->patch;
	int unity = (1 << MIX_BITS) / (patch->dull ? 1 : 2);

	return pair_of(unity * patch->room / 100,
		       note->bus == BUS_MUSIC ? unity * patch->echo / 100 : 0);
}

void synth_play(struct synth *synth, struct note note)
{
	int limit = note.bus == BUS_MUSIC ? MUSIC_VOICES_MAX : VOICES_MAX;

	if (!note.patch || synth->voice_count >= limit)
		return;
	if (note.patch->note)
		note.number = note.patch->note;

	uint32_t noise = (uint32_t)random_mix(++synth->notes_played);

	synth->voices[synth->voice_count++] = (struct voice){
		.note = note,
		.fade = UNITY,
		.noise = noise,
		.stereo = pair_of(synth_side_gain(-note.pan), synth_side_gain(note.pan)),
		.sends = sends_of(&note),
	};
}

void synth_release(struct synth *synth, enum bus bus)
{
	for (int i = 0; i < synth->voice_count; i++) {
		if (synth->voices[i].note.bus == bus)
			synth->voices[i].note.length_ms = 0;
	}
}

static int32_t scale(int32_t value, int32_t gain)
{
	return (int32_t)((int64_t)value * gain / UNITY);
}

/* Rounds away from where it is, so that it does arrive. */
static int32_t approach(int32_t value, int32_t target, int time_ms)
{
	int32_t gap = target - value;

	time_ms = max_int(time_ms, 1);
	return value + (gap + (gap > 0 ? time_ms - 1 : 1 - time_ms)) / time_ms;
}

/* Returns false for the voice's last block, which fades to nothing. */
static bool advance_envelope(struct voice *voice)
{
	const struct patch *patch = voice->note.patch;

	if (voice->age_ms++ >= voice->note.length_ms) {
		voice->envelope = approach(voice->envelope, BELOW_SILENCE, patch->release);
	} else if (voice->age_ms <= patch->attack) {
		voice->envelope = UNITY * voice->age_ms / patch->attack;
		return true;
	} else {
		int32_t sustain = patch->sustain ? UNITY * patch->sustain / 100 : BELOW_SILENCE;

		voice->envelope = approach(voice->envelope, sustain, patch->decay);
	}
	voice->envelope = max_int(voice->envelope, 0);
	return voice->envelope > 0;
}

static int pitch_of(const struct voice *voice)
{
	const struct patch *patch = voice->note.patch;
	int depth = clamp_int(voice->age_ms - VIBRATO_DELAY_MS, 0, VIBRATO_RISE_MS);
	int32_t wobble = wave_read(waves.sine, voice->age_ms * (UINT32_MAX / VIBRATO_PERIOD_MS));

	return voice->note.number * SEMITONE + scale(patch->bend * SEMITONE, voice->fade) +
	       patch->vibrato * depth * wobble / (VIBRATO_RISE_MS * WAVE_PEAK);
}

static void tune_modulator(struct tone *tone, const struct voice *voice)
{
	const struct patch *patch = voice->note.patch;
	uint64_t step = (uint64_t)tone->step * patch->shape / 4;

	/* A tenth of a radian, as a phase for each unit of the modulator. */
	uint64_t depth = scale(patch->modulation * 4172, voice->fade);

	tone->second_step = (uint32_t)step;
	tone->shape = step > MODULATOR_STEP_MAX ? depth * MODULATOR_STEP_MAX / step : depth;
}

static struct tone tone_of(const struct voice *voice)
{
	const struct patch *patch = voice->note.patch;
	int rate_shift = patch->dull ? OCTAVE : 0;
	int pitch = pitch_of(voice) + rate_shift;
	struct tone tone = { .step = waves_step(pitch), .wave = waves.sine };

	if (patch->oscillator == OSCILLATOR_TRIANGLE) {
		tone.wave = waves.triangle[waves_band(tone.step)];
	} else if (patch->oscillator == OSCILLATOR_SAWS) {
		tone.step = waves_step(pitch - patch->shape / 2);
		tone.second_step = waves_step(pitch + patch->shape / 2);
		tone.wave = waves.saw[waves_band(tone.second_step)];
	} else if (patch->oscillator == OSCILLATOR_PULSE) {
		tone.wave = waves.saw[waves_band(tone.step)];
		tone.shape = UINT32_MAX / 100 * patch->shape;
	} else if (patch->oscillator == OSCILLATOR_FM) {
		tune_modulator(&tone, voice);
	}

	int cutoff = patch->cutoff * SEMITONE + scale(patch->sweep * SEMITONE, voice->fade);

	/* 2 pi times the cutoff over the sample rate. */
	tone.cutoff = min_int((int)(waves_step(cutoff + rate_shift) / 166886), CUTOFF_MAX);
	return tone;
}

static inline uint32_t next_noise(struct voice *voice)
{
	return voice->noise = voice->noise * 1664525 + 1013904223;
}

/* The mean of two samples, which takes off the top that the filter would raise to a hiss. */
static inline int32_t soft_noise(struct voice *voice)
{
	int32_t last = (int32_t)(voice->noise >> 18);

	return last + (int32_t)(next_noise(voice) >> 18) - WAVE_PEAK;
}

ALWAYS_INLINE int32_t oscillate(struct voice *voice, const struct tone *tone,
				enum oscillator oscillator)
{
	uint32_t phase = voice->phase += tone->step;
	uint32_t second = voice->second_phase += tone->second_step;

	switch (oscillator) {
	case OSCILLATOR_TRIANGLE:
		return wave_read(tone->wave, phase);
	case OSCILLATOR_SAWS:
		return (wave_read(tone->wave, phase) + wave_read(tone->wave, second)) >> 1;
	case OSCILLATOR_PULSE:
		return wave_read(tone->wave, phase) - wave_read(tone->wave, phase + tone->shape);
	case OSCILLATOR_FM:
		return wave_read(tone->wave,
				 phase + (uint32_t)wave_read(tone->wave, second) * tone->shape);
	case OSCILLATOR_NOISE:
		return soft_noise(voice);
	default:
		if (phase < tone->step)
			next_noise(voice);
		return voice->noise >> 31 ? WAVE_PEAK : -WAVE_PEAK;
	}
}

/* Chamberlin's state-variable filter, with a Q of 1. */
ALWAYS_INLINE int32_t run_filter(struct voice *voice, int32_t input, int32_t cutoff,
				 enum filter filter)
{
	voice->low += voice->band * cutoff >> 12;

	int32_t high = input - voice->low - voice->band;

	voice->band += high * cutoff >> 12;
	if (filter == FILTER_LOW)
		return voice->low;
	return filter == FILTER_BAND ? voice->band : high;
}

ALWAYS_INLINE int64_t next_sample(struct voice *voice, const struct tone *tone,
				  enum oscillator oscillator, enum filter filter)
{
	int64_t sample = oscillate(voice, tone, oscillator);

	if (filter != FILTER_NONE)
		sample = run_filter(voice, sample, tone->cutoff, filter);
	voice->gain += tone->gain_step;
	return sample * voice->gain >> GAIN_BITS;
}

/* Inlined for each oscillator and filter, so that the loops have no branch but their own. */
ALWAYS_INLINE void mix_filtered(struct voice *shared, struct tone tone, struct mix *mix,
				enum oscillator oscillator, enum filter filter)
{
	struct voice voice = *shared;
	struct mix_slot *slot = mix->slots, *end = slot + BLOCK_SLOTS;

	if (voice.note.patch->dull) {
		for (; slot < end; slot++) {
			int64_t sample = next_sample(&voice, &tone, oscillator, filter);

			slot->dull += sample * voice.stereo;
			slot->sends += sample * voice.sends;
		}
	} else {
		for (; slot < end; slot++) {
			int64_t first = next_sample(&voice, &tone, oscillator, filter);
			int64_t second = next_sample(&voice, &tone, oscillator, filter);

			slot->bright[0] += first * voice.stereo;
			slot->bright[1] += second * voice.stereo;
			slot->sends += (first + second) * voice.sends;
		}
	}
	*shared = voice;
}

ALWAYS_INLINE void mix_voice(struct voice *voice, struct tone tone, struct mix *mix,
			     enum oscillator oscillator)
{
	enum filter filter = voice->note.patch->filter;

	if (filter == FILTER_NONE)
		mix_filtered(voice, tone, mix, oscillator, FILTER_NONE);
	else if (filter == FILTER_LOW)
		mix_filtered(voice, tone, mix, oscillator, FILTER_LOW);
	else if (filter == FILTER_BAND)
		mix_filtered(voice, tone, mix, oscillator, FILTER_BAND);
	else
		mix_filtered(voice, tone, mix, oscillator, FILTER_HIGH);
}

static void render_voice(const struct synth *synth, struct voice *voice, struct mix *mix)
{
	const struct note *note = &voice->note;
	struct tone tone = tone_of(voice);
	int32_t gain = scale(voice->envelope, synth->bus_gains[note->bus]);

	if (note->patch->ducks)
		gain = scale(gain, UNITY - synth->duck);

	gain = (int32_t)(((int64_t)gain << GAIN_BITS) / UNITY * note->patch->level *
			 note->loudness / 10000);
	tone.gain_step = (gain - voice->gain) / (note->patch->dull ? BLOCK_SLOTS : BLOCK_FRAMES);
	switch (note->patch->oscillator) {
	case OSCILLATOR_TRIANGLE:
		mix_voice(voice, tone, mix, OSCILLATOR_TRIANGLE);
		break;
	case OSCILLATOR_SAWS:
		mix_voice(voice, tone, mix, OSCILLATOR_SAWS);
		break;
	case OSCILLATOR_PULSE:
		mix_voice(voice, tone, mix, OSCILLATOR_PULSE);
		break;
	case OSCILLATOR_FM:
		mix_voice(voice, tone, mix, OSCILLATOR_FM);
		break;
	case OSCILLATOR_NOISE:
		mix_voice(voice, tone, mix, OSCILLATOR_NOISE);
		break;
	case OSCILLATOR_BIT_NOISE:
		mix_voice(voice, tone, mix, OSCILLATOR_BIT_NOISE);
		break;
	}
	voice->fade = approach(voice->fade, 0, note->patch->fade);
}

void synth_render(struct synth *synth, struct mix *mix)
{
	for (int i = synth->voice_count - 1; i >= 0; i--) {
		bool goes_on = advance_envelope(&synth->voices[i]);

		render_voice(synth, &synth->voices[i], mix);
		if (!goes_on)
			synth->voices[i] = synth->voices[--synth->voice_count];
	}
	synth->duck = approach(synth->duck, 0, DUCK_RECOVERY_MS);
}
