/* The operator menu's pages of settings. */
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "cabinet/menu_page.h"
#include "settings/price.h"

/* Takes the value of `key` from `wanted`, and reports it as an effect. */
static void change_setting(const struct menu_parts *parts, enum setting key,
			   const struct settings *wanted)
{
	struct menu_changes *changes = &parts->effects->changes;
	int index = 0;

	while (index < changes->count && changes->list[index].key != key)
		index++;
	if (index == MENU_CHANGES_MAX) {
		effects_cue(parts->effects, CUE_REFUSE);
		return;
	}
	changes->count = max_int(changes->count, index + 1);
	changes->list[index].key = key;
	settings_format(wanted, key, changes->list[index].value, SETTING_TEXT_MAX);
	settings_copy(parts->settings, wanted, key);
}

/* A change would go to the usual value, unseen. Returns help if the row is locked, or NULL. */
static const char *lock_if_scheduled(const struct cabinet *cabinet, struct menu_row *row,
				     enum setting key)
{
	if (key == SETTING_FREE_PLAY && cabinet->timetable.free_play_withheld) {
		row->kind = MENU_ROW_FACT;
		return N_("The clock looks wrong, so no schedule applies.");
	}
	if (!timetable_setter(&cabinet->timetable, key))
		return NULL;
	row->kind = MENU_ROW_FACT;
	return N_("A schedule sets this now. To change it, first turn off Follow schedules.");
}

const char *menu_describe_setting(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct setting_info *info = setting_info(row->item->argument);
	char text[SETTING_TEXT_MAX];
	bool is_number;

	settings_format(&cabinet->settings, row->item->argument, text, sizeof(text));
	is_number = text[0] >= '0' && text[0] <= '9';
	row->repeats = info->step > 0 && row->item->argument != SETTING_ROTATE;
	COPY_TEXT(row->label, info->label);
	COPY_TEXT(row->value, text);
	if (is_number && info->unit) {
		snprintf(row->value, sizeof(row->value), "%s %s", text, info->unit);
		COPY_TEXT(row->translated,
			  /* TRANSLATORS: a number and its unit. */
			  say(row->language, "%s %s", text, translate(row->language, info->unit))
				  .text);
	}

	const char *locked = lock_if_scheduled(cabinet, row, row->item->argument);

	return locked ? locked : info->help;
}

void menu_step_setting(const struct menu_parts *parts, const struct menu_row *row, int step)
{
	struct settings wanted = *parts->settings;

	if (settings_step(&wanted, row->item->argument, step))
		change_setting(parts, row->item->argument, &wanted);
}

static int count_prices(const struct cabinet *cabinet)
{
	return price_of_play(&cabinet->settings) > 0;
}

static const char *describe_price(const struct cabinet *cabinet, struct menu_row *row)
{
	menu_row_set_money(row, price_of_play(&cabinet->settings),
			   cabinet->settings.coins.currency);
	return NULL;
}

static int count_price_texts(const struct cabinet *cabinet)
{
	return cabinet->settings.coins.price_text[0] != '\0';
}

static const char *describe_price_text(const struct cabinet *cabinet, struct menu_row *row)
{
	const char *text = cabinet->settings.coins.price_text;
	int length = min_int((int)strlen(text), sizeof(row->value) - 1);

	/* Not in the middle of a character. */
	while ((text[length] & 0xc0) == 0x80)
		length--;
	snprintf(row->value, sizeof(row->value), "%.*s", length, text);
	COPY_TEXT(row->translated, row->value);
	return cabinet->price_text_hidden ? NULL : text;
}

static int count_outdated_texts(const struct cabinet *cabinet)
{
	return cabinet->price_text_outdated;
}

static void remove_price_text(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			      UNUSED int step)
{
	change_setting(parts, SETTING_PRICE_TEXT, &(struct settings){ 0 });
}

static const struct menu_item price_text_items[] = {
	{ N_("Price text"),
	  N_("The price has changed under this text, so players see the real price."),
	  MENU_ROW_FACT, .count = count_price_texts, .describe = describe_price_text },
	{ N_("Keep the text"), N_("The price text is still right: show it again."), MENU_ROW_ACTION,
	  REQUEST_KEEP_PRICE_TEXT, .count = count_outdated_texts, .act = menu_act_request },
	{ N_("Remove the text"), N_("Always show the real price."), MENU_ROW_ACTION,
	  .count = count_price_texts, .act = remove_price_text,
	  .question = N_("Remove the price text?") },
};

static const struct menu_page price_text_page =
	MENU_PAGE(N_("Price text"), MENU_LOOK_LIST, price_text_items);

