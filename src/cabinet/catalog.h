/* The modes that exist, and those on offer. */
#pragma once

#include "cabinet/guide.h"
#include "engine/stage.h"
#include "settings/contest.h"
#include "settings/settings.h"

#define CATALOG_MODES_MAX (SETTING_MODES_MAX + CONTESTS_MAX)

/* Indices into a catalog, in the owner's order. Never empty. */
struct offer {
	int count;
	int modes[CATALOG_MODES_MAX];
};

struct catalog {
	int count;
	struct rules modes[CATALOG_MODES_MAX];
	bool own[CATALOG_MODES_MAX];  /* from an owner's file, whatever its name */
	struct contest_list contests; /* the last of the modes are theirs, in this order */
	int64_t minute;               /* local; it decides which of those are running */
	struct offer usual;           /* as game.modes has it */
	struct offer offer;           /* with the events that are running */
	struct stage_set stages;      /* of every mode that is `staged`; never empty */
};

/* The built-in modes. */
void catalog_init(struct catalog *catalog);

/* Replaces a built-in mode that gives way. False when the catalog is full or the name is taken. */
bool catalog_add(struct catalog *catalog, const struct rules *rules);

/* False, with the cause, if the event's name is a mode's, or its mode is unknown or for two. */
bool catalog_contest_rules(const struct catalog *catalog, const struct contest *contest,
			   struct rules *rules, struct cause *cause);

/* Events come after all modes, and those of files before the stored ones. */
bool catalog_add_contest(struct catalog *catalog, const struct contest *contest,
			 struct cause *cause);
void catalog_drop_stored_contests(struct catalog *catalog);

/* Returns whether an event has begun, ended or come to another night. Then set the offer anew. */
bool catalog_set_minute(struct catalog *catalog, int64_t minute);

/* The index, or -1. */
int catalog_find(const struct catalog *catalog, const char *name);

/* The name itself, for a mode that has gone. */
const char *catalog_title(const struct catalog *catalog, const char *name);

/* Leaves out names that do not exist, and offers all, group by group, if that leaves none. */
void catalog_set_offer(struct catalog *catalog, const struct mode_list *list);
bool offer_has(const struct offer *offer, int index);
bool catalog_offers(const struct catalog *catalog, int index);

/* Whether the offer begins with the mode that it would if the owner gave no order. */
bool catalog_leads_as_usual(const struct catalog *catalog);

struct mode_guide catalog_guide(const struct catalog *catalog, int index);

/* The modes that are not events. */
static inline int catalog_plain_count(const struct catalog *catalog)
{
	return catalog->count - catalog->contests.count;
}

/* The mode that one of the catalog's events is played in. */
static inline const struct rules *catalog_base(const struct catalog *catalog,
					       const struct contest *contest)
{
	return &catalog->modes[catalog_find(catalog, contest->mode)];
}

static inline bool catalog_is_contest(const struct catalog *catalog, const char *name)
{
	return contest_find(&catalog->contests, name) >= 0;
}

/* The event of this name, if it is running. */
const struct contest *catalog_running(const struct catalog *catalog, const char *name);

/* Any place in the offer will do: they wrap round. */
static inline const struct rules *catalog_offered(const struct catalog *catalog, int place)
{
	return &catalog->modes[catalog->offer.modes[wrap_int(place, catalog->offer.count)]];
}
