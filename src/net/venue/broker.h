/* The connection to the MQTT broker. It is made on a worker, and then served by the loop. */
#pragma once

#include <stddef.h>

#include "linux/loop.h"

struct broker;

/* The texts must outlast the broker. They are read anew for each connection. */
struct broker_options {
	const char *host;
	int port;
	const char *username, *password; /* "" for none */
	bool tls;
	const char *ca_file; /* "" for the system's authorities */
	const char *client_id;
	const char *will_topic, *will;
};

struct broker_callbacks {
	void (*connected)(void *data);
	void (*lost)(void *data);
	void (*message)(void *data, const char *topic, const void *payload, size_t size);
	void (*drained)(void *data); /* the broker has taken all that was published */
	void *data;
};

/* Connects, and does so again whenever the connection is lost. */
struct broker *broker_create(struct loop *loop, const struct broker_options *options,
			     const struct broker_callbacks *callbacks);

/*
 * The broker then publishes the will, as it does when the power is cut. False if a host that is
 * switched off holds the worker: then keep the loop and the texts until the process ends.
 */
bool broker_destroy(struct broker *broker);

/* Not from one of the broker's callbacks. */
void broker_reconnect(struct broker *broker);

/* For how long this connection has lasted, or -1 without one. */
int64_t broker_connected_ns(const struct broker *broker);

/* Whether so much waits for the broker that nothing large should follow yet. */
bool broker_is_busy(const struct broker *broker);

/* Without a connection, these do nothing. What is `kept` waits in the broker while we are away. */
void broker_subscribe(struct broker *broker, const char *topic, bool kept);
void broker_publish(struct broker *broker, const char *topic, const char *text, bool retain);
