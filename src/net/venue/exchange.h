/* This service's part in the venue: who it is there, and what it sends and asks for, and when. */
#pragma once

#include "net/config.h"
#include "net/database.h"

void exchange_prepare(struct sql *sql);

/* Returns once the descriptor `stop` can be read. */
void exchange_run(struct sql *sql, const struct mqtt_config *mqtt, int stop);
