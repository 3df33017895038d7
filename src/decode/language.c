/* A .po file, read and checked by gettext's library. */
#include <gettext-po.h>
#include <regex.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/text.h"
#include "base/translations.h"
#include "decode/decode.h"
#include "linux/file.h"

#define PLURAL_FORMS_MAX 6

/* The library's callbacks have no argument for these, and must not return from a fatal error. */
static struct problems *library_problems;
static const char *library_complaint;
static jmp_buf after_fatal_error;

static void on_error(int severity, UNUSED po_message_t message, UNUSED const char *path,
		     size_t line, UNUSED size_t column, UNUSED int is_long, const char *text)
{
	/* A fatal error only counts those before it, if there were any. */
	if (severity == PO_SEVERITY_ERROR ||
	    (severity == PO_SEVERITY_FATAL_ERROR && library_problems->count == 0))
		problems_add(library_problems, line == (size_t)-1 ? 1 : (int)line, "%s: %s",
			     library_complaint, text);
	if (severity == PO_SEVERITY_FATAL_ERROR)
		longjmp(after_fatal_error, 1);
}

static void on_error_of_two(int severity, po_message_t message, const char *path, size_t line,
			    size_t column, int is_long, const char *text,
			    UNUSED po_message_t other_message, UNUSED const char *other_path,
			    UNUSED size_t other_line, UNUSED size_t other_column,
			    UNUSED int other_is_long, UNUSED const char *other_text)
{
	on_error(severity, message, path, line, column, is_long, text);
}

static const struct po_xerror_handler handler = { on_error, on_error_of_two };

/* The library knows no lone CR, nor the no-break spaces of lines copied from a web page. */
static void mend_spacing(char *text)
{
	bool quoted = false; /* since the line began */

	for (char *at = text; *at; at++) {
		if (*at == '\r' && at[1] != '\n')
			*at = '\n';
		quoted = *at != '\n' && (quoted || *at == '"');
		if (!quoted && strncmp(at, "\u00a0", 2) == 0)
			at[0] = at[1] = ' ';
	}
}

/* The library reads only files, and no byte-order mark or UTF-16. */
static po_file_t parse_text(const struct file_text *file)
{
	int copy = memfd_create("po", 0);
	char path[32];

	snprintf(path, sizeof(path), "/proc/self/fd/%d", copy);
	library_complaint = "this line cannot be read";
	if (write(copy, file->text, file->size) != (ssize_t)file->size)
		return NULL;
	return setjmp(after_fatal_error) ? NULL : po_file_read(path, &handler);
}

/* The library keeps a message's line to itself, unless it has a fault of its own to report. */
static int line_of(const char *text, po_message_t message)
{
	const char *english = po_message_msgid(message);
	size_t plain = strcspn(english, "\n\"\\");
	char start[48];
	int line = 1;

	snprintf(start, sizeof(start), "\"%.*s%s", (int)plain, english, english[plain] ? "" : "\"");
	for (const char *found = strstr(text, start); found && text < found; text++)
		line += *text == '\n';
	return line;
}

static void write_plural_forms(po_file_t po, FILE *out, struct problems *problems)
{
	const char *header = po_file_domain_header(po, NULL);
	char *field = header ? po_header_field(header, "Plural-Forms") : NULL;
	const char *rule = field ? strstr(field, "plural=") : NULL;
	unsigned long form;

	/* A template that was copied still has the word EXPRESSION. */
	rule = rule && !strstr(rule, "EXPRESSION") ? rule + strlen("plural=") : "n != 1";
	if (!plural_form(rule, 0, &form)) {
		problems_add(problems, 1, "Plural-Forms has a fault, so the English rule applies");
		rule = "n != 1";
	}
	for (unsigned long n = 0; n < PLURAL_COUNTS; n++) {
		plural_form(rule, n, &form);
		fputc(form < PLURAL_FORMS_MAX ? (int)form : 0, out);
	}
	free(field);
}

/* NULL after the last. */
static const char *form_of(po_message_t message, int index)
{
	if (po_message_msgid_plural(message))
		return po_message_msgstr_plural(message, index);
	return index == 0 ? po_message_msgstr(message) : NULL;
}

