#include "linux/timer.h"

#include <sys/timerfd.h>
#include <unistd.h>

#include "linux/alloc.h"
#include "linux/clock.h"

struct loop_timer {
	int fd;
	struct watch *watch;
	void (*callback)(void *data);
	void *data;
};

static void handle_expiry(void *data, UNUSED uint32_t events)
{
	struct loop_timer *timer = data;
	uint64_t count;

	/* There is nothing to read if an earlier callback of this dispatch moved the timer. */
	if (read(timer->fd, &count, sizeof(count)) == sizeof(count))
		timer->callback(timer->data);
}

struct loop_timer *loop_timer_create(struct loop *loop, void (*callback)(void *data), void *data)
{
	struct loop_timer *timer = alloc_zeroed(sizeof(*timer));

	if (!timer)
		return NULL;
	timer->callback = callback;
	timer->data = data;
	timer->fd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
	if (timer->fd < 0)
		log_error("cannot create a timer: %m");
	else
		timer->watch = watch_create(loop, timer->fd, EPOLLIN, handle_expiry, timer);
	if (!timer->watch) {
		loop_timer_destroy(timer);
		return NULL;
	}
	return timer;
}

void loop_timer_destroy(struct loop_timer *timer)
{
	if (!timer)
		return;
	watch_destroy(timer->watch);
	if (timer->fd >= 0)
		close(timer->fd);
	free(timer);
}

static void arm(struct loop_timer *timer, int64_t time_ns)
{
	struct itimerspec when = { .it_value = { time_ns / NS_PER_SECOND,
						 time_ns % NS_PER_SECOND } };

	timerfd_settime(timer->fd, TFD_TIMER_ABSTIME, &when, NULL);
}

void loop_timer_set_at(struct loop_timer *timer, int64_t time_ns)
{
	/* To the kernel, zero means never. */
	arm(timer, time_ns > 0 ? time_ns : 1);
}

void loop_timer_set_after(struct loop_timer *timer, int64_t delay_ns)
{
	loop_timer_set_at(timer, clock_now_ns() + delay_ns);
}

void loop_timer_cancel(struct loop_timer *timer)
{
	arm(timer, 0);
}
