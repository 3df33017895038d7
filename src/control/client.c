#include "control/client.h"

#include <errno.h>
#include <grp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"
#include "control/json.h"
#include "control/socket_file.h"

/* Closes the connection too, since a late reply would be taken for that of the next request. */
PRINTF_LIKE(3) static bool fail(struct client *client, const char *code, const char *format, ...)
{
	va_list arguments;

	COPY_TEXT(client->code, code);
	va_start(arguments, format);
	vsnprintf(client->error, sizeof(client->error), format, arguments);
	va_end(arguments);
	client_close(client);
	return false;
}

static bool fail_for_errno(struct client *client, int error)
{
	if (error == EAGAIN)
		return fail(
			client, "timeout",
			"tetrominod did not answer on %s within %d s; it may be stopped or hung: "
			"try `sudo systemctl restart tetrominos`",
			client->path, client->timeout_seconds);
	if (error == ECONNRESET || error == EPIPE)
		return fail(client, "unreachable",
			    "tetrominod closed the connection; `journalctl -u tetrominos` says "
			    "whether it stopped");
	return fail(client, "unreachable", "cannot talk to tetrominod on %s: %s", client->path,
		    strerror(error));
}

static bool fail_to_connect(struct client *client, int error)
{
	struct stat file;

	if (error == ENOENT || error == ECONNREFUSED)
		return fail(
			client, "unreachable",
			"tetrominod is not running (nothing listens on %s); start it with `sudo "
			"systemctl start tetrominos`, or give its --socket",
			client->path);
	if (error != EACCES)
		return fail_for_errno(client, error);

	const struct group *group = stat(client->path, &file) == 0 ? getgrgid(file.st_gid) : NULL;
	const char *name = group && group->gr_gid != 0 ? group->gr_name : "tetrominos";

	return fail(client, "unreachable",
		    "permission denied on %s: you are not in the group %s; use sudo, or run `sudo "
		    "adduser $USER %s` and log in again",
		    client->path, name, name);
}

void client_init(struct client *client, const char *path, int timeout_seconds)
{
	const char *inherited = getenv("TETROMINOS_SOCKET");

	if (!path)
		path = inherited && *inherited ? inherited : PROTOCOL_SOCKET;
	*client = (struct client){ .fd = -1, .path = path, .timeout_seconds = timeout_seconds };
}

bool client_connect(struct client *client)
{
	struct timeval timeout = { .tv_sec = client->timeout_seconds };
	struct sockaddr_un address;

	if (client->fd >= 0)
		return true;
	if (!socket_address(&address, client->path))
		return fail(client, "unreachable",
			    "a socket's path takes 1 to %zu bytes; check --socket",
			    sizeof(address.sun_path) - 1);
	client->fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	if (client->fd < 0 ||
	    setsockopt(client->fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof(timeout)) < 0 ||
	    setsockopt(client->fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof(timeout)) < 0)
		return fail_for_errno(client, errno);
	while (connect(client->fd, (const struct sockaddr *)&address, sizeof(address)) < 0) {
		if (errno != EINTR)
			return fail_to_connect(client, errno);
	}
	return true;
}

void client_close(struct client *client)
{
	if (client->fd >= 0)
		close(client->fd);
	free(client->buffer);
	client->fd = -1;
	client->buffer = NULL;
}

/* 0 or -errno. */
static int send_all(int fd, const char *bytes, size_t size)
{
	for (size_t sent = 0; sent < size;) {
		ssize_t count = send(fd, bytes + sent, size - sent, MSG_NOSIGNAL);

		if (count < 0 && errno != EINTR)
			return -errno;
		sent += count > 0 ? (size_t)count : 0;
	}
	return 0;
}

bool client_send(struct client *client, const char *const *words, const void *payload, size_t size)
{
	int argument_count = 0;

	if (!client_connect(client))
		return false;
	while (words[argument_count + 1])
		argument_count++;

	char *line = request_format(words[0], words + 1, argument_count, size);
	int error = line ? send_all(client->fd, line, strlen(line)) : -ENOMEM;

	free(line);
	if (!error)
		error = send_all(client->fd, payload, size);
	/* A daemon that hung up said why first, and client_receive() will find that. */
	return !error || error == -EPIPE || error == -ECONNRESET || fail_for_errno(client, -error);
}

