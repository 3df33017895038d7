/* Replays, on their way to the database and in it. */
#pragma once

#include "store/sql.h"
#include "store/store.h"

/* Kept beside those that a score or an open game refers to. */
#define RECENT_REPLAYS_MAX 200
#define RECENT_REPLAY_BYTES_MAX (8 << 20)

/* A list, oldest first, with each id at most once. */
struct queued_replay {
	struct queued_replay *next;
	struct replay_facts facts;
	unsigned char bytes[];
};

struct queued_replay *queued_replay_create(const struct replay_facts *facts, const void *bytes,
					   size_t size);

/* Takes all of `more`; one whose id is already there takes its place. */
void replay_queue_append(struct queued_replay **queue, struct queued_replay *more);
size_t replay_queue_bytes(const struct queued_replay *queue);
void replay_queue_clear(struct queued_replay **queue);

void replays_write(struct sql *sql, const struct queued_replay *queue);

/* Writes those of `from` that `to` lacks or holds differently. A failure is left in `to`. */
void replays_copy(struct sql *to, struct sql *from);

/* Call once the scores and open games are written. */
void replays_prune(struct sql *sql);

/* Newest first; the caller frees the list. */
struct replay_facts *replays_list(struct sql *sql, int *count);

/* NULL if there is none. The caller frees it. */
void *replays_get(struct sql *sql, uint32_t id, struct replay_facts *facts);
