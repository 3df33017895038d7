#include "base/conf.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/lines.h"
#include "base/scan.h"

/* With this many bad lines it is some other kind of file, and not worth the time. */
#define GIVE_UP_AFTER 100

/* For a key, or the words of a section's header. */
#define NAME_BYTES_MAX 128

struct conf_reader {
	const struct conf_handler *handler;
	void *data;
	struct lines lines;
	char section[NAME_BYTES_MAX], title[NAME_BYTES_MAX], key[NAME_BYTES_MAX];
	char value[LINE_BYTES_MAX], text[LINE_BYTES_MAX], list[LINE_BYTES_MAX];
	bool skipping, stopped;
};

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

static bool only_comment(const char *text)
{
	text += strspn(text, " ");
	return *text == '\0' || *text == '#' || *text == ';';
}

static void copy_trimmed(char *to, const char *from, size_t length)
{
	memcpy(to, from, length);
	to[length] = '\0';
	text_trim(to);
}

/* Copies text up to a `close` that only a comment follows. Returns the comment, or NULL. */
static const char *copy_quoted(const char *raw, const char *open, const char *close, char *out)
{
	int nested = 0;

	for (; *raw; raw++) {
		if (raw[0] == '"' && raw[1] == '"' && *close == '"' && raw[2] != '\0') {
			raw++;
		} else if (starts_with(raw, close) && nested > 0) {
			nested--;
		} else if (starts_with(raw, open) && !starts_with(raw, close)) {
			nested++;
		} else if (starts_with(raw, close) && only_comment(raw + strlen(close))) {
			*out = '\0';
			return raw + strlen(close);
		}
		*out++ = *raw;
	}
	return NULL;
}

static const char *find_quote(const char *text, enum quote_kind kind)
{
	for (; *text; text++)
		if (quote_at(text) && quote_at(text)->kind == kind)
			return text;
	return NULL;
}

/* As in «Tom» and «Jerry», where the outer marks are not a pair. */
static bool closes_and_reopens(const char *inside, const struct quote *open)
{
	const char *closed = strstr(inside, open->partner), *opened = strstr(inside, open->mark);

	return closed && opened && closed < opened;
}

/* Returns what follows the closing quote, or NULL if the value is not one quotation. */
static const char *unquote(const char *raw, const struct quote *open, char *out)
{
	const char *inside = raw + strlen(open->mark);
	const char *next = find_quote(inside, open->kind);
	/* French puts a space on the inner side of each mark. */
	bool padded = strstr("«‹", open->mark) != NULL;
	const char *rest;

	inside += padded ? strspn(inside, " ") : 0;
	rest = copy_quoted(inside, open->mark, open->partner, out);
	/* Languages pair the marks differently, so any mark of the same kind may close it. */
	if (!rest && next && only_comment(next + strlen(quote_at(next)->mark)))
		rest = copy_quoted(inside, open->mark, quote_at(next)->mark, out);
	if (rest && padded)
		text_trim(out);
	return rest && !closes_and_reopens(out, open) ? rest : NULL;
}

/*
 * An unclosed " is a mistake. An unclosed ' is an apostrophe. Other marks, such as », may be
 * ornaments, and are a mistake only where the value would be cut short at something like #1.
 */
static bool lacks_closing_quote(const char *raw, const struct quote *open, const char *comment)
{
	if (open->kind != QUOTE_DOUBLE)
		return false;
	if (raw[0] == '"')
		return !strchr(raw + 1, '"');
	return comment[0] && isalnum((unsigned char)comment[1]) &&
	       !find_quote(raw + strlen(open->mark), QUOTE_DOUBLE);
}

/* Fills in the reader's value, text and list, and returns the comment after them or NULL. */
static const char *split_value(struct conf_reader *reader, const char *raw)
{
	const struct quote *open = quote_at(raw);
	const char *rest = open ? unquote(raw, open, reader->text) : NULL;
	size_t length = 0;

	if (rest) {
		COPY_TEXT(reader->value, reader->text);
		COPY_TEXT(reader->list, reader->text);
		return rest;
	}
	while (raw[length] &&
	       !(strchr("#;", raw[length]) && (length == 0 || raw[length - 1] == ' ')))
		length++;
	if (open && lacks_closing_quote(raw, open, raw + length))
		return NULL;
	copy_trimmed(reader->text, raw, length);
	copy_trimmed(reader->list, reader->text, strcspn(reader->text, "#"));
	copy_trimmed(reader->value, raw, strcspn(raw, "#;"));
	return raw + length;
}

static bool check_clean(const char *text, struct cause *cause)
{
	if (text_is_clean(text))
		return true;
	if (strchr(text, '\xff'))
		return cause_set(cause, "this line is not valid UTF-8; save the file as UTF-8");
	return cause_set(cause, "this line holds a control character");
}

static bool read_value(struct conf_reader *reader, const char *raw, struct cause *cause)
{
	const char *comment = split_value(reader, raw + strspn(raw, " "));

	if (reader->lines.cut && (!comment || !*comment))
		return cause_set(cause, "this line is longer than %d bytes", LINE_BYTES_MAX);
	if (!comment)
		return cause_set(cause, "the closing quote is missing");
	return check_clean(reader->text, cause);
}

