/* The daemon's end of one client's socket. No call waits, and each does a bounded piece of work. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "control/protocol.h"

enum transfer {
	TRANSFER_PARTIAL,
	TRANSFER_DONE,
	TRANSFER_LOST,
};

struct connection {
	int fd;
	char line[REQUEST_LINE_MAX];
	size_t line_length;
	char *reply;
	size_t reply_length, reply_sent;
	char *payload; /* the request's, and then the reply's */
	size_t payload_size, payload_done;
	int passed_fd; /* goes with the reply's first byte; -1 for none */
};

/*
 * Done when `line` is whole, without its newline, or full. Takes nothing past the newline, so a
 * client that sends faster than it is served fills the kernel's buffer and no other.
 */
enum transfer connection_read_line(struct connection *connection);
enum transfer connection_read_payload(struct connection *connection);
enum transfer connection_write(struct connection *connection);

/* Frees the reply, the payload and the passed descriptor, ready for the next line. */
void connection_clear(struct connection *connection);
