/* What only the operator sees: cabinets' states, faults and takings, as in docs/web-api.md. */
#pragma once

#include "control/json.h"
#include "net/database.h"

struct books_range {
	int32_t from, to;
	int cabinet; /* 0 for all */
};

/* The public's list has only `name` and `online`. */
cJSON *books_cabinets(struct sql *sql, bool for_operator);

cJSON *books_faults(struct sql *sql, int cabinet);
cJSON *books_takings(struct sql *sql, struct books_range range);
void books_write_csv(struct sql *sql, struct books_range range, FILE *stream);
