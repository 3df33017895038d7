/* A line from a client of the control socket. */
#include "control/protocol.h"
#include "fuzz.h"

static struct socket_request request, again;

/* The answer is one line of JSON, whatever the request held. */
static void require_refusal_is_json(const struct refusal *refusal)
{
	char *line = refusal_format(refusal->code, refusal->message);
	cJSON *json;

	REQUIRE(line != NULL && refusal->message[0] != '\0');
	REQUIRE(strchr(line, '\n') == line + strlen(line) - 1);
	json = cJSON_Parse(line);
	REQUIRE(json != NULL);
	cJSON_Delete(json);
	free(line);
}

/* Escapes can make the line too long, but otherwise it means the same when it is sent again. */
static void require_request_survives(void)
{
	char *line = request_format(request.command, request.arguments, request.argument_count,
				    request.payload_size);
	struct refusal refusal;

	REQUIRE(line != NULL);
	if (strlen(line) <= REQUEST_LINE_MAX) {
		REQUIRE(request_parse(&again, line, strlen(line) - 1, &refusal));
		REQUIRE(strcmp(again.command, request.command) == 0);
		REQUIRE(again.argument_count == request.argument_count);
		REQUIRE(again.payload_size == request.payload_size);
		for (int i = 0; i < request.argument_count; i++)
			REQUIRE(strcmp(again.arguments[i], request.arguments[i]) == 0);
	}
	free(line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct refusal refusal;

	if (!request_parse(&request, (const char *)data, size, &refusal)) {
		require_refusal_is_json(&refusal);
		return 0;
	}
	REQUIRE(request.argument_count <= REQUEST_ARGUMENTS_MAX);
	REQUIRE(request.payload_size <= PAYLOAD_MAX);
	require_request_survives();
	return 0;
}
