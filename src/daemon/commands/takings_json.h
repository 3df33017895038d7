/* Money and days in replies. Those that take no cabinet may run on any thread. */
#pragma once

#include "cabinet/cabinet.h"
#include "control/json_write.h"
#include "store/ledger.h"

/* Adds `cabinet`, `currency` and `decimals`, which say how to read the rest. */
void describe_bookkeeper(cJSON *object, const struct cabinet *cabinet, const char *currency);

/* Adds the figures in `currency`, and `other_currencies` if there are any. */
void describe_takings(cJSON *object, const struct takings *takings, const char *currency);

/* Adds what a day's books have, but for its date. */
void describe_day_figures(cJSON *object, const struct day_books *day, const char *currency);

cJSON *describe_day(const struct day_books *day, const char *currency);
cJSON *describe_collection(const struct collection *collection, const char *currency);

/* Adds what should be in the cash box, and since when. */
void describe_cash_box(cJSON *object, const struct cabinet *cabinet);
