/* How each type of setting is read, written and stepped. `value` is its field in the settings. */
#pragma once

#include "base/text.h"
#include "settings/settings.h"

struct setting_type {
	/* Starts from a zeroed value, and need not name the key in its cause. */
	bool (*parse)(const struct setting_info *info, const char *text, void *value,
		      struct cause *cause);
	/* If it adds nothing, the setting's word is used. */
	void (*format)(const struct setting_info *info, const void *value, struct text *text);
	/* NULL if the menu cannot change it. */
	void (*step)(const struct setting_info *info, void *value, int direction);
};

extern const struct setting_type type_switch, type_number, type_choice, type_text, type_device,
	type_led, type_size, type_modeline, type_ratio, type_currency, type_amount, type_modes,
	type_chord, type_initials, type_language, type_theme;

extern const struct setting_type type_pages, type_time_of_day, type_weekdays;

/* Whether the text asks for nothing in particular: empty, auto, none, off or the setting's word. */
bool value_is_unset(const struct setting_info *info, const char *text);

/* Whether it can name a mode: lower-case letters, digits, - and _. If not, the cause. */
bool mode_name_check(const char *name, struct cause *cause);
