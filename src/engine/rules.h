/* One mode, complete: a ruleset and everything that a mode file or a setting may change. */
#pragma once

#include "base/problem.h"
#include "engine/piece.h"

#define RULES_NAME_SIZE 32
#define RULES_TITLE_SIZE 64
#define RULES_BLURB_SIZE 128
#define RULES_BUILTIN_COUNT 12

#define BOARD_WIDTH_MIN 4
#define BOARD_WIDTH_MAX 20
#define BOARD_VISIBLE_MIN 8
#define BOARD_VISIBLE_MAX 40
#define PIECE_TYPES_MAX 32
#define PREVIEWS_MAX 5
#define HANDS_MAX 2
#define SPEED_MIN 10
#define SPEED_MAX 1000
#define DAS_MIN 1
#define DAS_MAX 30
#define ARR_MIN 0 /* straight to the wall */
#define ARR_MAX 15
#define GOAL_LINES_MAX 9999
#define GOAL_TICKS_MAX (60 * 60 * 60)
#define RISE_TICKS_MAX (60 * 60)
#define HANDICAP_MIN (-3)
#define HANDICAP_MAX 4

/* A starting board leaves room for any piece to enter. */
#define START_ROWS_MAX (BOARD_VISIBLE_MAX - PIECE_SIZE_MAX)

/* What a cell of a board holds. Any other value is 1 + the type of the piece that it came from. */
#define CELL_EMPTY 0
#define CELL_COLOURED 128 /* plus an enum colour: drawn on a starting board */
#define CELL_MARKED 254
#define CELL_GARBAGE 255

/* Replays store these numbers, so the order is fixed. */
enum ruleset_id {
	RULESET_ORIGINAL,
	RULESET_BRICK,
	RULESET_MODERN,
	RULESET_MASTER,
	RULESET_CLASSIC,
	RULESET_OVERDRIVE,
	RULESET_COUNT,
};

#define RULES_BASES_MAX (RULESET_COUNT + RULES_BUILTIN_COUNT)

enum ranking {
	RANK_BY_SCORE,
	RANK_BY_TIME,  /* the fewest ticks, among games that end in END_GOAL */
	RANK_BY_GRADE, /* then by level, then by the fewest ticks */
	RANKING_COUNT,
};

/* The game ends in END_GOAL at the first of these that it reaches. 0 for none. */
struct goal {
	int lines, ticks;
	uint8_t cell; /* CELL_MARKED or CELL_GARBAGE: clear every such cell */
};

/* What the well holds when a game begins: a drawing, which stands on rows of garbage. */
struct start_board {
	int garbage_rows; /* each with one gap, placed by the seed and never above the last */
	int drawn_rows;
	uint8_t cells[START_ROWS_MAX][BOARD_WIDTH_MAX]; /* [y][x], none of them from a piece */
};

struct rules {
	/* Set these freely, then call rules_check. Text is UTF-8 without control characters. */
	char name[RULES_NAME_SIZE];
	char title[RULES_TITLE_SIZE];
	char blurb[RULES_BLURB_SIZE];
	int hands; /* players who share the well and its score, each with a piece */
	int previews;
	struct start_board start;
	int rise_ticks; /* a row of garbage rises this often; 0 for never */
	struct goal goal;
	enum ranking ranking;
	int start_level; /* from start_level_min to start_level_max */
	int das, arr;    /* in ticks; may be changed only if `handling_adjustable` */
	int speed;       /* a percentage of the ruleset's gravity */
	bool hold, ghost;
	bool versus;         /* needs a ruleset that attacks, and no goal */
	bool staged;         /* its matches travel through stages: see stage_run.h */
	uint8_t stage_count; /* how many, for the par scores; 0 until that is known */
	bool fixed_deal;     /* the pieces and garbage follow from the seed, whatever the timing */
	bool one_try;        /* no free restart, second try or continue */
	int8_t handicap[2];  /* versus: each step adds a quarter to that well's attacks */
	uint8_t rival[2];    /* versus: the bot's strength in that well, or 0; only ever shown */

	/* These come from the base and from the functions below. */
	bool hard_drop, up_turns, handling_adjustable;
	bool graded;         /* the game awards grades */
	bool slow_soft_drop; /* one tick of Down is less than a row, so Down must be held */
	enum ruleset_id ruleset;
	int version; /* of the ruleset: the newest, unless these rules come from a replay */
	int width;
	int visible_rows; /* the rows that are drawn */
	int height;       /* the rows that keep cells, hidden ones included */
	int danger_rows;  /* the top visible rows in which a cell ends the game: Original's two */
	int start_level_min, start_level_max; /* equal when the player has no choice */
	int piece_count;
	struct piece_type pieces[PIECE_TYPES_MAX];
};

/* False past the last. */
bool rules_builtin(struct rules *rules, int index);

/* NULL past the last. */
const char *rules_builtin_name(int index);

/* Whether an owner's mode may take this one's name: it was free in the first release. */
bool rules_builtin_gives_way(int index);

/* "original", "brick", "modern", "master", "classic", "overdrive". */
const char *ruleset_name(enum ruleset_id ruleset);

/* The newest version. It rises whenever the same presses would give another game. */
int ruleset_version(enum ruleset_id ruleset);

/* One version of a ruleset, with no name, goal or options. False if there is no such version. */
bool rules_from_ruleset(struct rules *rules, enum ruleset_id id, int version);

/* The names that rules_from_base knows, then NULL. */
void rules_list_bases(const char *names[RULES_BASES_MAX + 1]);

/*
 * Starts a custom mode from a ruleset's name ("modern" is marathon) or a built-in mode's, in any
 * letter case. False if there is none.
 */
bool rules_from_base(struct rules *rules, const char *base);

/* The ruleset adds its hidden rows above `visible_rows`. rules_check judges the numbers. */
void rules_set_board(struct rules *rules, int width, int visible_rows);

void rules_clear_pieces(struct rules *rules);

/*
 * Adds a piece as it enters, drawn anywhere in the bitmap; a negative colour picks one. Returns
 * false with the cause when it is empty or wider than the board (so set the board first), when its
 * name is bad or taken, or when the set is full.
 */
bool rules_add_piece(struct rules *rules, const char *name, int colour, const struct bitmap *bitmap,
		     struct cause *cause);

/* Adds one of the ruleset's own seven, and fails in the same way. */
bool rules_add_tetromino(struct rules *rules, enum tetromino tetromino, struct cause *cause);

/* The index of the piece with this name, or PIECE_NONE. */
int rules_find_piece(const struct rules *rules, const char *name);

/* Any rules that pass can be played and recorded. Otherwise false, with the cause. */
bool rules_check(const struct rules *rules, struct cause *cause);

/* Orders the results of one mode: the higher key is the better result. */
int64_t ranking_key(enum ranking ranking, int score, int grade, int level, int ticks);

static inline bool rules_have_handicap(const struct rules *rules)
{
	return rules->handicap[0] != 0 || rules->handicap[1] != 0;
}

/* What a well's attacks count for. */
static inline int handicap_percent(int handicap)
{
	return 100 + 25 * handicap;
}

static inline const struct shape *piece_shape(const struct rules *rules, struct piece piece)
{
	return &rules->pieces[piece.type].shapes[piece.rotation];
}

/* Lists the cells, sorted by x and then y, and returns how many. They may lie above the well. */
static inline int piece_cells(const struct rules *rules, struct piece piece,
			      struct cell cells[PIECE_CELLS_MAX])
{
	return shape_cells(piece_shape(rules, piece), piece.x, piece.y, cells);
}
