/* The modes that exist, and those on offer. */
#pragma once

#include "cabinet/guide.h"
#include "engine/stage.h"
#include "settings/settings.h"

#define CATALOG_MODES_MAX SETTING_MODES_MAX

/* Indices into a catalog, in the owner's order. Never empty. */
struct offer {
	int count;
	int modes[CATALOG_MODES_MAX];
};

struct catalog {
	int count;
	struct rules modes[CATALOG_MODES_MAX];
	bool own[CATALOG_MODES_MAX]; /* from an owner's file, whatever its name */
	struct offer offer;
	struct stage_set stages; /* of every mode that is `staged`; never empty */
};

/* The built-in modes. */
void catalog_init(struct catalog *catalog);

/* Replaces a built-in mode that gives way. False when the catalog is full or the name is taken. */
bool catalog_add(struct catalog *catalog, const struct rules *rules);

/* The index, or -1. */
int catalog_find(const struct catalog *catalog, const char *name);

/* Leaves out names that do not exist, and offers all, group by group, if that leaves none. */
void catalog_set_offer(struct catalog *catalog, const struct mode_list *list);
bool catalog_offers(const struct catalog *catalog, int index);

/* Whether the offer begins with the mode that it would if the owner gave no order. */
bool catalog_leads_as_usual(const struct catalog *catalog);

static inline struct mode_guide catalog_guide(const struct catalog *catalog, int index)
{
	return guide_of(&catalog->modes[index], catalog->own[index]);
}

/* Any place in the offer will do: they wrap round. */
static inline const struct rules *catalog_offered(const struct catalog *catalog, int place)
{
	return &catalog->modes[catalog->offer.modes[wrap_int(place, catalog->offer.count)]];
}
