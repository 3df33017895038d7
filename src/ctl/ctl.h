/* What the commands of tetrominoctl share. Each returns the program's exit status. */
#pragma once

#include <stdlib.h>

#include "control/client.h"
#include "control/json.h"
#include "ctl/print.h"

#define EXIT_USAGE 2
#define EXIT_UNREACHABLE 3

enum option {
	OPTION_JSON = 1 << 0,
	OPTION_CSV = 1 << 1,
	OPTION_TODAY = 1 << 2,
	OPTION_WATCH = 1 << 3,
	OPTION_RESET = 1 << 4,
	OPTION_ALL = 1 << 5,
	OPTION_SETUP = 1 << 6,
	OPTION_WEEK = 1 << 12,
	OPTION_SEASON = 1 << 13,
};

/* Options that take a value. */
enum value_option {
	VALUE_FROM,
	VALUE_TO,
	VALUE_PAID,
	VALUE_REFERENCE,
	VALUE_OPTIONS,
};

struct ctl {
	struct client client;
	unsigned options;
	const char *values[VALUE_OPTIONS]; /* NULL if not given; never empty */
	int argument_count;
	const char **arguments; /* those after the command's name; ends with NULL */
};

/* Prints the error of the client's last call, and returns the exit status for it. */
int ctl_fail_call(const struct ctl *ctl);

/* Prints `result` as JSON if that was asked for, and otherwise with `show`, which may be NULL. */
typedef void ctl_show_fn(const struct ctl *ctl, const cJSON *result);
void ctl_print(const struct ctl *ctl, const cJSON *result, ctl_show_fn *show);

/* Sends a request and prints its result in that way. */
int ctl_query(struct ctl *ctl, const char *const *words, ctl_show_fn *show);

/* Sends a request and writes the reply's payload to `path`. */
int ctl_download(struct ctl *ctl, const char *const *words, const char *path);

/* user_files.c: "-" is standard input or output. These print their own errors. */
bool path_is_standard(const char *path);

/* NULL on failure; `kind` names what a file over `limit` bytes cannot be. The caller frees it. */
void *user_file_read(const char *path, size_t limit, const char *kind, size_t *size);

/* Appends the file to `to`, and returns its size or -1. */
int64_t user_file_copy(const char *path, int to, int64_t limit, const char *kind);

/* Whenever this is cut short, the file is either as it was or complete and on the disk. */
bool user_file_write(const char *path, const void *bytes, size_t size);

/* Likewise. A `fill` that returns false has its own cause to report. */
bool user_file_write_with(const char *path, bool (*fill)(int fd, void *data), void *data);

int ctl_press(struct ctl *ctl);
int ctl_screenshot(struct ctl *ctl);
int ctl_play(struct ctl *ctl);
int ctl_devices(struct ctl *ctl);
int ctl_set(struct ctl *ctl);
int ctl_scores(struct ctl *ctl);
int ctl_audit(struct ctl *ctl);
int ctl_credit(struct ctl *ctl);
ctl_show_fn show_collected, show_schedules;
int ctl_event_create(struct ctl *ctl);
int ctl_standings(struct ctl *ctl);
ctl_show_fn show_contests;
int ctl_metrics(struct ctl *ctl);
int ctl_report(struct ctl *ctl);
int ctl_watch(struct ctl *ctl);
int ctl_games(struct ctl *ctl);
int ctl_games_rename(struct ctl *ctl);
int ctl_backup(struct ctl *ctl);
int ctl_restore(struct ctl *ctl);
int ctl_replay_export(struct ctl *ctl);
int ctl_replay_show(struct ctl *ctl);
int ctl_replay_verify(struct ctl *ctl);
int ctl_simulate(struct ctl *ctl);

ctl_show_fn show_about, show_changed_game;
ctl_show_fn show_status, show_settings, show_changed_setting, show_skipped_files, show_mode_list,
	show_replay_list;
