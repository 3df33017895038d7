/* Which world the cabinet is in, for the picture and the music. */
#pragma once

#include <stdint.h>

#include "base/world.h"
#include "cabinet/presentation.h"

#define CHANGE_OF_VISTA_TICKS 90

struct cabinet;

/* A world as a skin shows it. */
struct vista {
	enum world world;
	enum skin skin;
};

struct journey {
	enum world world;
	enum world next; /* the likeliest to follow, or `world` if there is no telling */
	int64_t since;   /* the tick on which `world` began */

	/* The picture follows, but finishes one change before it begins the next. */
	struct vista from, to;
	int64_t change_began;
};

/* The journey as it stands after a tick: cabinet->journey, brought up to date. */
struct journey journey_now(const struct cabinet *cabinet);
