/* One turn of the worker: write what has changed, then answer one request. */
#pragma once

#include "store/request.h"

struct changes {
	struct records records;
	bool has_documents;
	struct documents documents; /* all of them */
	struct queued_replay *replays;
};

struct job {
	struct disk *disk;
	struct changes changes;
	struct store_request *request; /* or NULL */
	bool attach;                   /* try the disk again */
	bool adopt;                    /* the changes have disk->found merged in */
	struct renumbering renumbering;

	bool wants_copy;
	unsigned char *copy; /* the result, or NULL */
	size_t copy_size;
};

/* Empties `changes` but for the records. */
void job_work(void *data);
