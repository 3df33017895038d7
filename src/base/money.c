#include "base/money.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/spelling.h"
#include "base/text.h"

#define DIGITS "0123456789"

/* The commonest come first, for the menu. */
static const char codes[][CURRENCY_SIZE] = {
	"EUR", "USD", "GBP", "JPY", "CAD", "AUD", "CHF", "CNY", "BRL", "MXN", "AED", "AFN", "ALL",
	"AMD", "ANG", "AOA", "ARS", "AWG", "AZN", "BAM", "BBD", "BDT", "BGN", "BHD", "BIF", "BMD",
	"BND", "BOB", "BSD", "BTN", "BWP", "BYN", "BZD", "CDF", "CLP", "COP", "CRC", "CUP", "CVE",
	"CZK", "DJF", "DKK", "DOP", "DZD", "EGP", "ERN", "ETB", "FJD", "FKP", "GEL", "GHS", "GIP",
	"GMD", "GNF", "GTQ", "GYD", "HKD", "HNL", "HTG", "HUF", "IDR", "ILS", "INR", "IQD", "IRR",
	"ISK", "JMD", "JOD", "KES", "KGS", "KHR", "KMF", "KPW", "KRW", "KWD", "KYD", "KZT", "LAK",
	"LBP", "LKR", "LRD", "LSL", "LYD", "MAD", "MDL", "MGA", "MKD", "MMK", "MNT", "MOP", "MRU",
	"MUR", "MVR", "MWK", "MYR", "MZN", "NAD", "NGN", "NIO", "NOK", "NPR", "NZD", "OMR", "PAB",
	"PEN", "PGK", "PHP", "PKR", "PLN", "PYG", "QAR", "RON", "RSD", "RUB", "RWF", "SAR", "SBD",
	"SCR", "SDG", "SEK", "SGD", "SHP", "SLE", "SOS", "SRD", "SSP", "STN", "SVC", "SYP", "SZL",
	"THB", "TJS", "TMT", "TND", "TOP", "TRY", "TTD", "TWD", "TZS", "UAH", "UGX", "UYU", "UZS",
	"VED", "VES", "VND", "VUV", "WST", "XAF", "XCD", "XCG", "XOF", "XPF", "YER", "ZAR", "ZMW",
	"ZWG",
};

/* Only signs that the built-in font has, so that a price never needs another. */
static const struct {
	const char *sign, *codes;
} signs[] = {
	{ "€", "EUR" },
	{ "£", "GBP" },
	{ "¥", "JPY CNY" },
	{ "R$", "BRL" },
	{ "$", "USD CAD AUD MXN ARS CLP COP HKD NZD SGD TWD UYU" },
};

static const int powers_of_ten[] = { 1, 10, 100, 1000 };

static bool is_among(const char *code, const char *list)
{
	return strlen(code) == CURRENCY_SIZE - 1 && strstr(list, code);
}

static const char *sign_of(const char *code)
{
	for (size_t i = 0; i < ARRAY_LENGTH(signs); i++)
		if (is_among(code, signs[i].codes))
			return signs[i].sign;
	return NULL;
}

/* The number of codes if it is none of them. */
static int index_of(const char *code)
{
	int index = 0;

	while (index < (int)ARRAY_LENGTH(codes) && strcasecmp(codes[index], code) != 0)
		index++;
	return index;
}

bool currency_parse(const char *text, char code[CURRENCY_SIZE], struct cause *cause)
{
	int index = index_of(text);

	for (size_t i = 0; i < ARRAY_LENGTH(signs); i++)
		if (strcmp(text, signs[i].sign) == 0)
			index = index_of(signs[i].codes);
	if (index == ARRAY_LENGTH(codes))
		return cause_set(
			cause, "\"%.40s\" is not a currency's code, such as EUR, USD or JPY", text);
	memcpy(code, codes[index], CURRENCY_SIZE);
	return true;
}

