/* The bytes of an HTTP connection, through the real server. The cookie of the seeds is logged in.
 */
#include <arpa/inet.h>
#include <string.h>

#include "net/web/request.h"
#include "net/web/server.h"
#include "scratch_state.h"

static struct loop *loop;
static struct web *web;

static void start(void)
{
	static char socket_path[64];
	static struct net_options options = { .socket = socket_path, .state_dir = scratch_state };
	static struct net_config config = { .web = { { "127.0.0.1" },
						     .requests_per_second = 100000 } };
	char path[64];

	make_scratch_state();
	snprintf(socket_path, sizeof(socket_path), "%s/no-cabinet", scratch_state);
	snprintf(path, sizeof(path), "%s/password", scratch_state);

	FILE *file = fopen(path, "we");

	REQUIRE(file && fputs("hash", file) >= 0 && fclose(file) == 0 && sodium_init() >= 0);
	loop = loop_create();
	web = web_create(loop, &options, &config);
	REQUIRE(web);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct sockaddr_in peer = { AF_INET, .sin_addr = { htonl(INADDR_LOOPBACK) } };
	char answer[65536];
	int ends[2];

	if (!web)
		start();
	web->sessions.list[0] = (struct session){ .ends_ns = INT64_MAX, .password = { "hash" } };
	memset(web->sessions.list[0].token, 'a', SESSION_TOKEN_LENGTH);
	REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
	REQUIRE(write(ends[0], data, size) == (ssize_t)size && shutdown(ends[0], SHUT_WR) == 0);
	REQUIRE(MHD_add_connection(web->daemon, ends[1], (struct sockaddr *)&peer, sizeof(peer)));

	/* The server may leave a half-closed connection to its time-out, so the turns are counted.
	 */
	for (int turn = 0; turn < 20 && read(ends[0], answer, sizeof(answer)) != 0; turn++) {
		MHD_run(web->daemon);
		REQUIRE(worker_wait(web->office, 60000) && worker_wait(web->slow, 60000));
	}
	close(ends[0]);
	MHD_run(web->daemon);
	return 0;
}
