/* Keeps the theme and the language in use the ones that the settings name. */
#pragma once

#include "cabinet/cabinet.h"
#include "daemon/fonts.h"
#include "daemon/theme/jukebox.h"
#include "daemon/theme/theme.h"
#include "linux/worker.h"

struct themes {
	/* Set these before themes_start(). */
	struct cabinet *cabinet;
	struct fonts *fonts;
	struct worker *worker;
	struct jukebox *jukebox;
	const char *state_dir;

	struct theme_request asked; /* most recently */
	int reading;                /* how many are under way */
	struct theme *current;
	char warning[320]; /* the first line of its report */
};

/* Blocks, so that the first picture is right. Backdrops, slides and sound follow afterwards. */
bool themes_start(struct themes *themes, const char *config_path);

/* After the worker is idle. */
void themes_finish(struct themes *themes);

/* Reads on the worker if the cabinet's settings name something else now, or if `anew`. */
void themes_follow_settings(struct themes *themes, bool anew);

struct theme_request theme_request_of(const struct settings *settings, const char *config_path);
