#include "net/venue/venue.h"

#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "linux/alloc.h"
#include "net/venue/decisions.h"
#include "net/venue/envoy.h"
#include "net/venue/exchange.h"
#include "net/venue/prover.h"

#define REST_MS 250

enum job {
	EXCHANGE,
	PROVER,
	ENVOY,
	JOBS,
};

struct venue_service {
	const struct net_options *options;
	const struct mqtt_config *mqtt;
	int stop; /* an eventfd */
	int started;
	pthread_t threads[JOBS];
	struct sql sql[JOBS];
};

static bool rest(const struct venue_service *venue, int ms)
{
	return poll(&(struct pollfd){ venue->stop, POLLIN }, 1, ms) <= 0;
}

static void *run_exchange(void *data)
{
	struct venue_service *venue = data;

	exchange_run(&venue->sql[EXCHANGE], venue->mqtt, venue->stop);
	return NULL;
}

static void *run_prover(void *data)
{
	struct venue_service *venue = data;

	while (rest(venue, prover_judge_some(&venue->sql[PROVER]) ? 0 : REST_MS))
		continue;
	return NULL;
}

static void *run_envoy(void *data)
{
	struct venue_service *venue = data;
	struct envoy envoy;

	envoy_init(&envoy, &venue->sql[ENVOY], venue->options->socket);
	while (rest(venue, REST_MS))
		envoy_visit(&envoy);
	envoy_finish(&envoy);
	return NULL;
}

static bool prepare_database(struct sql *sql, bool joined)
{
	sql_run(sql, "BEGIN IMMEDIATE");
	decisions_prepare(sql, joined);
	if (joined) {
		exchange_prepare(sql);
		prover_prepare(sql);
	}
	return net_database_commit(sql);
}

struct venue_service *venue_create(const struct net_options *options,
				   const struct mqtt_config *mqtt)
{
	static void *(*const jobs[JOBS])(void *) = { run_exchange, run_prover, run_envoy };
	struct venue_service *venue = alloc_zeroed(sizeof(*venue));
	int wanted = mqtt->broker.host[0] ? JOBS : 0;

	if (!venue)
		return NULL;
	*venue = (struct venue_service){ options, mqtt, eventfd(0, EFD_CLOEXEC) };
	net_database_open(&venue->sql[0], options->state_dir);

	bool good = prepare_database(&venue->sql[0], wanted > 0) && venue->stop >= 0;

	sql_close(&venue->sql[0]);
	for (int i = 0; i < wanted && good; i++) {
		good = net_database_open(&venue->sql[i], options->state_dir) &&
		       pthread_create(&venue->threads[i], NULL, jobs[i], venue) == 0;
		venue->started += good;
	}
	if (good)
		return venue;
	log_error("cannot join the venue");
	venue_destroy(venue);
	return NULL;
}

void venue_destroy(struct venue_service *venue)
{
	if (!venue)
		return;
	eventfd_write(venue->stop, 1);
	for (int i = 0; i < JOBS; i++) {
		if (i < venue->started)
			pthread_join(venue->threads[i], NULL);
		sql_close(&venue->sql[i]);
	}
	close(venue->stop);
	free(venue);
}
