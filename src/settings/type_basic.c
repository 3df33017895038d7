/* Switches, numbers, choices, text, the names of devices, and lists. */
#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/spelling.h"
#include "settings/type.h"

#define SEPARATORS ", ;"
#define INITIALS_MAX 3

/* Not Start: an I-PAC sends it only on release, and makes a coin of Start with button 1. */
#define USUAL_CHORD (BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_CW) | BUTTON_BIT(BUTTON_CCW))

bool value_is_unset(const struct setting_info *info, const char *text)
{
	return !*text || strcasecmp(text, info->word) == 0 || strcasecmp(text, "auto") == 0 ||
	       strcasecmp(text, "none") == 0 || strcasecmp(text, "off") == 0;
}

static bool switch_parse(UNUSED const struct setting_info *info, const char *text, void *value,
			 struct cause *cause)
{
	return parse_switch(text, value, cause);
}

static void switch_format(UNUSED const struct setting_info *info, const void *value,
			  struct text *text)
{
	text_add(text, *(const bool *)value ? "yes" : "no");
}

static void switch_step(UNUSED const struct setting_info *info, void *value, UNUSED int direction)
{
	*(bool *)value = !*(bool *)value;
}

static bool has_auto(const struct setting_info *info)
{
	return info->word && strcmp(info->word, "auto") == 0;
}

static bool refuse_step(const struct setting_info *info, const char *text, struct cause *cause)
{
	char buffer[CAUSE_MAX];
	struct text steps = text_start(buffer, sizeof(buffer));

	for (int step = info->minimum; step <= info->maximum; step += info->step)
		text_add(&steps, "%s%d", steps.length ? ", " : "", step);
	return cause_set(cause, "\"%.40s\" is not one of %s", text, buffer);
}

static bool number_parse(const struct setting_info *info, const char *text, void *value,
			 struct cause *cause)
{
	struct spelling spelling = { .word = text };
	int *number = value;
	bool good;

	if (info->word && (spelling_offer(&spelling, info->word) ||
			   (!has_auto(info) && strcasecmp(text, "off") == 0))) {
		*number = has_auto(info) ? SETTING_AUTO : 0;
		return true;
	}
	good = parse_number(text, info->minimum, info->maximum, info->unit, number, cause);
	if (info->whole_steps && (!good || *number % info->step != 0))
		good = refuse_step(info, text, cause);
	if (good)
		return true;
	if (info->word)
		cause_set(cause, "%s or %s", cause->text, info->word);
	return spelling_suggest(&spelling, cause);
}

static void number_format(const struct setting_info *info, const void *value, struct text *text)
{
	int number = *(const int *)value;

	/* Scripts get 0 rather than its word. */
	if (number != SETTING_AUTO || !has_auto(info))
		text_add(text, "%d", number);
}

static void number_step(const struct setting_info *info, void *value, int direction)
{
	int *number = value;
	bool wraps = info->whole_steps;
	int next;

	if (*number == SETTING_AUTO) {
		*number = direction > 0 ? info->minimum : wraps ? info->maximum : SETTING_AUTO;
		return;
	}
	/* To the next multiple, so that 83 goes to 85 and not to 88. */
	next = direction > 0 ? (*number / info->step + 1) * info->step
			     : ((*number + info->step - 1) / info->step - 1) * info->step;
	if (has_auto(info) && (next < info->minimum || (wraps && next > info->maximum)))
		*number = SETTING_AUTO;
	else
		*number = clamp_int(next, info->minimum, info->maximum);
}

static bool choice_parse(const struct setting_info *info, const char *text, void *value,
			 struct cause *cause)
{
	*(int *)value = spelling_find(text, info->choices, "value", cause);
	return *(int *)value >= 0;
}

static void choice_format(const struct setting_info *info, const void *value, struct text *text)
{
	text_add(text, "%s", info->choices[*(const int *)value]);
}

static void choice_step(const struct setting_info *info, void *value, int direction)
{
	int count = 1;

	while (info->choices[count])
		count++;
	*(int *)value = wrap_int(*(int *)value + direction, count);
}

