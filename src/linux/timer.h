/* A one-shot timerfd in the loop. The prefix keeps clear of POSIX's timer_create(). */
#pragma once

#include <stdint.h>

#include "linux/loop.h"

struct loop_timer;

struct loop_timer *loop_timer_create(struct loop *loop, void (*callback)(void *data), void *data);

/* Safe inside the timer's own callback, as are the functions below. */
void loop_timer_destroy(struct loop_timer *timer);

/* Replaces any earlier time. A time on clock_now_ns() that has passed fires at once. */
void loop_timer_set_at(struct loop_timer *timer, int64_t time_ns);
void loop_timer_set_after(struct loop_timer *timer, int64_t delay_ns);
void loop_timer_cancel(struct loop_timer *timer);
