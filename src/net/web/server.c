#include "net/web/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "linux/child.h"
#include "linux/clock.h"
#include "linux/file.h"
#include "linux/log.h"
#include "net/web/routes.h"

#define TICK_NS (200 * NS_PER_MS)
#define BURST_SECONDS 10
#define IDLE_SECONDS 15
#define CONNECTIONS_MAX 800
#define SPARE_CONNECTIONS 64 /* to say "busy" on */
#define CONNECTIONS_FROM_ONE 600
#define HEADER_BYTES (12 * 1024)
#define PEM_BYTES_MAX (64 * 1024)

/* Hanging up on a client that is still sending can lose our refusal, so this much is read first. */
#define DISCARD_MAX (256 * 1024)

static struct in6_addr peer_of(struct MHD_Connection *connection)
{
	const struct sockaddr *address =
		MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
			->client_addr;
	struct in6_addr peer = { .s6_addr = { [10] = 0xff, [11] = 0xff } };

	if (address->sa_family == AF_INET6)
		return ((const struct sockaddr_in6 *)address)->sin6_addr;
	memcpy(&peer.s6_addr[12], &((const struct sockaddr_in *)address)->sin_addr, 4);
	return peer;
}

static size_t body_max(const struct request *request)
{
	return request->route->body_max ? request->route->body_max : BODY_MAX;
}

static void refuse_size(struct request *request)
{
	refuse(request, WEB_TOO_LARGE, "the most that this takes is %zu KB",
	       body_max(request) >> 10);
}

/* Returns whether to answer without reading the body. */
static bool admit(struct request *request, const char *method, const char *path)
{
	struct web *web = request->web;
	int per_second = web->config->web.requests_per_second;
	struct rate rate = { NS_PER_SECOND / per_second, per_second * BURST_SECONDS };
	int wait =
		bucket_take(limiter_bucket(&web->requests, &request->peer), rate, clock_now_ns());
	const char *length = request_header(request, "Content-Length");
	unsigned long long size = length ? strtoull(length, NULL, 10) : 0;

	if (web->connections > CONNECTIONS_MAX) {
		refuse(request, WEB_BUSY, "there are too many connections; try again");
		respond_header(request, "Connection", "close");
	} else if (wait) {
		refuse(request, WEB_TOO_MANY, "too many requests; wait %d s", wait);
		respond_header(request, "Retry-After", "%d", wait);
	} else if (routes_admit(request, method, path) && size > body_max(request)) {
		refuse_size(request);
	}
	return request->status && size > DISCARD_MAX;
}

static bool take_body(struct request *request, const char *bytes, size_t size)
{
	size_t before = request->body_size;

	request->body_size += size;
	if (!request->status && request->body_size > body_max(request))
		refuse_size(request);
	if (request->status)
		return request->body_size <= DISCARD_MAX;
	if (!request->body && !(request->body = malloc(body_max(request))))
		return false;
	memcpy(request->body + before, bytes, size);
	return true;
}

static enum MHD_Result send_answer(struct request *request)
{
	return request->response
		       ? MHD_queue_response(request->connection, request->status, request->response)
		       : MHD_NO;
}

/* Called with the headers, with each piece of the body, at its end, and after a suspension. */
static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
				  const char *method, UNUSED const char *version, const char *body,
				  size_t *body_size, void **slot)
{
	struct web *web = data;
	struct request *request = *slot;

	if (!request) {
		request = *slot = malloc(sizeof(*request));
		if (!request)
			return MHD_NO;
		*request = (struct request){ web, connection, .peer = peer_of(connection),
					     .sql = &web->sql };
		return admit(request, method, path) ? send_answer(request) : MHD_YES;
	}
	if (*body_size > 0) {
		bool taken = take_body(request, body, *body_size);

		*body_size = 0;
		return taken ? MHD_YES : MHD_NO;
	}
	if (!request->status) {
		routes_run(request);
		if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_SUSPENDED)
			    ->suspended)
			return MHD_YES;
	}
	return send_answer(request);
}

static void on_finished(UNUSED void *data, UNUSED struct MHD_Connection *connection, void **slot,
			UNUSED enum MHD_RequestTerminationCode why)
{
	struct request *request = *slot;

	if (!request)
		return;
	if (request->response && !request->cached)
		MHD_destroy_response(request->response);
	cJSON_Delete(request->json);
	free(request->body);
	free(request);
	*slot = NULL;
}

static void on_connection(void *data, UNUSED struct MHD_Connection *connection, UNUSED void **slot,
			  enum MHD_ConnectionNotificationCode what)
{
	((struct web *)data)->connections += what == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
}

static void run(void *data)
{
	struct web *web = data;
	MHD_UNSIGNED_LONG_LONG wait_ms;

	MHD_run(web->daemon);
	if (MHD_get_timeout(web->daemon, &wait_ms) == MHD_YES)
		loop_timer_set_after(web->run, (int64_t)wait_ms * NS_PER_MS);
}

static void on_ready(void *data, UNUSED uint32_t events)
{
	run(data);
}

static void on_tick(void *data)
{
	struct web *web = data;

	live_tick(web);
	loop_timer_set_after(web->tick, TICK_NS);
}

