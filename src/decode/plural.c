/* The expression in a .po file's Plural-Forms, which gettext's libraries keep to themselves. */
#include <stdlib.h>
#include <string.h>

#include "decode/decode.h"

#define DEPTH_MAX 32

struct reading {
	const char *at;
	unsigned long n;
	int depth;
	bool bad;
};

/* From the loosest to the tightest; of two that start alike, the longer is first. */
static const char *const operators[][5] = {
	{ "||" },     { "&&" },          { "==", "!=" }, { "<=", ">=", "<", ">" },
	{ "+", "-" }, { "*", "/", "%" },
};

static bool take(struct reading *reading, const char *token)
{
	reading->at += strspn(reading->at, " \t");
	if (strncmp(reading->at, token, strlen(token)) != 0)
		return false;
	reading->at += strlen(token);
	return true;
}

static unsigned long apply(const char *operation, unsigned long a, unsigned long b)
{
	switch (operation[0]) {
	case '|':
		return a || b;
	case '&':
		return a && b;
	case '=':
		return a == b;
	case '!':
		return a != b;
	case '<':
		return operation[1] ? a <= b : a < b;
	case '>':
		return operation[1] ? a >= b : a > b;
	case '+':
		return a + b;
	case '-':
		return a - b;
	case '*':
		return a * b;
	case '/':
		return b ? a / b : 0;
	default:
		return b ? a % b : 0;
	}
}

/* NOLINTBEGIN(misc-no-recursion): DEPTH_MAX limits the depth */
static unsigned long read_choice(struct reading *reading);

static unsigned long read_value(struct reading *reading)
{
	int negations = 0;
	unsigned long value;
	char *end;

	while (take(reading, "!"))
		negations++;
	if (take(reading, "n")) {
		value = reading->n;
	} else if (take(reading, "(")) {
		value = read_choice(reading);
		reading->bad |= !take(reading, ")");
	} else {
		value = strtoul(reading->at, &end, 10);
		reading->bad |= end == reading->at;
		reading->at = end;
	}
	return negations > 0 ? (value != 0) != negations % 2 : value;
}

static unsigned long read_operations(struct reading *reading, size_t level)
{
	if (level == ARRAY_LENGTH(operators))
		return read_value(reading);

	unsigned long value = read_operations(reading, level + 1);

	for (const char *const *operation = operators[level]; *operation && !reading->bad;) {
		if (take(reading, *operation)) {
			value = apply(*operation, value, read_operations(reading, level + 1));
			operation = operators[level];
		} else {
			operation++;
		}
	}
	return value;
}

static unsigned long read_choice(struct reading *reading)
{
	reading->bad |= ++reading->depth > DEPTH_MAX;

	unsigned long value = reading->bad ? 0 : read_operations(reading, 0);

	if (!reading->bad && take(reading, "?")) {
		unsigned long yes = read_choice(reading);

		reading->bad |= !take(reading, ":");

		unsigned long no = read_choice(reading);

		value = value ? yes : no;
	}
	reading->depth--;
	return value;
}
/* NOLINTEND(misc-no-recursion) */

bool plural_form(const char *expression, unsigned long n, unsigned long *form)
{
	struct reading reading = { expression, n };

	*form = read_choice(&reading);
	return !reading.bad && (take(&reading, ";") || !*reading.at);
}
