#include "daemon/theme/theme.h"

#include <stdlib.h>
#include <string.h>

#include "daemon/theme/theme_parts.h"
#include "linux/alloc.h"
#include "linux/file.h"
#include "view/render/font.h"

#define DEFAULT_NAME "default"
#define FOLDER_ENTRIES_MAX 256

static void offer(struct looks *looks, const char *name)
{
	for (int i = 0; i < looks->theme_count; i++)
		if (strcasecmp(looks->themes[i], name) == 0)
			return;
	/* A Mac adds that folder to each archive that it makes. */
	if (looks->theme_count < LOOKS_MAX && strlen(name) < SETTING_NAME_MAX &&
	    text_is_clean(name) && strcmp(name, "__MACOSX") != 0)
		snprintf(looks->themes[looks->theme_count++], SETTING_NAME_MAX, "%s", name);
}

static void look_in(struct theme *theme, const char *folder)
{
	struct file_list list;

	if (file_list_folders(folder, FOLDER_ENTRIES_MAX, &list) < 0)
		theme_complain(theme, folder, 1, "%s", list.cause);
	for (int i = 0; i < list.count; i++) {
		offer(&theme->looks, list.names[i]);
		if (!theme->folder[0] && strcasecmp(list.names[i], theme->request.name) == 0)
			snprintf(theme->folder, sizeof(theme->folder), "%s/%s", folder,
				 list.names[i]);
	}
	file_list_finish(&list);
}

/* The owner's theme takes the place of a shipped one of its name. */
static void find_folder(struct theme *theme)
{
	const char *config = theme->request.config_path;
	char exact[PATH_MAX], own[PATH_MAX], shipped[PATH_MAX];

	snprintf(exact, sizeof(exact), "%.*sthemes.d", (int)(path_name(config) - config), config);
	file_find(exact, own);
	find_shipped("themes", shipped);
	offer(&theme->looks, DEFAULT_NAME);
	look_in(theme, own);
	look_in(theme, shipped);
	if (!theme->folder[0] && strcasecmp(theme->request.name, DEFAULT_NAME) != 0)
		text_add(&theme->report,
			 "display.theme: there is no folder \"%s\" in %s, so the default applies\n",
			 theme->request.name, own);
}

static void read_font(struct theme *theme, const char *name)
{
	struct theme_fonts *fonts = &theme->fonts;
	char path[PATH_MAX];
	struct file_text file;

	snprintf(path, sizeof(path), "%s/%s", fonts->folder, name);
	if (file_read(path, THEME_FONT_BYTES_MAX, &file) < 0)
		theme_complain(theme, path, 1, "%s", file.cause);
	else if (!font_is_usable((struct font_file){ file.text, file.size }))
		theme_complain(theme, path, 1,
			       "this is not a TrueType or OpenType font, or it is damaged");
	else if (fonts->count == THEME_FONTS_MAX)
		theme_complain(theme, path, 1, "there is room for only %d fonts", THEME_FONTS_MAX);
	else
		snprintf(fonts->names[fonts->count++], NAME_MAX + 1, "%s", name);
	free(file.text);
}

static void read_fonts(struct theme *theme)
{
	struct file_list list;

	if (!theme_find(theme, "fonts", theme->fonts.folder))
		return;
	if (file_list_read(theme->fonts.folder, "", FOLDER_ENTRIES_MAX, &list) < 0)
		theme_complain(theme, theme->fonts.folder, 1, "%s", list.cause);
	for (int i = 0; i < list.count; i++)
		if (!theme_is_stray(list.names[i]))
			read_font(theme, list.names[i]);
	file_list_finish(&list);
}

struct theme *theme_read(const struct theme_request *request)
{
	struct theme *theme = alloc_zeroed(sizeof(*theme));

	if (!theme)
		return NULL;
	theme->request = *request;
	theme->report = text_start(theme->report_bytes, sizeof(theme->report_bytes));
	find_folder(theme);
	theme_read_languages(theme);
	read_fonts(theme);
	theme_read_pictures(theme);
	theme_read_sounds(theme);
	theme_report_unused(theme);
	return theme;
}

void theme_destroy(struct theme *theme)
{
	if (!theme)
		return;
	theme_pictures_finish(&theme->pictures);
	free(theme->shipped);
	free(theme->own);
	theme_sounds_destroy(theme->sounds);
	free(theme);
}
