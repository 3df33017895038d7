/* Reading the configuration file, and the modes and profiles beside it. This blocks. */
#pragma once

#include "cabinet/catalog.h"
#include "panel/panel.h"
#include "settings/schedule.h"
#include "settings/settings_file.h"

#define CONFIG_REPORT_MAX 16384

struct config_files {
	struct settings_file file;
	bool missing, blank; /* the main file */
	bool good;           /* the main file is; bad modes and profiles are merely skipped */

	struct catalog catalog;
	int profile_count;
	struct profile profiles[PANEL_PROFILES_MAX];
	struct sdl_mappings mappings;
	struct schedules schedules;

	/* Lines of FILE:LINE: cause, each with its newline. */
	char faults[CONFIG_REPORT_MAX];  /* of the main file */
	char skipped[CONFIG_REPORT_MAX]; /* of the others */
};

/* The caller frees it. NULL only when out of memory. */
struct config_files *config_files_read(const char *path);
