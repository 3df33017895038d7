/* A cabinet's records in the database. */
#pragma once

#include "cabinet/records.h"
#include "store/sql.h"

/* `identity` is a random number that tells this cabinet's database from any other. */
bool record_rows_read(struct sql *sql, struct records *records, int64_t *identity);

/* Writes what differs from `old`, which is what the database holds. NULL writes everything. */
void record_rows_write(struct sql *sql, const struct records *records, const struct records *old,
		       int64_t identity);
