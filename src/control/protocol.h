/*
 * The lines of the control socket, as docs/protocol.md gives them. Nothing here makes a system
 * call, so both ends and the fuzzer share it.
 */
#pragma once

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stddef.h>

#define PROTOCOL_VERSION 1
#define PROTOCOL_SOCKET "/run/tetrominos/control"

#define REQUEST_LINE_MAX 4096 /* with its newline */
#define REQUEST_ARGUMENTS_MAX 256
#define REPLY_LINE_MAX (4 << 20)
#define PAYLOAD_MAX (64 << 20)
#define LOGO_BYTES_MAX (4 << 20)
#define WEB_ADDRESS_MAX 100

/* Why a request failed. Scripts rely on the names. */
enum refusal_code {
	REFUSAL_BAD_REQUEST,
	REFUSAL_NEWER_VERSION,
	REFUSAL_UNKNOWN_COMMAND,
	REFUSAL_BAD_ARGUMENT,
	REFUSAL_NOT_FOUND,
	REFUSAL_TOO_LARGE,
	REFUSAL_BUSY,
	REFUSAL_FAILED,
};

struct refusal {
	enum refusal_code code;
	char message[256];
};

/* Its pointers lead into its own `text`, so it is not to be copied. */
struct socket_request {
	const char *command;
	int argument_count;
	const char *arguments[REQUEST_ARGUMENTS_MAX];
	size_t payload_size; /* the bytes that follow the line */
	char text[REQUEST_LINE_MAX];
};

/* Takes any bytes, without the newline. On false, `refusal` says what is wrong. */
bool request_parse(struct socket_request *request, const char *line, size_t length,
		   struct refusal *refusal);

/*
 * Each returns one line with its newline, to be freed, or NULL when out of memory. Bytes that are
 * not UTF-8 become '?' in a reply, but stay in a request, so that it is refused and not misread.
 * reply_format() takes `result` over; NULL stands for an empty object.
 */
char *request_format(const char *command, const char *const *arguments, int argument_count,
		     size_t payload_size);
char *reply_format(cJSON *result, size_t payload_size);
char *refusal_format(enum refusal_code code, const char *message);
