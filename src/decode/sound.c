/* Effects and music, brought to the mixer's rate and to a given loudness. */
#include <ebur128.h>
#include <fcntl.h>
#include <math.h>
#include <samplerate.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "decode/decode.h"
#include "decode/sound_file.h"
#include "linux/sound/audio.h"

#define CHUNK 2048
#define EFFECT_SECONDS_MAX 10
#define TRACK_SECONDS_MIN 1

/* A track is judged by this many seconds, spread through it, so that a long one begins at once. */
#define MEASURED_SECONDS 20

/* Quieter than this is meant as silence, and only its hiss would be raised. */
#define SILENT_LUFS (-65)

/* An effect begins and ends where it passes this share of its peak. */
#define EFFECT_EDGE 0.002F

#define NO_MEMORY "it needs too much memory"

struct resampler {
	struct sound_file file;
	SRC_STATE *state; /* NULL if the file has the mixer's rate */
	bool failed;
	float input[2 * CHUNK];
};

static long supply(void *data, float **samples)
{
	struct resampler *resampler = data;
	long frames =
		resampler->failed ? -1 : sound_file_read(&resampler->file, resampler->input, CHUNK);

	*samples = resampler->input;
	resampler->failed = frames < 0;
	return resampler->failed ? 0 : frames;
}

static bool resampler_start(struct resampler *resampler)
{
	int error;

	if (resampler->file.info.samplerate == AUDIO_RATE)
		return true;
	resampler->state = src_callback_new(supply, SRC_SINC_FASTEST, 2, &error, resampler);
	return resampler->state || problems_add(resampler->file.problems, 1, NO_MEMORY);
}

/* Returns the frames that it gave, or -1 for a fault. */
static long resample(struct resampler *resampler, float *stereo, long frames)
{
	double ratio = (double)AUDIO_RATE / resampler->file.info.samplerate;

	if (!resampler->state)
		return sound_file_read(&resampler->file, stereo, frames);
	frames = src_callback_read(resampler->state, ratio, frames, stereo);
	return resampler->failed ? -1 : frames;
}

static float peak_of(const float *stereo, long frames)
{
	float peak = 0;

	for (long i = 0; i < 2 * frames; i++)
		peak = fmaxf(peak, fabsf(stereo[i]));
	return peak;
}

/* It stays softer than is wanted rather than clip. */
static float gain_for(double wanted_lufs, double lufs, float peak)
{
	return lufs < SILENT_LUFS ? 0 : fminf((float)pow(10, (wanted_lufs - lufs) / 20), 1 / peak);
}

static bool write_frames(const float *stereo, long frames, float gain, FILE *out)
{
	float scaled[2 * CHUNK];
	short samples[2 * CHUNK];

	for (long done = 0; done < frames; done += CHUNK) {
		int count = 2 * (int)(frames - done < CHUNK ? frames - done : CHUNK);

		for (int i = 0; i < count; i++)
			scaled[i] = stereo[2 * done + i] * gain;
		src_float_to_short_array(scaled, samples, count);
		if (fwrite(samples, sizeof(*samples), count, out) != (size_t)count)
			return false;
	}
	return true;
}

/* Over its loudest 400 ms. Zeros follow the last frame, up to a whole step. */
static double loudest_lufs(ebur128_state *meter, const float *stereo, long frames, long step)
{
	double loudest = -INFINITY, now;

	for (long done = 0; done < frames; done += step) {
		ebur128_add_frames_float(meter, stereo + 2 * done, step);
		ebur128_loudness_momentary(meter, &now);
		loudest = fmax(loudest, now);
	}
	return loudest;
}

/* Silence before an effect would make the controls feel late, and every MP3 has some. */
static bool write_trimmed(const float *stereo, long frames, double lufs, double wanted_lufs,
			  FILE *out)
{
	float peak = peak_of(stereo, frames), gain = gain_for(wanted_lufs, lufs, peak);

	if (gain == 0)
		return write_frames(stereo, 1, 0, out);
	for (; peak_of(stereo, 1) < peak * EFFECT_EDGE; frames--)
		stereo += 2;
	while (peak_of(stereo + 2 * (frames - 1), 1) < peak * EFFECT_EDGE)
		frames--;
	return write_frames(stereo, frames, gain, out);
}

