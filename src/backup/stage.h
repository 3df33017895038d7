/* Replacing the owner's files: the new ones gather in a hidden folder, and are then moved in. */
#pragma once

#include "backup/job.h"

#define STAGE_FOLDER ".restoring"
#define PREVIOUS_FOLDER "before-restore"

struct stage {
	struct job *job;
	int folder; /* the configuration's, locked */
	int fd;     /* the hidden one in it */
};

/* Call stage_close() even if it fails. */
bool stage_open(struct stage *stage, struct job *job);

/* Deletes whatever was not moved in. */
void stage_close(struct stage *stage);

bool stage_has(const struct stage *stage, const char *name);
bool stage_has_room(const struct stage *stage, int64_t bytes, int files);

/* Deletes what the last restore replaced. */
void stage_drop_previous(const struct stage *stage);

/* Moves the present files to PREVIOUS_FOLDER and the new ones in, or on failure moves them back. */
bool stage_commit(const struct stage *stage);

/*
 * The image keeps its FAT drive read-only. Returns whether `folder` is such a drive, and was made
 * writable; if so, call drive_lock() afterwards. Both need the privilege to mount.
 */
bool drive_unlock(const char *folder);
void drive_lock(const char *folder);
