/* Reading an archive, which may come from anywhere. */
#pragma once

#include "backup/job.h"

struct unpacker {
	struct job *job;
	int fd;

	/* From unpack_survey(), until unpack_finish(). */
	cJSON *manifest;
	char *logo; /* or NULL */
	size_t logo_size;
	char top[PATH_MAX]; /* the folder that zipping it anew has put round everything, or "" */
	int64_t database_bytes, file_bytes;
	int file_count;
};

/* Judges the manifest, and every entry's name, kind and size. It writes nothing. */
bool unpack_survey(struct unpacker *unpacker);

/*
 * Reads every entry and checks its sum. The database goes to the file `database`, and the owner's
 * files into the empty folder `stage`; either may be -1.
 */
bool unpack_contents(struct unpacker *unpacker, int database, int stage);

void unpack_finish(struct unpacker *unpacker);
