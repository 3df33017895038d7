/*
 * One line a call on standard error, from any thread: with a priority when that is the journal,
 * plain otherwise. Control characters are escaped, so a user's text cannot forge a line. A format
 * that is used too often is muted for a few seconds, and the lines left out are counted.
 */
#pragma once

#include <syslog.h>

#include "base/util.h"

/* errno is kept, and %m gives its text. LOG_DEBUG needs TETROMINOS_DEBUG=1 in the environment. */
void log_line(int priority, const char *format, ...) PRINTF_LIKE(2);

#define log_error(...) log_line(LOG_ERR, __VA_ARGS__)
#define log_warning(...) log_line(LOG_WARNING, __VA_ARGS__)
#define log_info(...) log_line(LOG_INFO, __VA_ARGS__)
#define log_debug(...) log_line(LOG_DEBUG, __VA_ARGS__)

/* Logs each line of the text as an error of its own. */
void log_error_lines(const char *text);

/* Copies text with \xNN for control characters and invalid UTF-8, cut between characters. */
void log_escape(char *out, size_t size, const char *text);
