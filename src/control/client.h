/* A client's end of the control socket. Calls time out, and fail with a cause for people. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "control/protocol.h"

#define CLIENT_TIMEOUT_SECONDS 10
#define CLIENT_TRANSFER_SECONDS 3600

struct client {
	char *buffer;
	const char *path;
	int fd;
	int timeout_seconds; /* how long the daemon may stay silent */

	/* After a failure. */
	char code[32];    /* the daemon's, or "unreachable" or "timeout" */
	char error[4096]; /* the cause, and what to do about it */
};

struct reply {
	cJSON *result;
	void *payload;
	size_t payload_size;
	int fd; /* -1 unless one was passed */
};

/* A NULL path stands for $TETROMINOS_SOCKET or, without that, the service's socket. */
void client_init(struct client *client, const char *path, int timeout_seconds);
bool client_connect(struct client *client);
void client_close(struct client *client);

/* Connects first if need be. `words` is the command and its arguments, and ends with NULL. */
bool client_send(struct client *client, const char *const *words, const void *payload, size_t size);

/* Waits for the answer to the request sent. False for a refusal too; `reply` is then empty. */
bool client_receive(struct client *client, struct reply *reply);

/* Both steps. With a NULL `reply` the result is dropped. */
bool client_call(struct client *client, const char *const *words, struct reply *reply);

/* Years of history take minutes on a slow card. Call it after a first answer has come. */
void client_allow_transfer(struct client *client);

void reply_finish(struct reply *reply);

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
