/* Rows of cells, printed in aligned columns or as CSV. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/util.h"

#define GRID_COLUMNS_MAX 12

struct grid_cell {
	char *text;
	bool is_number;
};

struct grid {
	const char *layout; /* a letter for each column: l to align it left, r right */
	int cell_count, capacity;
	struct grid_cell *cells;
};

/* Cells fill the rows in order; headings are cells like any other. */
void grid_text(struct grid *grid, const char *format, ...) PRINTF_LIKE(2);
void grid_number(struct grid *grid, double number);

/* Adds a cell for each of the names, which '|' separates. */
void grid_headings(struct grid *grid, const char *names);

/* Both free the cells. In CSV, text that a spreadsheet would run gets an apostrophe before it. */
void grid_print(struct grid *grid, FILE *stream);
void grid_print_csv(struct grid *grid, FILE *stream);
