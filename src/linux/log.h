/*
 * One line a call on standard error, from any thread: with a priority when that is the journal,
 * plain otherwise. Control characters are escaped, so a user's text cannot forge a line. A format
 * that is used too often is muted for a few seconds, and the lines left out are counted.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/util.h"

/* errno is kept, and %m gives its text. */
void log_error(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_info(const char *format, ...) PRINTF_LIKE(1);

/* Silent unless the environment has TETROMINOS_DEBUG=1. */
void log_debug(const char *format, ...) PRINTF_LIKE(1);

/* Copies text with \xNN for control characters and invalid UTF-8, cut between characters. */
void log_escape(char *out, size_t size, const char *text);
