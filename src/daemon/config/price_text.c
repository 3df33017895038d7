#include "daemon/config/price_text.h"

#include <string.h>

#include "settings/price.h"

void price_text_confirm(struct store *store)
{
	store_put_document(store, DOCUMENT_PRICE_TEXT, "");
}

static void keep(struct store *store, const struct settings *settings)
{
	static const enum setting keys[] = { SETTING_PRICE_TEXT,   SETTING_COINS_PER_CREDIT,
					     SETTING_CURRENCY,     SETTING_COIN_VALUE,
					     SETTING_SLOT1_WORTH,  SETTING_BONUS_EVERY,
					     SETTING_BONUS_CREDITS };
	struct settings_file file = { *settings };
	char text[SETTINGS_CHANGES_TEXT_MAX];

	for (size_t i = 0; i < ARRAY_LENGTH(keys); i++)
		file.lines[keys[i]] = 1;
	settings_file_format(&file, text);
	store_put_document(store, DOCUMENT_PRICE_TEXT, settings->coins.price_text[0] ? text : "");
}

void price_text_follow(const struct settings_layers *layers, struct cabinet *cabinet,
		       struct store *store)
{
	const char *kept = store_document(store, DOCUMENT_PRICE_TEXT);
	const struct settings *usual = &layers->usual;
	const uint8_t *set_by = cabinet->timetable.set_by;
	struct settings_file written;

	settings_file_parse(&written, kept, strlen(kept));
	if (!kept[0] || !settings_same(&written.values, usual, SETTING_PRICE_TEXT))
		written.values = *usual;
	cabinet->price_text_outdated = price_differs(&written.values, usual);
	/* It learns the coins' value when that is named, and does not forget it. */
	if (!cabinet->price_text_outdated &&
	    (price_of_play(usual) || !price_of_play(&written.values)))
		keep(store, usual);
	cabinet->price_text_hidden =
		set_by[SETTING_PRICE_TEXT]
			? set_by[SETTING_COINS_PER_CREDIT] > set_by[SETTING_PRICE_TEXT]
			: price_differs(&written.values, &layers->current);
}
