/* Who is logged in. A session ends at its time, with a change of password, or at a restart. */
#pragma once

#include <stdint.h>

#include "net/password.h"

#define SESSIONS_MAX 32
#define SESSION_TOKEN_LENGTH 48

struct session {
	char token[SESSION_TOKEN_LENGTH + 1];
	int64_t ends_ns;
	struct password_hash password;
};

struct sessions {
	struct session list[SESSIONS_MAX];
};

/* The one that ends first makes room. */
struct session *sessions_open(struct sessions *sessions, const struct password_hash *password,
			      int64_t ends_ns);

/* NULL if `token`, which may be NULL, is not that of a live session. */
struct session *sessions_find(struct sessions *sessions, const char *token,
			      const struct password_hash *password, int64_t now_ns);