static bool convert_effect(struct resampler *resampler, double wanted_lufs, FILE *out)
{
	const long most = EFFECT_SECONDS_MAX * AUDIO_RATE, step = AUDIO_RATE / 10;
	struct sound_file *file = &resampler->file;

	if (file->info.frames > (sf_count_t)EFFECT_SECONDS_MAX * file->info.samplerate)
		return problems_add(file->problems, 1, "an effect may last %d seconds at most",
				    EFFECT_SECONDS_MAX);
	if (!resampler_start(resampler))
		return false;

	float *stereo = calloc(most + step, 2 * sizeof(*stereo));
	ebur128_state *meter = ebur128_init(2, AUDIO_RATE, EBUR128_MODE_M);
	long frames = stereo && meter ? resample(resampler, stereo, most) : -1;
	bool done = frames > 0 &&
		    write_trimmed(stereo, frames, loudest_lufs(meter, stereo, frames, step),
				  wanted_lufs, out);

	if (!done && file->problems->count == 0)
		problems_add(file->problems, 1, frames ? NO_MEMORY : "it has no sound in it");
	if (meter)
		ebur128_destroy(&meter);
	free(stereo);
	return done;
}

/* Reads a little at the start, the middle and the end. A fault elsewhere shows when it plays. */
static bool check_track(struct sound_file *file)
{
	float stereo[2 * CHUNK];

	if (file->info.frames < (sf_count_t)TRACK_SECONDS_MIN * file->info.samplerate)
		return problems_add(file->problems, 1, "music must last %d second at least",
				    TRACK_SECONDS_MIN);
	for (int half = 0; half <= 2; half++) {
		sf_count_t start = (file->info.frames - file->info.samplerate / 2) / 2 * half;

		if (!sound_file_seek(file, start) || sound_file_read(file, stereo, CHUNK) < 0)
			return false;
	}
	return true;
}

static bool measure_second(struct sound_file *file, ebur128_state *meter, float *peak)
{
	float stereo[2 * CHUNK];

	for (int left = file->info.samplerate; left > 0; left -= CHUNK) {
		long frames = sound_file_read(file, stereo, min_int(left, CHUNK));

		if (frames <= 0)
			return frames == 0;
		ebur128_add_frames_float(meter, stereo, frames);
		*peak = fmaxf(*peak, peak_of(stereo, frames));
	}
	return true;
}

static bool measure_track(struct sound_file *file, double wanted_lufs, float *gain)
{
	sf_count_t rate = file->info.samplerate, spacing = file->info.frames / MEASURED_SECONDS;
	ebur128_state *meter = ebur128_init(2, rate, EBUR128_MODE_I);
	bool good = true;
	float peak = 0;
	double lufs;

	if (!meter)
		return problems_add(file->problems, 1, NO_MEMORY);
	for (sf_count_t start = 0; good && start + rate <= file->info.frames;
	     start += spacing > rate ? spacing : rate)
		good = sound_file_seek(file, start) && measure_second(file, meter, &peak);
	ebur128_loudness_global(meter, &lufs);
	ebur128_destroy(&meter);
	*gain = gain_for(wanted_lufs, lufs, peak);
	return good;
}

static bool convert_track(struct resampler *resampler, double wanted_lufs, FILE *out)
{
	struct sound_file *file = &resampler->file;
	float stereo[2 * CHUNK], gain = 0;
	sf_count_t total = 0;
	long frames;

	if (!check_track(file) || !measure_track(file, wanted_lufs, &gain) ||
	    !sound_file_seek(file, 0) || !resampler_start(resampler))
		return false;
	for (; (frames = resample(resampler, stereo, CHUNK)) > 0; total += frames)
		if (!write_frames(stereo, frames, gain, out))
			return false;
	/* Or it would be started again and again, as fast as it ends. */
	if (frames == 0 && total < TRACK_SECONDS_MIN * AUDIO_RATE / 2)
		return problems_add(file->problems, 1, SOUND_DAMAGED);
	return frames == 0;
}

static bool convert(enum sound_use use, const char *path, double lufs, FILE *out,
		    struct problems *problems)
{
	struct resampler resampler = { 0 };
	bool done = sound_file_open(&resampler.file, path, problems) &&
		    (use == SOUND_EFFECT  ? convert_effect(&resampler, lufs, out)
		     : use == SOUND_TRACK ? convert_track(&resampler, lufs, out)
					  : check_track(&resampler.file));

	if (resampler.state)
		src_delete(resampler.state);
	if (resampler.file.handle)
		sf_close(resampler.file.handle);
	return done;
}

/* libmpg123 writes notes on standard error, which the daemon would take for faults. */
bool decode_sound(enum sound_use use, const char *path, double lufs, FILE *out,
		  struct problems *problems)
{
	int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);

	dup2(nowhere, STDERR_FILENO);

	bool done = convert(use, path, lufs, out, problems);

	dup2(errors, STDERR_FILENO);
	close(errors);
	close(nowhere);
	return done;
}
