/*
 * A fault's text is the journal's, in English, and may quote a file or the system. Another language
 * says what a fault of that title means.
 */
#pragma once

#include "cabinet/cabinet.h"

/* For everyone: the meaning alone. */
const char *fault_in_brief(const struct language *language, const struct fault *fault);

/* For the operator: the meaning, and then the text. */
void fault_in_full(const struct language *language, const struct fault *fault, char *text,
		   size_t size);