/* The address need not be the machine's yet, since the network may come up after us. */
static int listen_on(const struct endpoint *endpoint)
{
	struct sockaddr_in v4 = { AF_INET, htons(endpoint->port) };
	struct sockaddr_in6 v6 = { AF_INET6, htons(endpoint->port) };
	bool is_v6 = inet_pton(AF_INET6, endpoint->host, &v6.sin6_addr) == 1;
	int fd = socket(is_v6 ? AF_INET6 : AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
	int on = 1;

	inet_pton(AF_INET, endpoint->host, &v4.sin_addr);
	if (fd >= 0) {
		setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
		setsockopt(fd, IPPROTO_IP, IP_FREEBIND, &on, sizeof(on));
		if (bind(fd, is_v6 ? (struct sockaddr *)&v6 : (struct sockaddr *)&v4,
			 is_v6 ? sizeof(v6) : sizeof(v4)) == 0 &&
		    listen(fd, SOMAXCONN) == 0)
			return fd;
	}
	log_error("cannot listen on port %d of %s: %m; change web.listen", endpoint->port,
		  endpoint->host);
	if (fd >= 0)
		close(fd);
	return -1;
}

static bool read_pem(const char *path, char **text)
{
	struct file_text file;

	if (!*path)
		return true;
	if (file_read_text(path, PEM_BYTES_MAX, &file) < 0)
		log_error("%s: %s", path, file.cause);
	*text = file.text;
	return file.text;
}

/* With no socket it only tries the certificate. */
static bool start_daemon(struct web *web, int fd)
{
	const struct web_config *config = &web->config->web;

	if (!read_pem(config->certificate, &web->certificate) || !read_pem(config->key, &web->key))
		return false;
	/* clang-format off */
	web->daemon = MHD_start_daemon(
		MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | (web->key ? MHD_USE_TLS : 0) |
			(fd < 0 ? MHD_USE_NO_LISTEN_SOCKET : 0),
		0, NULL, NULL, on_request, web,
		MHD_OPTION_ARRAY, (struct MHD_OptionItem[]){
			{ fd < 0 ? MHD_OPTION_END : MHD_OPTION_LISTEN_SOCKET, fd }, { MHD_OPTION_END } },
		MHD_OPTION_NOTIFY_COMPLETED, on_finished, web,
		MHD_OPTION_NOTIFY_CONNECTION, on_connection, web,
		MHD_OPTION_CONNECTION_LIMIT, CONNECTIONS_MAX + SPARE_CONNECTIONS,
		MHD_OPTION_PER_IP_CONNECTION_LIMIT, CONNECTIONS_FROM_ONE,
		MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS,
		MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_BYTES,
		web->key ? MHD_OPTION_HTTPS_MEM_KEY : MHD_OPTION_END, web->key,
		MHD_OPTION_HTTPS_MEM_CERT, web->certificate,
		MHD_OPTION_HTTPS_PRIORITIES, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1",
		MHD_OPTION_END);
	/* clang-format on */
	if (!web->daemon && web->key)
		log_error("%s and %s are not a certificate and its key, in PEM with no passphrase",
			  config->certificate, config->key);
	else if (!web->daemon)
		log_error("cannot start the web server: %m");
	return web->daemon;
}

static void stop_daemon(struct web *web)
{
	if (web->daemon)
		MHD_stop_daemon(web->daemon);
	free(web->certificate);
	free(web->key);
}

bool web_check_certificate(const struct net_config *config)
{
	struct web web = { .config = config };
	bool good = !config->web.key[0] || start_daemon(&web, -1);

	stop_daemon(&web);
	return good;
}

static bool start(struct web *web, struct loop *loop)
{
	const struct endpoint *endpoint = &web->config->web.listen;

	if (!net_database_open(&web->sql, web->options->state_dir) ||
	    !net_database_open(&web->office_sql, web->options->state_dir)) {
		log_error("cannot open net.db: %s%s", web->sql.cause, web->office_sql.cause);
		return false;
	}

	int fd = listen_on(endpoint);

	if (fd < 0 || !start_daemon(web, fd))
		return false;
	web->watch = watch_create(
		loop, MHD_get_daemon_info(web->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, EPOLLIN,
		on_ready, web);
	web->run = loop_timer_create(loop, run, web);
	web->tick = loop_timer_create(loop, on_tick, web);
	web->office = worker_create(loop, "office");
	web->slow = worker_create(loop, "slow");
	if (!web->watch || !web->run || !web->tick || !web->office || !web->slow)
		return false;
	on_tick(web);
	log_info("serving %s on port %d of %s", web->key ? "HTTPS" : "HTTP", endpoint->port,
		 endpoint->host);
	return true;
}

struct web *web_create(struct loop *loop, const struct net_options *options,
		       const struct net_config *config)
{
	struct web *web = calloc(1, sizeof(*web));

	if (!web)
		return NULL;
	web->options = options;
	web->config = config;
	web->run_id = randombytes_random();
	if (start(web, loop))
		return web;
	web_destroy(web);
	return NULL;
}

/* No connection may be suspended when the daemon stops. */
void web_destroy(struct web *web)
{
	if (!web)
		return;
	child_stop_all();
	worker_destroy(web->office);
	worker_destroy(web->slow);
	live_finish(web);
	watch_destroy(web->watch);
	stop_daemon(web);
	loop_timer_destroy(web->run);
	loop_timer_destroy(web->tick);
	sql_close(&web->sql);
	sql_close(&web->office_sql);
	free(web);
}
