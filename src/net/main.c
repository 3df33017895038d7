/* tetrominos-net: the cabinet's way to the network, in a process and a sandbox of its own. */
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "linux/log.h"
#include "linux/notify.h"
#include "net/database.h"
#include "net/mirror.h"
#include "net/password.h"
#include "net/venue/venue.h"
#include "net/web/server.h"

static void on_signal(void *loop, int number)
{
	if (number != SIGHUP)
		loop_quit(loop);
}

/* The lock lasts as long as the process. */
static bool lock_folder(const char *path)
{
	mkdir(path, 0700);

	int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (fd < 0)
		log_error("cannot use %s: %m; check --state-dir", path);
	else if (flock(fd, LOCK_EX | LOCK_NB) < 0)
		log_error("another tetrominos-net is using %s", path);
	else
		return true;
	return false;
}

static bool serve(struct loop *loop, const struct net_options *options,
		  const struct net_config *config)
{
	bool has_web = config->web.listen.host[0];
	struct web *web = has_web ? web_create(loop, options, config) : NULL;
	struct mirror *mirror = web || !has_web ? mirror_create(options, &config->web) : NULL;
	struct venue_service *venue = mirror ? venue_create(options, &config->mqtt) : NULL;
	bool good = venue;

	if (good) {
		sd_notify(0, "READY=1");
		good = loop_run(loop) == 0;
	}
	web_destroy(web);
	venue_destroy(venue);
	mirror_destroy(mirror);
	return good;
}

static bool run(const struct net_options *options)
{
	static struct net_config config;

	if (!net_config_read(&config, options->config, options->config_named))
		return false;
	if (options->check_config)
		return web_check_certificate(&config);

	struct loop *loop = loop_create();
	bool good = loop && loop_catch_signals(loop, on_signal, loop) == 0 &&
		    lock_folder(options->state_dir) && net_database_prepare(options->state_dir) &&
		    serve(loop, options, &config);

	loop_destroy(loop);
	return good;
}

int main(int argc, char **argv)
{
	struct net_options options;
	int status;

	if (!net_options_parse(&options, argc, argv, &status))
		return status;
	/* Or each thread keeps a heap of its own, and a large block stays ours once freed. */
	mallopt(M_ARENA_MAX, 1);
	mallopt(M_MMAP_THRESHOLD, 128 * 1024);
	umask(0077);
	if (sodium_init() < 0)
		return EXIT_FAILURE;
	if (options.set_password)
		return password_set(options.state_dir) ? EXIT_SUCCESS : EXIT_FAILURE;
	return run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
