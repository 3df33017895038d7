#include "ctl/secrets.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ctl/print.h"

#define LINE_SIZE 1024

/* The group of each pattern is what is hidden. */
static const struct rule {
	const char *pattern;
	int group;
} rules[] = {
	/* A fault may quote the line, and the same goes for a password typed in the wrong file. */
	{ "net\\.conf[^:]*:[0-9]+: [^\"]*(\".+)", 1 },
	{ "\"([^\"]+)\" is neither key", 1 },
	{ "(pass(word|wd|phrase)|psk|secret|token|credential|chord|ssid|cookie|authorization)"
	  "[^ =:]*[ =:](.+)",
	  3 },
	{ "(serial ?number|serial|uniq)[:=] *([^ ].*)", 2 },
	{ "bluetooth-([0-9a-f:]+)", 1 },
	{ "://([^/ ]+)@", 1 },
	{ "(\\$(6|y|argon2id)\\$[^ ]+)", 1 },
	{ "((ssh-(rsa|ed25519) |SHA256:).+)", 1 },
	/* Hardware addresses, also in a USB adapter's name; then IPv6 and IPv4. */
	{ "\\b(en|wl)x([0-9a-f]{12})", 2 },
	{ "(([0-9a-f]{2}:){5}[0-9a-f]{2})", 1 },
	{ "\\b(([0-9a-f]{1,4}:){7}[0-9a-f]{1,4}|[0-9a-f]{4}(:[0-9a-f]{1,4})*::[0-9a-f:]*)", 1 },
	{ "(^|[ =/(\"])(([0-9]{1,3}\\.){3}[0-9]{1,3})\\b", 2 },
};

static void mask(char line[LINE_SIZE], const regex_t *pattern, int group)
{
	char masked[LINE_SIZE];
	struct text text = text_start(masked, sizeof(masked));
	const char *rest = line;
	regmatch_t found[4];

	while (regexec(pattern, rest, ARRAY_LENGTH(found), found, 0) == 0) {
		text_add(&text, "%.*s[hidden]", (int)found[group].rm_so, rest);
		rest += found[group].rm_eo;
	}
	text_add(&text, "%s", rest);
	memcpy(line, masked, text.length + 1);
}

void secrets_print_without(FILE *stream, const char *text, size_t size)
{
	regex_t patterns[ARRAY_LENGTH(rules)];

	for (size_t i = 0; i < ARRAY_LENGTH(rules); i++)
		if (regcomp(&patterns[i], rules[i].pattern, REG_EXTENDED | REG_ICASE) != 0)
			abort();
	for (size_t at = 0, length; at < size; at += length + 1) {
		const char *end = memchr(text + at, '\n', size - at);
		char line[LINE_SIZE];

		length = end ? (size_t)(end - text) - at : size - at;
		snprintf(line, sizeof(line), "%.*s", (int)length, text + at);
		for (char *tab = line; (tab = strchr(tab, '\t'));)
			*tab = ' ';
		print_make_safe(line);
		for (size_t i = 0; i < ARRAY_LENGTH(rules); i++)
			mask(line, &patterns[i], rules[i].group);
		fprintf(stream, "%s\n", line);
	}
	for (size_t i = 0; i < ARRAY_LENGTH(rules); i++)
		regfree(&patterns[i]);
}