int currency_decimals(const char *code)
{
	if (is_among(code, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"))
		return 0;
	return is_among(code, "BHD IQD JOD KWD LYD OMR TND") ? 3 : 2;
}

const char *currency_step(const char *code, int direction)
{
	size_t index = wrap_int(index_of(code) + direction, ARRAY_LENGTH(codes) + 1);

	return index < ARRAY_LENGTH(codes) ? codes[index] : "";
}

static void scan_unit(const char **cursor, struct amount *amount)
{
	for (size_t i = 0; i < ARRAY_LENGTH(signs) && !amount->unit[0]; i++)
		if (scan_word(cursor, signs[i].sign))
			COPY_TEXT(amount->unit, signs[i].sign);
	for (size_t i = 0; i < ARRAY_LENGTH(codes) && !amount->unit[0]; i++)
		if (scan_word(cursor, codes[i]))
			memcpy(amount->unit, codes[i], CURRENCY_SIZE);
}

static bool scan_amount(const char **cursor, struct amount *amount)
{
	int whole = 0, fraction = 0;
	bool found = scan_digits(cursor, &whole);

	if ((**cursor == '.' || **cursor == ',') && isdigit((unsigned char)(*cursor)[1])) {
		amount->decimals = (int)strspn(++*cursor, DIGITS);
		found = amount->decimals <= 3 && scan_digits(cursor, &fraction);
	}
	if (found)
		amount->thousandths = whole * INT64_C(1000) +
				      (int64_t)fraction * powers_of_ten[3 - amount->decimals];
	return found;
}

bool amount_parse(const char *text, struct amount *amount, struct cause *cause)
{
	struct amount read = { 0 };
	const char *at = text;

	scan_unit(&at, &read);

	bool found = scan_amount(&at, &read);

	scan_unit(&at, &read);
	if (!found || !scan_at_end(at))
		return cause_set(cause, "\"%.40s\" is not an amount, such as 0.50, 0,50 or 1000",
				 text);
	if (read.thousandths == 0 || read.thousandths > AMOUNT_MAX * INT64_C(1000))
		return cause_set(cause, "\"%.40s\" is not above 0 and at most %d", text,
				 AMOUNT_MAX);
	*amount = read;
	return true;
}

static struct phrase with_decimals(int64_t number, int decimals)
{
	long long unit = powers_of_ten[decimals];

	if (decimals == 0)
		return verbatim("%lld", (long long)number);
	return verbatim("%lld.%0*lld", number / unit, decimals, number % unit);
}

struct phrase amount_format(const struct amount *amount)
{
	int64_t number = amount->thousandths / powers_of_ten[3 - amount->decimals];

	return verbatim("%s%s%s", with_decimals(number, amount->decimals).text,
			amount->unit[0] ? " " : "", amount->unit);
}

bool amount_to_money(const struct amount *amount, const char *currency, int64_t *money,
		     struct cause *cause)
{
	int decimals = currency_decimals(currency), minor_unit = powers_of_ten[3 - decimals];
	const char *sign = sign_of(currency);

	if (amount->unit[0] && strcmp(amount->unit, currency) != 0 &&
	    !(sign && strcmp(amount->unit, sign) == 0))
		return cause_set(cause, "%s is not in the cabinet's currency, %s",
				 amount_format(amount).text, currency);
	if (amount->decimals == 3 && decimals < 3 && amount->thousandths >= 1000)
		return cause_set(cause,
				 "%s has more decimals than %s; write thousands with no separator",
				 amount_format(amount).text, currency);
	if (amount->thousandths % minor_unit != 0)
		return cause_set(cause, "%s has more decimals than %s, which has %d",
				 amount_format(amount).text, currency, decimals);
	*money = amount->thousandths / minor_unit;
	return true;
}

struct phrase money_format(int64_t money, const char *currency)
{
	return with_decimals(money, currency_decimals(currency));
}

struct phrase say_money(const struct language *language, int64_t money, const char *currency)
{
	int decimals = currency_decimals(currency), unit = powers_of_ten[decimals];
	struct phrase number = say_number(language, money / unit);

	if (decimals > 0) {
		struct phrase fraction = verbatim("%0*d", decimals, (int)(money % unit));

		/* TRANSLATORS: the whole part of an amount of money, and its decimals. */
		number = say(language, "%s.%s", number.text, fraction.text);
	}
	if (!sign_of(currency))
		return say(language, "%s %s", number.text, currency);
	/* TRANSLATORS: a currency's sign and an amount; "%2$s %1$s" puts the sign last. */
	return say(language, "%s%s", sign_of(currency), number.text);
}
