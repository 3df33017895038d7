#include "settings/theme_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/conf.h"
#include "base/scan.h"
#include "base/spelling.h"

#define SOLID UINT32_C(0xff000000)

static const char *const title_keys[] = { "title", NULL };
static const char *const colour_keys[THEME_PIECES + 1] = {
	[THEME_ACCENT] = "accent",         [THEME_PROMPT] = "prompt", [THEME_PANELS] = "panels",
	[THEME_BACKGROUND] = "background", [THEME_SIGN] = "sign",
};
static const char *const piece_keys[TETROMINO_COUNT + 1] = { "i", "j", "l", "o", "s", "t", "z" };

static bool read_section(UNUSED void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "theme", "colours", "pieces", NULL };

	return strcmp(line->section, "colors") == 0 ||
	       spelling_find(line->section, sections, "section", cause) >= 0;
}

static bool read_title(struct theme_style *style, const char *text, struct cause *cause)
{
	int characters = 0;

	for (const char *at = text; *at; utf8_next(&at))
		characters++;
	if (characters > THEME_TITLE_CHARACTERS)
		return cause_set(cause, "title: it is longer than %d characters",
				 THEME_TITLE_CHARACTERS);
	return parse_text(text, style->title, sizeof(style->title), cause);
}

/* Six digits or three, as on the web. */
static bool parse_hex(const char *word, uint32_t *colour)
{
	const char *digits = word + (word[0] == '#');
	size_t length = strspn(digits, "0123456789abcdefABCDEF");
	uint32_t value = (uint32_t)strtoul(digits, NULL, 16);

	if (digits[length] || (length != 3 && length != 6))
		return false;
	if (length == 3)
		value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
	*colour = SOLID | value;
	return true;
}

static bool read_colour(struct theme_style *style, int which, const struct conf_line *line,
			struct cause *cause)
{
	const char *rest = line->raw;
	char word[48] = "";

	/* To the INI reader, a value that starts with # is a comment. */
	if (line->value[0])
		COPY_TEXT(word, line->value);
	else
		scan_item(&rest, " ;", word, sizeof(word));
	if (strcasecmp(word, "default") == 0)
		style->colours[which] = THEME_COLOUR_DEFAULT;
	else if (which == THEME_SIGN && strcasecmp(word, "none") == 0)
		style->colours[which] = THEME_COLOUR_NONE;
	else if (!parse_hex(word, &style->colours[which]))
		return cause_set(cause, "%s: \"%s\" is not a colour; write one such as #ff8800",
				 line->key, word);
	return true;
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	bool is_piece = strcmp(line->section, "pieces") == 0;

	if (!line->section[0] || strcmp(line->section, "theme") == 0) {
		if (spelling_find(line->key, colour_keys, "key", cause) >= 0)
			return cause_set(cause, "%s belongs under [colours]", line->key);
		return spelling_find(line->key, title_keys, "key", cause) >= 0 &&
		       read_title(data, line->text, cause);
	}

	int index = spelling_find(line->key, is_piece ? piece_keys : colour_keys,
				  is_piece ? "piece" : "key", cause);

	return index >= 0 &&
	       read_colour(data, is_piece ? THEME_PIECES + index : index, line, cause);
}

bool theme_file_parse(struct theme_style *style, const char *text, size_t size,
		      struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key };

	*style = (struct theme_style){ 0 };
	return conf_read(text, size, &handler, style, problems);
}
