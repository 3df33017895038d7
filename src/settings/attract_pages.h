/* The pages of the attract loop, and the owner's choice among them. */
#pragma once

/* In the usual order. A page with nothing to show is passed over. */
enum attract_page {
	ATTRACT_TITLE,
	ATTRACT_SLIDE, /* one of the theme's pictures */
	ATTRACT_DEMO,
	ATTRACT_FEATURE, /* a mode's poster, beside a demo of it */
	ATTRACT_HOW_TO,  /* a slower demo, with the buttons drawn */
	ATTRACT_SCORES,
	ATTRACT_RECORD,
	ATTRACT_MESSAGE, /* the price and the owner's lines */
	ATTRACT_CONTEST, /* the pages of events, which come between any two others, unasked */
	ATTRACT_PAGES,
};

/* Never empty, and no page is in it twice. */
struct page_list {
	int count;
	enum attract_page order[ATTRACT_CONTEST];
	int seconds[ATTRACT_PAGES]; /* by page; 0 for its usual time */
};

/* As in attract.pages and `status`; NULL for ATTRACT_CONTEST. */
const char *attract_page_name(enum attract_page page);

/* The page's place in `order`, or -1. */
int page_list_find(const struct page_list *list, enum attract_page page);
