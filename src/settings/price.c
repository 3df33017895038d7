#include "settings/price.h"

#include <string.h>

static bool value_coin(const struct settings *settings, int64_t *money, struct cause *cause)
{
	*money = 0;
	return !settings->coins.currency[0] ||
	       amount_to_money(&settings->coins.coin_value, settings->coins.currency, money, cause);
}

int64_t price_of_coin(const struct settings *settings)
{
	struct cause cause;
	int64_t money;

	value_coin(settings, &money, &cause);
	return money;
}

int64_t price_of_play(const struct settings *settings)
{
	return price_of_coin(settings) * settings->coins.coins_per_credit;
}

bool price_check_value(const struct settings *settings, struct cause *cause)
{
	int64_t money;

	return value_coin(settings, &money, cause) ||
	       cause_set(cause, "coins.coin_value: %s", cause->text);
}

bool price_check(const struct settings *settings, struct cause *cause)
{
	bool has_currency = settings->coins.currency[0];
	bool has_value = settings->coins.coin_value.thousandths > 0;

	if (has_currency != has_value)
		return cause_set(cause, "coins.%s is not set",
				 has_value ? "currency" : "coin_value");
	return price_check_value(settings, cause);
}

/* 0 for no bonus. */
static int bonus_of(const struct settings *settings, int figure)
{
	return settings->coins.bonus_every > 0 && settings->coins.bonus_credits > 0 ? figure : 0;
}

bool price_differs(const struct settings *a, const struct settings *b)
{
	if (bonus_of(a, a->coins.bonus_every) != bonus_of(b, b->coins.bonus_every) ||
	    bonus_of(a, a->coins.bonus_credits) != bonus_of(b, b->coins.bonus_credits))
		return true;
	if (price_of_play(a) == 0 || price_of_play(b) == 0)
		return a->coins.coins_per_credit != b->coins.coins_per_credit ||
		       a->coins.slot_worth[0] != b->coins.slot_worth[0];
	return price_of_play(a) != price_of_play(b) ||
	       strcmp(a->coins.currency, b->coins.currency) != 0;
}
