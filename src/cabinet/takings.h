/* Sums of money. Each coin and sale keeps the currency and the value that it had at the time. */
#pragma once

#include <stdbool.h>

#include "base/button.h"
#include "base/money.h"

/* Past this many, a further currency's coins count as having no value. */
#define TAKINGS_CURRENCIES_MAX 8

struct currency_takings {
	char currency[CURRENCY_SIZE]; /* "" for coins that had no value */
	int64_t pulses[COIN_SLOTS], coin_money[COIN_SLOTS];
	int64_t sales, sale_money;
};

/* Zero it before use. The first line is that of the coins with no value. */
struct takings {
	struct currency_takings lines[TAKINGS_CURRENCIES_MAX + 1];
};

#define TAKINGS_EACH_CURRENCY(line, takings)                                                       \
	for (const struct currency_takings *(line) = (takings)->lines + 1;                         \
	     (line) <= (takings)->lines + TAKINGS_CURRENCIES_MAX && (line)->currency[0]; (line)++)

/* Finds or adds. */
struct currency_takings *takings_line(struct takings *takings, const char *currency);

/* Zeros if nothing was taken in it. */
struct currency_takings takings_in(const struct takings *takings, const char *currency);

/* Of one slot, whatever their value. */
int64_t takings_pulses(const struct takings *takings, int slot);

void takings_add(struct takings *sum, const struct takings *more);

/* The coins of `taken` that are not among `collected`. */
struct takings takings_left(const struct takings *taken, const struct takings *collected);

static inline int64_t takings_unvalued(const struct takings *takings)
{
	return takings->lines[0].pulses[0] + takings->lines[0].pulses[1];
}

static inline int64_t takings_total(const struct currency_takings *line)
{
	return line->coin_money[0] + line->coin_money[1] + line->sale_money;
}
