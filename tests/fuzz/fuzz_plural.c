/* The plural rule of a .po file. The reader judges it for one count, and then trusts it for all. */
#include "decode/decode.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *rule = strndup((const char *)data, size);
	unsigned long form;

	REQUIRE(rule != NULL);

	bool good = plural_form(rule, 0, &form);

	for (unsigned long n = 1; n < 200; n = n * 3 + 1)
		REQUIRE(plural_form(rule, n, &form) == good);
	free(rule);
	return 0;
}
