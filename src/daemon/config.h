/* Reading the configuration file, and the modes and profiles beside it. This blocks. */
#pragma once

#include "cabinet/catalog.h"
#include "panel/panel.h"
#include "settings/file.h"

#define CONFIG_REPORT_MAX 16384

struct config {
	struct settings_file file;
	char *text; /* the main file's; NULL if it could not be read */
	size_t size;
	bool missing;
	bool good; /* the main file is; bad modes and profiles are merely skipped */

	struct catalog catalog;
	int profile_count;
	struct profile profiles[PANEL_PROFILES_MAX];

	/* Lines of FILE:LINE: cause, each with its newline. */
	char faults[CONFIG_REPORT_MAX];  /* of the main file */
	char skipped[CONFIG_REPORT_MAX]; /* of the others */
};

/* NULL only when out of memory. */
struct config *config_read(const char *path);
void config_destroy(struct config *config);
