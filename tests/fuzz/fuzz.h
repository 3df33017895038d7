/* What the libFuzzer targets share. Beyond not crashing, each checks what a parser promises. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "base/problem.h"
#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition, __LINE__)

static inline void require(bool holds, const char *condition, int line)
{
	if (holds)
		return;
	fprintf(stderr, "line %d: this does not hold: %s\n", line, condition);
	abort();
}

/* A file is refused exactly when there is a problem, and each problem is fit for the journal. */
static inline void require_verdict(bool good, const struct problems *problems)
{
	REQUIRE(good == (problems->count == 0));
	for (int i = 0; i < problems->count; i++) {
		REQUIRE(problems->list[i].line >= 1);
		REQUIRE(problems->list[i].cause.text[0] != '\0');
		REQUIRE(text_is_clean(problems->list[i].cause.text));
	}
}
