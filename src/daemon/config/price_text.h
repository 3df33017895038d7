/* Keeps the owner's words for the price from outliving the price that they were written for. */
#pragma once

#include "cabinet/cabinet.h"
#include "settings/layers.h"
#include "store/store.h"

/* The text and its price, as a configuration file. */
#define DOCUMENT_PRICE_TEXT "price-text"

#define PRICE_TEXT_WARNING                                                                         \
	"the price has changed under coins.price_text, so players see the real price instead; "    \
	"set the text again, or keep it under Price in the menu"

/* Sets the cabinet's `price_text_outdated` and `price_text_hidden`, after its timetable. */
void price_text_follow(const struct settings_layers *layers, struct cabinet *cabinet,
		       struct store *store);

/* The text will count as written for the price that is next followed. */
void price_text_confirm(struct store *store);
