/*
 * The daemon's picture, pulled on a thread of its own so that keys never wait for a frame. The
 * daemon writes to the shared memory only while a request is open, so a frame is never torn.
 */
#pragma once

#include <SDL.h>

#include "base/picture.h"
#include "control/client.h"

enum feed_event {
	FEED_FRAME = SDL_USEREVENT, /* `picture` and `changed` hold still until feed_continue() */
	FEED_ENDED,                 /* client.error says why */
};

struct feed {
	struct client client;
	struct picture picture;
	struct rect changed;
	SDL_Thread *thread;
	SDL_sem *taken;
	SDL_atomic_t stopping;
};

/* Waits for one frame. Call it for the first, and then feed_start() for the rest. */
bool feed_pull(struct feed *feed);
bool feed_start(struct feed *feed);
void feed_continue(struct feed *feed);
void feed_finish(struct feed *feed);
