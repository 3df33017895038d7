#include "phrases/faults.h"

#include <string.h>

static const struct {
	const char *title, *meaning;
} meanings[] = {
	{ N_("Display"), N_("The monitor cannot be used as it is set.") },
	{ N_("Cannot read the controls"), N_("A controller cannot be opened.") },
	{ N_("Coin jam"), N_("A coin switch stays closed.") },
	{ N_("Coins not counted"), N_("Some coin pulses are too short to count.") },
	{ N_("Coin input guessed"), N_("The coin input is only a guess. Set up the panel.") },
	{ N_("Not saving"), N_("Scores and books are not being saved.") },
	{ N_("Database damaged"), N_("The saved scores and books were damaged.") },
	{ N_("Configuration fault"), N_("The configuration has a mistake.") },
	{ N_("Wi-Fi"), N_("The cabinet cannot join the Wi-Fi network.") },
	{ N_("File skipped"), N_("A file could not be used.") },
	{ N_("Theme"), N_("Part of the theme could not be used.") },
	{ N_("Update"),
	  N_("The new version did not start, so the cabinet went back to this one.") },
	{ N_("Font missing"), N_("Some text needs another font.") },
	{ N_("Mode missing"), N_("A mode on offer does not exist.") },
	{ N_("Event cannot run"), N_("The mode of an event is missing.") },
	{ N_("Price text"),
	  N_("The price has changed under this text, so players see the real price.") },
	{ N_("Coins with no value"),
	  N_("To count in money, set the currency and the coin value under Price.") },
	{ N_("Clock"), N_("The clock looks wrong, so no schedule applies.") },
	{ N_("Unknown panel"), N_("a panel has no known profile: run the control set-up") },
	{ N_("Lamps"), N_("A lamp or the coin meter cannot be used.") },
	{ N_("No sound"), N_("The sound card cannot be used.") },
};

/* NULL if the language has no words of its own for it. */
static const char *translation_of(const struct language *language, const char *english)
{
	const char *translated = translate(language, english);

	return translated == english ? NULL : translated;
}

static const char *meaning_of(const struct language *language, const struct fault *fault)
{
	if (translation_of(language, fault->text))
		return NULL;
	for (size_t i = 0; i < ARRAY_LENGTH(meanings); i++)
		if (strcmp(meanings[i].title, fault->title) == 0)
			return translation_of(language, meanings[i].meaning);
	return NULL;
}

/* The length of the FILE:LINE that a text starts with, or 0. */
static int place_length(const char *text)
{
	size_t file = strcspn(text, ":");
	size_t digits = text[file] ? strspn(text + file + 1, "0123456789") : 0;

	return digits > 0 && text[file + 1 + digits] == ':' ? (int)(file + 1 + digits) : 0;
}

void fault_in_brief(const struct language *language, const struct fault *fault, char *text,
		    size_t size)
{
	const char *meaning = meaning_of(language, fault);
	int length = place_length(fault->text);

	if (meaning && length > 0)
		snprintf(text, size, "%s (%.*s)", meaning, length, fault->text);
	else
		snprintf(text, size, "%s", meaning ? meaning : translate(language, fault->text));
}

void fault_in_full(const struct language *language, const struct fault *fault, char *text,
		   size_t size)
{
	const char *meaning = meaning_of(language, fault);

	if (meaning)
		snprintf(text, size, "%s (%s)", meaning, fault->text);
	else
		snprintf(text, size, "%s", translate(language, fault->text));
}
