#include "control/csv.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool starts_formula(const char *text)
{
	text += strspn(text, " \"");
	return *text && strchr("=+-@", *text);
}

void csv_print_text(const char *text, FILE *stream)
{
	bool quoted = starts_formula(text) || text[strcspn(text, "\",;")] || text[0] == ' ';

	if (quoted)
		fputc('"', stream);
	for (const char *c = text; *c; c++) {
		/* In some locales, a spreadsheet starts a new cell after a semicolon. */
		if ((c == text || c[-1] == ';') && starts_formula(c))
			fputc('\'', stream);
		if (*c == '"')
			fputc('"', stream);
		fputc(*c, stream);
	}
	if (quoted)
		fputc('"', stream);
}
