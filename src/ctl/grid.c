#include "ctl/grid.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "ctl/print.h"

#define GAP 2

/* Text longer than this overflows its own row, and does not widen every other. */
#define ALIGNED_WIDTH_MAX 44

static _Noreturn void out_of_memory(void)
{
	fputs("tetrominoctl: out of memory\n", stderr);
	exit(EXIT_FAILURE);
}

void grid_text(struct grid *grid, const char *format, ...)
{
	va_list arguments;
	char *text;

	if (grid->cell_count == grid->capacity) {
		int capacity = grid->capacity * 2 + 64;
		struct grid_cell *cells = realloc(grid->cells, (size_t)capacity * sizeof(*cells));

		if (!cells)
			out_of_memory();
		grid->cells = cells;
		grid->capacity = capacity;
	}
	va_start(arguments, format);
	if (vasprintf(&text, format, arguments) < 0)
		out_of_memory();
	va_end(arguments);
	print_make_safe(text);
	grid->cells[grid->cell_count++] = (struct grid_cell){ text, false };
}

void grid_number(struct grid *grid, double number)
{
	grid_text(grid, "%.15g", number);
	grid->cells[grid->cell_count - 1].is_number = true;
}

void grid_headings(struct grid *grid, const char *names)
{
	for (;;) {
		int length = (int)strcspn(names, "|");

		grid_text(grid, "%.*s", length, names);
		if (!names[length])
			return;
		names += length + 1;
	}
}

static void grid_clear(struct grid *grid)
{
	for (int i = 0; i < grid->cell_count; i++)
		free(grid->cells[i].text);
	free(grid->cells);
	*grid = (struct grid){ .layout = grid->layout };
}

void grid_print(struct grid *grid, FILE *stream)
{
	int columns = (int)strlen(grid->layout);
	int widths[GRID_COLUMNS_MAX] = { 0 };
	int owed = 0; /* spaces, held back so that no line ends in them */

	for (int i = 0; i < grid->cell_count; i++) {
		int width = print_width(grid->cells[i].text);

		if (width <= ALIGNED_WIDTH_MAX)
			widths[i % columns] = max_int(widths[i % columns], width);
	}
	for (int i = 0; i < grid->cell_count; i++) {
		const char *text = grid->cells[i].text;
		int column = i % columns;
		int slack = max_int(widths[column] - print_width(text), 0);
		int before = grid->layout[column] == 'r' ? slack : 0;

		owed += before;
		if (*text) {
			fprintf(stream, "%*s%s", owed, "", text);
			owed = 0;
		}
		owed += slack - before + GAP;
		if (column == columns - 1) {
			fputc('\n', stream);
			owed = 0;
		}
	}
	grid_clear(grid);
}

static bool starts_formula(const char *text)
{
	text += strspn(text, " \"");
	return *text && strchr("=+-@", *text);
}

static void print_csv_text(const char *text, FILE *stream)
{
	bool quoted = starts_formula(text) || text[strcspn(text, "\",;")] || text[0] == ' ';

	if (quoted)
		fputc('"', stream);
	for (const char *c = text; *c; c++) {
		/* Where the list separator is a semicolon, a spreadsheet starts a cell after one.
		 */
		if ((c == text || c[-1] == ';') && starts_formula(c))
			fputc('\'', stream);
		if (*c == '"')
			fputc('"', stream);
		fputc(*c, stream);
	}
	if (quoted)
		fputc('"', stream);
}

void grid_print_csv(struct grid *grid, FILE *stream)
{
	int columns = (int)strlen(grid->layout);

	for (int i = 0; i < grid->cell_count; i++) {
		if (grid->cells[i].is_number)
			fputs(grid->cells[i].text, stream);
		else
			print_csv_text(grid->cells[i].text, stream);
		fputc(i % columns == columns - 1 ? '\n' : ',', stream);
	}
	grid_clear(grid);
}
