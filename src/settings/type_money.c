/* Currencies and amounts. */
#include "settings/type.h"

static bool code_parse(const struct setting_info *info, const char *text, void *value,
		       struct cause *cause)
{
	return value_is_unset(info, text) || currency_parse(text, value, cause);
}

static void code_format(UNUSED const struct setting_info *info, const void *value,
			struct text *text)
{
	text_add(text, "%s", (const char *)value);
}

static void code_step(UNUSED const struct setting_info *info, void *value, int direction)
{
	snprintf(value, CURRENCY_SIZE, "%s", currency_step(value, direction));
}

static bool worth_parse(const struct setting_info *info, const char *text, void *value,
			struct cause *cause)
{
	return value_is_unset(info, text) || amount_parse(text, value, cause);
}

static void worth_format(UNUSED const struct setting_info *info, const void *value,
			 struct text *text)
{
	const struct amount *amount = value;

	if (amount->thousandths > 0)
		text_add(text, "%s", amount_format(amount).text);
}

/* Through the values that coins and notes have, in thousandths. */
static void worth_step(UNUSED const struct setting_info *info, void *value, int direction)
{
	static const int steps[] = { 0,       10,      20,      50,      100,    200,
				     250,     500,     1000,    2000,    5000,   10000,
				     20000,   25000,   50000,   100000,  200000, 500000,
				     1000000, 2000000, 5000000, 10000000 };
	const int count = ARRAY_LENGTH(steps);
	struct amount *amount = value;

	for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction) {
		if ((steps[i] - amount->thousandths) * direction > 0) {
			*amount = (struct amount){ steps[i], steps[i] % 1000 ? 2 : 0 };
			return;
		}
	}
}

const struct setting_type type_currency = { code_parse, code_format, code_step };
const struct setting_type type_amount = { worth_parse, worth_format, worth_step };
