#include "decode/sound_file.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MEGABYTES_MAX 1024
#define RATE_MIN 1000
#define RATE_MAX 768000
#define SAMPLES_AT_ONCE 8192 /* libsndfile takes at most 1024 channels */

/* A program that writes a WAV into a pipe gives about 2 or 4 GB as its length. */
#define WAV_LENGTH_UNKNOWN 0x7f000000

/* Some programs write floats on the scale of 16-bit samples. */
#define SAMPLE_MAX 32768.0F

static bool check_size(const char *path, off_t *size, struct problems *problems)
{
	struct stat status;

	if (stat(path, &status) < 0 || access(path, R_OK) < 0)
		return problems_add(problems, 1, "%s", strerror(errno));
	if (!S_ISREG(status.st_mode))
		return problems_add(problems, 1, "it is not an ordinary file");
	if (status.st_size == 0)
		return problems_add(problems, 1, "it is empty");
	if (status.st_size > (off_t)MEGABYTES_MAX * 1024 * 1024)
		return problems_add(problems, 1, "it is larger than %d MB", MEGABYTES_MAX);
	*size = status.st_size;
	return true;
}

/* On Debian 13, libsndfile tells of this only in its log. */
static bool ends_inside_an_ogg_page(const struct sound_file *file)
{
	char log[4096] = "";

	sf_command(file->handle, SFC_GET_LOG_INFO, log, sizeof(log));
	return strstr(log, "lacks an end-of-stream bit") && strstr(log, "Junk after the last page");
}

/* libsndfile would play a half-copied file as far as it goes, and say nothing. */
static bool is_cut_short(struct sound_file *file, off_t size)
{
	SF_CHUNK_INFO data = { .id = "data", .id_size = 4 };
	SF_CHUNK_ITERATOR *chunk = sf_get_chunk_iterator(file->handle, &data);
	float stereo[2];

	if (file->info.frames == SF_COUNT_MAX || ends_inside_an_ogg_page(file))
		return true;
	if ((file->info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG)
		return chunk && sf_get_chunk_size(chunk, &data) == 0 && data.datalen > size &&
		       data.datalen < WAV_LENGTH_UNKNOWN;
	/* The length of an MP3 at a constant rate may be only a guess. */
	if (sf_command(file->handle, SFC_GET_BITRATE_MODE, NULL, 0) == SF_BITRATE_MODE_CONSTANT)
		return false;
	return sf_seek(file->handle, file->info.frames / 20 * 19, SEEK_SET) < 0 ||
	       sf_readf_float(file->handle, stereo, 1) < 1 ||
	       sf_seek(file->handle, 0, SEEK_SET) < 0;
}

bool sound_file_open(struct sound_file *file, const char *path, struct problems *problems)
{
	off_t size = 0;

	*file = (struct sound_file){ .problems = problems };
	if (!check_size(path, &size, problems))
		return false;
	/*
	 * Given a path, libsndfile mistakes an MP3 for another kind if a Mac's "._" file lies
	 * beside it. Yet only by the path does it know an MP3 that has padding before its first
	 * frame.
	 */
	file->handle = sf_open_fd(open(path, O_RDONLY | O_CLOEXEC), SFM_READ, &file->info, true);
	if (!file->handle)
		file->handle = sf_open(path, SFM_READ, &file->info);
	/* For some endings libsndfile takes any bytes at all as raw samples. */
	if (!file->handle || (file->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_RAW)
		return problems_add(problems, 1,
				    "this is not Ogg, FLAC, MP3 or WAV sound, or it is damaged");
	if (file->info.samplerate < RATE_MIN || file->info.samplerate > RATE_MAX)
		return problems_add(problems, 1, "its rate is %d Hz, and must be from %d to %d",
				    file->info.samplerate, RATE_MIN, RATE_MAX);
	return !is_cut_short(file, size) || problems_add(problems, 1, SOUND_DAMAGED);
}

bool sound_file_seek(struct sound_file *file, sf_count_t frame)
{
	return sf_seek(file->handle, frame, SEEK_SET) >= 0 ||
	       problems_add(file->problems, 1, SOUND_DAMAGED);
}

/* Whether a channel belongs on the left, on the right or in the centre. */
static char side_of(const SF_INFO *info, int channel)
{
	static const char *const usual[] = { "C",     "LR",     "LRC",     "LRLR",
					     "LRCLR", "LRCCLR", "LRCCCLR", "LRCCLRLR" };
	static const char *const ogg[] = { "C",     "LR",     "LCR",     "LRLR",
					   "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC" };
	bool is_ogg = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;

	if (info->channels > (int)ARRAY_LENGTH(usual))
		return 'C';
	return is_ogg ? ogg[info->channels - 1][channel] : usual[info->channels - 1][channel];
}

static void mix_down(const SF_INFO *info, const float *samples, long frames, float *stereo)
{
	memset(stereo, 0, 2 * frames * sizeof(*stereo));
	for (int channel = 0; channel < info->channels; channel++) {
		char side = side_of(info, channel);
		float left = side == 'C' ? (float)M_SQRT1_2 : (float)(side == 'L');
		float right = side == 'C' ? (float)M_SQRT1_2 : (float)(side == 'R');

		for (long i = 0; i < frames; i++) {
			float sample = samples[i * info->channels + channel];

			/* This leaves out what is not a number, too. */
			if (fabsf(sample) <= SAMPLE_MAX) {
				stereo[2 * i] += left * sample;
				stereo[2 * i + 1] += right * sample;
			}
		}
	}
}

long sound_file_read(struct sound_file *file, float *stereo, long frames)
{
	float samples[SAMPLES_AT_ONCE];
	long most = SAMPLES_AT_ONCE / file->info.channels, done = 0;

	while (done < frames) {
		long count = sf_readf_float(file->handle, samples,
					    frames - done < most ? frames - done : most);

		if (sf_error(file->handle)) {
			problems_add(file->problems, 1, SOUND_DAMAGED);
			return -1;
		}
		if (count <= 0)
			break;
		mix_down(&file->info, samples, count, stereo + 2 * done);
		done += count;
	}
	return done;
}
