/* The way through the rivals in versus, and which matches count for the tables. */
#pragma once

#include "cabinet/records.h"
#include "cabinet/rivals.h"
#include "settings/settings.h"

/* The strength of the rival that a new game meets. */
int ladder_first(const struct settings *settings);

/* That of the open game's next rival, or 0 if its match needs no bot. */
int ladder_strength(const struct settings *settings, const struct open_game *open,
		    const struct rules *rules);

/* Keeps the player's place: at the match's rival, or at the next once it is beaten. */
void ladder_note_place(struct open_game *open, const struct match *match);

/* The handicap of a rival's well. */
int ladder_handicap(const struct settings *settings);

/* Two people could farm points with a handicap, so such a match adds none to their scores. */
static inline bool match_counts_for_score(const struct open_game *open, const struct rules *rules)
{
	return open->bot_strength > 0 || !rules_have_handicap(rules);
}
