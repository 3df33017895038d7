/* Reading and changing the settings, and what the configuration offers. */
#include <string.h>

#include "ctl/ctl.h"

static void add_setting(struct text_grid *grid, const cJSON *setting)
{
	const char *value = json_text(setting, "value");

	grid_text(grid, "%s", json_text(setting, "key"));
	grid_text(grid, "%s", *value ? value : "\"\"");
	if (json_is(setting, "source", "file"))
		grid_text(grid, "file, line %d", json_int(setting, "line"));
	else if (json_is(setting, "source", "changed"))
		grid_text(grid, "changed by set or the menu");
	else if (json_is(setting, "source", "last-good-file"))
		grid_text(grid, "last good file");
	else if (json_is(setting, "source", "caution"))
		grid_text(grid, "caution, while the file or the clock is bad");
	else if (json_is(setting, "source", "schedule"))
		grid_text(grid, "schedule %s; usually %s", json_text(setting, "schedule"),
			  *json_text(setting, "usual") ? json_text(setting, "usual") : "\"\"");
	else
		grid_text(grid, "%s", json_text(setting, "source"));
}

void show_settings(UNUSED const struct ctl *ctl, const cJSON *result)
{
	struct text_grid grid = { "lll" };

	if (cJSON_IsArray(result)) {
		grid_headings(&grid, "KEY|VALUE|FROM");
		JSON_EACH (setting, result)
			add_setting(&grid, setting);
	} else {
		add_setting(&grid, result);
	}
	grid_print(&grid, stdout);
}

void show_changed_setting(const struct ctl *ctl, const cJSON *setting)
{
	show_settings(ctl, setting);
	if (json_item(setting, "warning"))
		ctl_fail("in effect, but not saved: %s", json_text(setting, "warning"));
	JSON_EACH (warning, json_item(setting, "warnings"))
		ctl_fail("%s", json_text(warning, ""));
	ctl_warn(json_text(setting, "price_warning"));
	ctl_warn(json_text(setting, "font_warning"));
}

/* Several words are one value, so that `set game.modes original, brick` needs no quotes. */
int ctl_set(struct ctl *ctl)
{
	char value[REQUEST_LINE_MAX] = "";
	int first = ctl->argument_count > 2 && strcmp(ctl->arguments[1], "=") == 0 ? 2 : 1;

	for (int i = first; i < ctl->argument_count; i++) {
		size_t length = strlen(value);

		snprintf(value + length, sizeof(value) - length, "%s%s", i > first ? " " : "",
			 ctl->arguments[i]);
	}
	return ctl_query(ctl, WORDS("set", ctl->arguments[0], value), show_changed_setting);
}

void show_skipped_files(UNUSED const struct ctl *ctl, const cJSON *result)
{
	JSON_EACH (warning, json_item(result, "warnings"))
		ctl_fail("%s", json_text(warning, ""));
}

void show_schedules(UNUSED const struct ctl *ctl, const cJSON *result)
{
	const cJSON *schedules = json_item(result, "schedules");
	struct text_grid grid = { "llll" };

	if (cJSON_GetArraySize(schedules) == 0) {
		puts("No schedules.");
		return;
	}
	grid_headings(&grid, "SCHEDULE|WHEN|NOW|SETS");
	JSON_EACH (schedule, schedules) {
		bool first = true;

		JSON_EACH (setting, json_item(schedule, "settings")) {
			grid_text(&grid, "%s", first ? json_text(schedule, "name") : "");
			grid_text(&grid, "%s", first ? json_text(schedule, "when") : "");
			grid_text(&grid, "%s",
				  !first                      ? ""
				  : json_true(schedule, "on") ? "on"
							      : "off");
			grid_text(&grid, "%s = %s", setting->string, json_text(setting, ""));
			first = false;
		}
	}
	grid_print(&grid, stdout);
	if (!json_true(result, "enabled"))
		puts("None applies while schedule.enabled is no.");
	ctl_warn(json_text(result, "clock_problem"));
}

void show_mode_list(UNUSED const struct ctl *ctl, const cJSON *modes)
{
	struct text_grid grid = { "llrll" };

	grid_headings(&grid, "MODE|RULES|BOARD|OFFERED|TITLE");
	JSON_EACH (mode, modes) {
		grid_text(&grid, "%s", json_text(mode, "mode"));
		grid_text(&grid, "%s", json_text(mode, "ruleset"));
		grid_text(&grid, "%dx%d", json_int(mode, "width"), json_int(mode, "height"));
		grid_text(&grid, "%s", json_true(mode, "offered") ? "yes" : "no");
		grid_text(&grid, "%s", json_text(mode, "title"));
	}
	grid_print(&grid, stdout);
}
