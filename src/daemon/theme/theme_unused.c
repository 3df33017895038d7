/* Naming what an owner put in a theme where nothing reads it. */
#include <string.h>

#include "daemon/theme/theme_parts.h"
#include "linux/file.h"

#define FOLDER_ENTRIES_MAX 1024
#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static bool is_among(const char *word, const char *const *words)
{
	while (*words && strcasecmp(word, *words) != 0)
		words++;
	return *words;
}

/* NULL for a file that is read, or that was probably not meant to be. */
static const char *advice_for(const struct theme *theme, const char *name)
{
	const char *dot = strrchr(name, '.'), *ending = dot ? dot + 1 : "";
	char style[PATH_MAX];

	if (is_among(ending, WORDS("png", "jpg", "jpeg", "webp", "gif", "bmp", "heic", "svg")))
		return strncasecmp(name, "logo.", 5) == 0 ? NULL
							  : "name it logo.png or logo.jpg, or move "
							    "it into backdrops or slides";
	if (is_among(ending, WORDS("ogg", "opus", "flac", "mp3", "wav", "m4a")))
		return "move it into music or sounds";
	if (is_among(ending, WORDS("ttf", "otf", "ttc")))
		return "move it into fonts";
	if (is_among(ending, WORDS("conf", "cfg", "ini", "txt", "rtf")) &&
	    (strncasecmp(name, "theme", 5) == 0 || strcasestr(name, ".conf")) &&
	    !theme_find(theme, "theme.conf", style))
		return "save it as plain text named theme.conf";
	return NULL;
}

static void report(struct theme *theme, const char *name, const char *noun, const char *advice)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", theme->folder, name);
	theme_complain(theme, path, 1, "this %s is not read; to use it, %s", noun, advice);
}

/* The readers of the parts have already named a folder that cannot be listed. */
void theme_report_unused(struct theme *theme)
{
	struct file_list list;

	if (!theme->folder[0])
		return;
	file_list_read(theme->folder, "", FOLDER_ENTRIES_MAX, &list);
	for (int i = 0; i < list.count; i++) {
		const char *advice = advice_for(theme, list.names[i]);

		if (advice)
			report(theme, list.names[i], "file", advice);
	}
	file_list_finish(&list);
	file_list_folders(theme->folder, FOLDER_ENTRIES_MAX, &list);
	for (int i = 0; i < list.count; i++)
		if (!theme_is_stray(list.names[i]) &&
		    !is_among(list.names[i],
			      WORDS("backdrops", "slides", "music", "sounds", "fonts", "__MACOSX")))
			report(theme, list.names[i], "folder",
			       "name it backdrops, slides, music, sounds or fonts, or move its "
			       "files up out of it");
	file_list_finish(&list);
}
