/* On an image: follows what its services say of the owner's drive, the pins and the last update. */
#pragma once

#include "cabinet/cabinet.h"
#include "daemon/devices.h"
#include "linux/worker.h"

#define IMAGE_FAULTS_MAX 4

struct image_facts {
	int fault_count;
	struct image_fault {
		char text[320]; /* FILE:LINE: cause */
		bool of_wifi;   /* whose line may have no mistake in it */
	} faults[IMAGE_FAULTS_MAX];
	struct last_update last_update;
	unsigned pin_lamps; /* as in struct devices */
};

struct image_reader {
	struct cabinet *cabinet;
	struct devices *devices;
	struct worker *worker;
	const char *faults_folder, *update_result; /* NULL except on an image */

	bool reading;
	int64_t due_ns;
	struct image_facts facts;
	struct image_facts found; /* the worker's */
};

void image_reader_start(struct image_reader *reader, struct cabinet *cabinet,
			struct devices *devices, struct worker *worker);

/* After each tick. */
void image_reader_follow(struct image_reader *reader);
