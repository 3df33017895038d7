#include "daemon/config/contests.h"

#include <string.h>

#include "linux/log.h"
#include "settings/contest_file.h"

static struct contest_list list_of(const char *text)
{
	struct contest_list list;
	struct problems problems = { 0 };

	contest_list_parse(&list, text, strlen(text), &problems);
	if (problems.count > 0)
		log_warning("a stored event was left out: %s", problems.list[0].cause.text);
	return list;
}

static struct contest_list stored(const struct store *store)
{
	return list_of(store_document(store, DOCUMENT_EVENTS));
}

static bool keep(struct store *store, const struct contest_list *list, struct cause *cause)
{
	char bytes[CONTEST_LIST_TEXT_MAX];
	struct text text = text_start(bytes, sizeof(bytes));

	contest_list_format(list, &text);
	return store_put_document(store, DOCUMENT_EVENTS, bytes) ||
	       cause_set(cause, "there is no room to store the events");
}

static bool is_no_file(const struct catalog *catalog, const char *name, struct cause *cause)
{
	int index = contest_find(&catalog->contests, name);

	return index < 0 || catalog->contests.list[index].stored ||
	       cause_set(cause,
			 "the event \"%s\" is a file in events.d; change it there, then reload",
			 catalog->contests.list[index].name);
}

bool contests_create(struct store *store, const struct catalog *catalog,
		     const struct contest *contest, struct cause *cause)
{
	struct contest_list list = stored(store);
	int index = contest_find(&list, contest->name);
	struct rules rules;

	if (!is_no_file(catalog, contest->name, cause) ||
	    !catalog_contest_rules(catalog, contest, &rules, cause))
		return false;
	if (index < 0 && (list.count == CONTESTS_MAX || catalog->contests.count == CONTESTS_MAX))
		return cause_set(cause, "there is room for only %d events; remove an old one",
				 CONTESTS_MAX);
	list.list[index < 0 ? list.count++ : index] = *contest;
	return keep(store, &list, cause);
}

static int find(const struct contest_list *list, const struct catalog *catalog, const char *name,
		struct cause *cause)
{
	if (!is_no_file(catalog, name, cause))
		return -1;
	return contest_look_up(list, name, cause);
}

bool contests_end(struct store *store, const struct catalog *catalog, const char *name,
		  struct cause *cause)
{
	struct contest_list list = stored(store);
	int index = find(&list, catalog, name, cause);

	if (index < 0)
		return false;
	if (!contest_end(&list.list[index], catalog->minute))
		return cause_set(cause, "the event \"%s\" has not begun, or is over", name);
	return keep(store, &list, cause);
}

bool contests_remove(struct store *store, const struct catalog *catalog, const char *name,
		     struct cause *cause)
{
	struct contest_list list = stored(store);
	int index = find(&list, catalog, name, cause);

	if (index < 0)
		return false;
	for (list.count--; index < list.count; index++)
		list.list[index] = list.list[index + 1];
	return keep(store, &list, cause);
}

bool contests_follow_menu(struct store *store, const struct cabinet *cabinet)
{
	const struct contest *contest = &cabinet->menu.contest;
	struct cause cause;
	bool done;

	if (cabinet_requested(cabinet, REQUEST_CREATE_CONTEST))
		done = contests_create(store, &cabinet->catalog, contest, &cause);
	else if (cabinet_requested(cabinet, REQUEST_END_CONTEST))
		done = contests_end(store, &cabinet->catalog, contest->name, &cause);
	else if (cabinet_requested(cabinet, REQUEST_REMOVE_CONTEST))
		done = contests_remove(store, &cabinet->catalog, contest->name, &cause);
	else
		return false;
	if (!done)
		log_error("a change in the menu was refused: %s", cause.text);
	return done;
}

void contests_add_found(struct store *store)
{
	struct contest_list list = stored(store);
	struct contest_list found = list_of(store_found_document(store, DOCUMENT_EVENTS));
	struct cause cause;

	for (int i = 0; i < found.count; i++) {
		if (contest_find(&list, found.list[i].name) >= 0)
			continue;
		if (list.count < CONTESTS_MAX)
			list.list[list.count++] = found.list[i];
		else
			log_warning("there is no room for the event \"%s\"", found.list[i].name);
	}
	if (!keep(store, &list, &cause))
		log_error("%s", cause.text);
}

void contests_load(const struct store *store, struct catalog *catalog, struct cause *fault)
{
	struct contest_list list = stored(store);
	struct cause found = { "" }, cause;

	catalog_drop_stored_contests(catalog);
	for (int i = 0; i < list.count; i++)
		if (contest_find(&catalog->contests, list.list[i].name) < 0 &&
		    !catalog_add_contest(catalog, &list.list[i], &cause))
			cause_set(&found, "the event \"%s\" cannot run: %s", list.list[i].name,
				  cause.text);
	if (found.text[0] && strcmp(found.text, fault->text) != 0)
		log_warning("%s", found.text);
	*fault = found;
}
