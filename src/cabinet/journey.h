/* Which world the cabinet is in, for the picture and the music. */
#pragma once

#include <stdint.h>

#include "base/world.h"

struct cabinet;

struct journey {
	enum world world;
	enum world next; /* the likeliest to follow, or `world` if there is no telling */
	int64_t since;   /* the tick on which `world` began */
};

/* The journey as it stands after a tick: cabinet->journey, brought up to date. */
struct journey journey_now(const struct cabinet *cabinet);
