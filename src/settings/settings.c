#include "settings/settings.h"

#include <string.h>

#include "base/spelling.h"
#include "settings/price.h"
#include "settings/type.h"

/* Margins leave at least this many pixels, or the lines of a menu would overlap. */
#define PICTURE_PIXELS_MIN 144
/* But they may always take this much, since a tube of any size may overscan by it. */
#define OVERSCAN_PERCENT 40

enum setting setting_find(const char *name, struct cause *cause)
{
	const char *dot = strchr(name, '.');
	struct spelling whole = { .word = name };
	struct spelling part = { .word = dot ? dot + 1 : name };
	const char *nearest = NULL;

	for (int key = 0; key < SETTING_COUNT; key++)
		if (strcasecmp(name, setting_info(key)->name) == 0)
			return key;
	/* Also compare without the section, since the key may be under the wrong one. */
	for (int key = 0; key < SETTING_COUNT; key++) {
		const char *valid = setting_info(key)->name;
		const char *valid_part = strchr(valid, '.') + 1;

		spelling_offer(&whole, valid);
		spelling_offer(&part, valid_part);
		if (part.nearest == valid_part)
			nearest = valid;
	}
	if (nearest && (!whole.nearest || part.distance + 1 < whole.distance))
		whole.nearest = nearest;
	cause_set(cause, "unknown key \"%.60s\"", name);
	spelling_suggest(&whole, cause);
	return SETTING_NONE;
}

void settings_defaults(struct settings *settings)
{
	struct cause cause;

	memset(settings, 0, sizeof(*settings));
	for (int key = 0; key < SETTING_COUNT; key++)
		settings_set(settings, key, setting_info(key)->default_text, &cause);
}

static bool parse_value(const struct setting_info *info, const char *text, void *value,
			struct cause *cause)
{
	char copy[2 * SETTING_TEXT_MAX];

	if (strlen(text) >= sizeof(copy))
		return cause_set(cause, "the value is far too long");
	if (!text_is_clean(text))
		return cause_set(cause, "the value must be one line of UTF-8 text");
	COPY_TEXT(copy, text);
	if (info->type != &type_text)
		text = text_trim(copy);
	return info->type->parse(info, text, value, cause);
}

bool settings_set(struct settings *settings, enum setting key, const char *text,
		  struct cause *cause)
{
	const struct setting_info *info = setting_info(key);
	struct settings trial;
	void *value = memset((char *)&trial + info->offset, 0, info->size);

	if (!parse_value(info, text, value, cause))
		return cause_set(cause, "%s: %s", info->name, cause->text);
	settings_copy(settings, &trial, key);
	return true;
}

/* The sum of a margin and its opposite; 0 for any other key. */
static int margin_pair(const struct settings *settings, enum setting key)
{
	if (key == SETTING_MARGIN_LEFT || key == SETTING_MARGIN_RIGHT)
		return settings->display.margin_left + settings->display.margin_right;
	if (key == SETTING_MARGIN_TOP || key == SETTING_MARGIN_BOTTOM)
		return settings->display.margin_top + settings->display.margin_bottom;
	return 0;
}

/* Narrowing is always allowed, so that a pair from two sources can be mended one at a time. */
static bool widens_margins_too_far(const struct settings *before, const struct settings *after,
				   enum setting key)
{
	return margin_pair(after, key) > max_int(MARGINS_MAX, margin_pair(before, key));
}

bool settings_change(struct settings *settings, enum setting key, const char *text,
		     struct cause *cause)
{
	struct settings trial = *settings;

	if (!settings_set(&trial, key, text, cause))
		return false;
	if (widens_margins_too_far(settings, &trial, key))
		return cause_set(
			cause, "%s: with the opposite margin this makes %d%%, and the most is %d%%",
			setting_info(key)->name, margin_pair(&trial, key), MARGINS_MAX);
	if (key == SETTING_COIN_VALUE && !price_check_value(&trial, cause))
		return false;
	*settings = trial;
	return true;
}

static bool fit_margins(int size, int first_percent, int second_percent, int *start, int *length)
{
	int first = size * first_percent / 100, both = first + size * second_percent / 100;
	int most = clamp_int(size - PICTURE_PIXELS_MIN, size * OVERSCAN_PERCENT / 100,
			     size * MARGINS_MAX / 100);

	*start = both > most ? first * most / both : first;
	*length = size - min_int(both, most);
	return both <= most;
}

bool settings_inside_margins(const struct settings *settings, int width, int height,
			     struct rect *inside)
{
	bool across = fit_margins(width, settings->display.margin_left,
				  settings->display.margin_right, &inside->x, &inside->width);
	bool down = fit_margins(height, settings->display.margin_top,
				settings->display.margin_bottom, &inside->y, &inside->height);

	return across && down;
}

void settings_format(const struct settings *settings, enum setting key, char *text, size_t size)
{
	const struct setting_info *info = setting_info(key);
	struct text out = text_start(text, size);

	info->type->format(info, (const char *)settings + info->offset, &out);
	if (out.length == 0 && info->word)
		text_add(&out, "%s", info->word);
}

bool settings_step(struct settings *settings, enum setting key, int direction)
{
	const struct setting_info *info = setting_info(key);
	struct settings before = *settings;
	struct cause cause;

	if (!info->type->step || direction == 0)
		return false;
	/* This ends, because every currency can have a whole amount, and none. */
	do
		info->type->step(info, (char *)settings + info->offset, direction > 0 ? 1 : -1);
	while (key == SETTING_COIN_VALUE && settings->coins.coin_value.thousandths % 1000 != 0 &&
	       !price_check_value(settings, &cause));
	if (widens_margins_too_far(&before, settings, key))
		*settings = before;
	return !settings_same(&before, settings, key);
}

/* Compares the formatted values, since padding and the bytes after a string may differ. */
bool settings_same(const struct settings *a, const struct settings *b, enum setting key)
{
	char a_text[SETTING_TEXT_MAX], b_text[SETTING_TEXT_MAX];

	settings_format(a, key, a_text, sizeof(a_text));
	settings_format(b, key, b_text, sizeof(b_text));
	return strcmp(a_text, b_text) == 0;
}

void settings_copy(struct settings *to, const struct settings *from, enum setting key)
{
	const struct setting_info *info = setting_info(key);

	memmove((char *)to + info->offset, (const char *)from + info->offset, info->size);
}
