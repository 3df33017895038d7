/*
 * The replays of running games, written often and never synced: the kernel's cache carries them
 * through a crash, and the card sees a write only when the kernel chooses. Each slot has two
 * files that take turns, so a write that is cut short leaves the one before it.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "cabinet/records.h"
#include "linux/worker.h"

struct checkpoint {
	uint32_t id; /* 0 for none */
	int32_t ticks;
	unsigned char *bytes;
	size_t size, capacity;
};

struct checkpoint_slot {
	struct checkpoints *owner;
	int number;
	bool busy;
	struct checkpoint waiting;
	struct checkpoint writing; /* the worker's while busy, as is `turn` */
	int turn;
};

struct checkpoints {
	const char *folder;
	struct worker *worker; /* its own, so that a slow sync does not hold a checkpoint up */
	bool enabled;
	struct checkpoint_slot slots[PLAYER_COUNT];
};

bool checkpoints_init(struct checkpoints *checkpoints, struct loop *loop, const char *folder);
void checkpoints_finish(struct checkpoints *checkpoints);

/*
 * Blocks. Gives the best checkpoint of game `id`, whose bytes the caller frees. Removes the slot's
 * other games, which could otherwise pass for a later game that is given the same id.
 */
struct checkpoint checkpoints_load(struct checkpoints *checkpoints, int slot, uint32_t id);

/*
 * Nothing is written before this: until the database is read, the files may be another game's.
 * Unless each slot has been loaded, they are removed first.
 */
void checkpoints_enable(struct checkpoints *checkpoints, bool loaded);

void checkpoints_put(struct checkpoints *checkpoints, int slot, uint32_t id, int32_t ticks,
		     const void *bytes, size_t size);
