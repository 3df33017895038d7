#include "base/translations.h"

#include <stdlib.h>
#include <string.h>

static const char *next_string(const char *text)
{
	return text + strlen(text) + 1;
}

/* Returns where the next one starts, which is past `end` if this one is cut short. */
static const char *skip_message(const char *at, const char *end)
{
	for (int strings = 0; at < end; strings++) {
		if (strings > 2 && !*at)
			return at + 1;
		at = next_string(at);
	}
	return end + 1;
}

static int compare_english(const void *english, const void *message)
{
	return strcmp(*(const char *const *)english, *(const char *const *)message);
}

static const char *find(const struct language *language, const char *one, const char *many,
			int count)
{
	const struct translations *translations = (const struct translations *)language;
	const char *const *message =
		bsearch(&one, translations->messages, (size_t)translations->count, sizeof(one),
			compare_english);
	const char *plural = message ? next_string(*message) : NULL;

	/* The placeholders were checked against the plural too, so it must be the same. */
	if (!plural || strcmp(plural, many ? many : "") != 0)
		return translations->fallback ? translations->fallback->find(translations->fallback,
									     one, many, count)
					      : NULL;

	/* Past a hundred, languages go by the last two digits. */
	unsigned like =
		(unsigned)count < PLURAL_COUNTS ? (unsigned)count : 100 + (unsigned)count % 100;
	const char *form = next_string(plural);

	for (int index = many ? translations->bytes[like] : 0; index > 0 && *next_string(form);
	     index--)
		form = next_string(form);
	return form;
}

struct translations *translations_create(const char *bytes, size_t size)
{
	const char *end = bytes + size, *at = bytes + PLURAL_COUNTS;
	int count = 0;

	if (size < PLURAL_COUNTS || (at < end && end[-1] != '\0'))
		return NULL;
	for (; at < end; count++)
		at = skip_message(at, end);

	struct translations *translations =
		at == end ? malloc(sizeof(*translations) + (size_t)count * sizeof(at) + size)
			  : NULL;

	if (!translations)
		return NULL;
	bytes = memcpy(&translations->messages[count], bytes, size);
	*translations = (struct translations){ { find }, NULL, bytes, size, count };
	at = bytes + PLURAL_COUNTS;
	for (int i = 0; i < count; i++, at = skip_message(at, bytes + size))
		translations->messages[i] = at;
	qsort(translations->messages, (size_t)count, sizeof(at), compare_english);
	return translations;
}
