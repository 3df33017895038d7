#include "panel/meter.h"

#include "base/util.h"

#define HALF_PULSE_TICKS (TICKS_PER_SECOND / 10)
#define OWED_MAX 1000000

void meter_add(struct meter *meter, int pulses)
{
	meter->owed += clamp_int(pulses, 0, OWED_MAX - meter->owed);
}

bool meter_tick(struct meter *meter)
{
	if (meter->ticks == 0) {
		if (meter->owed == 0)
			return false;
		meter->owed--;
		meter->ticks = 2 * HALF_PULSE_TICKS;
	}
	return meter->ticks-- > HALF_PULSE_TICKS;
}
