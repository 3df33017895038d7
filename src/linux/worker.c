#include "linux/worker.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "linux/alloc.h"
#include "linux/clock.h"

struct job {
	worker_callback work, done;
	void *data;
};

struct worker {
	int fd;
	struct watch *watch;
	pthread_t thread;
	pthread_mutex_t mutex; /* guards `submitted`, `worked` and `stopping` */
	pthread_cond_t wake;
	/* Counts of jobs, which index the ring: finished <= worked <= submitted. */
	uint64_t submitted, worked, finished;
	bool stopping;
	struct job ring[WORKER_JOBS_MAX];
};

static void *run_thread(void *data)
{
	struct worker *worker = data;

	pthread_mutex_lock(&worker->mutex);
	while (!worker->stopping) {
		if (worker->worked == worker->submitted) {
			pthread_cond_wait(&worker->wake, &worker->mutex);
			continue;
		}

		struct job job = worker->ring[worker->worked % WORKER_JOBS_MAX];

		pthread_mutex_unlock(&worker->mutex);
		if (job.work)
			job.work(job.data);
		pthread_mutex_lock(&worker->mutex);
		worker->worked++;
		eventfd_write(worker->fd, 1);
	}
	pthread_mutex_unlock(&worker->mutex);
	return NULL;
}

static void finish_jobs(void *data, UNUSED uint32_t events)
{
	struct worker *worker = data;
	eventfd_t ignored;

	eventfd_read(worker->fd, &ignored);
	pthread_mutex_lock(&worker->mutex);

	uint64_t worked = worker->worked;

	pthread_mutex_unlock(&worker->mutex);
	while (worker->finished < worked) {
		struct job job = worker->ring[worker->finished++ % WORKER_JOBS_MAX];

		if (job.done)
			job.done(job.data);
	}
}

/* The thread takes no signal, so each one reaches the loop's signalfd. */
static bool start_thread(struct worker *worker, const char *name)
{
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);

	int error = pthread_create(&worker->thread, NULL, run_thread, worker);

	pthread_sigmask(SIG_SETMASK, &before, NULL);
	if (error) {
		errno = error;
		log_error("cannot start the %s thread: %m", name);
		return false;
	}
	pthread_setname_np(worker->thread, name);
	return true;
}

static void release(struct worker *worker)
{
	watch_destroy(worker->watch);
	if (worker->fd >= 0)
		close(worker->fd);
	pthread_cond_destroy(&worker->wake);
	pthread_mutex_destroy(&worker->mutex);
	free(worker);
}

struct worker *worker_create(struct loop *loop, const char *name)
{
	struct worker *worker = alloc_zeroed(sizeof(*worker));

	if (!worker)
		return NULL;
	pthread_mutex_init(&worker->mutex, NULL);
	pthread_cond_init(&worker->wake, NULL);
	worker->fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	if (worker->fd < 0)
		log_error("cannot create an eventfd: %m");
	else
		worker->watch = watch_create(loop, worker->fd, EPOLLIN, finish_jobs, worker);
	if (!worker->watch || !start_thread(worker, name)) {
		release(worker);
		return NULL;
	}
	return worker;
}

/* On Linux each thread has a priority of its own. */
static void lower_priority(UNUSED void *data)
{
	if (getpriority(PRIO_PROCESS, 0) < 0)
		setpriority(PRIO_PROCESS, 0, 0);
}

void worker_yield_to_loop(struct worker *worker)
{
	worker_submit(worker, lower_priority, NULL, NULL);
}

void worker_destroy(struct worker *worker)
{
	if (!worker)
		return;
	while (!worker_wait(worker, 1000))
		continue;
	pthread_mutex_lock(&worker->mutex);
	worker->stopping = true;
	pthread_cond_signal(&worker->wake);
	pthread_mutex_unlock(&worker->mutex);
	pthread_join(worker->thread, NULL);
	release(worker);
}

bool worker_submit(struct worker *worker, worker_callback work, worker_callback done, void *data)
{
	if (worker->submitted - worker->finished == WORKER_JOBS_MAX)
		return false;
	pthread_mutex_lock(&worker->mutex);
	worker->ring[worker->submitted++ % WORKER_JOBS_MAX] = (struct job){ work, done, data };
	pthread_mutex_unlock(&worker->mutex);
	pthread_cond_signal(&worker->wake);
	return true;
}

bool worker_wait(struct worker *worker, int timeout_ms)
{
	int64_t deadline = clock_now_ns() + timeout_ms * NS_PER_MS;

	finish_jobs(worker, 0);
	while (worker->finished < worker->submitted) {
		struct pollfd ready = { .fd = worker->fd, .events = POLLIN };
		int64_t left = deadline - clock_now_ns();

		if (left <= 0)
			return false;
		poll(&ready, 1, (int)(left / NS_PER_MS) + 1);
		finish_jobs(worker, 0);
	}
	return true;
}
