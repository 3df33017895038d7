#include "linux/clock.h"

#include <errno.h>
#include <stdbool.h>
#include <time.h>

#include "base/util.h"

/* Clocks change on a quarter hour, and go back by two hours at most. */
#define CHANGE_STEP_SECONDS 900
#define CHANGE_MAX_SECONDS 7200
#define CHANGE_AHEAD_SECONDS (INT64_C(3) * 86400)

static int64_t clock_read_ns(clockid_t clock)
{
	struct timespec now;

	clock_gettime(clock, &now);
	return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t clock_now_ns(void)
{
	return clock_read_ns(CLOCK_MONOTONIC);
}

void clock_sleep_until(int64_t time_ns)
{
	struct timespec when = { time_ns / NS_PER_SECOND, time_ns % NS_PER_SECOND };

	while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &when, NULL) == EINTR)
		continue;
}

static int64_t local_seconds(time_t time)
{
	struct tm local;

	return time + (localtime_r(&time, &local) ? local.tm_gmtoff : 0);
}

int64_t clock_local_minute(int64_t unix_time)
{
	int64_t latest = local_seconds(unix_time), earliest = unix_time - CHANGE_MAX_SECONDS;
	bool went_back = latest - local_seconds(earliest) < CHANGE_MAX_SECONDS;

	for (int64_t step = unix_time - unix_time % CHANGE_STEP_SECONDS;
	     went_back && step > earliest; step -= CHANGE_STEP_SECONDS) {
		int64_t before = local_seconds(step - 1);

		latest = before > latest ? before : latest;
	}
	return latest / 60;
}

struct clock_change clock_next_change(int64_t unix_time)
{
	int64_t before = unix_time, after = unix_time + CHANGE_AHEAD_SECONDS;
	int64_t offset = local_seconds(before) - before, later = local_seconds(after) - after;
	int64_t shown = clock_local_minute(unix_time);

	if (offset == later)
		return (struct clock_change){ shown, (int)(shown - (unix_time + offset) / 60) };
	while (after - before > 1) {
		int64_t middle = before + (after - before) / 2;

		if (local_seconds(middle) - middle == offset)
			before = middle;
		else
			after = middle;
	}
	return (struct clock_change){ (before + offset) / 60, (int)((offset - later) / 60) };
}

int64_t clock_thread_cpu_ns(void)
{
	return clock_read_ns(CLOCK_THREAD_CPUTIME_ID);
}

int64_t clock_process_cpu_ns(void)
{
	return clock_read_ns(CLOCK_PROCESS_CPUTIME_ID);
}
