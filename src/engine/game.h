/* One well. A game is a function of its rules, its seed and its presses, and copies with `=`. */
#pragma once

#include "base/button.h"
#include "base/random.h"
#include "base/util.h"
#include "engine/board.h"
#include "engine/stats.h"

#define SCORE_MAX 999999999

/* An owner's mode can play itself for ever. A game is lost here, before any count can overflow. */
#define GAME_TICKS_MAX SECONDS(24 * 60 * 60)

#define GARBAGE_ATTACKS_MAX 32
#define DEAL_HISTORY 4

#define MASTER_LEVEL_MAX 999
#define MASTER_ROLL_TICKS 2968
#define BARRIER_LEVEL 500
#define BARRIER_TICKS SECONDS(3 * 60 + 25)

/* The store keeps these numbers. Overdrive's follow Master's, so that one table names them all. */
#define MASTER_GRADE_GM 18
#define OVERDRIVE_GRADE_NONE 19
#define OVERDRIVE_GRADE_M 20
#define OVERDRIVE_GRADE_GM 21
#define GRADE_MAX OVERDRIVE_GRADE_GM

enum game_phase {
	GAME_RUNNING,
	GAME_LINE_CLEAR, /* the full rows are still on the board, and no piece moves */
	GAME_OVER,
};

enum game_end {
	END_NONE,
	END_TOPPED_OUT,
	END_GOAL, /* the rules' goal, level 999, or the other well's fall */
	END_GAVE_UP,
	END_TOO_SLOW, /* Overdrive's barrier */
};

/* The latest clear. It stays until the next. */
struct clear {
	uint64_t rows; /* bit y for each row, numbered as before the clear */
	int count;
	int elapsed, length; /* ticks of GAME_LINE_CLEAR, which Original and Brick never enter */
};

struct dealer {
	struct random random;
	int8_t history[DEAL_HISTORY]; /* the latest first */
	int8_t bag[PIECE_TYPES_MAX];
	int bag_left;
	uint16_t shift_register;
	unsigned dealt;
};

struct attack {
	int rows, hole;
	int lands_at; /* the game's tick from which it can rise */
};

struct garbage {
	struct random random;
	int count;
	struct attack attacks[GARBAGE_ATTACKS_MAX]; /* the oldest first */
	int outgoing;                               /* rows for the match to deliver */
	int handicap, part_row; /* this well's; the hundredths that it has left over */
	int punch;              /* a stage's: extra rows that each cleared line sends */

	/* The rules' own rows have a stream of their own, so both wells of a match get the same. */
	struct random floor_random;
	int floor_gap;    /* in the latest of them */
	int rise_elapsed; /* ticks towards rules.rise_ticks */
};

/* What belongs to the piece in play, and starts afresh with the next. */
struct fall {
	int gravity; /* the part of a row, in the ruleset's unit */
	int lock_ticks, lock_resets, lowest_row;
	bool touched_down;
	bool settled;  /* it rested at the end of the last tick, and the timer was not restarted */
	int turn_test; /* the kick test, from 1, if its last move was a turn; else 0 */
	int soft_ticks, soft_rows;
};

/* One player's piece, queue and buttons. */
struct hand {
	int index; /* in `hands`, from the left */
	bool in_play;
	struct piece piece; /* only while in play */
	int hold;           /* a piece type, or PIECE_NONE */
	bool hold_used;
	int8_t next[PREVIEWS_MAX];       /* piece types; show the first rules.previews */
	int entry_elapsed, entry_length; /* the delay before the next piece, after any line clear */
	unsigned held; /* BUTTON_BITs. A press of a button that is already held is ignored. */

	/* The rest is the rulesets' own. */
	struct dealer dealer;
	struct fall fall;
	int shift_direction, shift_charge;
	int gravity_clock; /* Original and Brick: runs on from piece to piece */
	int hang_ticks;    /* Classic: the first piece's wait */
};

/* A well, its score, and the rules.hands hands that play in it. */
struct game {
	struct rules rules;
	struct board board;
	struct hand hands[HANDS_MAX];
	enum game_phase phase;
	enum game_end end;
	struct clear clear;

	int score, lines, level;
	int pieces;        /* locked */
	int ticks;         /* the game's clock; in Master it stops at level 999 */
	int combo;         /* -1 after a lock without a clear, 0 after a first clear, and so on */
	bool back_to_back; /* the next difficult clear earns the bonus */
	int garbage_waiting, garbage_sent;
	int grade;      /* if the rules are graded: see master_grade_name */
	int roll_ticks; /* Master: what is left of the credit roll, or 0 outside it */
	struct stats stats;

	int event_count;
	struct game_event events[GAME_EVENTS_MAX];

	/* The rest is the rulesets' own. */
	struct garbage garbage;
	int start_goal_rows;
	int master_combo;
	bool gm_possible;
	uint64_t lock_hash; /* of the place and tick of every lock */
};

/* `rules` must pass rules_check. The first piece is in play at once. */
void game_start(struct game *game, const struct rules *rules, uint64_t seed);

/* One sixtieth of a second, with one input for each hand. After the end it only waits. */
void game_tick(struct game *game, const struct tick_input *inputs);

/* A tick on which nothing moves: it empties `events`, follows `held` and charges DAS. */
void game_wait(struct game *game, const struct tick_input *inputs);

/* Ends a game that is not yet over, and adds EVENT_OVER to the events of the last tick. */
void game_end(struct game *game, enum game_end end);

static inline bool hand_can_move(const struct game *game, const struct hand *hand)
{
	return hand->in_play && game->phase == GAME_RUNNING;
}

/* Where the piece would land. False when there is no piece or the rules show no ghost now. */
bool game_ghost(const struct game *game, const struct hand *hand, struct piece *ghost);

/* The lines of the goal, or else the rows that held its cell at the start; 0 with neither. */
int game_goal_size(const struct game *game);

/* How many rows still hold the cell that the goal is to clear; 0 without such a goal. */
int game_goal_rows(const struct game *game);

/*
 * In a race, the ticks by which the latest step towards the goal was behind (positive) or ahead of
 * a record that went at an even pace. False before the first step.
 */
bool game_pace(const struct game *game, int record_ticks, int *behind);

/* From 0, while the stack is below three fifths of the well, to 100 at the top. */
int game_danger(const struct game *game);

/* Whether pieces fall so fast that they are steered on the stack, within the lock delay. */
bool game_is_rushed(const struct game *game);

/* How much of its lock delay a hand's piece has used, from 0 to 100. */
int game_lock_spent(const struct game *game, const struct hand *hand);

/* The same on every processor. */
uint64_t game_hash(const struct game *game);

/* "9" to "1", "S1" to "S9", "GM"; in Overdrive "-", "M", "GM". */
const char *master_grade_name(int grade);

/* The score that earns the grade after this one, or 0 if no score does. */
int master_next_grade_score(int grade);

/* The next level stop as the player sees it: 100, 200 ... 900, 999. */
int master_section_end(int level);

/* "none", "mini", "full". */
const char *spin_name(enum spin spin);
