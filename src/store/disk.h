/*
 * The database, on disk when that works and in memory when it does not. Everything here blocks,
 * and belongs to one thread at a time.
 *
 * A fault of any kind moves the database into memory, where writes and queries carry on as
 * before. disk_attach() is the one way back, and a start is no different: it begins in memory.
 */
#pragma once

#include "store/image.h"
#include "store/merge.h"
#include "store/replays.h"

struct disk {
	char *folder;
	int lock_fd;

	struct sql sql;
	bool attached;  /* `sql` is the file, not memory */
	bool replacing; /* the file is to be kept under another name, and its replays dropped */
	bool kept_replaced;
	bool damage_told;

	/* What `sql` holds. */
	int64_t identity;
	struct records records;
	struct documents documents;

	bool has_read;            /* the folder has no records that we have not seen */
	struct image *found;      /* records that were never read, waiting for disk_adopt() */
	char problem[CAUSE_SIZE]; /* why it is not attached, or "" if that is still to be tried */
	char notice[STORE_TEXT_SIZE]; /* news of damage; whoever passes it on clears it */
};

/* Reads whatever can be read, and changes no file. False only if memory has run out. */
bool disk_init(struct disk *disk, const char *folder);
void disk_finish(struct disk *disk);

/* One transaction. Takes `documents`, which is NULL if they have not changed. */
void disk_write(struct disk *disk, const struct records *records, struct documents *documents,
		const struct queued_replay *replays);

/* Tries to bring the file up to date and to work from it. May set `found` instead. */
void disk_attach(struct disk *disk);

/* Call after a query. If it failed, moves to memory and returns true: ask again. */
bool disk_recover(struct disk *disk);

/* Takes in the replays of `found`. The merged records must be written next. */
void disk_adopt(struct disk *disk, struct renumbering renumbering);

/* Swaps the replays for those of a backup. The restored records must be written next. */
void disk_restore(struct disk *disk, struct image *backup);

/* As image_export(), for the last good copy. */
unsigned char *disk_export(struct disk *disk, size_t *size);
