/* attract.pages, as in "title 5, slide 20, demo". */
#include <string.h>

#include "base/scan.h"
#include "base/spelling.h"
#include "settings/type.h"

#define PAGE_SECONDS_MAX 3600

static const char *const names[ATTRACT_PAGES] = {
	[ATTRACT_TITLE] = "title",     [ATTRACT_SLIDE] = "slide",     [ATTRACT_DEMO] = "demo",
	[ATTRACT_FEATURE] = "feature", [ATTRACT_HOW_TO] = "how-to",   [ATTRACT_SCORES] = "scores",
	[ATTRACT_RECORD] = "record",   [ATTRACT_MESSAGE] = "message",
};

const char *attract_page_name(enum attract_page page)
{
	return names[page];
}

int page_list_find(const struct page_list *list, enum attract_page page)
{
	for (int place = 0; place < list->count; place++)
		if (list->order[place] == page)
			return place;
	return -1;
}

static bool add_page(struct page_list *list, const char *name, struct cause *cause)
{
	int page = spelling_find(name, names, "page", cause);

	if (page < 0)
		return false;
	if (page_list_find(list, page) >= 0)
		return cause_set(cause, "%s is in the list twice", names[page]);
	list->order[list->count++] = page;
	return true;
}

static bool add_seconds(struct page_list *list, const char *text, struct cause *cause)
{
	if (list->count == 0 || list->seconds[list->order[list->count - 1]])
		return cause_set(cause, "\"%.40s\" must follow a page's name, as in: title 10",
				 text);
	return parse_number(text, 1, PAGE_SECONDS_MAX, "s",
			    &list->seconds[list->order[list->count - 1]], cause);
}

static bool pages_parse(const struct setting_info *info, const char *text, void *value,
			struct cause *cause)
{
	struct page_list *list = value;
	bool all = strcasecmp(text, info->word) == 0, after_number = false;
	char word[48];

	while (!all && scan_item(&text, ", ;:", word, sizeof(word))) {
		bool is_number = word[0] >= '0' && word[0] <= '9';
		bool is_unit = strcasecmp(word, "s") == 0 || strcasecmp(word, "seconds") == 0;

		if (is_number ? !add_seconds(list, word, cause)
			      : !(is_unit && after_number) && !add_page(list, word, cause))
			return false;
		after_number = is_number;
	}
	if (list->count == 0)
		for (; list->count < ATTRACT_CONTEST; list->count++)
			list->order[list->count] = list->count;
	return true;
}

static void pages_format(UNUSED const struct setting_info *info, const void *value,
			 struct text *text)
{
	const struct page_list *list = value;
	bool usual = list->count == ATTRACT_CONTEST;

	for (int place = 0; place < list->count; place++)
		usual = usual && (int)list->order[place] == place && !list->seconds[place];
	for (int place = 0; place < list->count && !usual; place++) {
		enum attract_page page = list->order[place];

		text_add_item(text, ", ", names[page]);
		if (list->seconds[page])
			text_add(text, " %d", list->seconds[page]);
	}
}

const struct setting_type type_pages = { pages_parse, pages_format };
