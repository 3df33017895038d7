/* What the cabinet is doing, in words and as a picture. */

#include <string.h>

#include "ctl/ctl.h"

static void add_screen(struct text_grid *grid, const cJSON *status)
{
	const char *mode = json_text(status, "mode");

	grid_text(grid, "Screen");
	grid_text(grid, "%s%s%s%s", json_text(status, "screen"), *mode ? ", " : "", mode,
		  json_true(status, "demo") ? " (demo)" : "");
	JSON_EACH (player, json_item(status, "players")) {
		grid_text(grid, "%s %d", json_is(player, "role", "player") ? "Player" : "Bot",
			  json_int(player, "player"));
		grid_text(grid, "%s: score %.0f, lines %d, level %d, pieces %d",
			  json_text(player, "phase"), json_number(player, "score"),
			  json_int(player, "lines"), json_int(player, "level"),
			  json_int(player, "pieces"));
	}
}

static void add_credits(struct text_grid *grid, const cJSON *status)
{
	int price = json_int(status, "coins_per_credit");
	char part[32] = "";

	if (json_int(status, "part_credit") > 0)
		snprintf(part, sizeof(part), " %d/%d", json_int(status, "part_credit"), price);
	grid_text(grid, "Credits");
	if (json_true(status, "free_play"))
		grid_text(grid, "%d%s, free play", json_int(status, "credits"), part);
	else
		grid_text(grid, "%d%s, at %d coin%s each", json_int(status, "credits"), part, price,
			  plural(price));
}

static void add_hardware(struct text_grid *grid, const cJSON *display, const cJSON *sound)
{
	grid_text(grid, "Display");
	if (json_true(display, "connected"))
		grid_text(grid, "%dx%d at %.2f Hz on %s, turned %d degrees%s",
			  json_int(display, "width"), json_int(display, "height"),
			  json_number(display, "refresh_mhz") / 1000,
			  json_text(display, "connector"), json_int(display, "rotation"),
			  json_true(display, "asleep") ? ", asleep" : "");
	else
		grid_text(grid, "none: %s", json_text(display, "problem"));
	grid_text(grid, "Sound");
	if (json_true(sound, "playing"))
		grid_text(grid, "%s, %d ms of buffer", json_text(sound, "device"),
			  json_int(sound, "buffer_ms"));
	else
		grid_text(grid, "silent%s%s", *json_text(sound, "problem") ? ": " : "",
			  json_text(sound, "problem"));
}

static void add_measure(struct text_grid *grid, const char *label, const cJSON *measure)
{
	grid_text(grid, "%s", label);
	if (json_number(measure, "count") == 0)
		grid_text(grid, "not measured yet");
	else
		grid_text(grid, "mean %.2f ms, 99%% within %.2f ms",
			  json_number(measure, "mean_us") / 1000,
			  json_number(measure, "p99_us") / 1000);
}

static void add_decoration(struct text_grid *grid, const char *decoration)
{
	if (!decoration[0] || strcmp(decoration, "full") == 0)
		return;
	grid_text(grid, "Decoration");
	grid_text(grid, "%s, so that this machine keeps up", decoration);
}

void show_status(UNUSED const struct ctl *ctl, const cJSON *status)
{
	struct text_grid grid = { "ll" };

	add_screen(&grid, status);
	add_credits(&grid, status);
	add_hardware(&grid, json_item(status, "display"), json_item(status, "sound"));
	add_measure(&grid, "Latency", json_item(status, "timing.latency"));
	add_measure(&grid, "Frame cost", json_item(status, "timing.frame_cost"));
	grid_text(&grid, "Frames");
	grid_text(&grid, "%.0f shown, %.0f missed", json_number(status, "timing.frames"),
		  json_number(status, "timing.missed_frames"));
	add_decoration(&grid, json_text(status, "timing.decoration"));
	grid_text(&grid, "Running");
	grid_text(&grid, "%s, version %s",
		  phrase_seconds(json_number(status, "uptime_seconds")).text,
		  json_text(status, "version"));
	JSON_EACH (warning, json_item(status, "warnings")) {
		grid_text(&grid, "Warning");
		grid_text(&grid, "%s", json_text(warning, ""));
	}
	grid_print(&grid, stdout);
}

int ctl_screenshot(struct ctl *ctl)
{
	return ctl_download(ctl, WORDS("screenshot"), ctl->arguments[0]);
}
