/* Pulses for an electromechanical coin meter, which needs time to pull in and to let go. */
#pragma once

#include <stdbool.h>

/* Zero it before use. */
struct meter {
	int owed;  /* pulses not yet begun */
	int ticks; /* left of the pulse in hand and the rest after it */
};

void meter_add(struct meter *meter, int pulses);

/* Call it once a tick. Returns whether the coil is powered: 100 ms on, then 100 ms off. */
bool meter_tick(struct meter *meter);
