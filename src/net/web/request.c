#include "net/web/request.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "control/json_write.h"
#include "linux/log.h"

#define JSON_TYPE "application/json"
#define CONTENT_POLICY                                                                             \
	"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; "   \
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

static const struct {
	unsigned status;
	const char *code;
} refusals[] = {
	[WEB_BAD_ARGUMENT] = { 400, "bad-argument" },
	[WEB_LOGIN] = { 401, "login" },
	[WEB_WRONG_PASSWORD] = { 401, "wrong-password" },
	[WEB_NO_PASSWORD] = { 401, "no-password" },
	[WEB_OTHER_SITE] = { 403, "other-site" },
	[WEB_WITHHELD] = { 403, "withheld" },
	[WEB_NOT_FOUND] = { 404, "not-found" },
	[WEB_BAD_METHOD] = { 405, "bad-method" },
	[WEB_TOO_LARGE] = { 413, "too-large" },
	[WEB_TOO_MANY] = { 429, "too-many" },
	[WEB_FAILED] = { 500, "failed" },
	[WEB_AWAY] = { 503, "away" },
	[WEB_BUSY] = { 503, "busy" },
};

const char *request_argument(const struct request *request, const char *name)
{
	const char *value =
		MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);

	return value && *value ? value : NULL;
}

const char *request_header(const struct request *request, const char *name)
{
	return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

void request_resume(struct request *request)
{
	MHD_resume_connection(request->connection);
	loop_timer_set_after(request->web->run, 0);
}

static void do_work(void *data)
{
	struct request *request = data;

	request->work(request);
}

static void on_worked(void *data)
{
	struct request *request = data;

	if (request->then)
		request->then(request);
	request_resume(request);
}

void request_defer(struct request *request, struct worker *worker, route_fn *work, route_fn *then)
{
	request->work = work;
	request->then = then;
	request->sql = worker == request->web->office ? &request->web->office_sql : NULL;
	MHD_suspend_connection(request->connection);
	if (worker_submit(worker, do_work, on_worked, request))
		return;
	refuse(request, WEB_BUSY, "too many requests are waiting; try again");
	request_resume(request);
}

void respond_header(struct request *request, const char *name, const char *format, ...)
{
	char value[256];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(value, sizeof(value), format, arguments);
	va_end(arguments);
	if (request->response)
		MHD_add_response_header(request->response, name, value);
}

void respond(struct request *request, unsigned status, const char *type,
	     struct MHD_Response *response)
{
	request->status = status;
	request->response = response;
	respond_header(request, "Content-Type", "%s", type);
	respond_header(request, "X-Content-Type-Options", "nosniff");
	respond_header(request, "Content-Security-Policy", CONTENT_POLICY);
	respond_header(request, "Referrer-Policy", "same-origin");
	respond_header(request, "Cache-Control", request->session ? "no-store" : "no-cache");
}

static struct MHD_Response *response_of(void *bytes, size_t size)
{
	struct MHD_Response *response =
		bytes ? MHD_create_response_from_buffer(size, bytes, MHD_RESPMEM_MUST_FREE) : NULL;

	if (!response)
		free(bytes);
	return response;
}

void respond_bytes(struct request *request, const char *type, void *bytes, size_t size)
{
	respond(request, MHD_HTTP_OK, type, response_of(bytes, size));
}

void respond_download(struct request *request, const char *type, const char *file_name, int fd)
{
	off_t size = lseek(fd, 0, SEEK_END);

	respond(request, MHD_HTTP_OK, type, MHD_create_response_from_fd64(size, fd));
	respond_header(request, "Content-Disposition", "attachment; filename=\"%s\"", file_name);
	if (!request->response)
		close(fd);
}

static void send_json(struct request *request, unsigned status, cJSON *json)
{
	char *text = cJSON_PrintUnformatted(json);

	respond(request, status, JSON_TYPE, response_of(text, text ? strlen(text) : 0));
	cJSON_Delete(json);
}

void respond_json(struct request *request, cJSON *json)
{
	if (refuse_if_failed(request))
		cJSON_Delete(json);
	else
		send_json(request, MHD_HTTP_OK, json);
}

bool refuse(struct request *request, enum web_refusal why, const char *format, ...)
{
	cJSON *json = cJSON_CreateObject(), *error = cJSON_AddObjectToObject(json, "error");
	char message[1024];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	text_clean(message);
	add_text(error, "code", refusals[why].code);
	add_text(error, "message", message);
	send_json(request, refusals[why].status, json);
	return false;
}

bool refuse_if_failed(struct request *request)
{
	if (!request->sql || !request->sql->failure)
		return false;
	log_error("cannot use net.db: %s", request->sql->cause);
	request->sql->failure = 0;
	refuse(request, WEB_FAILED, "the database failed; `journalctl -u tetrominos-net` says why");
	return true;
}
