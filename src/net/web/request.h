/* One HTTP request, what the routes share, and the ways to answer. */
#pragma once

#include <microhttpd.h>

#include "control/client.h"
#include "control/json.h"
#include "linux/worker.h"
#include "net/config.h"
#include "net/database.h"
#include "net/options.h"
#include "net/web/limiter.h"
#include "net/web/sessions.h"

#define CACHED_MAX 48
#define WAITING_MAX 300
#define CACHE_KEY_SIZE 160

struct web {
	const struct net_options *options;
	const struct net_config *config;
	struct MHD_Daemon *daemon;
	struct watch *watch;
	struct loop_timer *run, *tick;
	char *certificate, *key;
	int connections;
	struct limiter requests;
	struct sql sql;

	/* For the operator's requests; and for hashes and backups, which would hold those up. */
	struct worker *office, *slow;
	struct sql office_sql;

	struct sessions sessions;
	struct limiter logins;
	struct bucket all_logins;

	/* live.c */
	char revision[64];
	uint32_t run_id;
	struct request *waiting[WAITING_MAX];
	struct cached {
		char key[CACHE_KEY_SIZE];
		struct MHD_Response *response;
		bool stale;     /* the revision has changed since */
		uint64_t stamp; /* if not 0, the answer holds for as long as this does */
	} cache[CACHED_MAX];
	int next_cached;
};

struct request;

typedef void route_fn(struct request *request);

struct request {
	struct web *web;
	struct MHD_Connection *connection;
	const struct route *route;
	struct in6_addr peer;
	char name[64];   /* what the route's * stood for */
	struct sql *sql; /* that of the thread which the route runs on */
	char *body;
	size_t body_size;
	cJSON *json; /* the body, if it is an object */
	struct session *session;
	struct password_hash password;
	bool password_matches;

	route_fn *work, *then;
	int64_t answer_by_ns;

	unsigned status; /* 0 until it is answered */
	struct MHD_Response *response;
	bool cached; /* the response is the cache's */
};

/* NULL if it is missing or empty. */
const char *request_argument(const struct request *request, const char *name);
const char *request_header(const struct request *request, const char *name);

/* Runs `work` on the worker and `then`, which may be NULL, on the loop. One of them answers. */
void request_defer(struct request *request, struct worker *worker, route_fn *work, route_fn *then);

/* Sends the answer of a request whose connection was suspended. */
void request_resume(struct request *request);

/* These take over what they are given. A NULL `response` closes the connection. */
void respond(struct request *request, unsigned status, const char *type,
	     struct MHD_Response *response);
void respond_bytes(struct request *request, const char *type, void *bytes, size_t size);
void respond_download(struct request *request, const char *type, const char *file_name, int fd);

/* Refuses instead if the database has failed meanwhile. */
void respond_json(struct request *request, cJSON *json);

void respond_header(struct request *request, const char *name, const char *format, ...)
	PRINTF_LIKE(3);

enum web_refusal {
	WEB_BAD_ARGUMENT,
	WEB_LOGIN,
	WEB_WRONG_PASSWORD,
	WEB_NO_PASSWORD,
	WEB_OTHER_SITE,
	WEB_WITHHELD,
	WEB_NOT_FOUND,
	WEB_BAD_METHOD,
	WEB_TOO_LARGE,
	WEB_TOO_MANY,
	WEB_FAILED,
	WEB_AWAY,
	WEB_BUSY,
};

/* Returns false. */
PRINTF_LIKE(3) bool refuse(struct request *request, enum web_refusal why, const char *format, ...);

/* Refuses and returns true if the request's database has failed, which is then forgotten. */
bool refuse_if_failed(struct request *request);
