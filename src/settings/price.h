/* What the settings of [coins] come to in money. */
#pragma once

#include "settings/settings.h"

/* In minor units; 0 unless there is a currency, and a coin value that it can have. */
int64_t price_of_coin(const struct settings *settings);

/* As price_of_coin(), for one game. */
int64_t price_of_play(const struct settings *settings);

/* False, with the cause, if both are set and the currency cannot have the coin value. */
bool price_check_value(const struct settings *settings, struct cause *cause);

/* Also false if only one of them is set, so that coins are booked with no value. */
bool price_check(const struct settings *settings, struct cause *cause);

/* Whether a player would pay something else. Naming the value of the same coins is no change. */
bool price_differs(const struct settings *a, const struct settings *b);
