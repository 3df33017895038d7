/* The clock of timers, input events and flips. */
#pragma once

#include <stdint.h>

#include "base/clock_change.h"

/* CLOCK_MONOTONIC, which stands still during suspend. */
int64_t clock_now_ns(void);

/* On the loop's thread, only up to the next vblank. */
void clock_sleep_until(int64_t time_ns);

/*
 * What a clock on the wall shows at that Unix time, in minutes from 1970-01-01 00:00. It stands
 * still through the hour that the end of summer time repeats, so nothing that has ended comes back.
 */
int64_t clock_local_minute(int64_t unix_time);

/* The change in the next three days, or the rest of the hour for which that clock stands still. */
struct clock_change clock_next_change(int64_t unix_time);

/* The processor time that the calling thread has used; and that all threads have. */
int64_t clock_thread_cpu_ns(void);
int64_t clock_process_cpu_ns(void);
