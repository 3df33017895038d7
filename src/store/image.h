/*
 * A whole database, checked and held in memory. The file on disk, its last good copy and a backup
 * are all read this way, so all get the same checks, and reading changes none of them.
 */
#pragma once

#include "cabinet/records.h"
#include "store/documents.h"
#include "store/sql.h"

struct image {
	struct sql sql; /* migrated to the current version, unless it has failed */
	int64_t identity;
	struct records records;
	struct documents documents;
};

enum image_state {
	IMAGE_GOOD,
	IMAGE_MISSING,
	IMAGE_DAMAGED,
	IMAGE_UNUSABLE, /* newer, or not readable just now: leave it alone */
};

/* Each of these fills an image that is zeroed or finished; image->sql.cause says what is wrong. */
enum image_state image_from_file(struct image *image, const char *path);
enum image_state image_from_sql(struct image *image, struct sql *source);
enum image_state image_from_bytes(struct image *image, const void *bytes, size_t size);

/* Tables without rows, and an identity of 0. */
bool image_empty(struct image *image);

void image_finish(struct image *image);

/* Finishes and frees one from calloc(). Takes NULL. */
void image_destroy(struct image *image);

/*
 * Checks `source` and gives it as a file, for sqlite3_free(), with a checksum of every row that
 * reading it will verify. A failure is left in `source`.
 */
unsigned char *image_export(struct sql *source, size_t *size);
