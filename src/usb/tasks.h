/* The work on a mounted stick, which needs no privilege. */
#pragma once

#include "cabinet/usb.h"

/* The stick is the working directory. `name` is a file on it, for the tasks that take one. */
enum backup_result task_run(enum usb_task task, const char *name);
