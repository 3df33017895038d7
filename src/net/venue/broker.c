#include "net/venue/broker.h"

#include <errno.h>
#include <fcntl.h>
#include <mosquitto.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "linux/alloc.h"
#include "linux/clock.h"
#include "linux/log.h"
#include "linux/worker.h"

#define KEEPALIVE_SECONDS 20
#define RETRY_NS NS_PER_SECOND
#define RETRY_DOUBLINGS 2
#define BUSY_MESSAGES 4
#define WAITING_MESSAGES_MAX 20000
#define STOP_MS 500

struct broker {
	struct loop *loop;
	struct broker_options options;
	struct broker_callbacks callbacks;
	struct worker *worker;
	struct loop_timer *timer;
	struct mosquitto *client; /* one for each attempt; the worker's while `dialling` */
	struct watch *watch;
	int fd; /* a copy, since the library closes its own without notice */
	bool dialling, stopping;
	bool outdated; /* the options changed while it was dialling */
	int64_t dialled_ns, connected_ns;
	int failures, waiting;
	char cause[200], logged[200];
};

static void note_failure(struct broker *broker, int result)
{
	if (result != MOSQ_ERR_SUCCESS && !broker->cause[0])
		COPY_TEXT(broker->cause, mosquitto_strerror(result));
}

static void close_connection(struct broker *broker)
{
	if (broker->watch) {
		watch_destroy(broker->watch);
		close(broker->fd);
	}
	mosquitto_destroy(broker->client);
	broker->watch = NULL;
	broker->client = NULL;
	broker->connected_ns = broker->waiting = 0;
}

static void try_again_later(struct broker *broker)
{
	bool was_connected = broker->connected_ns;

	if (strcmp(broker->cause, broker->logged) != 0)
		log_warning("no connection to the broker %s:%d: %s", broker->options.host,
			    broker->options.port, broker->cause);
	COPY_TEXT(broker->logged, broker->cause);
	close_connection(broker);
	loop_timer_set_after(broker->timer, RETRY_NS << broker->failures);
	broker->failures = min_int(broker->failures + 1, RETRY_DOUBLINGS);
	if (was_connected)
		broker->callbacks.lost(broker->callbacks.data);
}

static void watch_for_room(struct broker *broker)
{
	watch_set_events(broker->watch,
			 EPOLLIN | (mosquitto_want_write(broker->client) ? EPOLLOUT : 0));
}

static void serve(void *data, UNUSED uint32_t events)
{
	struct broker *broker = data;
	int result = mosquitto_loop(broker->client, 0, 1);

	note_failure(broker, result);
	if (!broker->connected_ns &&
	    clock_now_ns() - broker->dialled_ns > KEEPALIVE_SECONDS * NS_PER_SECOND)
		COPY_TEXT(broker->cause, "it does not answer; check the port and mqtt.tls");
	if (broker->waiting > WAITING_MESSAGES_MAX)
		COPY_TEXT(broker->cause, "it does not take our messages");
	if (broker->cause[0])
		try_again_later(broker);
	else
		watch_for_room(broker);
}

static void on_connect(UNUSED struct mosquitto *client, void *data, int refusal)
{
	struct broker *broker = data;

	if (refusal) {
		snprintf(broker->cause, sizeof(broker->cause),
			 "%s Check mqtt.username and mqtt.password",
			 mosquitto_connack_string(refusal));
		return;
	}
	log_info("connected to the broker %s:%d", broker->options.host, broker->options.port);
	broker->connected_ns = clock_now_ns();
	broker->failures = 0;
	broker->logged[0] = '\0';
	broker->callbacks.connected(broker->callbacks.data);
}

static void on_message(UNUSED struct mosquitto *client, void *data,
		       const struct mosquitto_message *message)
{
	struct broker *broker = data;

	broker->callbacks.message(broker->callbacks.data, message->topic, message->payload,
				  (size_t)message->payloadlen);
}

static void on_publish(UNUSED struct mosquitto *client, void *data, UNUSED int id)
{
	struct broker *broker = data;

	if (--broker->waiting == 0)
		broker->callbacks.drained(broker->callbacks.data);
}

/* Only the library's log says what is wrong with a certificate. */
static void on_log(UNUSED struct mosquitto *client, void *data, int level, const char *text)
{
	struct broker *broker = data;

	if (level == MOSQ_LOG_ERR && !broker->cause[0])
		COPY_TEXT(broker->cause, text);
}

static void dial(void *data)
{
	struct broker *broker = data;

	if (!broker->cause[0])
		note_failure(broker, mosquitto_connect(broker->client, broker->options.host,
						       broker->options.port, KEEPALIVE_SECONDS));
}

