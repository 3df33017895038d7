#include "cabinet/catalog.h"

#include <string.h>

void catalog_init(struct catalog *catalog)
{
	catalog->count = 0;
	memset(catalog->own, 0, sizeof(catalog->own));
	while (rules_builtin(&catalog->modes[catalog->count], catalog->count))
		catalog->count++;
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

void catalog_set_offer(struct catalog *catalog, const struct mode_list *list)
{
	struct offer *offer = &catalog->offer;

	offer->count = 0;
	for (int i = 0; i < list->count; i++) {
		int mode = catalog_find(catalog, list->names[i]);

		if (mode >= 0)
			offer->modes[offer->count++] = mode;
	}
	if (offer->count > 0)
		return;
	for (; offer->count < catalog->count; offer->count++)
		offer->modes[offer->count] = offer->count;
}

bool catalog_offers(const struct catalog *catalog, int index)
{
	for (int place = 0; place < catalog->offer.count; place++)
		if (catalog->offer.modes[place] == index)
			return true;
	return false;
}