static const struct menu_item price_items[] = {
	MENU_SETTING(SETTING_FREE_PLAY),
	MENU_SETTING(SETTING_COINS_PER_CREDIT),
	MENU_SETTING(SETTING_CURRENCY),
	MENU_SETTING(SETTING_COIN_VALUE),
	{ N_("One game"), N_("The coins for a credit, at their value."), MENU_ROW_FACT,
	  .count = count_prices, .describe = describe_price },
	{ N_("Price text"),
	  N_("The price has changed under this text, so players see the real price."),
	  MENU_ROW_PAGE, .page = &price_text_page, .count = count_price_texts,
	  .describe = describe_price_text },
	MENU_SETTING(SETTING_SLOT1_WORTH),
	MENU_SETTING(SETTING_SLOT2_WORTH),
	MENU_SETTING(SETTING_BONUS_EVERY),
	MENU_SETTING(SETTING_BONUS_CREDITS),
	MENU_SETTING(SETTING_CREDIT_LIMIT),
	MENU_SETTING(SETTING_SLOT1_NORMALLY_CLOSED),
	MENU_SETTING(SETTING_SLOT2_NORMALLY_CLOSED),
};

const struct menu_page menu_price = MENU_PAGE(N_("Price"), MENU_LOOK_LIST, price_items);

static int count_modes(const struct cabinet *cabinet)
{
	return catalog_plain_count(&cabinet->catalog);
}

static const char *describe_mode(const struct cabinet *cabinet, struct menu_row *row)
{
	COPY_TEXT(row->label, cabinet->catalog.modes[row->number].title);
	menu_row_set(row, offer_has(&cabinet->catalog.usual, row->number) ? N_("yes") : N_("no"));
	return lock_if_scheduled(cabinet, row, SETTING_MODES);
}

static void append_mode(struct mode_list *list, const struct rules *rules)
{
	COPY_TEXT(list->names[list->count], rules->name);
	list->count++;
}

static void toggle_mode(const struct menu_parts *parts, const struct menu_row *row, UNUSED int step)
{
	struct settings wanted = { 0 };
	struct mode_list *list = &wanted.game.modes;
	const struct offer *usual = &parts->catalog->usual;

	for (int place = 0; place < usual->count; place++)
		if (usual->modes[place] != row->number)
			append_mode(list, &parts->catalog->modes[usual->modes[place]]);
	if (!offer_has(usual, row->number))
		append_mode(list, &parts->catalog->modes[row->number]);
	if (list->count == 0) {
		effects_cue(parts->effects, CUE_REFUSE);
		return;
	}
	change_setting(parts, SETTING_MODES, &wanted);
	catalog_set_offer(parts->catalog, &parts->settings->game.modes);
}

static const struct menu_item mode_items[] = {
	{ .kind = MENU_ROW_VALUE,
	  .count = count_modes,
	  .describe = describe_mode,
	  .act = toggle_mode,
	  .help = N_(
		  "At least one stays. A mode that is turned on goes to the end of the choice.") },
};

static const struct menu_page modes_page =
	MENU_PAGE(N_("Modes on offer"), MENU_LOOK_LIST, mode_items);

const char *menu_describe_letter(const struct cabinet *cabinet, struct menu_row *row)
{
	static const char *const labels[] = { N_("Letter 1"), N_("Letter 2"), N_("Letter 3") };

	COPY_TEXT(row->label, labels[row->number]);
	row->repeats = true;
	menu_row_set(row, "%c", cabinet->menu.letters[row->number]);
	return row->item->help ? NULL : cabinet->settings.scores.blocked_initials;
}

void menu_step_letter(const struct menu_parts *parts, const struct menu_row *row, int step)
{
	char *letter = &parts->menu->letters[row->number];

	*letter = initials_next_letter(*letter, step);
}

static const char *describe_block(const struct cabinet *cabinet, struct menu_row *row)
{
	COPY_TEXT(row->label, cabinet->menu.letters);
	row->is_name = true;
	menu_row_set(row, settings_blocks_initials(&cabinet->settings, row->label) ? N_("blocked")
										   : N_("allowed"));
	return NULL;
}

static void toggle_block(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			 UNUSED int step)
{
	const char *letters = parts->menu->letters;
	const char *rest = parts->settings->scores.blocked_initials;
	char bytes[SETTING_TEXT_MAX + 8], entry[INITIALS_LENGTH + 1];
	struct text list = text_start(bytes, sizeof(bytes));
	struct settings wanted;
	struct cause cause;

	while (scan_item(&rest, ", ", entry, sizeof(entry)))
		if (strcmp(entry, letters) != 0)
			text_add_item(&list, ", ", entry);
	if (!settings_blocks_initials(parts->settings, letters))
		text_add_item(&list, ", ", letters);
	if (settings_set(&wanted, SETTING_BLOCKED_INITIALS, list.length ? bytes : "none", &cause))
		change_setting(parts, SETTING_BLOCKED_INITIALS, &wanted);
	else
		effects_cue(parts->effects, CUE_REFUSE);
}

