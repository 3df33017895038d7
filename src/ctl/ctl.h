/* What the commands of tetrominoctl share. Each returns the program's exit status. */
#pragma once

#include <stdlib.h>

#include "base/util.h"
#include "control/client.h"
#include "control/json.h"

#define EXIT_USAGE 2
#define EXIT_UNREACHABLE 3

enum option {
	OPTION_JSON = 1 << 0,
	OPTION_CSV = 1 << 1,
	OPTION_TODAY = 1 << 2,
	OPTION_WATCH = 1 << 3,
	OPTION_RESET = 1 << 4,
};

struct ctl {
	struct client client;
	unsigned options;
	int argument_count;
	const char **arguments; /* those after the command's name; ends with NULL */
};

/* Prints an error, and returns EXIT_FAILURE. */
int ctl_fail(const char *format, ...) PRINTF_LIKE(1);

/* Prints the error of the client's last call, and returns the exit status for it. */
int ctl_fail_call(const struct ctl *ctl);

/* Prints `result` as JSON if that was asked for, and otherwise with `show`, which may be NULL. */
typedef void (*ctl_show_fn)(const struct ctl *ctl, const cJSON *result);
void ctl_print(const struct ctl *ctl, const cJSON *result, ctl_show_fn show);

/* Sends a request and prints its result in that way. */
int ctl_query(struct ctl *ctl, const char *const *words, ctl_show_fn show);

/* Sends a request and writes the reply's payload to `path`. */
int ctl_download(struct ctl *ctl, const char *const *words, const char *path);

int ctl_status(struct ctl *ctl);
int ctl_press(struct ctl *ctl);
int ctl_screenshot(struct ctl *ctl);
int ctl_play(struct ctl *ctl);
int ctl_devices(struct ctl *ctl);
int ctl_get(struct ctl *ctl);
int ctl_set(struct ctl *ctl);
int ctl_unset(struct ctl *ctl);
int ctl_reload(struct ctl *ctl);
int ctl_modes(struct ctl *ctl);
int ctl_scores(struct ctl *ctl);
int ctl_audit(struct ctl *ctl);
int ctl_metrics(struct ctl *ctl);
int ctl_backup(struct ctl *ctl);
int ctl_restore(struct ctl *ctl);
int ctl_replay_list(struct ctl *ctl);
int ctl_replay_export(struct ctl *ctl);
int ctl_replay_show(struct ctl *ctl);
int ctl_replay_verify(struct ctl *ctl);
int ctl_simulate(struct ctl *ctl);
