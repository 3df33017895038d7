/* Small helpers that every folder uses. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define UNUSED __attribute__((unused))

/* Copies text into a char array, cut to fit and always terminated. */
#define COPY_TEXT(array, text) ((void)snprintf(array, sizeof(array), "%s", text))

#define TICKS_PER_SECOND 60
#define SECONDS(count) ((count)*TICKS_PER_SECOND)

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

static inline int min_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
	return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
	return max_int(low, min_int(value, high));
}

/* The remainder that is never negative, for cursors that wrap round. */
static inline int wrap_int(int value, int count)
{
	return (value % count + count) % count;
}
