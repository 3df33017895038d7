/* Each frame: wake, read the controls, tick, carry out the effects, draw. */
#pragma once

#include "daemon/daemon.h"

struct moment {
	int64_t ns;   /* on the clock of input events */
	int64_t time; /* Unix time */
	int64_t local_minute;
};

struct moment moment_now(void);

/* The day of the tables and the books, which begins at scores.day_starts. */
int32_t moment_date(struct moment moment, const struct settings *settings);

/* Starts the timer and the monitor. */
bool frame_start(struct daemon *daemon);

/* One tick, with all its effects carried out. The timer calls it; so does the soak. */
void frame_tick(struct daemon *daemon, struct moment now);

/* Draws and presents the last tick, if the display can take it. Returns its vblank, or 0. */
int64_t frame_present(struct daemon *daemon);
