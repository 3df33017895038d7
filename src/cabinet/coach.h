/* What a first-timer should press next, in a stage that teaches. It only advises. */
#pragma once

#include "engine/match.h"

struct advice {
	bool given;
	enum button button;  /* LEFT, RIGHT, CW, DROP or HOLD */
	struct piece target; /* where the piece belongs; unset for HOLD */
};

/* The target depends on the stack and the piece's type alone, so it stays put while one steers. */
struct advice coach_advise(const struct match *match);
