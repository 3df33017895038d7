/* tetrominos.conf: its text to settings. */
#pragma once

#include "base/conf.h"
#include "settings/settings.h"

struct settings_file {
	struct settings values;   /* the defaults, then every good line */
	int lines[SETTING_COUNT]; /* where each key was set; 0 if it was not */
	bool price_in_doubt;      /* a bad line may have been meant for [coins] */
	struct problems problems;
};

/* Returns whether the file is free of problems. `text` need not be terminated. */
bool settings_file_parse(struct settings_file *file, const char *text, size_t size);

/* The same, for a file that has a section of its own beside the settings. */
struct extra_section {
	const char *name;
	bool (*read_key)(void *data, const struct conf_line *line, struct cause *cause);
	void *data;
};

bool settings_file_parse_with(struct settings_file *file, const char *text, size_t size,
			      const struct extra_section *extra);

/* The result for a file that could not be read; `why` is as from strerror(). */
void settings_file_unreadable(struct settings_file *file, const char *why);

/* Adds a problem on game.modes' line for each name that is not among `names`. True if none. */
bool settings_file_check_modes(struct settings_file *file, const char *const *names, int count);

/* The same check for `set game.modes`: false, with the first unknown name's cause. */
bool settings_check_modes(const struct settings *settings, const char *const *names, int count,
			  struct cause *cause);
