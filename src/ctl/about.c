/* The machine that a cabinet runs on. */
#include "ctl/ctl.h"

void show_about(UNUSED const struct ctl *ctl, const cJSON *about)
{
	struct text_grid grid = { "ll" };

	grid_text(&grid, "Name");
	grid_text(&grid, "%s", json_text(about, "name"));
	grid_text(&grid, "Version");
	grid_text(&grid, "%s", json_text(about, "version"));
	grid_text(&grid, "Date and time");
	grid_text(&grid, "%s %s", json_text(about, "local_time"), json_text(about, "time_zone"));
	JSON_EACH (entry, json_item(about, "addresses")) {
		grid_text(&grid, "Address");
		grid_text(&grid, "%s on %s", json_text(entry, "address"),
			  json_text(entry, "interface"));
	}
	if (cJSON_GetArraySize(json_item(about, "addresses")) == 0)
		grid_headings(&grid, "Address|no network");
	grid_text(&grid, "Free space");
	if (cJSON_IsNumber(json_item(about, "free_bytes")))
		grid_text(&grid, "%.2f of %.2f GB", json_number(about, "free_bytes") / 1e9,
			  json_number(about, "total_bytes") / 1e9);
	else
		grid_text(&grid, "unknown");
	grid_text(&grid, "Temperature");
	if (cJSON_IsNumber(json_item(about, "celsius")))
		grid_text(&grid, "%.0f °C", json_number(about, "celsius"));
	else
		grid_text(&grid, "no sensor");
	grid_print(&grid, stdout);
}
