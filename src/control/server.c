#include "control/server.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "control/connection.h"
#include "control/listener.h"
#include "linux/clock.h"
#include "linux/log.h"
#include "linux/timer.h"

/* The server rests once it has worked this long in a period, so a tick is never held up for more.
 */
#define PERIOD_NS (3 * NS_PER_MS)
#define WORK_PER_PERIOD_NS (NS_PER_MS / 2)

#define NO_DESCRIPTORS_REST_NS (100 * NS_PER_MS)
#define BUFFERED_MAX ((size_t)PAYLOAD_MAX + REPLY_LINE_MAX)
#define LISTENER_ID 0

enum peer_state {
	PEER_READING_LINE,
	PEER_READING_PAYLOAD,
	PEER_AWAITING_ANSWER,
	PEER_WRITING,
};

struct peer {
	uint64_t id;
	enum peer_state state;
	uint32_t events;
	bool leaves_after_reply;
	int64_t active_ns;
	struct connection connection;
};

struct server {
	struct server_listener owner;
	struct listener listener;
	/* An epoll of its own lets one watch mute every client, and hands them out in turn. */
	int epoll;
	struct watch *watch;
	struct loop_timer *rest;
	int64_t period_end_ns, worked_ns;
	uint64_t admitted;
	struct peer *peers[SERVER_CLIENTS_MAX];
	struct socket_request request;
};

static struct peer *peer_find(struct caller caller)
{
	struct peer *peer = caller.server->peers[caller_slot(caller)];

	return peer && peer->id == caller.id ? peer : NULL;
}

static void peer_free(struct peer *peer)
{
	connection_clear(&peer->connection);
	close(peer->connection.fd);
	free(peer);
}

static void peer_drop(struct server *server, struct peer *peer)
{
	struct caller caller = { server, peer->id };

	server->peers[caller_slot(caller)] = NULL;
	epoll_ctl(server->epoll, EPOLL_CTL_DEL, peer->connection.fd, NULL);
	peer_free(peer);
	server->owner.left(server->owner.data, caller);
}

static void peer_wait_for(struct server *server, struct peer *peer, uint32_t events)
{
	struct epoll_event event = { .events = events, .data.u64 = peer->id };

	if (peer->events != events)
		epoll_ctl(server->epoll, EPOLL_CTL_MOD, peer->connection.fd, &event);
	peer->events = events;
}

/* A last word, if the socket has room for it. */
static void tell_busy(int fd, const char *message)
{
	char *line = refusal_format(REFUSAL_BUSY, message);

	if (line)
		send(fd, line, strlen(line), MSG_NOSIGNAL);
	free(line);
}

static size_t peer_buffered(const struct peer *peer)
{
	return peer ? peer->connection.reply_length + peer->connection.payload_size : 0;
}

/* Drops the longest idle of the clients that hold at least so many bytes; false if none is idle. */
static bool evict_idle_peer(struct server *server, size_t least_buffered)
{
	int64_t before_ns = clock_now_ns() - SERVER_IDLE_SECONDS * NS_PER_SECOND;
	struct peer *idlest = NULL;

	for (int slot = 0; slot < SERVER_CLIENTS_MAX; slot++) {
		struct peer *peer = server->peers[slot];

		if (peer && peer->state != PEER_AWAITING_ANSWER && peer->active_ns <= before_ns &&
		    peer_buffered(peer) >= least_buffered) {
			idlest = peer;
			before_ns = peer->active_ns;
		}
	}
	if (!idlest)
		return false;
	if (idlest->state != PEER_WRITING)
		tell_busy(idlest->connection.fd,
			  "this connection was idle, and made room for another");
	peer_drop(server, idlest);
	return true;
}

static bool make_buffer_room(struct server *server, size_t size)
{
	do {
		size_t buffered = size;

		for (int slot = 0; slot < SERVER_CLIENTS_MAX; slot++)
			buffered += peer_buffered(server->peers[slot]);
		if (buffered <= BUFFERED_MAX)
			return true;
	} while (evict_idle_peer(server, 1));
	return false;
}

static void peer_write(struct server *server, struct peer *peer)
{
	enum transfer transfer = connection_write(&peer->connection);

	peer->active_ns = clock_now_ns();
	if (transfer == TRANSFER_PARTIAL) {
		peer_wait_for(server, peer, EPOLLOUT);
	} else if (transfer == TRANSFER_LOST || peer->leaves_after_reply) {
		peer_drop(server, peer);
	} else {
		connection_clear(&peer->connection);
		peer->state = PEER_READING_LINE;
		peer_wait_for(server, peer, EPOLLIN);
	}
}

