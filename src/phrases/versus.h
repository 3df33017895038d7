/* What versus says round its matches: the ladder, the handicaps and the offer of a rematch. */
#pragma once

#include "cabinet/rivals.h"
#include "phrases/phrases.h"

/* The match whose ladder or handicaps fill the screen, or NULL. */
const struct live_match *shown_meeting(const struct cabinet *cabinet);

/* "ladder", "handicap", "rematch", or NULL. */
const char *versus_page_name(const struct cabinet *cabinet);

/* What the keys of `tetrominoctl play` do on that page. */
const char *versus_page_keys(const struct cabinet *cabinet);

struct ladder_phrases {
	int player, strength; /* who climbs, and the rival that waits */
	int first;            /* the rivals below this one are not on the way */
	struct phrase heading;
	const char *names[RIVAL_COUNT], *manner, *hint;
};
struct ladder_phrases ladder_phrases_of(const struct cabinet *cabinet);

struct handicap_phrases {
	const char *heading, *label, *versus, *hint, *warning;
	struct phrase tally; /* of the matches so far */
	struct handicap_side {
		struct phrase player, percent;
		const char *state;
	} sides[PLAYER_COUNT];
};
struct handicap_phrases handicap_phrases_of(const struct cabinet *cabinet);

struct notice rematch_notice(const struct cabinet *cabinet, const struct shown_well *well);

/* Whether a well of the match has just fallen. Until that has been seen, there is no verdict. */
#define KNOCK_OUT_TICKS 70
bool knock_out_is_showing(const struct cabinet *cabinet, const struct shown_well *well);
struct notice knock_out_notice(const struct cabinet *cabinet, const struct shown_well *well);

/* The strength of the rival who plays in this well, or 0 for a person or a recording of one. */
int well_rival(const struct cabinet *cabinet, const struct shown_well *well);

/* The round's time. It is urgent from just before sudden death. */
struct match_clock {
	struct phrase time;
	bool urgent;
};
struct match_clock match_clock_of(const struct cabinet *cabinet, const struct match *match);
