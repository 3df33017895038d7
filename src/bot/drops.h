/* A quick stand-in for reach.h, for later pieces that will have time to get anywhere. */
#pragma once

#include "bot/reach.h"
#include "bot/stack.h"

/* Every straight drop, and the tucks and spins that begin where one lands. Gives no first steps. */
void drops_find(struct reach *reach, const struct rules *rules, const struct stack *stack,
		const struct pace *pace, int type);
