/* Setting one LED by a name of outputs.h. It blocks. */
#pragma once

#include <stdbool.h>

struct led_problem {
	char text[256];
};

/* On failure, says why in `problem`, which is otherwise left alone. */
bool led_set(const char *name, bool on, struct led_problem *problem);
