/* The work on a mounted stick, which needs no privilege. */
#pragma once

#include "base/util.h"
#include "cabinet/usb.h"

/* Sends one message to the daemon, whose connection is standard input. */
PRINTF_LIKE(1) void tell_daemon(const char *format, ...);

/* The stick is the working directory. `name` is a file on it, for the tasks that take one. */
enum backup_result task_run(enum usb_task task, const char *name);
