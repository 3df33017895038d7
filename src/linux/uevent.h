/* Devices of one subsystem coming, going and changing, once udev has set their permissions. */
#pragma once

#include <libudev.h>

#include "linux/loop.h"

/* `device` is NULL when events may have been lost: look at everything again. */
typedef void (*uevent_callback)(void *data, struct udev_device *device);

struct uevents;

struct uevents *uevents_create(struct loop *loop, const char *subsystem, uevent_callback callback,
			       void *data);
void uevents_destroy(struct uevents *uevents);

/* Calls the callback for each device that is there now. Such a device has no action. */
void uevents_replay(struct uevents *uevents);