static bool string_parse(const struct setting_info *info, const char *text, void *value,
			 struct cause *cause)
{
	return parse_text(text, value, info->size, cause);
}

static void string_format(UNUSED const struct setting_info *info, const void *value,
			  struct text *text)
{
	text_add(text, "%s", (const char *)value);
}

static bool device_parse(const struct setting_info *info, const char *text, void *value,
			 struct cause *cause)
{
	if (!*text || strcasecmp(text, info->word) == 0)
		return true;
	return string_parse(info, text, value, cause);
}

static bool language_parse(const struct setting_info *info, const char *text, void *value,
			   struct cause *cause)
{
	static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
	size_t length = strspn(text, letters);
	char *code = value;

	if (length < 2 || length > 3 ||
	    (text[length] && (!strchr("_-", text[length]) ||
			      text[length + 1 + strspn(text + length + 1, letters)])))
		return cause_set(cause, "\"%.40s\" is not a language's code, such as de or pt_BR",
				 text);
	if (!string_parse(info, text, value, cause))
		return false;
	for (size_t i = 0; i < length; i++)
		code[i] = letters[(strchr(letters, code[i]) - letters) % 26];
	return true;
}

static bool theme_parse(const struct setting_info *info, const char *text, void *value,
			struct cause *cause)
{
	if (strpbrk(text, "/\\"))
		return cause_set(cause, "give only the name of the folder, which is in themes.d");
	return string_parse(info, *text ? text : info->default_text, value, cause);
}

static bool evdev_led_parse(const struct setting_info *info, const char *text, void *value,
			    struct cause *cause)
{
	static const char *const leds[] = { "LED_NUML", "LED_CAPSL", "LED_SCROLLL",  "LED_COMPOSE",
					    "LED_KANA", "LED_SLEEP", "LED_SUSPEND",  "LED_MUTE",
					    "LED_MISC", "LED_MAIL",  "LED_CHARGING", NULL };
	size_t length = strcspn(text, ":");
	char name[SETTING_TEXT_MAX];
	int led;

	snprintf(name, sizeof(name), "%.*s", (int)length, text);
	led = spelling_find(text_trim(name), leds, "evdev LED", cause);
	if (led < 0)
		return false;
	snprintf(name, sizeof(name), "%s%s", leds[led], text + length);
	return string_parse(info, name, value, cause);
}

static bool led_parse(const struct setting_info *info, const char *text, void *value,
		      struct cause *cause)
{
	if (value_is_unset(info, text))
		return true;
	/* In lower case it may be either: led_numl, or a gpio-leds label such as led_start. */
	if (strncasecmp(text, "LED_", 4) == 0 && evdev_led_parse(info, text, value, cause))
		return true;
	if (strncmp(text, "LED_", 4) == 0)
		return false;
	if (strchr(text, '/') || text[0] == '.')
		return cause_set(
			cause, "\"%.60s\" is a path; give only the name in /sys/class/leds", text);
	return string_parse(info, text, value, cause);
}

bool mode_name_check(const char *name, struct cause *cause)
{
	size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");

	if (length == 0 || name[length] != '\0' || length >= SETTING_MODE_NAME_MAX)
		return cause_set(
			cause,
			"\"%.40s\" cannot name a mode: use up to %d letters, digits, - and _", name,
			SETTING_MODE_NAME_MAX - 1);
	if (strcmp(name, "all") == 0)
		return cause_set(cause, "\"all\" stands for every mode, so it must stand alone");
	return true;
}

static bool is_listed(const struct mode_list *list, const char *name)
{
	for (int i = 0; i < list->count; i++)
		if (strcmp(list->names[i], name) == 0)
			return true;
	return false;
}

static bool modes_parse(const struct setting_info *info, const char *text, void *value,
			struct cause *cause)
{
	struct mode_list *list = value;
	char name[SETTING_MODE_NAME_MAX + 1];

	if (strcasecmp(text, info->word) == 0)
		return true;
	while (scan_item(&text, SEPARATORS, name, sizeof(name))) {
		text_lower(name);
		if (!mode_name_check(name, cause))
			return false;
		if (is_listed(list, name))
			continue;
		if (list->count == SETTING_MODES_MAX)
			return cause_set(cause, "the list holds at most %d modes",
					 SETTING_MODES_MAX);
		COPY_TEXT(list->names[list->count], name);
		list->count++;
	}
	return true;
}

