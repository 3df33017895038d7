/* Finding a theme's files, having them decoded, and saying what is wrong with them. */
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "daemon/theme/theme_parts.h"
#include "linux/file.h"

#define DECODER "tetrominos-decode"
#define DECODE_SECONDS 20
#define DECODE_ARGUMENTS_MAX 12

void find_shipped(const char *name, char path[PATH_MAX])
{
	char folder[PATH_MAX];

	file_locate("data", INSTALLED_DATA, folder);
	snprintf(path, PATH_MAX, "%s/%s", folder, name);
}

void find_decoder(char path[PATH_MAX])
{
	file_locate("src/decode/" DECODER, INSTALLED_HELPERS "/" DECODER, path);
}

bool theme_find(const struct theme *theme, const char *name, char path[PATH_MAX])
{
	char exact[PATH_MAX];

	if (!theme->folder[0])
		return false;
	snprintf(exact, sizeof(exact), "%s/%s", theme->folder, name);
	file_find(exact, path);
	return access(path, F_OK) == 0;
}

bool theme_is_stray(const char *name)
{
	static const char *const endings[] = { ".txt", ".md", ".ini", ".db", ".off", ".bak" };
	const char *ending = strrchr(name, '.');

	for (size_t i = 0; i < ARRAY_LENGTH(endings) && ending; i++)
		if (strcasecmp(ending, endings[i]) == 0)
			return true;
	return strcasestr(name, "readme") || strcasestr(name, "licen");
}

void theme_complain(struct theme *theme, const char *path, int line, const char *format, ...)
{
	char cause[CAUSE_MAX], whole[PATH_MAX];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(cause, sizeof(cause), format, arguments);
	va_end(arguments);
	snprintf(whole, sizeof(whole), "%s:%d: %s", path, line, cause);
	text_clean(whole);
	text_add(&theme->report, "%s\n", whole);
}

static void pass_on_faults(struct theme *theme, const char *path, char *errors)
{
	char *rest, *cause;

	for (char *fault = strtok_r(errors, "\n", &rest); fault;
	     fault = strtok_r(NULL, "\n", &rest)) {
		int line = (int)strtol(fault, &cause, 10);

		theme_complain(theme, path, max_int(line, 1), "%s", text_trim(cause));
	}
}

bool theme_decode(struct theme *theme, const char *kind, const char *path, const char *const *more,
		  struct child_result *result)
{
	char decoder[PATH_MAX];
	const char *arguments[DECODE_ARGUMENTS_MAX + 1] = { decoder, kind, path };

	find_decoder(decoder);
	for (int count = 3; *more && count < DECODE_ARGUMENTS_MAX; count++)
		arguments[count] = *more++;

	int status = child_run(arguments, DECODE_SECONDS * 1000, result);

	if (status == -ETIMEDOUT)
		theme_complain(theme, path, 1, "reading it takes more than %d seconds",
			       DECODE_SECONDS);
	else if (status == -EINTR)
		theme_complain(theme, path, 1, "it is damaged, or needs too much memory");
	else if (status < 0 && status != -ECANCELED)
		theme_complain(theme, path, 1, "cannot run %s: %s", decoder, strerror(-status));
	pass_on_faults(theme, path, result->errors);
	if (status != 0)
		child_result_finish(result);
	return status == 0;
}
