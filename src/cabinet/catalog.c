#include "cabinet/catalog.h"

#include <string.h>

#include "base/spelling.h"
#include "settings/stage_file.h"

void catalog_init(struct catalog *catalog)
{
	catalog->count = catalog->contests.count = 0;
	memset(catalog->own, 0, sizeof(catalog->own));
	while (rules_builtin(&catalog->modes[catalog->count], catalog->count))
		catalog->count++;
	stage_set_builtin(&catalog->stages);
}

bool catalog_add(struct catalog *catalog, const struct rules *rules)
{
	int index = catalog_find(catalog, rules->name);

	if (index < 0 && catalog->count < SETTING_MODES_MAX)
		index = catalog->count++;
	else if (!rules_builtin_gives_way(index) || catalog->own[index])
		return false;
	catalog->modes[index] = *rules;
	catalog->own[index] = true;
	return true;
}

bool catalog_contest_rules(const struct catalog *catalog, const struct contest *contest,
			   struct rules *rules, struct cause *cause)
{
	const char *names[SETTING_MODES_MAX + 1] = { NULL };
	int named = catalog_find(catalog, contest->name), mode;

	if (named >= 0 && named < catalog_plain_count(catalog))
		return cause_set(cause, "\"%s\" is the name of a mode; give the event another",
				 contest->name);
	for (int i = 0; i < catalog_plain_count(catalog); i++)
		names[i] = catalog->modes[i].name;
	mode = spelling_find(contest->mode, names, "mode", cause);
	return mode >= 0 && contest_rules(contest, &catalog->modes[mode], rules, cause);
}

bool catalog_add_contest(struct catalog *catalog, const struct contest *contest,
			 struct cause *cause)
{
	struct rules *rules = &catalog->modes[catalog->count];

	if (catalog->contests.count == CONTESTS_MAX)
		return cause_set(cause, "there is room for only %d events", CONTESTS_MAX);
	if (catalog_is_contest(catalog, contest->name))
		return cause_set(cause, "another file already names the event \"%s\"",
				 contest->name);
	if (!catalog_contest_rules(catalog, contest, rules, cause))
		return false;
	catalog->count++;
	catalog->contests.list[catalog->contests.count++] = *contest;
	return true;
}

void catalog_drop_stored_contests(struct catalog *catalog)
{
	struct contest_list *contests = &catalog->contests;

	for (; contests->count > 0 && contests->list[contests->count - 1].stored; contests->count--)
		catalog->count--;
}

bool catalog_set_minute(struct catalog *catalog, int64_t minute)
{
	bool changed = false;

	for (int i = 0; i < catalog->contests.count && minute != catalog->minute; i++) {
		const struct contest *contest = &catalog->contests.list[i];

		changed |= contest_is_running(contest, minute) !=
				   contest_is_running(contest, catalog->minute) ||
			   contest_night_at(contest, minute).number !=
				   contest_night_at(contest, catalog->minute).number;
	}
	catalog->minute = minute;
	return changed;
}

const struct contest *catalog_running(const struct catalog *catalog, const char *name)
{
	int index = contest_find(&catalog->contests, name);

	if (index < 0 || !contest_is_running(&catalog->contests.list[index], catalog->minute))
		return NULL;
	return &catalog->contests.list[index];
}

struct mode_guide catalog_guide(const struct catalog *catalog, int index)
{
	int contest = index - catalog_plain_count(catalog);
	int mode =
		contest < 0 ? index : catalog_find(catalog, catalog->contests.list[contest].mode);
	struct mode_guide guide = guide_of(&catalog->modes[mode], catalog->own[mode]);

	if (contest >= 0) {
		guide.group = GROUP_EVENT;
		guide.emblem = EMBLEM_CUP;
		guide.featured = false;
	}
	return guide;
}

int catalog_find(const struct catalog *catalog, const char *name)
{
	for (int i = 0; i < catalog->count; i++)
		if (strcmp(catalog->modes[i].name, name) == 0)
			return i;
	return -1;
}

const char *catalog_title(const struct catalog *catalog, const char *name)
{
	int index = catalog_find(catalog, name);

	return index >= 0 ? catalog->modes[index].title : name;
}

static void offer_all(struct offer *offer, const struct catalog *catalog)
{
	for (offer->count = 0; offer->count < catalog_plain_count(catalog); offer->count++) {
		int place = offer->count, order = catalog_guide(catalog, place).order;

		for (; place > 0 && catalog_guide(catalog, offer->modes[place - 1]).order > order;
		     place--)
			offer->modes[place] = offer->modes[place - 1];
		offer->modes[place] = offer->count;
	}
}

static void offer_contests_first(struct catalog *catalog)
{
	struct offer *offer = &catalog->offer;
	bool only = false;

	offer->count = 0;
	for (int i = 0; i < catalog->contests.count; i++) {
		if (!contest_is_running(&catalog->contests.list[i], catalog->minute))
			continue;
		offer->modes[offer->count++] = catalog_plain_count(catalog) + i;
		only |= catalog->contests.list[i].only;
	}
	for (int place = 0; place < catalog->usual.count && !only; place++)
		offer->modes[offer->count++] = catalog->usual.modes[place];
}

/* Done as modes go on offer, since by then both they and the stages have been read. */
static void count_stages(struct catalog *catalog)
{
	for (int i = 0; i < catalog->count; i++)
		catalog->modes[i].stage_count =
			(uint8_t)(catalog->modes[i].staged ? catalog->stages.count : 0);
}

void catalog_set_offer(struct catalog *catalog, const struct mode_list *list)
{
	struct offer *offer = &catalog->usual;

	count_stages(catalog);
	offer->count = 0;
	for (int i = 0; i < list->count; i++) {
		int mode = catalog_find(catalog, list->names[i]);

		if (mode >= 0 && mode < catalog_plain_count(catalog))
			offer->modes[offer->count++] = mode;
	}
	if (offer->count == 0)
		offer_all(offer, catalog);
	offer_contests_first(catalog);
}

bool catalog_leads_as_usual(const struct catalog *catalog)
{
	struct offer usual = { 0 };

	offer_all(&usual, catalog);
	return catalog->offer.modes[0] == usual.modes[0];
}

bool offer_has(const struct offer *offer, int index)
{
	for (int place = 0; place < offer->count; place++)
		if (offer->modes[place] == index)
			return true;
	return false;
}

bool catalog_offers(const struct catalog *catalog, int index)
{
	return offer_has(&catalog->offer, index);
}
