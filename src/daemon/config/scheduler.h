/* Lays the schedules over the settings, for as long as the clock can be believed. */
#pragma once

#include "cabinet/cabinet.h"
#include "settings/layers.h"
#include "store/store.h"

struct scheduler {
	struct schedules schedules; /* those from files, then the happy hour of the settings */
	int file_count;
	int64_t minute;     /* when it last looked */
	struct cause fault; /* why the clock is doubted, or "" */
};

void scheduler_take_files(struct scheduler *scheduler, const struct schedules *files);

/* Updates the layers and the cabinet's timetable. True if a schedule began or ended. */
bool scheduler_follow(struct scheduler *scheduler, struct settings_layers *layers,
		      struct cabinet *cabinet, struct store *store);

/* Takes the owner's word for the date. False for one that cannot be right. */
bool scheduler_trust_clock(const struct cabinet *cabinet, struct store *store);
