#include "net/web/sessions.h"

#include <string.h>

struct session *sessions_open(struct sessions *sessions, const struct password_hash *password,
			      int64_t ends_ns)
{
	struct session *session = sessions->list;
	unsigned char bytes[SESSION_TOKEN_LENGTH / 2];

	for (int i = 1; i < SESSIONS_MAX; i++)
		if (sessions->list[i].ends_ns < session->ends_ns)
			session = &sessions->list[i];
	*session = (struct session){ .ends_ns = ends_ns, .password = *password };
	randombytes_buf(bytes, sizeof(bytes));
	sodium_bin2hex(session->token, sizeof(session->token), bytes, sizeof(bytes));
	return session;
}

struct session *sessions_find(struct sessions *sessions, const char *token,
			      const struct password_hash *password, int64_t now_ns)
{
	if (!token || strlen(token) != SESSION_TOKEN_LENGTH)
		return NULL;
	for (int i = 0; i < SESSIONS_MAX; i++) {
		struct session *session = &sessions->list[i];

		if (sodium_memcmp(session->token, token, SESSION_TOKEN_LENGTH) == 0 &&
		    now_ns < session->ends_ns &&
		    strcmp(session->password.text, password->text) == 0)
			return session;
	}
	return NULL;
}
