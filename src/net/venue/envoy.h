/*
 * All that the venue does to the local cabinet. It hides and renames games, makes and removes
 * events, and lends tables, and it knows no other command: none that gives a credit or sets a
 * price.
 */
#pragma once

#include "control/client.h"
#include "net/database.h"

struct envoy {
	struct sql *sql;
	struct client client;
	int64_t data_version, visited_ns;
	bool knows_events; /* it has listed them before */

	/* What the cabinet was last lent. */
	int64_t revision, lent_ns;
	cJSON *wanted;
};

void envoy_init(struct envoy *envoy, struct sql *sql, const char *socket);
void envoy_finish(struct envoy *envoy);

/* Call it a few times a second. */
void envoy_visit(struct envoy *envoy);
