#include "languages.h"

#include <ctype.h>
#include <gettext-po.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/menu_page.h"
#include "decode/decode.h"

#define LANGUAGES_FOLDER TEST_DATA "/../../data/languages"

const char *const shipped_languages[SHIPPED_LANGUAGES] = { "de", "es", "fr", "ja", "pt", "zh" };

/* libgettextpo keeps the name of each file that it reads. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
	return "leak:libgettextpo";
}

struct translations *language_read(const char *code)
{
	struct problems problems = { 0 };
	char path[4096], *bytes = NULL;
	size_t size = 0;
	FILE *out = open_memstream(&bytes, &size);

	snprintf(path, sizeof(path), LANGUAGES_FOLDER "/%s.po", code);
	if (!out || !decode_language(path, NULL, out, &problems) || problems.count > 0) {
		fprintf(stderr, "%s:%d: %s\n", path, problems.list[0].line,
			problems.list[0].cause.text);
		exit(EXIT_FAILURE);
	}
	fclose(out);

	struct translations *translations = translations_create(bytes, size);

	free(bytes);
	if (!translations)
		abort();
	return translations;
}

static void write_blanked(const char *english, FILE *out)
{
	bool in_placeholder = false;

	for (const char *at = english; *at; at++) {
		fputc(isalpha((unsigned char)*at) && !in_placeholder ? '~' : *at, out);
		in_placeholder = in_placeholder ? !strchr("%cdsu", *at) : *at == '%';
	}
	fputc('\0', out);
}

struct translations *language_blanked(void)
{
	static const struct po_xerror_handler no_handler;
	static const char forms[PLURAL_COUNTS];
	po_file_t template = po_file_read(LANGUAGES_FOLDER "/tetrominos.pot", &no_handler);
	po_message_iterator_t iterator = po_message_iterator(template, NULL);
	char *bytes;
	size_t size;
	FILE *out = open_memstream(&bytes, &size);

	fwrite(forms, sizeof(forms), 1, out);
	po_next_message(iterator); /* the header */
	for (po_message_t message; (message = po_next_message(iterator));) {
		const char *many = po_message_msgid_plural(message);

		fprintf(out, "%s%c%s%c", po_message_msgid(message), 0, many ? many : "", 0);
		write_blanked(po_message_msgid(message), out);
		fputc('\0', out);
	}
	po_message_iterator_free(iterator);
	po_file_free(template);
	fclose(out);

	struct translations *blanked = translations_create(bytes, size);

	free(bytes);
	return blanked;
}

/* Returns the last character that no face has, or 0. */
static uint32_t want_all(const struct translations *translations, struct lettering *lettering)
{
	const char *end = translations->bytes + translations->size;
	uint32_t missing = 0;

	for (const char *at = translations->bytes + PLURAL_COUNTS; at < end; at += strlen(at) + 1) {
		for (const char *line = at; *line; line += strspn(line, "\n")) {
			int length = (int)strcspn(line, "\n");
			uint32_t lacks =
				lettering_want(lettering, verbatim("%.*s", length, line).text);

			missing = lacks ? lacks : missing;
			line += length;
		}
	}
	return missing;
}

struct typefaces *language_open_fonts(const char *code, const struct translations *translations,
				      struct lettering *lettering)
{
	struct typeface_request request = { .own_count = 1, .own = { font_built_in() } };

	want_all(translations, lettering);
	lettering_want(lettering, "日本語 简体中文");
	request.wanted = lettering_wanted(lettering)->set;
	COPY_TEXT(request.language, code);

	struct typefaces *typefaces = typefaces_open(&request);

	if (!typefaces)
		abort();
	lettering_use_typefaces(lettering, typefaces);

	uint32_t missing = want_all(translations, lettering);

	if (missing) {
		fprintf(stderr, "%s: no installed font has U+%04X\n", code, missing);
		exit(EXIT_FAILURE);
	}
	return typefaces;
}

void rig_set_language(struct rig *rig, const struct language *language)
{
	rig->cabinet.language = language;
	/* The menu formats its values as it ticks. */
	if (rig->cabinet.menu.open)
		rig_run(rig, 1);
}

/* NOLINTNEXTLINE(misc-no-recursion): MENU_DEPTH_MAX limits the depth */
static void walk_page(struct rig *rig, void (*visit)(struct rig *rig, void *context), void *context)
{
	struct menu *menu = &rig->cabinet.menu;
	int depth = menu->depth;

	if (menu->row_count == 0)
		visit(rig, context);
	for (int row = 0; row < menu->row_count; row++) {
		menu->path[depth].cursor = row;
		menu->idle_ticks = 0;
		rig_run(rig, 1);
		visit(rig, context);
		if (!menu->rows[row].item->page && !menu->rows[row].item->question)
			continue;
		rig_tap(rig, 0, BUTTON_CW);
		if (menu->depth > depth)
			walk_page(rig, visit, context);
		menu->depth = depth;
		menu->confirming = NULL;
		rig_run(rig, 1);
	}
}

void rig_walk_menu(struct rig *rig, void (*visit)(struct rig *rig, void *context), void *context)
{
	cabinet_open_menu(&rig->cabinet);
	rig_run(rig, 1);
	walk_page(rig, visit, context);
}
