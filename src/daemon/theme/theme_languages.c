/* The shipped languages, and a theme's .po files, which add to them or reword them. */
#include <stdlib.h>
#include <string.h>

#include "daemon/theme/theme_parts.h"
#include "linux/file.h"

#define SUFFIX ".po"

static const struct language_choice shipped[] = {
	{ "en", "English" },   { "de", "Deutsch" }, { "es", "Español" },  { "fr", "Français" },
	{ "pt", "Português" }, { "ja", "日本語" },  { "zh", "简体中文" },
};

static struct translations *read_file(struct theme *theme, const char *path, const char *template)
{
	struct child_result result;

	if (!theme_decode(theme, "language", path, (const char *const[]){ template, NULL },
			  &result))
		return NULL;

	struct translations *translations = translations_create(result.output, result.size);

	child_result_finish(&result);
	return translations;
}

/* 2 for the same code, 1 for the same language, as "pt" is for "pt_BR", and otherwise 0. */
static int likeness(const char *code, const char *wanted)
{
	size_t length = strcspn(wanted, "_-");

	if (strncasecmp(code, wanted, length) != 0)
		return 0;
	if (!code[length])
		return wanted[length] ? 1 : 2;
	return wanted[length] && strchr("_-", code[length]) &&
			       strcasecmp(code + length + 1, wanted + length + 1) == 0
		       ? 2
		       : 0;
}

/* A language gives its own name as its translation of "English". */
static void offer(struct looks *looks, const char *code, const struct translations *translations)
{
	const char *name =
		/* TRANSLATORS: the name of your language, in itself. */
		translations->language.find(&translations->language, N_("English"), NULL, 1);

	for (int i = 0; i < looks->language_count; i++)
		if (likeness(looks->languages[i].code, code) == 2)
			return;
	if (looks->language_count == LOOKS_MAX)
		return;

	struct language_choice *choice = &looks->languages[looks->language_count++];

	COPY_TEXT(choice->code, code);
	COPY_TEXT(choice->name, name && strlen(name) < sizeof(choice->name) ? name : code);
}

/* `best` is the likeness of the file that the theme has taken so far. */
static void read_own(struct theme *theme, const char *name, int *best)
{
	char path[PATH_MAX], template[PATH_MAX], code[NAME_MAX + 1];
	struct settings trial;
	struct cause cause;

	snprintf(path, sizeof(path), "%s/%s", theme->folder, name);
	snprintf(code, sizeof(code), "%.*s", (int)strcspn(name, "."), name);
	if (!settings_set(&trial, SETTING_LANGUAGE, code, &cause)) {
		theme_complain(theme, path, 1,
			       "name it by its language's code, such as en.po or pt_BR.po");
		return;
	}
	find_shipped("languages/tetrominos.pot", template);

	struct translations *translations = read_file(theme, path, template);

	if (!translations)
		return;
	offer(&theme->looks, trial.display.language, translations);
	if (likeness(code, theme->request.language) <= *best) {
		free(translations);
		return;
	}
	*best = likeness(code, theme->request.language);
	free(theme->own);
	theme->own = translations;
}

static void read_all_own(struct theme *theme)
{
	static const char *const endings[] = { SUFFIX, SUFFIX ".txt" };
	struct file_list list;
	int best = 0;

	for (size_t ending = 0; ending < ARRAY_LENGTH(endings) && theme->folder[0]; ending++) {
		if (file_list_read(theme->folder, endings[ending], LOOKS_MAX, &list) < 0)
			theme_complain(theme, theme->folder, 1, "%s", list.cause);
		for (int i = 0; i < list.count; i++)
			read_own(theme, list.names[i], &best);
		file_list_finish(&list);
	}
}

/* Returns whether the language is one of them. */
static bool read_shipped(struct theme *theme)
{
	char name[64], path[PATH_MAX];

	for (size_t i = 1; i < ARRAY_LENGTH(shipped); i++) {
		if (likeness(shipped[i].code, theme->request.language) == 0)
			continue;
		snprintf(name, sizeof(name), "languages/%s" SUFFIX, shipped[i].code);
		find_shipped(name, path);
		theme->shipped = read_file(theme, path, NULL);
		return true;
	}
	return likeness(shipped[0].code, theme->request.language) > 0;
}

static void add_characters(struct text *characters, struct character_set *seen,
			   const struct translations *translations)
{
	const char *end = translations->bytes + translations->size;

	for (const char *at = translations->bytes + PLURAL_COUNTS; at < end;) {
		uint32_t character;
		size_t length = utf8_decode(at, (size_t)(end - at), &character);

		if (length > 1 && !character_set_has(seen, character))
			text_add(characters, "%.*s", (int)length, at);
		character_set_add(seen, character);
		at += length;
	}
}

static void list_characters(struct theme *theme)
{
	struct text characters = text_start(theme->characters, sizeof(theme->characters));
	struct character_set seen = { 0 };

	if (theme->own)
		add_characters(&characters, &seen, theme->own);
	if (theme->shipped)
		add_characters(&characters, &seen, theme->shipped);
}

static void complain_of_language(struct theme *theme)
{
	char bytes[CAUSE_MAX];
	struct text codes = text_start(bytes, sizeof(bytes));

	for (int i = 0; i < theme->looks.language_count; i++)
		text_add_item(&codes, ", ", theme->looks.languages[i].code);
	text_add(&theme->report,
		 "display.language: there is no \"%s\", so English applies; there are %s\n",
		 theme->request.language, bytes);
}

static void note_language_in_use(struct looks *looks, const char *wanted)
{
	for (int i = 0; i < looks->language_count; i++)
		if (likeness(looks->languages[i].code, wanted) >
		    likeness(looks->languages[looks->language].code, wanted))
			looks->language = i;
}

void theme_read_languages(struct theme *theme)
{
	memcpy(theme->looks.languages, shipped, sizeof(shipped));
	theme->looks.language_count = ARRAY_LENGTH(shipped);
	read_all_own(theme);
	note_language_in_use(&theme->looks, theme->request.language);
	if (!read_shipped(theme) && !theme->own)
		complain_of_language(theme);
	if (theme->own && theme->shipped)
		theme->own->fallback = &theme->shipped->language;
	if (theme_language(theme))
		list_characters(theme);
}
