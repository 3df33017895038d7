/* Text for a terminal. Whatever bytes go in, no control character or escape sequence comes out. */
#pragma once

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdio.h>

#include "base/language.h"

/* Puts '?' in place of each character that is not safe or not UTF-8. */
void print_make_safe(char *text);

/* The columns that safe text takes, in a UTF-8 locale. */
int print_width(const char *text);

/* The bytes of a paragraph's first line. It ends at a space if it can, and is never empty. */
int print_line_length(const char *text, int columns);

/* Prints an error, which may have several lines, and returns EXIT_FAILURE. */
int ctl_fail(const char *format, ...) PRINTF_LIKE(1);

/* Prints a warning in the same way, unless it is "". */
void ctl_warn(const char *warning);

/* On one line. */
void print_json(FILE *stream, const cJSON *item);

struct phrase phrase_ticks(int ticks);        /* 1:05.25 */
struct phrase phrase_seconds(double seconds); /* 3 h 05 min */
struct phrase phrase_date(double unix_time);  /* 2031-01-31 20:15, local; "" for 0 */

/* "s" unless the count is one. */
const char *plural(double count);

/* Rows of cells, printed in aligned columns or as CSV. */
struct text_cell {
	char *text;
	bool is_number;
};

struct text_grid {
	const char *layout; /* a letter for each column: l to align it left, r right */
	int cell_count, capacity;
	struct text_cell *cells;
};

/* Cells fill the rows in order; headings are cells like any other. */
void grid_text(struct text_grid *grid, const char *format, ...) PRINTF_LIKE(2);
void grid_number(struct text_grid *grid, double number);

/* Adds a cell for each of the names, which '|' separates. */
void grid_headings(struct text_grid *grid, const char *names);

/* Both free the cells. In CSV, text that a spreadsheet would run gets an apostrophe before it. */
void grid_print(struct text_grid *grid, FILE *stream);
void grid_print_csv(struct text_grid *grid, FILE *stream);
