/* What an idle cabinet shows. */
#pragma once

#include "bot/bot.h"
#include "cabinet/contest_show.h"
#include "cabinet/recent_events.h"
#include "cabinet/records.h"
#include "cabinet/tick.h"
#include "replay/replay.h"

/* A match played by bots. The mode choice uses it for its preview. */
struct demo {
	struct random seeds;
	struct match match;
	struct bot bots[MATCH_WELLS_MAX];
	struct recent_events recent[MATCH_WELLS_MAX];
	unsigned held;                    /* the first well's BUTTON_BITs */
	int64_t pressed_at[BUTTON_COUNT]; /* the cabinet's tick of each one's last press, or 0 */
};

/* The best game of a mode, played back from its replay. */
struct record_show {
	uint32_t id; /* asked for; 0 if none */
	char mode[RULES_NAME_SIZE];
	bool loaded;
	struct replay_player player;
	struct recent_events recent[MATCH_WELLS_MAX];
	size_t size;
	uint8_t bytes[REPLAY_SIZE_MAX];
};

struct attract {
	enum attract_page page;
	int page_ticks, page_length;
	int loop;                                /* how many times the pages have come round */
	char mode[RULES_NAME_SIZE];              /* whose table, record or poster is shown */
	int score_pages;                         /* shown in this loop */
	int next_demo, next_scores, next_record; /* places in the offer */
	int feature_pages, next_feature;         /* likewise, of posters */
	int slide_count;                         /* in the theme; the cabinet keeps it up to date */
	int slide_pages, slide, next_slide;      /* shown in this loop; places among the slides */
	bool scores_first;
	bool just_begun;             /* the page has yet to get the owner's time for it */
	bool needed;                 /* it shows even if attract.pages leaves it out */
	enum attract_page following; /* in attract.pages */
	struct contest_show contests;
	int contest_page, ticks_since_contests;
	enum attract_page interrupted; /* the loop goes on from this after those */
	struct demo demo;
	struct record_show record;
};

void demo_start(struct demo *demo, const struct rules *rules, int strength);

/* Follows demo_start; does nothing unless its rules are `staged`. */
void demo_begin_stages(struct demo *demo, const struct stage_set *set, int first);
void demo_tick(struct demo *demo, int64_t tick);

/* Shows the title, or the pages of an event that leads the loop. */
void attract_begin(struct attract *attract);

/* The same after a coin, which gets the title whether or not that is among the owner's pages. */
void attract_prompt(struct attract *attract);

/* Call it at the end of each tick in attract, to pass over pages that the owner left out. */
void attract_follow_pages(struct attract *attract, const struct records *records,
			  const struct tick_context *context);

/* Makes the next attract_begin() open on this mode's table, for the player who has just signed. */
void attract_show_scores_next(struct attract *attract, const char *mode);
void attract_tick(struct attract *attract, const struct records *records,
		  const struct tick_context *context);

/* Whether the page that follows this one may be a slide, and if so it is `next_slide`. */
bool attract_expects_slide(const struct attract *attract);

/* Call it on each tick and whenever the catalog changes. */
void attract_follow_contests(struct attract *attract, const struct catalog *catalog, bool showing);

static inline const struct contest_page *attract_contest_page(const struct attract *attract)
{
	return &attract->contests.pages[attract->contest_page];
}

/* The answer to effects.fetch_replay. It may come late, or never. */
void attract_offer_replay(struct attract *attract, uint32_t id, const void *bytes, size_t size);
