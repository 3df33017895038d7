#include "linux/loop.h"

#include <errno.h>
#include <unistd.h>

#include "linux/alloc.h"

#define READY_MAX 64

struct loop {
	int fd;
	bool quitting;
	int ready_count;
	struct epoll_event ready[READY_MAX];
};

struct watch {
	struct loop *loop;
	int fd;
	watch_callback callback;
	void *data;
};

struct loop *loop_create(void)
{
	struct loop *loop = alloc_zeroed(sizeof(*loop));

	if (!loop)
		return NULL;
	loop->fd = epoll_create1(EPOLL_CLOEXEC);
	if (loop->fd < 0) {
		log_error("cannot create the event loop: %m");
		free(loop);
		return NULL;
	}
	return loop;
}

void loop_destroy(struct loop *loop)
{
	if (!loop)
		return;
	close(loop->fd);
	free(loop);
}

bool loop_dispatch(struct loop *loop, int timeout_ms)
{
	int count = epoll_wait(loop->fd, loop->ready, READY_MAX, timeout_ms);

	if (count < 0 && errno != EINTR) {
		log_error("cannot wait for events: %m");
		return false;
	}
	loop->ready_count = count;
	for (int i = 0; i < count; i++) {
		struct watch *watch = loop->ready[i].data.ptr;

		if (watch)
			watch->callback(watch->data, loop->ready[i].events);
	}
	loop->ready_count = 0;
	return true;
}

bool loop_run(struct loop *loop)
{
	while (!loop->quitting) {
		if (!loop_dispatch(loop, -1))
			return false;
	}
	loop->quitting = false;
	return true;
}

void loop_quit(struct loop *loop)
{
	loop->quitting = true;
}

static bool watch_control(struct watch *watch, int operation, uint32_t events)
{
	struct epoll_event event = { .events = events, .data.ptr = watch };

	if (epoll_ctl(watch->loop->fd, operation, watch->fd, &event) == 0)
		return true;
	log_error("cannot watch descriptor %d: %m", watch->fd);
	return false;
}

struct watch *watch_create(struct loop *loop, int fd, uint32_t events, watch_callback callback,
			   void *data)
{
	struct watch *watch = alloc_zeroed(sizeof(*watch));

	if (!watch)
		return NULL;
	*watch = (struct watch){ loop, fd, callback, data };
	if (!watch_control(watch, EPOLL_CTL_ADD, events)) {
		free(watch);
		return NULL;
	}
	return watch;
}

bool watch_set_events(struct watch *watch, uint32_t events)
{
	return watch_control(watch, EPOLL_CTL_MOD, events);
}

void watch_destroy(struct watch *watch)
{
	if (!watch)
		return;

	struct loop *loop = watch->loop;

	/* The dispatch under way may still have an event for it. */
	for (int i = 0; i < loop->ready_count; i++) {
		if (loop->ready[i].data.ptr == watch)
			loop->ready[i].data.ptr = NULL;
	}
	epoll_ctl(loop->fd, EPOLL_CTL_DEL, watch->fd, NULL);
	free(watch);
}
