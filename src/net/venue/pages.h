/* A cabinet's history as it travels: pages of rows, each with the replays of its games. */
#pragma once

#include "control/json.h"
#include "net/database.h"

#define PAGE_CURSOR_SIZE 48

/* The local cabinet's rows after the cursor; from the first if it does not fit. NULL on failure. */
cJSON *page_read(struct sql *sql, const char *after);

/* Whether page_read() would give any. */
bool page_is_due(struct sql *sql, const char *after);

/* Call it inside a transaction. False if the page does not follow on the cabinet's last one. */
bool page_store(struct sql *sql, int cabinet, const cJSON *page);