static const struct menu_item block_items[] = {
	{ .kind = MENU_ROW_VALUE,
	  .rows = INITIALS_LENGTH,
	  .describe = menu_describe_letter,
	  .act = menu_step_letter },
	{ .kind = MENU_ROW_VALUE,
	  .describe = describe_block,
	  .act = toggle_block,
	  .help = N_("Spell the initials above, then block or allow them here.") },
};

static const struct menu_page block_page =
	MENU_PAGE(N_("Blocked initials"), MENU_LOOK_LIST, block_items);

static const struct menu_item game_items[] = {
	MENU_LINK(N_("Modes on offer"), modes_page, N_("With only one, Start skips the choice.")),
	MENU_SETTING(SETTING_DIFFICULTY),
	MENU_SETTING(SETTING_MAX_MINUTES),
	MENU_SETTING(SETTING_CONTINUES),
	MENU_SETTING(SETTING_FREE_RESTART),
	MENU_SETTING(SETTING_PLAYERS),
	MENU_SETTING(SETTING_IDLE_SECONDS),
	MENU_SETTING(SETTING_INITIALS),
	MENU_SETTING(SETTING_DAY_STARTS),
	MENU_LINK(N_("Blocked initials"), block_page, N_("Initials that the score tables refuse.")),
};

const struct menu_page menu_game = MENU_PAGE(N_("Game"), MENU_LOOK_LIST, game_items);

static int count_languages(const struct cabinet *cabinet)
{
	return cabinet->looks.language_count;
}

/* The code is for a name that no installed font can draw. */
static const char *describe_language(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct language_choice *choice = &cabinet->looks.languages[row->number];

	COPY_TEXT(row->label, choice->name);
	row->is_name = true;
	menu_row_set(row, row->number == cabinet->looks.language ? N_("%s, in use") : "%s",
		     choice->code);
	return NULL;
}

static void choose_language(const struct menu_parts *parts, const struct menu_row *row,
			    UNUSED int step)
{
	struct settings wanted = { 0 };

	COPY_TEXT(wanted.display.language, parts->looks->languages[row->number].code);
	change_setting(parts, SETTING_LANGUAGE, &wanted);
}

static const struct menu_item language_items[] = {
	{ .kind = MENU_ROW_ACTION,
	  .count = count_languages,
	  .describe = describe_language,
	  .act = choose_language,
	  .help = N_("Press a button to choose. The built-in languages are machine-translated.") },
};

const struct menu_page menu_language = MENU_PAGE(N_("Language"), MENU_LOOK_LIST, language_items);

static const struct menu_item sound_items[] = {
	MENU_SETTING(SETTING_VOLUME),
	MENU_SETTING(SETTING_MUSIC_VOLUME),
	MENU_SETTING(SETTING_ATTRACT_SOUND),
};

const struct menu_page menu_sound = MENU_PAGE(N_("Sound"), MENU_LOOK_LIST, sound_items);

static const struct menu_item attract_items[] = {
	MENU_SETTING(SETTING_ATTRACT_SOUND),
	MENU_SETTING(SETTING_SLEEP_AFTER),
};

const struct menu_page menu_attract = MENU_PAGE(N_("Attract"), MENU_LOOK_LIST, attract_items);

static int theme_place(const struct looks *looks, const struct settings *settings)
{
	for (int place = 0; place < looks->theme_count; place++)
		if (strcasecmp(looks->themes[place], settings->display.theme) == 0)
			return place;
	return 0;
}

static void step_theme(const struct menu_parts *parts, UNUSED const struct menu_row *row, int step)
{
	const struct looks *looks = parts->looks;
	struct settings wanted;

	if (looks->theme_count == 0)
		return;
	COPY_TEXT(wanted.display.theme,
		  looks->themes[wrap_int(theme_place(looks, parts->settings) + step,
					 looks->theme_count)]);
	change_setting(parts, SETTING_THEME, &wanted);
}

static const struct menu_item picture_items[] = {
	MENU_SETTING(SETTING_ROTATE),
	MENU_SETTING(SETTING_MARGIN_LEFT),
	MENU_SETTING(SETTING_MARGIN_RIGHT),
	MENU_SETTING(SETTING_MARGIN_TOP),
	MENU_SETTING(SETTING_MARGIN_BOTTOM),
	MENU_SETTING(SETTING_PATTERNS),
	MENU_SETTING(SETTING_REDUCE_MOTION),
	{ .kind = MENU_ROW_VALUE,
	  .argument = SETTING_THEME,
	  .describe = menu_describe_setting,
	  .act = step_theme },
};

const struct menu_page menu_picture = MENU_PAGE(N_("Picture"), MENU_LOOK_GRID, picture_items);
