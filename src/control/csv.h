/* Text in a CSV file. */
#pragma once

#include <stdio.h>

/* Writes one cell, which no spreadsheet takes for a formula. */
void csv_print_text(const char *text, FILE *stream);
