/* The wells that are on screen, whoever plays them: one way in for picture, sound and status. */
#pragma once

#include "cabinet/cabinet.h"

enum well_role {
	WELL_PLAYER,
	WELL_BOT, /* a player's opponent */
	WELL_DEMO,
	WELL_RECORD,
};

enum well_phase {
	WELL_READY,
	WELL_PLAYING,
	WELL_PAUSED,
	WELL_OVER,
	WELL_INITIALS,
};

struct shown_well {
	enum well_role role;
	enum well_phase phase;
	int player; /* the side: 0 left, 1 right */
	const struct match *match;
	int well; /* in the match */
	int hand; /* in the well; only shown_players_get gives any but 0 */
	const struct game *game;
	const struct recent_events *recent;
	const struct live_match *live; /* NULL in attract */
	const struct open_game *open;  /* likewise; it has the bot's strength and the matches won */
	const struct seat *seat;       /* NULL unless a person sits here */
	int64_t score;                 /* in versus, with earlier rounds and matches */
};

struct shown_wells {
	int count;
	struct shown_well wells[PLAYER_COUNT];
};

/*
 * Games under the operator menu or set-up are included; the mode choice's preview is not. Two
 * solo games may be of different modes.
 */
void shown_wells_get(const struct cabinet *cabinet, struct shown_wells *shown);

/* The same, but a shared well comes once for each of its players. */
void shown_players_get(const struct cabinet *cabinet, struct shown_wells *shown);

/* One player's view of a shared well. Any other well is returned as it is. */
struct shown_well well_of_player(const struct cabinet *cabinet, const struct shown_well *well,
				 int player);

static inline const struct hand *well_hand(const struct shown_well *well)
{
	return &well->game->hands[well->hand];
}

/* The mode on screen, or under the cursor of the choice. NULL if there is none. */
const struct rules *shown_rules(const struct cabinet *cabinet);

/* Whether a press would reach a piece in this well now. */
bool well_can_move(const struct shown_well *well);

/* The rival in this player's stage has the other side only while no person needs it. */
static inline bool rival_is_crowded_out(const struct cabinet *cabinet, int player)
{
	return cabinet->games.seats[1 - player].phase != SEAT_EMPTY;
}