static void on_dialled(void *data)
{
	struct broker *broker = data;

	broker->dialling = false;
	if (broker->stopping)
		return;
	if (broker->outdated) {
		broker_reconnect(broker);
		return;
	}
	if (!broker->cause[0]) {
		broker->fd = fcntl(mosquitto_socket(broker->client), F_DUPFD_CLOEXEC, 0);
		broker->watch =
			watch_create(broker->loop, broker->fd, EPOLLIN | EPOLLOUT, serve, broker);
		if (!broker->watch) {
			note_failure(broker, MOSQ_ERR_ERRNO);
			close(broker->fd);
		}
	}
	broker->dialled_ns = clock_now_ns();
	if (broker->watch)
		loop_timer_set_after(broker->timer, NS_PER_SECOND);
	else
		try_again_later(broker);
}

static void set_up_client(struct broker *broker, struct mosquitto *client)
{
	const struct broker_options *options = &broker->options;

	mosquitto_connect_callback_set(client, on_connect);
	mosquitto_message_callback_set(client, on_message);
	mosquitto_publish_callback_set(client, on_publish);
	mosquitto_log_callback_set(client, on_log);
	mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, 1);
	/* The library then writes only in mosquitto_loop(), where a failure is noticed. */
	mosquitto_threaded_set(client, true);
	note_failure(broker,
		     mosquitto_will_set(client, options->will_topic, (int)strlen(options->will),
					options->will, 1, true));
	if (*options->username)
		note_failure(broker, mosquitto_username_pw_set(
					     client, options->username,
					     *options->password ? options->password : NULL));
	if (options->tls && !*options->ca_file)
		note_failure(broker, mosquitto_int_option(client, MOSQ_OPT_TLS_USE_OS_CERTS, 1));
	else if (options->tls &&
		 mosquitto_tls_set(client, options->ca_file, NULL, NULL, NULL, NULL))
		snprintf(broker->cause, sizeof(broker->cause), "cannot read %s: %s",
			 options->ca_file, strerror(errno));
}

static void on_timer(void *data)
{
	struct broker *broker = data;

	if (broker->dialling)
		return;
	if (broker->watch) {
		loop_timer_set_after(broker->timer, NS_PER_SECOND);
		serve(broker, 0);
		return;
	}
	broker->cause[0] = '\0';
	broker->client = mosquitto_new(broker->options.client_id, false, broker);
	if (broker->client)
		set_up_client(broker, broker->client);
	else
		note_failure(broker, MOSQ_ERR_ERRNO);
	broker->dialling = worker_submit(broker->worker, dial, on_dialled, broker);
}

struct broker *broker_create(struct loop *loop, const struct broker_options *options,
			     const struct broker_callbacks *callbacks)
{
	struct broker *broker = alloc_zeroed(sizeof(*broker));

	if (!broker)
		return NULL;
	mosquitto_lib_init();
	*broker = (struct broker){ loop, *options, *callbacks, worker_create(loop, "broker"),
				   loop_timer_create(loop, on_timer, broker) };
	if (!broker->worker || !broker->timer) {
		broker_destroy(broker);
		return NULL;
	}
	loop_timer_set_after(broker->timer, 0);
	return broker;
}

bool broker_destroy(struct broker *broker)
{
	if (!broker)
		return true;
	broker->stopping = true;
	loop_timer_destroy(broker->timer);
	if (broker->worker && !worker_wait(broker->worker, STOP_MS))
		return false;
	worker_destroy(broker->worker);
	close_connection(broker);
	mosquitto_lib_cleanup();
	free(broker);
	return true;
}

void broker_reconnect(struct broker *broker)
{
	broker->outdated = broker->dialling;
	if (broker->dialling)
		return;
	close_connection(broker);
	loop_timer_set_after(broker->timer, 0);
}

int64_t broker_connected_ns(const struct broker *broker)
{
	return broker && broker->connected_ns ? clock_now_ns() - broker->connected_ns : -1;
}

bool broker_is_busy(const struct broker *broker)
{
	return broker->waiting >= BUSY_MESSAGES;
}

void broker_subscribe(struct broker *broker, const char *topic, bool kept)
{
	if (broker_connected_ns(broker) < 0)
		return;
	note_failure(broker, mosquitto_subscribe(broker->client, NULL, topic, kept));
	watch_for_room(broker);
}

void broker_publish(struct broker *broker, const char *topic, const char *text, bool retain)
{
	if (broker_connected_ns(broker) < 0 || !text)
		return;
	broker->waiting++;
	note_failure(broker, mosquitto_publish(broker->client, NULL, topic, (int)strlen(text), text,
					       1, retain));
	watch_for_room(broker);
}
