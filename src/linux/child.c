#include "linux/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/pidfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/util.h"

#define STOP_CHECK_MS 100

static atomic_bool stopping;

/* Returns the process, or -errno. */
static pid_t start(const char *const *arguments, int output, int errors)
{
	posix_spawn_file_actions_t actions;
	pid_t child;

	if (stopping)
		return -ECANCELED;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
	/* Or it could keep the card, a controller's grab or the database's lock after we die. */
	posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

	int error = posix_spawn(&child, arguments[0], &actions, NULL, (char *const *)arguments,
				environ);

	posix_spawn_file_actions_destroy(&actions);
	return error ? -error : child;
}

/* Returns 0 if the child has ended, or why it must be killed. */
static int watch(pid_t child, int timeout_ms)
{
	struct pollfd ended = { pidfd_open(child, 0), POLLIN };
	int verdict = 0;

	if (ended.fd < 0)
		return 0;
	while (!verdict && poll(&ended, 1, min_int(timeout_ms, STOP_CHECK_MS)) <= 0) {
		timeout_ms -= STOP_CHECK_MS;
		verdict = stopping ? -ECANCELED : timeout_ms <= 0 ? -ETIMEDOUT : 0;
	}
	close(ended.fd);
	return verdict;
}

static int wait_for(pid_t child, int timeout_ms)
{
	int verdict = watch(child, timeout_ms), status;

	if (verdict)
		kill(child, SIGKILL);
	if (waitpid(child, &status, 0) < 0)
		return -errno;
	if (verdict)
		return verdict;
	return WIFEXITED(status) ? WEXITSTATUS(status) : -EINTR;
}

static int collect(int output, int errors, struct child_result *result)
{
	off_t size = lseek(output, 0, SEEK_END);

	if (size < 0 || pread(errors, result->errors, sizeof(result->errors) - 1, 0) < 0)
		return -errno;
	if (size == 0)
		return 0;

	void *bytes = mmap(NULL, (size_t)size, PROT_READ, MAP_SHARED, output, 0);

	if (bytes == MAP_FAILED)
		return -errno;
	result->output = bytes;
	result->size = (size_t)size;
	return 0;
}

int child_run(const char *const *arguments, int timeout_ms, struct child_result *result)
{
	int output = memfd_create("output", MFD_CLOEXEC),
	    errors = memfd_create("errors", MFD_CLOEXEC);
	pid_t child = output < 0 || errors < 0 ? -errno : start(arguments, output, errors);
	int status = child < 0 ? child : wait_for(child, timeout_ms);

	*result = (struct child_result){ 0 };

	int error = status < 0 ? status : collect(output, errors, result);

	if (output >= 0)
		close(output);
	if (errors >= 0)
		close(errors);
	return error < 0 ? error : status;
}

void child_result_finish(struct child_result *result)
{
	if (result->output)
		munmap(result->output, result->size);
	result->output = NULL;
	result->size = 0;
}

void child_stop_all(void)
{
	stopping = true;
}

int child_stream_open(const char *const *arguments, struct child_stream *stream)
{
	int ends[2];

	if (pipe2(ends, O_CLOEXEC) < 0)
		return -errno;

	int errors = memfd_create("errors", MFD_CLOEXEC);
	pid_t child = errors < 0 ? -errno : start(arguments, ends[1], errors);

	close(ends[1]);
	if (child >= 0) {
		*stream = (struct child_stream){ child, ends[0], errors };
		return 0;
	}
	close(ends[0]);
	if (errors >= 0)
		close(errors);
	return child;
}

int child_stream_close(struct child_stream *stream, int timeout_ms, struct child_result *result)
{
	int status = wait_for(stream->pid, timeout_ms);

	*result = (struct child_result){ 0 };
	if (pread(stream->errors, result->errors, sizeof(result->errors) - 1, 0) < 0)
		status = -errno;
	close(stream->output);
	close(stream->errors);
	*stream = (struct child_stream){ 0 };
	return status;
}
