#include "base/language.h"

#include <string.h>

#define RETURN_FORMATTED(english, translation, last_parameter)                                     \
	va_list arguments;                                                                         \
	va_start(arguments, last_parameter);                                                       \
	struct phrase phrase = fill_in(english, translation, arguments);                           \
	va_end(arguments);                                                                         \
	return phrase

__attribute__((format(printf, 2, 0))) static struct phrase
fill_in(const char *english, const char *translation, va_list arguments)
{
	struct phrase phrase;

	if (strchr(english, '%'))
		vsnprintf(phrase.text, sizeof(phrase.text), translation, arguments);
	else
		COPY_TEXT(phrase.text, translation);
	return phrase;
}

__attribute__((format_arg(3))) static const char *find(const struct language *language,
						       const char *one, const char *many, int count)
{
	const char *found = language && *one ? language->find(language, one, many, count) : NULL;

	return found ? found : count == 1 ? one : many;
}

const char *translate(const struct language *language, const char *english)
{
	return find(language, english, NULL, 1);
}

struct phrase say(const struct language *language, const char *english, ...)
{
	RETURN_FORMATTED(english, translate(language, english), english);
}

struct phrase say_list(const struct language *language, const char *english, va_list arguments)
{
	return fill_in(english, translate(language, english), arguments);
}

struct phrase say_plural(const struct language *language, int count, const char *one,
			 const char *many, ...)
{
	RETURN_FORMATTED(many, find(language, one, many, count), many);
}

struct phrase verbatim(const char *format, ...)
{
	RETURN_FORMATTED(format, format, format);
}

struct phrase say_number(const struct language *language, int64_t number)
{
	int64_t unit = 1;

	while (number / unit >= 1000)
		unit *= 1000;

	struct phrase phrase = verbatim("%d", number < 0 ? 0 : (int)(number / unit));

	while ((unit /= 1000) > 0)
		phrase = say(language, "%s,%03d", phrase.text, (int)(number / unit % 1000));
	return phrase;
}
