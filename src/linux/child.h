/* Running another program. This blocks, so after start-up it belongs on a worker. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

struct child_result {
	void *output; /* all of its standard output, mapped; NULL if there was none */
	size_t size;
	char errors[4096]; /* the start of its standard error */
};

/*
 * `arguments` starts with the program's path and ends with NULL. Returns the exit status, -EINTR if
 * a signal ended it, -ETIMEDOUT if it had to be killed, -ECANCELED after child_stop_all(), or
 * another -errno if it could not start.
 */
int child_run(const char *const *arguments, int timeout_ms, struct child_result *result);

void child_result_finish(struct child_result *result);

/* From any thread. Whatever waits for a child, now or later, kills it within 0.1 s. */
void child_stop_all(void);

/* A child whose output is read as it comes. */
struct child_stream {
	pid_t pid;
	int output; /* a pipe */
	int errors;
};

/* Returns 0 or -errno. */
int child_stream_open(const char *const *arguments, struct child_stream *stream);

/* Gives the child that long to end. Returns as child_run() does; `result` gets only the errors. */
int child_stream_close(struct child_stream *stream, int timeout_ms, struct child_result *result);
