/* What attract shows of events: standings while one runs, then a podium, and what is coming. */
#pragma once

#include "cabinet/catalog.h"
#include "cabinet/venue.h"

#define CONTEST_PAGES_MAX 8
#define PODIUM_PLACES 3
#define PODIUM_STEP_TICKS 50 /* third place is revealed after this, then each better one */

struct contest_page {
	enum contest_look {
		CONTEST_STANDINGS,
		CONTEST_PODIUM,
		CONTEST_COMING,
	} look;
	bool season;
	int contest; /* an index into the catalog's */
};

struct contest_show {
	struct contest_board boards[CONTESTS_MAX];
	int count;
	struct contest_page pages[CONTEST_PAGES_MAX];
	bool running; /* an event is */
	bool leads;   /* one is running, or has a podium: the loop opens on these pages */
	struct venue venue;
};

/* Of one of the catalog's events. */
struct standings_rule contest_rule(const struct catalog *catalog, const struct contest *contest);

/* Whether the event may have a page now, and so needs its board. */
bool contest_is_news(const struct contest *contest, int64_t minute);

/* The venue's, or else this cabinet's, which is empty until the daemon has answered. */
const struct contest_board *contest_board(const struct contest_show *show,
					  const struct catalog *catalog, int contest);

/* Chooses the pages. True if there is a new first one, which should be shown at once. */
bool contest_show_plan(struct contest_show *show, const struct catalog *catalog);
