/* A state folder with an empty net.db, which goes when the fuzzer ends. */
#pragma once

#include <stdlib.h>
#include <unistd.h>

#include "fuzz.h"
#include "net/database.h"

static char scratch_state[] = "/tmp/tetrominos-fuzz-XXXXXX";

static void remove_scratch_state(void)
{
	static const char *const names[] = { "net.db", "net.db-wal", "net.db-shm", "password" };
	char path[64];

	for (size_t i = 0; i < ARRAY_LENGTH(names); i++) {
		snprintf(path, sizeof(path), "%s/%s", scratch_state, names[i]);
		unlink(path);
	}
	rmdir(scratch_state);
}

static inline void make_scratch_state(void)
{
	REQUIRE(mkdtemp(scratch_state) && net_database_prepare(scratch_state));
	atexit(remove_scratch_state);
}
