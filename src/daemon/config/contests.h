/* The events that are made in the menu or through the socket, which the store keeps. */
#pragma once

#include "cabinet/cabinet.h"
#include "store/store.h"

#define DOCUMENT_EVENTS "events"

/* These change the store alone, so call config_apply() next. Creating also replaces. */
bool contests_create(struct store *store, const struct catalog *catalog,
		     const struct contest *contest, struct cause *cause);
bool contests_end(struct store *store, const struct catalog *catalog, const char *name,
		  struct cause *cause);
bool contests_remove(struct store *store, const struct catalog *catalog, const char *name,
		     struct cause *cause);

/* Carries out what the menu asked for in the last tick. True if that changed anything. */
bool contests_follow_menu(struct store *store, const struct cabinet *cabinet);

/* Adds those of a backup or a late database whose names are free. */
void contests_add_found(struct store *store);

/* Puts the stored events into the catalog. `fault` names one that cannot run, or is emptied. */
void contests_load(const struct store *store, struct catalog *catalog, struct cause *fault);
