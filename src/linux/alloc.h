/* Allocation for the _create functions, which log why they fail. */
#pragma once

#include <stdlib.h>

#include "linux/log.h"

static inline void *alloc_zeroed(size_t size)
{
	void *memory = calloc(1, size);

	if (!memory)
		log_error("out of memory");
	return memory;
}
