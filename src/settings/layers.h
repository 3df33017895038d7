/*
 * The settings in force: the defaults, then the file, then changes from the menu or `set`, then the
 * schedules that are on.
 *
 * A change remembers what the file said for its key, and is dropped once a good file says
 * something else. So the later of the two edits wins, without trusting a clock.
 *
 * At boot: init, load_changes, then use_file or use_bad_file. On reload: use_file if the file is
 * good, and nothing if not. Whenever `unsaved` is set, store save_changes()'s text.
 */
#pragma once

#include "settings/schedule.h"
#include "settings/settings_file.h"

#define SETTINGS_CHANGES_TEXT_MAX 32768

enum setting_source {
	SETTING_FROM_DEFAULT,
	SETTING_FROM_FILE,
	SETTING_FROM_LAST_GOOD_FILE,
	SETTING_FROM_CAUTION, /* free play is withheld because the file or the clock is bad */
	SETTING_FROM_CHANGE,
	SETTING_FROM_SCHEDULE,
};

struct settings_layers {
	struct settings current; /* read it; change it through the functions */
	struct settings usual;   /* the same without the schedules */
	bool unsaved;

	struct settings file, changes, file_at_change;
	enum setting_source file_sources[SETTING_COUNT];
	int file_lines[SETTING_COUNT];
	bool changed[SETTING_COUNT], in_file_at_change[SETTING_COUNT];
	struct settings scheduled;
	bool is_scheduled[SETTING_COUNT], free_play_withheld;
};

void settings_layers_init(struct settings_layers *layers);

void settings_layers_use_file(struct settings_layers *layers, const struct settings_file *file);

/*
 * For a bad file at boot: the last good file (NULL if there is none) under the bad one's good
 * lines. Every change stays, and a cabinet that charged, or may have, does not become free.
 */
void settings_layers_use_bad_file(struct settings_layers *layers, const struct settings_file *bad,
				  const char *last_good, size_t size);

/* Writes the keys that a file sets as plain text, to be kept as `last_good`. */
void settings_file_format(const struct settings_file *file, char text[SETTINGS_CHANGES_TEXT_MAX]);

/* A change from `set`. Changes nothing when it fails. */
bool settings_layers_set(struct settings_layers *layers, enum setting key, const char *text,
			 struct cause *cause);

/* A change from the menu: takes one key's value from `settings`. */
void settings_layers_adopt(struct settings_layers *layers, enum setting key,
			   const struct settings *settings);

/* Drops the change to one key, so that the file or the default shows again. */
void settings_layers_forget(struct settings_layers *layers, enum setting key);

/* Takes from `settings` the keys that the timetable sets. */
void settings_layers_schedule(struct settings_layers *layers, const struct settings *settings,
			      const struct timetable *timetable);

/* `line`, if not NULL, gets the line in the file, or 0 for any other source. */
enum setting_source settings_layers_source(const struct settings_layers *layers, enum setting key,
					   int *line);

/* "default", "file", "last-good-file", "caution", "changed" or "schedule". */
const char *setting_source_name(enum setting_source source);

/* Writes terminated text, returns its length and clears `unsaved`. */
size_t settings_layers_save_changes(struct settings_layers *layers,
				    char text[SETTINGS_CHANGES_TEXT_MAX]);

/* Keeps every change that it can read; none from a newer release. True if there is no problem. */
bool settings_layers_load_changes(struct settings_layers *layers, const char *text, size_t size,
				  struct problems *problems);
