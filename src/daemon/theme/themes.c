#include "daemon/theme/themes.h"

#include <stdlib.h>
#include <string.h>

#include "linux/alloc.h"
#include "linux/log.h"

struct reading {
	struct themes *themes;
	struct theme_request request;
	struct theme *theme;
};

struct theme_request theme_request_of(const struct settings *settings, const char *config_path)
{
	struct theme_request request = { config_path };

	COPY_TEXT(request.name, settings->display.theme);
	COPY_TEXT(request.language, settings->display.language);
	return request;
}

static void use(struct themes *themes, struct theme *theme)
{
	const char *report = theme->report_bytes;

	snprintf(themes->warning, sizeof(themes->warning), "%.*s", (int)strcspn(report, "\n"),
		 report);
	log_error_lines(report);
	themes->cabinet->language = theme_language(theme);
	themes->cabinet->looks = theme->looks;
	fonts_use_theme(themes->fonts, theme);
	jukebox_use(themes->jukebox, theme->sounds);
	theme_destroy(themes->current);
	themes->current = theme;
}

bool themes_start(struct themes *themes, const char *config_path)
{
	themes->asked = theme_request_of(&themes->cabinet->settings, config_path);
	themes->asked.state_dir = themes->state_dir;
	themes->asked.hasty = true;

	struct theme *theme = theme_read(&themes->asked);

	if (!theme)
		return false;
	use(themes, theme);
	if (theme->unchecked)
		themes_follow_settings(themes, true);
	return true;
}

void themes_finish(struct themes *themes)
{
	theme_destroy(themes->current);
}

static void read_theme(void *data)
{
	struct reading *reading = data;

	reading->theme = theme_read(&reading->request);
}

static void on_read(void *data)
{
	struct reading *reading = data;

	reading->themes->reading--;
	if (reading->theme)
		use(reading->themes, reading->theme);
	free(reading);
}

void themes_follow_settings(struct themes *themes, bool anew)
{
	struct theme_request request =
		theme_request_of(&themes->cabinet->settings, themes->asked.config_path);
	bool same = strcmp(request.name, themes->asked.name) == 0 &&
		    strcmp(request.language, themes->asked.language) == 0;
	struct reading *reading =
		themes->current && (anew || !same) ? alloc_zeroed(sizeof(*reading)) : NULL;

	if (!reading)
		return;
	request.state_dir = themes->state_dir;
	request.good_pictures = theme_good_pictures(themes->current);
	*reading = (struct reading){ themes, request };
	if (!worker_submit(themes->worker, read_theme, on_read, reading)) {
		free(reading);
		return;
	}
	themes->asked = request;
	themes->reading++;
}
