/* Speaking to the daemon, whose connection is standard input. */
#pragma once

#include "base/util.h"

PRINTF_LIKE(1) void tell_daemon(const char *format, ...);
