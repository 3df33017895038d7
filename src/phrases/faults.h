/*
 * A fault's text is the journal's, in English, and may quote a file or the system. Another language
 * says what a fault of that title means.
 */
#pragma once

#include "cabinet/cabinet.h"

/* For everyone: the meaning, with the file and line if the text has them. */
void fault_in_brief(const struct language *language, const struct fault *fault, char *text,
		    size_t size);

/* For the operator: the meaning, and then the text. */
void fault_in_full(const struct language *language, const struct fault *fault, char *text,
		   size_t size);
