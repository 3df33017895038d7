#include "cabinet/catalog.h"

#include <string.h>

#include "settings/stage_file.h"

void catalog_init(struct catalog *catalog)
{
	catalog->count = 0;
	memset(catalog->own, 0, sizeof(catalog->own));
	while (rules_builtin(&catalog->modes[catalog->count], catalog->count))
		catalog->count++;
	stage_set_builtin(&catalog->stages);
}

bool catalog_add(struct catalog *catalog, const struct rules *rules)
{
	int index = catalog_find(catalog, rules->name);

	if (index < 0 && catalog->count < CATALOG_MODES_MAX)
		index = catalog->count++;
	else if (!rules_builtin_gives_way(index) || catalog->own[index])
		return false;
	catalog->modes[index] = *rules;
	catalog->own[index] = true;
	return true;
}

int catalog_find(const struct catalog *catalog, const char *name)
{
	for (int i = 0; i < catalog->count; i++)
		if (strcmp(catalog->modes[i].name, name) == 0)
			return i;
	return -1;
}

static void offer_all(struct offer *offer, const struct catalog *catalog)
{
	for (offer->count = 0; offer->count < catalog->count; offer->count++) {
		int place = offer->count, order = catalog_guide(catalog, place).order;

		for (; place > 0 && catalog_guide(catalog, offer->modes[place - 1]).order > order;
		     place--)
			offer->modes[place] = offer->modes[place - 1];
		offer->modes[place] = offer->count;
	}
}

void catalog_set_offer(struct catalog *catalog, const struct mode_list *list)
{
	struct offer *offer = &catalog->offer;

	offer->count = 0;
	for (int i = 0; i < list->count; i++) {
		int mode = catalog_find(catalog, list->names[i]);

		if (mode >= 0)
			offer->modes[offer->count++] = mode;
	}
	if (offer->count == 0)
		offer_all(offer, catalog);
}

bool catalog_leads_as_usual(const struct catalog *catalog)
{
	struct offer usual = { 0 };

	offer_all(&usual, catalog);
	return catalog->offer.modes[0] == usual.modes[0];
}

bool catalog_offers(const struct catalog *catalog, int index)
{
	for (int place = 0; place < catalog->offer.count; place++)
		if (catalog->offer.modes[place] == index)
			return true;
	return false;
}
