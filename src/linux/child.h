/* Running another program to its end. This blocks, so after start-up it belongs on a worker. */
#pragma once

#include <stddef.h>

struct child_result {
	void *output; /* all of its standard output, mapped; NULL if there was none */
	size_t size;
	char errors[4096]; /* the start of its standard error */
};

/*
 * `arguments` starts with the program's path and ends with NULL. Returns the exit status, -EINTR if
 * a signal ended it, -ETIMEDOUT if it had to be killed, or another -errno if it could not start.
 */
int child_run(const char *const *arguments, int timeout_ms, struct child_result *result);

void child_result_finish(struct child_result *result);
