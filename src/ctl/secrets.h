/* Keeping passwords, keys and a venue's addresses out of a bug report. */
#pragma once

#include <stdio.h>

/* Prints each line of the text made safe, and cut or masked wherever it may hold a secret. */
void secrets_print_without(FILE *stream, const char *text, size_t size);
