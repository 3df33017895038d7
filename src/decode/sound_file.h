/* A sound file of any kind, read as stereo at its own rate. */
#pragma once

#include <sndfile.h>

#include "base/problem.h"

#define SOUND_DAMAGED "it is damaged or cut short"

struct sound_file {
	SNDFILE *handle;
	SF_INFO info;
	struct problems *problems;
};

bool sound_file_open(struct sound_file *file, const char *path, struct problems *problems);

bool sound_file_seek(struct sound_file *file, sf_count_t frame);

/* Returns how many frames it gave, which is fewer only at the end, or -1 for a fault. */
long sound_file_read(struct sound_file *file, float *stereo, long frames);
