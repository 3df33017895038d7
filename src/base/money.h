/* Money is a whole number of a currency's minor units, such as cents. Codes are ISO 4217's. */
#pragma once

#include "base/language.h"
#include "base/problem.h"

#define CURRENCY_SIZE 4
#define AMOUNT_MAX 10000000 /* in whole units */

/* As somebody wrote it, which is money only once the currency is known. */
struct amount {
	int64_t thousandths;
	int decimals; /* how many were written */
	char unit[8]; /* the sign or code beside it, or "" */
};

/* Takes a code in any case, or a sign that only one currency has. */
bool currency_parse(const char *text, char code[CURRENCY_SIZE], struct cause *cause);

/* 0, 2 or 3. */
int currency_decimals(const char *code);

/* The next or the previous code, with "" between the last and the first. */
const char *currency_step(const char *code, int direction);

/* Takes a decimal point or comma. */
bool amount_parse(const char *text, struct amount *amount, struct cause *cause);
struct phrase amount_format(const struct amount *amount);

/* Never rounds: an amount that the currency cannot have is refused. */
bool amount_to_money(const struct amount *amount, const char *currency, int64_t *money,
		     struct cause *cause);

/* For files and the terminal: 1234.50. */
struct phrase money_format(int64_t money, const char *currency);

/* For a screen: €1,234.50. */
struct phrase say_money(const struct language *language, int64_t money, const char *currency);