/* Copies a key or a header's words to reader->key. False if that is empty or too long. */
static bool read_name(struct conf_reader *reader, const char *name, size_t length)
{
	while (length > 0 && name[length - 1] == ' ')
		length--;
	if (length == 0 || length >= NAME_BYTES_MAX)
		return false;
	copy_trimmed(reader->key, name, length);
	return true;
}

static void normalise(char *name)
{
	for (; *name; name++)
		*name = *name == '-' || *name == ' ' ? '_' : (char)tolower((unsigned char)*name);
}

static struct conf_line current_line(const struct conf_reader *reader)
{
	return (struct conf_line){
		.number = reader->lines.number,
		.indent = reader->lines.indent,
		.section = reader->section,
		.title = reader->title,
		.key = reader->key,
		.value = reader->value,
		.text = reader->text,
		.list = reader->list,
		.raw = "",
	};
}

static bool read_header(struct conf_reader *reader, struct cause *cause)
{
	const char *text = reader->lines.text;
	size_t length = strcspn(text, "]");
	struct conf_line line = current_line(reader);
	const char *cursor = reader->key;

	if (text[length] != ']')
		return cause_set(cause, "the closing ] is missing");
	if (!only_comment(text + length + 1))
		return cause_set(cause, "only a comment may follow a section's ]");
	if (!read_name(reader, text + 1, length - 1) ||
	    !scan_item(&cursor, " ", reader->section, sizeof(reader->section)))
		return cause_set(cause, "\"%.40s\" is not the name of a section", text);
	if (!check_clean(reader->key, cause))
		return false;
	if (!scan_item(&cursor, "", reader->title, sizeof(reader->title)))
		reader->title[0] = '\0';
	normalise(reader->section);
	reader->key[0] = reader->value[0] = reader->text[0] = reader->list[0] = '\0';
	return reader->handler->section(reader->data, &line, cause);
}

static bool read_version(struct conf_reader *reader, struct cause *cause)
{
	int version;

	if (!parse_number(reader->value, 1, INT_MAX, NULL, &version, cause))
		return cause_set(cause, "version: \"%.40s\" is not a version; write version = %d",
				 reader->value, CONF_VERSION);
	if (version <= CONF_VERSION)
		return true;
	reader->stopped = true;
	return cause_set(cause, "version %d needs a newer Tetrominos; this one reads version %d",
			 version, CONF_VERSION);
}

static bool read_bare(struct conf_reader *reader, struct cause *cause)
{
	struct conf_line line = current_line(reader);

	reader->key[0] = '\0';
	if (!read_value(reader, reader->lines.text, cause))
		return false;
	if (reader->handler->bare && reader->handler->bare(reader->data, &line, cause))
		return true;
	if (!cause->text[0])
		cause_set(cause, "\"%.40s\" is neither key = value nor a [section]", reader->text);
	return false;
}

static bool read_key(struct conf_reader *reader, struct cause *cause)
{
	const char *text = reader->lines.text;
	size_t length = strcspn(text, "=:#;");
	struct conf_line line = current_line(reader);

	if ((text[length] != '=' && text[length] != ':') || !read_name(reader, text, length))
		return read_bare(reader, cause);
	if (!check_clean(reader->key, cause) || !read_value(reader, text + length + 1, cause))
		return false;
	normalise(reader->key);
	line.raw = text + length + 1;
	if (strcmp(reader->key, "version") != 0)
		return reader->handler->key(reader->data, &line, cause);
	if (reader->section[0])
		return cause_set(cause, "version belongs before the first section");
	return read_version(reader, cause);
}

static bool read_line(struct conf_reader *reader, struct cause *cause)
{
	const char *text = reader->lines.text;

	if (reader->lines.binary)
		return cause_set(cause,
				 "this line holds a NUL byte: the file is damaged, or is not "
				 "text in UTF-8 or UTF-16");
	if (starts_with(text, "{\\rtf")) {
		reader->stopped = true;
		return cause_set(cause, "this is rich text; save the file as plain text");
	}
	if (only_comment(text))
		return true;
	if (text[0] == '[') {
		reader->skipping = !read_header(reader, cause);
		return !reader->skipping;
	}
	return reader->skipping || read_key(reader, cause);
}

bool conf_read(const char *text, size_t size, const struct conf_handler *handler, void *data,
	       struct problems *problems)
{
	struct conf_reader reader = { .handler = handler, .data = data };
	int bad_lines = 0;

	lines_start(&reader.lines, text, size);
	while (!reader.stopped && bad_lines < GIVE_UP_AFTER && lines_next(&reader.lines)) {
		struct cause cause = { "" };

		if (read_line(&reader, &cause))
			continue;
		problems_add(problems, reader.lines.number, "%s", cause.text);
		bad_lines++;
	}
	return bad_lines == 0;
}

void conf_write(struct text *text, const char *key, const char *value)
{
	text_add(text, "%s = \"", key);
	for (; *value; value++)
		text_add(text, *value == '"' ? "%c\"" : "%c", *value);
	text_add(text, "\"\n");
}
