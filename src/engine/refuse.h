/* Writes the cause of a refusal. */
#pragma once

#include <stdarg.h>

#include "base/util.h"
#include "engine/rules.h"

/* Always false, for the caller to return. */
PRINTF_LIKE(2) static inline bool refuse(char cause[RULES_CAUSE_SIZE], const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(cause, RULES_CAUSE_SIZE, format, arguments);
	va_end(arguments);
	return false;
}
