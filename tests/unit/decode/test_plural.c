#include "decode/decode.h"
#include "unit/unit.h"

#include <string.h>

/* The compiler works out each rule too. */
#define CHECK_RULE(rule)                                                                           \
	for (unsigned long n = 0, form; n < 300; n++) {                                            \
		assert_true(plural_form(#rule ";", n, &form));                                     \
		assert_int_equal(form, rule);                                                      \
	}

static void rules_mean_what_they_do_in_c(UNUSED void **state)
{
	CHECK_RULE(0)
	CHECK_RULE((n > 1))
	CHECK_RULE(!(n - 1) + !!n * 2 + n / 7)
	CHECK_RULE(n == 1                                                          ? 0
		   : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1
										   : 2)
	CHECK_RULE(n % 10 == 1 && n % 100 != 11 ? 0 : n != 0 ? 1 : 2)
}

static void what_is_no_rule_is_refused(UNUSED void **state)
{
	static const char *const rules[] = { "", "n +", "(n", "n ? 1", "m", "n = 1", "1 2" };
	char deep[4096] = "";
	unsigned long form;

	for (size_t i = 0; i < ARRAY_LENGTH(rules); i++)
		assert_false(plural_form(rules[i], 1, &form));
	memset(deep, '(', sizeof(deep) - 1);
	assert_false(plural_form(deep, 1, &form));
	assert_true(plural_form("n / 0 + n % 0", 1, &form));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(rules_mean_what_they_do_in_c),
		cmocka_unit_test(what_is_no_rule_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
