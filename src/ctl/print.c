#include "ctl/print.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

#include "base/text.h"

/* Controls, and the marks that break a line or turn the direction of the text after them. */
static bool is_unsafe(uint32_t c)
{
	return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) ||
	       (c >= 0x2066 && c <= 0x2069) || c == UTF8_INVALID;
}

static size_t read_character(const char *text, uint32_t *character)
{
	return utf8_decode(text, strnlen(text, UTF8_MAX), character);
}

void print_make_safe(char *text)
{
	char *out = text;

	while (*text) {
		uint32_t character;
		size_t length = read_character(text, &character);

		if (is_unsafe(character)) {
			*out++ = '?';
		} else {
			memmove(out, text, length);
			out += length;
		}
		text += length;
	}
	*out = '\0';
}

int print_width(const char *text)
{
	int width = 0;

	while (*text) {
		uint32_t character;

		text += read_character(text, &character);

		int columns = wcwidth((wchar_t)character);

		width += columns < 0 ? 1 : columns;
	}
	return width;
}

void print_lines(FILE *stream, const char *text)
{
	char *copy = strdup(text);
	char *rest = copy;

	while (rest) {
		char *line = strsep(&rest, "\n");

		print_make_safe(line);
		fprintf(stream, "%s\n", line);
	}
	free(copy);
}

void print_json(FILE *stream, const cJSON *item)
{
	char *json = cJSON_PrintUnformatted(item);

	for (const char *text = json; text && *text;) {
		uint32_t character;
		size_t length = read_character(text, &character);

		if (is_unsafe(character))
			fprintf(stream, "\\u%04x", character == UTF8_INVALID ? 0xfffd : character);
		else
			fwrite(text, 1, length, stream);
		text += length;
	}
	fputc('\n', stream);
	free(json);
}

struct phrase phrase_ticks(int ticks)
{
	struct phrase phrase;
	int seconds = ticks / TICKS_PER_SECOND;

	snprintf(phrase.text, sizeof(phrase.text), "%d:%02d.%02d", seconds / 60, seconds % 60,
		 ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
	return phrase;
}

struct phrase phrase_seconds(double seconds)
{
	struct phrase phrase;
	long long whole = seconds > 0 && seconds < 1e15 ? (long long)(seconds + 0.5) : 0;

	if (whole < 60)
		snprintf(phrase.text, sizeof(phrase.text), "%lld s", whole);
	else if (whole < 3600)
		snprintf(phrase.text, sizeof(phrase.text), "%lld min %02lld s", whole / 60,
			 whole % 60);
	else
		snprintf(phrase.text, sizeof(phrase.text), "%lld h %02lld min", whole / 3600,
			 whole / 60 % 60);
	return phrase;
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
