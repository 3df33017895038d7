/* A language made from one .po file, in the form that tetrominos-decode gives it. */
#pragma once

#include <stdbool.h>

#include "base/language.h"

/*
 * The form starts with a byte for each count below this: the plural form that it takes. Then come
 * the messages, each as strings with their zeros: the English, its plural or "", every translated
 * form, and "".
 */
#define PLURAL_COUNTS 200

struct translations {
	struct language language;
	const struct language *fallback; /* for what these lack; may be NULL */
	const char *bytes;
	size_t size;
	int count;
	const char *messages[]; /* in the order of their English */
};

/* Copies the bytes. The caller frees the result. NULL if they are cut short, or out of memory. */
struct translations *translations_create(const char *bytes, size_t size);
