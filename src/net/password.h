/* The operator's password, which is kept as an Argon2id hash in the state folder. */
#pragma once

#include <sodium.h>
#include <stdbool.h>

struct password_hash {
	char text[crypto_pwhash_STRBYTES];
};

/* False if none is set. */
bool password_read(const char *state_dir, struct password_hash *hash);

/* It is slow on purpose, so it belongs on a worker. */
bool password_matches(const struct password_hash *hash, const char *password);

/* For --set-password: asks on the terminal, or takes a line of standard input. Logs a failure. */
bool password_set(const char *state_dir);
