#include "cabinet/takings.h"

#include <string.h>

struct currency_takings *takings_line(struct takings *takings, const char *currency)
{
	for (int i = 1; i <= TAKINGS_CURRENCIES_MAX && currency[0]; i++) {
		struct currency_takings *line = &takings->lines[i];

		if (!line->currency[0])
			COPY_TEXT(line->currency, currency);
		if (strcmp(line->currency, currency) == 0)
			return line;
	}
	return &takings->lines[0];
}

struct currency_takings takings_in(const struct takings *takings, const char *currency)
{
	struct currency_takings none = { 0 };

	TAKINGS_EACH_CURRENCY(line, takings)
	if (strcmp(line->currency, currency) == 0)
		return *line;
	COPY_TEXT(none.currency, currency);
	return none;
}

void takings_add(struct takings *sum, const struct takings *more)
{
	for (int i = 0; i <= TAKINGS_CURRENCIES_MAX; i++) {
		const struct currency_takings *from = &more->lines[i];
		struct currency_takings *to = takings_line(sum, from->currency);

		for (int slot = 0; slot < COIN_SLOTS; slot++) {
			to->pulses[slot] += from->pulses[slot];
			to->coin_money[slot] += from->coin_money[slot];
		}
		to->sales += from->sales;
		to->sale_money += from->sale_money;
	}
}

struct takings takings_left(const struct takings *taken, const struct takings *collected)
{
	struct takings left = { 0 };

	for (int i = 0; i <= TAKINGS_CURRENCIES_MAX; i++) {
		const struct currency_takings *in = &taken->lines[i];
		struct currency_takings out =
			i == 0 ? collected->lines[0] : takings_in(collected, in->currency);

		for (int slot = 0; slot < COIN_SLOTS; slot++) {
			if (in->pulses[slot] <= out.pulses[slot])
				continue;

			struct currency_takings *line = takings_line(&left, in->currency);

			line->pulses[slot] = in->pulses[slot] - out.pulses[slot];
			if (in->coin_money[slot] > out.coin_money[slot])
				line->coin_money[slot] =
					in->coin_money[slot] - out.coin_money[slot];
		}
	}
	return left;
}

int64_t takings_pulses(const struct takings *takings, int slot)
{
	int64_t pulses = 0;

	for (int i = 0; i <= TAKINGS_CURRENCIES_MAX; i++)
		pulses += takings->lines[i].pulses[slot];
	return pulses;
}
