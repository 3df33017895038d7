#include "linux/signals.h"

#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "linux/alloc.h"

struct signals {
	int fd;
	struct watch *watch;
	void (*callback)(void *data, int number);
	void *data;
};

static void handle_signal(void *data, UNUSED uint32_t events)
{
	struct signals *signals = data;
	struct signalfd_siginfo info;

	if (read(signals->fd, &info, sizeof(info)) == sizeof(info))
		signals->callback(signals->data, (int)info.ssi_signo);
}

struct signals *signals_create(struct loop *loop, void (*callback)(void *data, int number),
			       void *data)
{
	struct signals *signals = alloc_zeroed(sizeof(*signals));
	sigset_t set;

	if (!signals)
		return NULL;
	signal(SIGPIPE, SIG_IGN);
	sigemptyset(&set);
	sigaddset(&set, SIGTERM);
	sigaddset(&set, SIGINT);
	sigaddset(&set, SIGHUP);
	pthread_sigmask(SIG_BLOCK, &set, NULL);
	signals->callback = callback;
	signals->data = data;
	signals->fd = signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK);
	if (signals->fd < 0)
		log_error("cannot receive signals: %m");
	else
		signals->watch = watch_create(loop, signals->fd, EPOLLIN, handle_signal, signals);
	if (!signals->watch) {
		signals_destroy(signals);
		return NULL;
	}
	return signals;
}

void signals_destroy(struct signals *signals)
{
	if (!signals)
		return;
	watch_destroy(signals->watch);
	if (signals->fd >= 0)
		close(signals->fd);
	free(signals);
}
