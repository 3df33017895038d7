/* A coming change to or from summer time. Minutes are local, counted from 1970-01-01 00:00. */
#pragma once

#include <stdint.h>

struct clock_change {
	int64_t after; /* the last minute before it */
	int minutes;   /* that it still adds: 60 in autumn, -60 in spring, 0 for no change */
};

/* How long it really takes until the clock on the wall first shows `end`, or a later time. */
static inline int64_t clock_change_wait(struct clock_change change, int64_t now, int64_t end)
{
	if (change.minutes == 0 || end <= change.after)
		return end - now;
	return (end + change.minutes > change.after ? end + change.minutes : change.after + 1) -
	       now;
}
