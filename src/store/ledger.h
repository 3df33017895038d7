/* Reads the money in the history. All but ledger_find_sale() are for store_ask(). */
#pragma once

#include "cabinet/records.h"
#include "store/sql.h"

struct collection {
	int32_t date;
	int64_t time;
	char note[ROW_TEXT_SIZE];
	struct takings takings;
};

/* Both dates count. */
struct date_range {
	int32_t from, to;
};

/* These two go oldest first, and take a time that grows with the days, not with the games. */
void ledger_each_day(struct sql *sql, struct date_range range,
		     void (*visit)(void *data, const struct day_books *day), void *data);
void ledger_each_collection(struct sql *sql, struct date_range range,
			    void (*visit)(void *data, const struct collection *collection),
			    void *data);

/* Replaces `sale` with the one that this cabinet has booked under its reference, if there is one.
 */
bool ledger_find_sale(struct sql *sql, struct history_row *sale);
