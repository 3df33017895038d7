/* The epoll loop. Everything here, and every callback, runs on the loop's thread. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/epoll.h>

struct loop;
struct watch;

typedef void (*watch_callback)(void *data, uint32_t events);

/* NULL on failure, with the cause logged, as for every _create function in this folder. */
struct loop *loop_create(void);

/* Destroy whatever uses the loop first. Every _destroy function in this folder takes NULL. */
void loop_destroy(struct loop *loop);

/* Dispatches until loop_quit(). Returns false if epoll itself failed. */
bool loop_run(struct loop *loop);
void loop_quit(struct loop *loop);

/* Waits up to timeout_ms (-1: for ever) and dispatches what is ready, once. Not reentrant. */
bool loop_dispatch(struct loop *loop, int timeout_ms);

/* Level-triggered; `events` is EPOLLIN and so on. The fd stays the caller's. */
struct watch *watch_create(struct loop *loop, int fd, uint32_t events, watch_callback callback,
			   void *data);
bool watch_set_events(struct watch *watch, uint32_t events);

/* Call before closing the fd. Safe inside any callback: the watch is never called again. */
void watch_destroy(struct watch *watch);
