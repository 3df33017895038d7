/*
 * The parts that tetrominod joins together, all used from the loop's thread. Only daemon.c and
 * frame/frame.c change it as a whole. A part that cannot start logs why, and returns false or NULL.
 */
#pragma once

#include "daemon/config/config.h"
#include "daemon/fault_log.h"
#include "daemon/image_reader.h"
#include "daemon/machine_reader.h"
#include "daemon/moderator.h"
#include "daemon/usb_link.h"
#include "linux/loop.h"

/* The unit file acts on these. */
#define EXIT_LEAVE_TO_CONSOLE 10
#define EXIT_POWER_OFF 11

struct daemon {
	struct options options;
	int exit_status;
	int64_t watchdog_due;

	struct loop *loop;
	struct loop_timer *timer;
	struct worker *worker; /* for reading files and encoding pictures */
	struct commands *commands;
	struct config config;
	struct monitor monitor;
	struct devices devices;
	struct fault_log fault_log;
	struct machine_reader machine_reader;
	struct moderator moderator;
	struct cabinet cabinet;
	struct persist persist;
	struct usb_link usb_link;
	struct image_reader image_reader;
};

struct daemon *daemon_create(const struct options *options);

/* False if it gave up on a disk that hangs; the process must then exit. */
bool daemon_destroy(struct daemon *daemon);

static inline void daemon_quit(struct daemon *daemon, int status)
{
	daemon->exit_status = status;
	loop_quit(daemon->loop);
}
