#include "operator_scenes.h"

#include <string.h>
#include <strings.h>

void scene_menu(struct rig *rig, const char *path)
{
	const struct menu *shown = &rig->cabinet.menu;

	rig->input.panel.test = 1;
	rig_run(rig, 2);
	while (*path) {
		size_t length = strcspn(path, "/");

		for (int i = 0; strncasecmp(shown->rows[shown->cursor].label, path, length) != 0;
		     i++) {
			if (i == MENU_ROWS_MAX)
				rig_fail("the menu has no row", path);
			rig_tap(rig, 0, BUTTON_DOWN);
		}
		rig_tap(rig, 0, BUTTON_CW);
		path += length + (path[length] == '/');
	}
	rig_run(rig, 30);
}

void scene_languages(struct rig *rig, const char *path)
{
	static const struct language_choice choices[] = {
		{ "en", "English" },
		{ "de", "Deutsch" },
		{ "fr", "Français" },
		{ "ja", "日本語" },
	};

	memcpy(rig->cabinet.looks.languages, choices, sizeof(choices));
	rig->cabinet.looks.language_count = ARRAY_LENGTH(choices);
	scene_menu(rig, path);
}

void scene_usb(struct rig *rig, const char *task)
{
	bool saved = strcmp(task, "save") == 0;

	rig->cabinet.usb = (struct usb){
		.task = saved ? USB_SAVE : USB_LIST,
		.result = saved ? BACKUP_PULLED : BACKUP_DONE,
		.backup_count = !saved,
		.backups = { "tetrominos-Window-seat-2026-12-03-1900.zip" },
		.note_count = saved,
		.notes = { "cannot write the backup: Input/output error" },
	};
	scene_menu(rig, "usb");
}

void scene_update(struct rig *rig, const char *result)
{
	struct cabinet *cabinet = &rig->cabinet;

	cabinet->health.on_image = true;
	cabinet->health.last_update = (struct last_update){ "1.2.0" };
	cabinet->usb = (struct usb){
		.task = USB_UPDATE,
		.result = backup_result_named(result),
		.backup_count = 1,
		.backups = { "tetrominos-1.3.0-pi.raucb" },
	};
	scene_menu(rig, "usb/update");
	rig_tap(rig, 0, BUTTON_DOWN);
	rig_tap(rig, 0, BUTTON_DOWN);
	rig_run(rig, 30);
}

void scene_about(struct rig *rig, const char *path)
{
	struct health *health = &rig->cabinet.health;

	COPY_TEXT(health->host_name, "cabinet-2");
	COPY_TEXT(health->version, "1.1.0");
	rig->input.local_minute = 29938755;
	health->machine = (struct machine){ 2,
					    { { "eth0", "192.0.2.17" },
					      { "eth0", "2001:db8:85a3:8d3:1319:8a2e:370:7348" } },
					    .free_bytes = 1840000000,
					    .total_bytes = 4000000000,
					    .millicelsius = 51400,
					    .time_zone = "CET" };
	scene_menu(rig, path);
}

void scene_money(struct rig *rig, const char *path)
{
	struct cabinet *cabinet = &rig->cabinet;

	COPY_TEXT(cabinet->settings.coins.currency, "EUR");
	COPY_TEXT(cabinet->settings.coins.price_text, "50 cents a game");
	cabinet->settings.coins.coin_value = (struct amount){ 500, 2 };
	cabinet->settings.coins.free_play = false;
	cabinet->settings.coins.coins_per_credit = 2;
	cabinet->price_text_outdated = cabinet->price_text_hidden = true;
	cabinet->timetable = (struct timetable){ 1, { { "late", "fri-sat 23:00-02:00", true } } };
	rig->input.panel.coins[0] = 37;
	rig_run(rig, 90);
	if (path)
		scene_menu(rig, path);
}

void scene_grid(struct rig *rig, const char *path)
{
	struct settings *settings = &rig->cabinet.settings;

	settings->display.margin_left = settings->display.margin_right = 2;
	settings->display.margin_top = 3;
	scene_menu(rig, path);
}

void scene_switches(struct rig *rig, const char *path)
{
	scene_menu(rig, path);
	rig->input.panel.held = 1U << control_of(0, BUTTON_LEFT) |
				1U << control_of(1, BUTTON_DROP) | 1U << CONTROL_COIN;
	rig_run(rig, 1);
}

void scene_setup(struct rig *rig, const char *control)
{
	rig->input.panel.setup_wanted = true;
	rig_run(rig, 1);
	rig->input.panel.setup_wanted = false;
	rig->input.panel.setup = (struct setup_status){
		.phase = control[0] ? SETUP_RUNNING : SETUP_FINISHED,
		.asking = control_from_name(control),
		.step = 10,
		.step_count = 22,
		.seconds_left = 14,
		.can_skip = true,
		.problem = control[0] == 'p' ? SETUP_MERGED_STICKS : SETUP_NO_PROBLEM,
		.quirk = "usbhid.quirks=0x16c0:0x05e1:0x040",
	};
	rig_run(rig, 1);
}