static char *no_room_format(void)
{
	return refusal_format(REFUSAL_BUSY,
			      "other clients have too much data under way; try again");
}

/* Takes `line` and `payload` over. */
static void answer(struct caller caller, char *line, void *payload, size_t size, int fd)
{
	struct peer *peer = peer_find(caller);

	if (!peer || peer->state != PEER_AWAITING_ANSWER) {
		free(line);
		free(payload);
		return;
	}

	struct connection *connection = &peer->connection;

	if (line && !make_buffer_room(caller.server, strlen(line) + size)) {
		free(line);
		free(payload);
		line = no_room_format();
	} else {
		connection->payload = payload;
		connection->payload_size = size;
		connection->passed_fd = fd < 0 ? -1 : fcntl(fd, F_DUPFD_CLOEXEC, 0);
	}
	if (!line) {
		peer_drop(caller.server, peer);
		return;
	}
	connection->reply = line;
	connection->reply_length = strlen(line);
	peer->state = PEER_WRITING;
	peer_write(caller.server, peer);
}

void caller_reply(struct caller caller, cJSON *result)
{
	answer(caller, reply_format(result, 0), NULL, 0, -1);
}

void caller_reply_payload(struct caller caller, cJSON *result, void *payload, size_t size)
{
	answer(caller, reply_format(result, size), payload, size, -1);
}

void caller_reply_fd(struct caller caller, cJSON *result, int fd)
{
	answer(caller, reply_format(result, 0), NULL, 0, fd);
}

void caller_refuse(struct caller caller, enum refusal_code code, const char *format, ...)
{
	va_list arguments;
	char *message;

	va_start(arguments, format);
	if (vasprintf(&message, format, arguments) < 0)
		message = NULL;
	va_end(arguments);
	answer(caller, message ? refusal_format(code, message) : NULL, NULL, 0, -1);
	free(message);
}

/* After a line that is not understood, there is no telling where the next request begins. */
static void peer_turn_away(struct server *server, struct peer *peer, char *line)
{
	peer->state = PEER_AWAITING_ANSWER;
	peer->leaves_after_reply = true;
	answer((struct caller){ server, peer->id }, line, NULL, 0, -1);
}

/* Parses the peer's line and, once its payload is in, hands the request to the owner. */
static void peer_take_request(struct server *server, struct peer *peer)
{
	struct connection *connection = &peer->connection;
	struct socket_request *request = &server->request;
	struct caller caller = { server, peer->id };
	struct refusal refusal;

	if (!request_parse(request, connection->line, connection->line_length, &refusal)) {
		peer_turn_away(server, peer, refusal_format(refusal.code, refusal.message));
		return;
	}
	peer->active_ns = clock_now_ns();
	if (request->payload_size > 0 && peer->state == PEER_READING_LINE) {
		if (make_buffer_room(server, request->payload_size))
			connection->payload = malloc(request->payload_size);
		if (!connection->payload) {
			peer_turn_away(server, peer, no_room_format());
			return;
		}
		connection->payload_size = request->payload_size;
		peer->state = PEER_READING_PAYLOAD;
		return;
	}

	char *payload = connection->payload;

	connection->payload = NULL;
	connection_clear(connection);
	peer->state = PEER_AWAITING_ANSWER;
	server->owner.request(server->owner.data, caller, request, payload);
	free(payload);

	peer = peer_find(caller);
	if (peer && peer->state == PEER_AWAITING_ANSWER)
		peer_wait_for(server, peer, 0);
}

static void peer_serve(struct server *server, struct peer *peer)
{
	/* While an answer is awaited, only a hang-up is reported. */
	enum transfer transfer = TRANSFER_LOST;

	if (peer->state == PEER_WRITING) {
		peer_write(server, peer);
		return;
	}
	if (peer->state == PEER_READING_LINE) {
		transfer = connection_read_line(&peer->connection);
	} else if (peer->state == PEER_READING_PAYLOAD) {
		transfer = connection_read_payload(&peer->connection);
		peer->active_ns = clock_now_ns();
	}
	if (transfer == TRANSFER_LOST)
		peer_drop(server, peer);
	else if (transfer == TRANSFER_DONE)
		peer_take_request(server, peer);
}

static int free_slot(struct server *server)
{
	do {
		for (int slot = 0; slot < SERVER_CLIENTS_MAX; slot++) {
			if (!server->peers[slot])
				return slot;
		}
	} while (evict_idle_peer(server, 0));
	return -1;
}

