/* Counts the targets that a benchmark misses. */
#pragma once

#include <stdbool.h>

static int targets_missed;

static inline const char *verdict(bool met)
{
	targets_missed += !met;
	return met ? "met" : "MISSED";
}
