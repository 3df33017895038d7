/* The steps that rulesets are built from. Those that need a piece assume hand_can_move. */
#pragma once

#include "engine/ruleset.h"

void play_event(struct game *game, struct game_event event);

/* Adds the hand and its piece to the event. */
void play_piece_event(struct game *game, const struct hand *hand, struct game_event event);

/* What blocks this hand's piece: the stack, and the other hand's piece. It may be `scratch`. */
const struct field *play_obstacles(const struct game *game, const struct hand *hand,
				   struct field *scratch);

/* Where a piece would enter now. */
struct piece play_entry(const struct game *game, const struct hand *hand, int type);

static inline int score_capped(int64_t points)
{
	return points < SCORE_MAX ? (int)points : SCORE_MAX;
}

void play_add_score(struct game *game, int points);

/* Raises the level, if `level` is higher. */
void play_raise_level(struct game *game, int level);

/* Takes the first of the queue and deals one more. */
int play_take_next(struct game *game, struct hand *hand);

/* Puts a fresh piece in play, whether or not it fits. */
void play_place(struct game *game, struct hand *hand, struct piece piece);

/* Brings in a piece, and ends the game if the rules do not allow its overlap. */
void play_enter(struct game *game, struct hand *hand, int type);

/* The same, but turned by `direction` where it enters, without kicks, if that fits. */
void play_enter_turned(struct game *game, struct hand *hand, int type, int direction);

/* Likewise with the first of the queue. It stays there while the other piece is in its way. */
void play_enter_next(struct game *game, struct hand *hand);

/*
 * Whether the piece may lock here. One that lies on the other hand's piece may not, unless each
 * holds the other up, as an owner's hooked shapes can.
 */
bool play_resting(const struct game *game, const struct hand *hand);

/* Each returns false, having changed nothing, when the move is not possible. */
bool play_shift(struct game *game, struct hand *hand, int direction);
bool play_turn(struct game *game, struct hand *hand, int direction);
bool play_hold(struct game *game, struct hand *hand);

/* A hold, up to the entry of the type that it returns; PIECE_NONE if there can be no hold. */
int play_swap(struct game *game, struct hand *hand);

/* The way that these BUTTON_BITs turn a piece, or 0. */
static inline int turn_direction(unsigned buttons)
{
	if (buttons & BUTTON_BIT(BUTTON_CCW))
		return -1;
	return buttons & BUTTON_BIT(BUTTON_CW) ? 1 : 0;
}

int play_fall_distance(const struct game *game, const struct hand *hand, int limit);

/* Each returns the rows fallen. */
int play_fall(struct game *game, struct hand *hand, int rows);
int play_soft_drop(struct game *game, struct hand *hand, int rows);

void play_hard_drop(struct game *game, struct hand *hand);

/* Writes the piece into the board. Cells above the rows that keep them are lost. */
void play_stamp(struct game *game, struct hand *hand, enum spin spin);

/* Notes the full rows in `clear`, counts them into `lines` and `combo`, and returns how many. */
int play_find_clear(struct game *game);

/* Whether the rows just found are all that the board holds. */
bool play_clear_is_perfect(const struct game *game);

/* Pays `event.points`, and reports the rows just found. */
void play_score_clear(struct game *game, struct hand *hand, struct game_event event);

/* Takes the rows just found out of the board. */
void play_collapse(struct game *game);

/* Ends the game if the goal's lines or cells are cleared. */
bool play_check_goal(struct game *game);

/* `clear_ticks` is 0 after a lock that cleared nothing. */
void play_start_delay(struct game *game, struct hand *hand, int clear_ticks, int entry_ticks);

/* Spends one tick of the entry delay. True on the tick on which the next piece is due. */
bool play_entry_due(struct game *game, struct hand *hand);