static bool admit(struct server *server, int fd, int slot)
{
	uint64_t id = ++server->admitted * SERVER_CLIENTS_MAX + (uint64_t)slot;
	struct epoll_event event = { .events = EPOLLIN, .data.u64 = id };
	struct peer *peer = malloc(sizeof(*peer));

	if (!peer || epoll_ctl(server->epoll, EPOLL_CTL_ADD, fd, &event) < 0) {
		free(peer);
		return false;
	}
	*peer = (struct peer){ .id = id,
			       .events = EPOLLIN,
			       .active_ns = clock_now_ns(),
			       .connection = { .fd = fd, .passed_fd = -1 } };
	server->peers[slot] = peer;
	return true;
}

static void server_accept(struct server *server)
{
	int fd = accept4(server->listener.fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);

	if (fd < 0) {
		if (errno == EAGAIN || errno == ECONNABORTED)
			return;
		log_warning("cannot accept a client: %m");
		server->worked_ns = WORK_PER_PERIOD_NS;
		server->period_end_ns = clock_now_ns() + NO_DESCRIPTORS_REST_NS;
		return;
	}

	int slot = free_slot(server);
	char message[128];

	if (slot >= 0 && admit(server, fd, slot))
		return;
	snprintf(message, sizeof(message),
		 "too many clients: the daemon serves %d at once; close some, or try again in %d "
		 "seconds",
		 SERVER_CLIENTS_MAX, SERVER_IDLE_SECONDS);
	tell_busy(fd, message);
	close(fd);
}

static void server_wake(void *data)
{
	struct server *server = data;

	watch_set_events(server->watch, EPOLLIN);
}

/* One step a call, so that the rest of the loop has its turn between any two. */
static void server_step(void *data, UNUSED uint32_t events)
{
	struct server *server = data;
	int64_t start_ns = clock_now_ns();
	int64_t start_cpu_ns = clock_thread_cpu_ns();
	struct epoll_event event;

	if (start_ns >= server->period_end_ns) {
		server->period_end_ns = start_ns + PERIOD_NS;
		server->worked_ns = 0;
	}
	if (epoll_wait(server->epoll, &event, 1, 0) != 1)
		return;
	if (event.data.u64 == LISTENER_ID)
		server_accept(server);
	else
		peer_serve(server, peer_find((struct caller){ server, event.data.u64 }));

	server->worked_ns += clock_thread_cpu_ns() - start_cpu_ns;
	if (server->worked_ns < WORK_PER_PERIOD_NS)
		return;

	/* A step that overran is paid for with a longer rest. */
	int64_t overrun_ns = server->worked_ns - WORK_PER_PERIOD_NS;

	server->period_end_ns += overrun_ns * (PERIOD_NS / WORK_PER_PERIOD_NS);
	watch_set_events(server->watch, 0);
	loop_timer_set_at(server->rest, server->period_end_ns);
}

struct server *server_create(struct loop *loop, const char *path,
			     const struct server_listener *listener)
{
	struct epoll_event event = { .events = EPOLLIN, .data.u64 = LISTENER_ID };
	struct server *server = calloc(1, sizeof(*server));

	if (!server) {
		log_error("out of memory for the control socket");
		return NULL;
	}
	server->owner = *listener;
	server->epoll = -1;
	if (!listener_open(&server->listener, path))
		goto fail;
	server->epoll = epoll_create1(EPOLL_CLOEXEC);
	if (server->epoll < 0 ||
	    epoll_ctl(server->epoll, EPOLL_CTL_ADD, server->listener.fd, &event) < 0) {
		log_error("cannot watch the control socket: %m");
		goto fail;
	}
	server->watch = watch_create(loop, server->epoll, EPOLLIN, server_step, server);
	server->rest = loop_timer_create(loop, server_wake, server);
	if (server->watch && server->rest)
		return server;
fail:
	server_destroy(server);
	return NULL;
}

void server_destroy(struct server *server)
{
	if (!server)
		return;
	for (int slot = 0; slot < SERVER_CLIENTS_MAX; slot++) {
		if (server->peers[slot])
			peer_free(server->peers[slot]);
	}
	loop_timer_destroy(server->rest);
	watch_destroy(server->watch);
	if (server->epoll >= 0)
		close(server->epoll);
	listener_close(&server->listener);
	free(server);
}

int server_client_count(const struct server *server)
{
	int count = 0;

	for (int slot = 0; slot < SERVER_CLIENTS_MAX; slot++)
		count += server->peers[slot] != NULL;
	return count;
}
