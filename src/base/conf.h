/* The one INI reader, for the configuration, modes, profiles and what the daemon stores of them. */
#pragma once

#include "base/problem.h"
#include "base/text.h"

/* A file may say `version = 1` before its first section. A higher one is refused. */
#define CONF_VERSION 1

struct conf_line {
	int number;
	int indent;          /* the blanks in front */
	const char *section; /* the header's first word, in lower case; "" before any header */
	const char *title;   /* the rest of the header, as in [piece F] */
	const char *key;     /* in lower case, with _ for each - or space */
	const char *value;   /* without quotes; if it had none, up to any # or ; */
	const char *text;    /* the same, but a comment starts only after a space */
	const char *list;    /* the same again, but any # starts one */
	const char *raw;     /* all after the =, for a value that starts with #; may be unclean */
};

/* Each returns false, with the cause, to refuse the line. All text is clean UTF-8. */
struct conf_handler {
	/* The lines of a refused section are skipped. */
	bool (*section)(void *data, const struct conf_line *line, struct cause *cause);
	bool (*key)(void *data, const struct conf_line *line, struct cause *cause);
	/* A line without =, as the value. May be NULL; false with no cause gives a usual one. */
	bool (*bare)(void *data, const struct conf_line *line, struct cause *cause);
};

/* Takes UTF-8. Adds a problem for each bad line, and goes on. True if there was none. */
bool conf_read(const char *text, size_t size, const struct conf_handler *handler, void *data,
	       struct problems *problems);

/* Adds a `key = "value"` line that reads back the same. */
void conf_write(struct text *text, const char *key, const char *value);
