/* Putting the venue's tables and standings into the local cabinet's attract loop. */
#pragma once

#include "control/client.h"
#include "net/database.h"

/* `wanted` is the result of the socket's `venue`. False if some of it did not arrive. */
bool lend_tables(struct sql *sql, struct client *client, const cJSON *wanted);
