/*
 * The one way from an English message to the text on a screen. A message is a whole phrase, with
 * printf's placeholders, so that a translation can put them in another order.
 */
#pragma once

#include <stdarg.h>

#include "base/util.h"

#define PHRASE_SIZE 256

/* Marks a message in a table, which is translated where it is shown. */
#define N_(english) english

struct phrase {
	char text[PHRASE_SIZE];
};

/* A NULL language is English. */
struct language {
	/* As ngettext(); `many` is NULL for a message without a plural. NULL if not found. */
	const char *(*find)(const struct language *language, const char *one, const char *many,
			    int count);
};

/* Text that is no message, such as the title of an owner's mode, comes back as it is. */
__attribute__((format_arg(2))) const char *translate(const struct language *language,
						     const char *english);

/* Translates and formats. If the English has no placeholder, a % in a translation is just that. */
PRINTF_LIKE(2) struct phrase say(const struct language *language, const char *english, ...);

__attribute__((format(printf, 2, 0))) struct phrase
say_list(const struct language *language, const char *english, va_list arguments);

/* Likewise, in the plural form that suits `count`. */
PRINTF_LIKE(4)
struct phrase say_plural(const struct language *language, int count, const char *one,
			 const char *many, ...);

/* Formats without translating: for the owner's text, digits and layout. */
PRINTF_LIKE(1) struct phrase verbatim(const char *format, ...);

/* With its thousands set apart. */
struct phrase say_number(const struct language *language, int64_t number);