/* Returns how many bytes came, or 0 after a failure. Keeps a descriptor that came with them. */
static size_t receive_some(struct client *client, struct reply *reply, void *bytes, size_t size)
{
	_Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
	struct iovec part = { bytes, size };
	struct msghdr message = { .msg_iov = &part,
				  .msg_iovlen = 1,
				  .msg_control = control,
				  .msg_controllen = sizeof(control) };
	ssize_t count;

	do
		count = recvmsg(client->fd, &message, MSG_CMSG_CLOEXEC);
	while (count < 0 && errno == EINTR);
	if (count <= 0) {
		fail_for_errno(client, count < 0 ? errno : ECONNRESET);
		return 0;
	}

	const struct cmsghdr *header = CMSG_FIRSTHDR(&message);

	if (header && header->cmsg_type == SCM_RIGHTS && reply->fd < 0)
		memcpy(&reply->fd, CMSG_DATA(header), sizeof(reply->fd));
	return (size_t)count;
}

static bool fail_for_bad_reply(struct client *client)
{
	return fail(client, "unreachable", "what answers on %s is not tetrominod; check --socket",
		    client->path);
}

/* `early` holds the first `done` bytes, which were received together with the line. */
static bool receive_payload(struct client *client, struct reply *reply, double size,
			    const char *early, size_t done)
{
	if (size == 0)
		return true;
	if (size < 1 || size > PAYLOAD_MAX)
		return fail_for_bad_reply(client);
	reply->payload_size = (size_t)size;
	reply->payload = malloc(reply->payload_size);
	if (!reply->payload)
		return fail_for_errno(client, ENOMEM);
	done = done < reply->payload_size ? done : reply->payload_size;
	memcpy(reply->payload, early, done);
	while (done < reply->payload_size) {
		size_t count = receive_some(client, reply, (char *)reply->payload + done,
					    reply->payload_size - done);

		if (count == 0)
			return false;
		done += count;
	}
	return true;
}

static bool take_result(struct client *client, struct reply *reply, cJSON *root)
{
	if (!cJSON_IsBool(json_item(root, "ok")))
		return fail_for_bad_reply(client);
	if (json_number(root, "version") > PROTOCOL_VERSION)
		return fail(client, "newer-version",
			    "the daemon speaks protocol version %d and this program %d; upgrade it",
			    json_int(root, "version"), PROTOCOL_VERSION);
	if (!json_true(root, "ok")) {
		COPY_TEXT(client->code, json_text(root, "error.code"));
		COPY_TEXT(client->error, json_text(root, "error.message"));
		return false;
	}
	reply->result = cJSON_DetachItemFromObjectCaseSensitive(root, "result");
	return reply->result || fail_for_bad_reply(client);
}

static bool receive_reply(struct client *client, struct reply *reply, char *buffer)
{
	const char *newline = NULL;
	size_t length = 0;

	while (!newline) {
		if (length == REPLY_LINE_MAX)
			return fail_for_bad_reply(client);

		size_t count =
			receive_some(client, reply, buffer + length, REPLY_LINE_MAX - length);

		if (count == 0)
			return false;
		newline = memchr(buffer + length, '\n', count);
		length += count;
	}

	size_t line_length = (size_t)(newline - buffer);
	cJSON *root = cJSON_ParseWithLength(buffer, line_length);
	bool good = take_result(client, reply, root) &&
		    receive_payload(client, reply, json_number(root, "payload"), newline + 1,
				    length - line_length - 1);

	cJSON_Delete(root);
	return good;
}

bool client_receive(struct client *client, struct reply *reply)
{
	if (!client->buffer)
		client->buffer = malloc(REPLY_LINE_MAX);
	*reply = (struct reply){ .fd = -1 };
	if (client->buffer ? receive_reply(client, reply, client->buffer)
			   : fail_for_errno(client, ENOMEM))
		return true;
	reply_finish(reply);
	return false;
}

bool client_call(struct client *client, const char *const *words, struct reply *reply)
{
	struct reply own = { .fd = -1 };
	bool good = client_send(client, words, NULL, 0) && client_receive(client, &own);

	if (reply)
		*reply = own;
	else
		reply_finish(&own);
	return good;
}

void reply_finish(struct reply *reply)
{
	cJSON_Delete(reply->result);
	free(reply->payload);
	if (reply->fd >= 0)
		close(reply->fd);
	*reply = (struct reply){ .fd = -1 };
}

void client_allow_transfer(struct client *client)
{
	if (client->timeout_seconds == CLIENT_TIMEOUT_SECONDS)
		client->timeout_seconds = CLIENT_TRANSFER_SECONDS;
	setsockopt(client->fd, SOL_SOCKET, SO_RCVTIMEO,
		   &(struct timeval){ .tv_sec = client->timeout_seconds }, sizeof(struct timeval));
}
