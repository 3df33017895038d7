/* Keeps the machine's figures fresh while the operator menu is open. */
#pragma once

#include "cabinet/cabinet.h"
#include "linux/worker.h"

struct machine_reader {
	/* Set these first. */
	struct cabinet *cabinet;
	struct worker *worker;
	const char *state_folder;

	bool reading;
	int64_t due_ns;
	struct machine found;
};

void machine_reader_follow(struct machine_reader *reader);
