#include "ctl/print.h"

#include <err.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

#include "base/text.h"
#include "control/csv.h"

#define GRID_COLUMNS_MAX 12
#define GRID_GAP 2

/* Text longer than this overflows its own row, and does not widen every other. */
#define ALIGNED_WIDTH_MAX 44

/* Also the marks that break a line or turn the direction of the text after them. */
static bool is_unsafe(uint32_t c)
{
	return !character_is_printable(c) || (c >= 0x2028 && c <= 0x202e) ||
	       (c >= 0x2066 && c <= 0x2069);
}

void print_make_safe(char *text)
{
	for (const char *next = text; *next;) {
		uint32_t character = utf8_next(&next);

		text += utf8_encode(is_unsafe(character) ? '?' : character, text);
	}
	*text = '\0';
}

static int take_character(const char **text)
{
	int columns = wcwidth((wchar_t)utf8_next(text));

	return columns < 0 ? 1 : columns;
}

int print_width(const char *text)
{
	int width = 0;

	while (*text)
		width += take_character(&text);
	return width;
}

int print_line_length(const char *text, int columns)
{
	const char *space = NULL;

	for (const char *at = text; *at;) {
		const char *start = at;

		if (*at == ' ' && at > text)
			space = at;
		columns -= take_character(&at);
		if (columns < 0 && start > text)
			return (int)((space ? space : start) - text);
	}
	return (int)strlen(text);
}

int ctl_fail(const char *format, ...)
{
	va_list arguments;
	char message[8192];

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	fflush(stdout);
	fputs("tetrominoctl: ", stderr);
	for (char *rest = message; rest;) {
		char *line = strsep(&rest, "\n");

		print_make_safe(line);
		fprintf(stderr, "%s\n", line);
	}
	return EXIT_FAILURE;
}

void ctl_warn(const char *warning)
{
	if (*warning)
		ctl_fail("%s", warning);
}

void print_json(FILE *stream, const cJSON *item)
{
	char *json = cJSON_PrintUnformatted(item);

	for (const char *text = json; text && *text;) {
		const char *start = text;
		uint32_t character = utf8_next(&text);

		if (is_unsafe(character))
			fprintf(stream, "\\u%04x", character == UTF8_INVALID ? 0xfffd : character);
		else
			fwrite(start, 1, (size_t)(text - start), stream);
	}
	fputc('\n', stream);
	free(json);
}

struct phrase phrase_ticks(int ticks)
{
	int seconds = ticks / TICKS_PER_SECOND;

	return verbatim("%d:%02d.%02d", seconds / 60, seconds % 60,
			ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
}

struct phrase phrase_seconds(double seconds)
{
	long long whole = seconds > 0 && seconds < 1e15 ? (long long)(seconds + 0.5) : 0;

	if (whole < 60)
		return verbatim("%lld s", whole);
	if (whole < 3600)
		return verbatim("%lld min %02lld s", whole / 60, whole % 60);
	return verbatim("%lld h %02lld min", whole / 3600, whole / 60 % 60);
}

struct phrase phrase_date(double unix_time)
{
	struct phrase phrase = { "" };
	time_t time = unix_time > 0 && unix_time < 1e11 ? (time_t)unix_time : 0;
	struct tm local;

	if (time > 0 && localtime_r(&time, &local))
		strftime(phrase.text, sizeof(phrase.text), "%Y-%m-%d %H:%M", &local);
	return phrase;
}

const char *plural(double count)
{
	return count == 1 ? "" : "s";
}

void grid_text(struct text_grid *grid, const char *format, ...)
{
	va_list arguments;
	char *text;

	if (grid->cell_count == grid->capacity) {
		grid->capacity = grid->capacity * 2 + 64;
		grid->cells = reallocarray(grid->cells, grid->capacity, sizeof(*grid->cells));
	}
	va_start(arguments, format);
	if (!grid->cells || vasprintf(&text, format, arguments) < 0)
		errx(EXIT_FAILURE, "out of memory");
	va_end(arguments);
	print_make_safe(text);
	grid->cells[grid->cell_count++] = (struct text_cell){ text, false };
}

void grid_number(struct text_grid *grid, double number)
{
	grid_text(grid, "%.15g", number);
	grid->cells[grid->cell_count - 1].is_number = true;
}

void grid_headings(struct text_grid *grid, const char *names)
{
	for (;;) {
		int length = (int)strcspn(names, "|");

		grid_text(grid, "%.*s", length, names);
		if (!names[length])
			return;
		names += length + 1;
	}
}

static void grid_clear(struct text_grid *grid)
{
	for (int i = 0; i < grid->cell_count; i++)
		free(grid->cells[i].text);
	free(grid->cells);
	*grid = (struct text_grid){ .layout = grid->layout };
}

void grid_print(struct text_grid *grid, FILE *stream)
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
		owed += slack - before + GRID_GAP;
		if (column == columns - 1) {
			fputc('\n', stream);
			owed = 0;
		}
	}
	grid_clear(grid);
}

void grid_print_csv(struct text_grid *grid, FILE *stream)
{
	int columns = (int)strlen(grid->layout);

	for (int i = 0; i < grid->cell_count; i++) {
		if (grid->cells[i].is_number)
			fputs(grid->cells[i].text, stream);
		else
			csv_print_text(grid->cells[i].text, stream);
		fputc(i % columns == columns - 1 ? '\n' : ',', stream);
	}
	grid_clear(grid);
}
