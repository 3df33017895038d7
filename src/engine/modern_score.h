/* What a Modern lock pays and sends. */
#pragma once

#include "engine/event.h"

struct modern_clear {
	int lines; /* 0 to 5: an owner's piece may be five rows high */
	enum spin spin;
	int combo;
	bool back_to_back, perfect;
};

static inline bool modern_is_difficult(int lines, enum spin spin)
{
	return lines >= 4 || (lines > 0 && spin != SPIN_NONE);
}

/* At level 1. */
int modern_points(struct modern_clear clear);

int modern_attack(struct modern_clear clear);