static const char *plural_of(po_message_t message)
{
	return po_message_msgid_plural(message) ? po_message_msgid_plural(message) : "";
}

static bool is_translated(po_message_t message)
{
	for (int i = 0; form_of(message, i); i++)
		if (!*form_of(message, i))
			return false;
	return *po_message_msgid(message) && !po_message_is_obsolete(message) &&
	       !po_message_is_fuzzy(message);
}

static bool is_in(po_file_t template, po_message_t message)
{
	po_message_iterator_t iterator = po_message_iterator(template, NULL);
	po_message_t known;

	while ((known = po_next_message(iterator)))
		if (strcmp(po_message_msgid(known), po_message_msgid(message)) == 0 &&
		    strcmp(plural_of(known), plural_of(message)) == 0)
			break;
	po_message_iterator_free(iterator);
	return known != NULL;
}

/* NULL if it has none. */
static const char *fault_of_form(const char *form, const regex_t *huge_width)
{
	if (strlen(form) >= PHRASE_SIZE * 2)
		return "the translation is too long";
	if (regexec(huge_width, form, 0, NULL, 0) == 0)
		return "a placeholder is too wide";
	while (*form) {
		uint32_t character = utf8_next(&form);

		if (character == UTF8_INVALID)
			return "this is not UTF-8: save the file with that encoding";
		if (character != '\n' && !character_is_printable(character))
			return "the translation has a control character";
	}
	return NULL;
}

/* English without a placeholder is never used as a format: see base/language.h. */
static bool has_right_placeholders(po_message_t message, struct problems *problems)
{
	int before = problems_total(problems);

	if (!strchr(po_message_msgid(message), '%') && !strchr(plural_of(message), '%'))
		return true;
	library_complaint = "a placeholder is wrong";
	po_message_set_format(message, "c-format", 1);
	po_message_check_format(message, &handler);
	return problems_total(problems) == before;
}

struct checks {
	const char *text;
	po_file_t template;
	regex_t huge_width;
	struct problems *problems;
};

static bool is_usable(po_message_t message, const struct checks *checks)
{
	if (checks->template && !is_in(checks->template, message))
		return problems_add(
			checks->problems, line_of(checks->text, message),
			"the game has no phrase \"%.80s\"; copy it exactly from tetrominos.pot",
			po_message_msgid(message));
	for (int i = 0; form_of(message, i); i++) {
		const char *fault = fault_of_form(form_of(message, i), &checks->huge_width);

		if (fault)
			return problems_add(checks->problems, line_of(checks->text, message), "%s",
					    fault);
	}
	return has_right_placeholders(message, checks->problems);
}

static void write_string(const char *text, FILE *out)
{
	fwrite(text, strlen(text) + 1, 1, out);
}

static void write_messages(po_file_t po, const struct checks *checks, FILE *out)
{
	po_message_iterator_t iterator = po_message_iterator(po, NULL);

	for (po_message_t message; (message = po_next_message(iterator));) {
		if (!is_translated(message) || !is_usable(message, checks))
			continue;
		write_string(po_message_msgid(message), out);
		write_string(plural_of(message), out);
		for (int i = 0; form_of(message, i); i++)
			write_string(form_of(message, i), out);
		write_string("", out);
	}
	po_message_iterator_free(iterator);
}

bool decode_language(const char *path, const char *template, FILE *out, struct problems *problems)
{
	struct file_text file;

	if (file_read_text(path, (size_t)CONFIG_FILE_MAX, &file) < 0)
		return problems_add(problems, 1, "%s", file.cause);
	library_problems = problems;
	mend_spacing(file.text);

	po_file_t po = parse_text(&file);

	if (po) {
		struct checks checks = { file.text,
					 template ? po_file_read(template, &handler) : NULL,
					 .problems = problems };

		regcomp(&checks.huge_width, "%[-+ #0-9$.]*[1-9][0-9]{3}[.0-9]*[a-z]", REG_EXTENDED);
		write_plural_forms(po, out, problems);
		write_messages(po, &checks, out);
		regfree(&checks.huge_width);
	}
	free(file.text);
	return po != NULL;
}
