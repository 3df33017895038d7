/* Reading the machine's addresses, free space and temperature. */
#pragma once

#include "base/machine.h"

/* Blocks. The space is that of the disk which has `folder`. */
void machine_read(struct machine *machine, const char *folder);

/* The hottest of the board's and the processor's sensors below `sysfs`, or 0. */
int machine_millicelsius(const char *sysfs);