static void modes_format(UNUSED const struct setting_info *info, const void *value,
			 struct text *text)
{
	const struct mode_list *list = value;

	for (int i = 0; i < list->count; i++)
		text_add_item(text, ", ", list->names[i]);
}

static bool refuse_button(const char *name, struct cause *cause)
{
	struct spelling spelling = { .word = name };

	for (int control = 0; control_is_button(control); control++)
		spelling_offer(&spelling, control_name(control));
	cause_set(cause, "\"%.40s\" is not one of a player's buttons", name);
	return spelling_suggest(&spelling, cause);
}

static bool chord_parse(const struct setting_info *info, const char *text, void *value,
			struct cause *cause)
{
	unsigned *chord = value;
	char name[48];
	bool on;

	if (value_is_unset(info, text))
		return true;
	if (parse_switch(text, &on, cause)) {
		*chord = on ? USUAL_CHORD : 0;
		return true;
	}
	while (scan_item(&text, SEPARATORS "+", name, sizeof(name))) {
		enum control control = control_from_name(name);

		if (!control_is_button(control))
			return refuse_button(name, cause);
		*chord |= 1U << control;
	}
	if (__builtin_popcount(*chord) < 2)
		return cause_set(cause, "a chord needs at least two buttons, as in up + cw + ccw");
	return true;
}

static void chord_format(UNUSED const struct setting_info *info, const void *value,
			 struct text *text)
{
	for (int control = 0; control_is_button(control); control++)
		if (*(const unsigned *)value & 1U << control)
			text_add_item(text, " + ", control_name(control));
}

static void chord_step(UNUSED const struct setting_info *info, void *value, UNUSED int direction)
{
	*(unsigned *)value = *(unsigned *)value ? 0 : USUAL_CHORD;
}

static bool initials_parse(const struct setting_info *info, const char *text, void *value,
			   struct cause *cause)
{
	struct text list = text_start(value, info->size);
	char initials[48];

	if (strcasecmp(text, info->word) == 0)
		return true;
	while (scan_item(&text, SEPARATORS, initials, sizeof(initials))) {
		bool plain = strlen(initials) <= INITIALS_MAX;

		for (const char *letter = initials; plain && *letter; letter++)
			plain = (unsigned char)*letter < 0x80;
		if (!plain)
			return cause_set(cause,
					 "\"%.40s\" is not up to three plain letters or digits",
					 initials);
		if (list.length + strlen(", ") + strlen(initials) >= list.size)
			return cause_set(cause, "the list holds at most %zu initials",
					 list.size / strlen("AAA, "));
		text_upper(initials);
		text_add_item(&list, ", ", initials);
	}
	return true;
}

static bool initials_match(const char *pattern, const char *initials)
{
	for (; *pattern && *initials; pattern++, initials++)
		if (*pattern != '?' && *pattern != toupper((unsigned char)*initials))
			return false;
	return !*pattern && scan_at_end(initials);
}

bool settings_blocks_initials(const struct settings *settings, const char *initials)
{
	const char *list = settings->scores.blocked_initials;
	char pattern[INITIALS_MAX + 1];

	while (scan_item(&list, SEPARATORS, pattern, sizeof(pattern)))
		if (initials_match(pattern, initials + strspn(initials, " ")))
			return true;
	return false;
}

const struct setting_type type_switch = { switch_parse, switch_format, switch_step };
const struct setting_type type_number = { number_parse, number_format, number_step };
const struct setting_type type_choice = { choice_parse, choice_format, choice_step };
const struct setting_type type_text = { string_parse, string_format };
const struct setting_type type_device = { device_parse, string_format };
const struct setting_type type_led = { led_parse, string_format };
const struct setting_type type_modes = { modes_parse, modes_format };
const struct setting_type type_chord = { chord_parse, chord_format, chord_step };
const struct setting_type type_initials = { initials_parse, string_format };
const struct setting_type type_language = { language_parse, string_format };
const struct setting_type type_theme = { theme_parse, string_format };
