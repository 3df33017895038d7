/* What attract says of events. */
#pragma once

#include "phrases/phrases.h"

struct contest_phrases {
	const char *title, *mode, *blurb;
	struct phrase rule;     /* how it is won */
	struct caption clock;   /* how long it still runs, or when it next does */
	bool live, closing;     /* it is running; and in its last minutes */
	struct score_page page; /* with the heading; no rows for an event that is coming */
};

/* Only while attract is on ATTRACT_CONTEST. */
void contest_phrases_get(const struct cabinet *cabinet, struct contest_phrases *phrases);

/* "standings", "season", "podium", "season-podium" or "coming". */
const char *contest_page_name(const struct contest_page *page);

/* Of one of the catalog's events; dashes while nobody has signed. */
struct readout contest_leader_of(const struct cabinet *cabinet, const char *name);

/* Puts a game's place in its event on the card, instead of its place in the tables. */
void contest_add_to_card(const struct cabinet *cabinet, const struct seat *seat,
			 struct player_card *card);
