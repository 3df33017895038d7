/* Who plays which match: paying and joining, and at the end the score, the books and the replay. */
#pragma once

#include "cabinet/choice.h"
#include "cabinet/live_match.h"

#define FALSE_START_TICKS SECONDS(20)

/* live[n] and last_replays[n] go with records->open_games[n]. */
struct games {
	struct random seeds;
	struct seat seats[PLAYER_COUNT];
	struct live_match live[PLAYER_COUNT];
	struct packed_replay last_replays[PLAYER_COUNT];
};

/* Whether the player has no seat, and need not wait for the other's initials or pause. */
bool games_have_room(const struct games *games, int player, const struct settings *settings);

/*
 * Seats a player who can pay. If the other is in a mode for two, this one joins or challenges it.
 * A solo game is paused while this one chooses.
 */
void games_seat_player(struct games *games, struct records *records, int player,
		       const struct tick_context *context);

/* Starts `rules` for everyone who is choosing. */
void games_begin(struct games *games, struct records *records, const struct rules *rules,
		 const struct tick_context *context);

/* Takes the credit of a player who can pay, and starts the versus match again. */
void games_begin_rematch(struct games *games, struct records *records, int player,
			 const struct tick_context *context);

/* Carries out the choice of a player who joined. A declined invitation gives the other's mode. */
void games_begin_beside(struct games *games, struct records *records, const struct choice *choice,
			const struct tick_context *context);

/* The answers of a seat in SEAT_CONTINUE. Each records the lost game. */
void games_continue(struct games *games, struct records *records, int player,
		    const struct tick_context *context);
void games_decline(struct games *games, struct records *records, int player);

/* Records a match in play as it stands, and frees its seats without showing any results. */
void games_end_deserted(struct games *games, struct records *records, int index,
			struct effects *effects);

/* Frees the seat, and its match once nobody is left in it. */
void games_leave(struct games *games, int player);

/* Gives player 2's presses to player 1 while the two sign a shared score. */
void games_share_initials(const struct games *games, struct tick_input lists[PLAYER_COUNT]);

void games_tick(struct games *games, struct records *records, const struct cabinet_input *input,
		const struct tick_context *context);

/*
 * The open game will not go on: its scores are recorded and its credits returned. Its live match
 * is empty if the game could not be rebuilt.
 */
void games_cut_off(struct games *games, struct records *records, int index, bool between_matches,
		   struct effects *effects);

/* The same for a game that another run left open. */
void games_abandon(struct records *records, struct open_game open);
