/* Puts the configuration into effect: at boot, on reload, and after a change. */
#pragma once

#include "daemon/config/config_files.h"
#include "daemon/config/contests.h"
#include "daemon/config/price_text.h"
#include "daemon/config/scheduler.h"
#include "daemon/devices.h"
#include "daemon/frame/monitor.h"
#include "daemon/persist.h"
#include "daemon/theme/themes.h"
#include "settings/layers.h"

enum config_state {
	CONFIG_ABSENT, /* and none is expected */
	CONFIG_BAD,
	CONFIG_GOOD,
};

struct config {
	/* Set these before config_start(). */
	const struct options *options;
	struct store *store;
	struct cabinet *cabinet;
	struct monitor *monitor;
	struct devices *devices;
	struct themes themes;

	struct settings_file file; /* as at boot, or at the last reload that worked */
	enum config_state file_state;
	struct settings_layers layers;
	struct scheduler scheduler;
	char faults[4][320], skipped_file[320]; /* the first lines of each kind, or "" */
	struct cause missing_mode;              /* "" unless game.modes names one that is gone */
	struct cause broken_contest;            /* likewise for a stored event */
};

bool config_start(struct config *config);

/*
 * Takes files that were read anew, or NULL. False, with nothing changed, if the main file has
 * faults; other files are merely skipped.
 */
bool config_take_reload(struct config *config, struct config_files *files);

/* Takes files whose main one has faults, as a start would. */
void config_take_faulty(struct config *config, struct config_files *files);

/* Puts `layers` into effect and stores any change. Call it after changing them. */
void config_apply(struct config *config);

/* After each tick: follows the schedules, and the menu's word on the clock and the price text. */
void config_follow_cabinet(struct config *config);

/* False, with the cause, if game.modes names a mode that the cabinet lacks. */
bool config_modes_exist(const struct config *config, const struct settings *settings,
			struct cause *cause);

/* Takes the setting changes and the controls' memory from a restored backup. */
void config_follow_restore(struct config *config);

/* Lays what was changed in this run over the settings of a database that turned up late. */
void config_follow_merge(struct config *config);
