/* What makes one ruleset differ from another. Only the engine and the bot need this. */
#pragma once

#include "engine/game.h"

/* A tick's input, without Start and without edges that change nothing. */
struct buttons {
	int count;
	struct button_change {
		enum button button;
		bool down;
		unsigned held; /* after this edge */
	} edges[TICK_INPUT_MAX];
	unsigned pressed;
	unsigned down; /* held at the end of the tick, or tapped within it */
};

/* The seven, each as up to four words (0 R 2 L) of rows from the top of the box, split by '/'. */
struct tetromino_set {
	const char *states[TETROMINO_COUNT];
	uint8_t boxes[TETROMINO_COUNT];
	uint8_t colours[TETROMINO_COUNT];
};

/* Where a piece without a table of states lies in its box. */
enum anchor {
	ANCHOR_CENTRE,
	ANCHOR_TOP_LEFT,
	ANCHOR_BOTTOM,
};

#define GRAVITY_ONE 65536

/* In units of GRAVITY_ONE to a row, with `speed` applied. */
struct gravity {
	int per_tick;
	int gathered; /* towards the next row */
};

/* In ticks. Only Master and Overdrive give the first three. */
struct delays {
	int entry, entry_after_clear, clear;
	int das, lock;
};

struct ruleset {
	const char *name;
	int version;
	const struct ruleset *earlier; /* the version before, which old replays still need */
	const struct tetromino_set *tetrominoes;
	enum anchor anchor;

	int width, visible_rows, hidden_rows, danger_rows;
	bool open_top;     /* a piece may pass above the rows that keep cells */
	int entry_x;       /* of the box, for the ruleset's own pieces on its own width */
	bool enters_above; /* its lowest cells just above the view; else its highest just inside */
	int entry_drops;   /* rows that it then falls at once, each only if it fits */

	bool hard_drop, up_turns, handling_adjustable;
	int das, arr;
	int lock_ticks;     /* 0 where a piece locks as soon as a step down fails */
	int lock_resets;    /* how many moves may restart the lock delay */
	bool enters_turned; /* when a turn button is held, and high gravity calls for that */
	int start_level_min, start_level_max;
	int ghost_levels; /* if not 0, the ghost shows only below this level */
	bool may_overlap; /* its own pieces may enter on the stack, and lose only if they lock so */
	bool locks_above; /* a lock loses only if all of the piece is above the visible rows */
	bool quads_pay;   /* four lines at once are worth more than four singles */
	bool spins;       /* it rewards T-spins, back-to-back and perfect clears */
	bool attacks;     /* clears send garbage, and garbage rises */
	bool graded, slow_soft_drop;

	/* May be NULL. */
	void (*start_dealer)(struct dealer *dealer, const struct game *game, uint64_t seed);
	int (*deal)(struct dealer *dealer, const struct game *game);
	/* Follows the entry of a hand's first piece. May be NULL. */
	void (*begin)(struct game *game, struct hand *hand);
	void (*tick)(struct game *game, struct hand *hand, const struct buttons *input);
	/* Turns by 1 (clockwise) or -1. Returns the kick test that fitted, from 1, or 0. */
	int (*turn)(const struct rules *rules, const struct field *field, struct piece *piece,
		    int direction);
	/* Locks the piece where it is, with all that follows from that. */
	void (*lock)(struct game *game, struct hand *hand);
	/* How the piece is falling now, for the bot to foresee. */
	struct gravity (*gravity)(const struct game *game, const struct hand *hand);
	/* For master.h alone: the delays at a level, and the grading of a clear that is paid for.
	 */
	struct delays (*delays)(int level);
	enum game_end (*judge)(struct game *game, int level_before);
	/* For stepped.h alone: the time of one step down, and whether a blocked Down locks. */
	int (*interval_ms)(const struct game *game);
	bool down_locks;
	/* What a row of a drop pays. */
	int soft_drop_points, hard_drop_points;
};

extern const struct ruleset ruleset_original, ruleset_brick, ruleset_modern, ruleset_master,
	ruleset_classic, ruleset_overdrive;
extern const struct tetromino_set modern_tetrominoes;

/* The version that the rules name. NULL if there is none, which rules_check refuses. */
const struct ruleset *ruleset_of(const struct rules *rules);

/* The delays as they are now. Overdrive's shrink below `rules.das` and `lock_ticks`. */
struct delays game_delays(const struct game *game);

static inline bool piece_fits(const struct rules *rules, const struct field *field,
			      struct piece piece)
{
	return field_fits(field, piece_shape(rules, piece), piece.x, piece.y);
}

static inline struct piece piece_moved(struct piece piece, int dx, int dy)
{
	piece.x += dx;
	piece.y += dy;
	return piece;
}

static inline struct piece piece_turned(struct piece piece, int direction)
{
	piece.rotation = (piece.rotation + direction + ROTATION_COUNT) % ROTATION_COUNT;
	return piece;
}

/* How far it can fall, up to `limit` rows. */
int piece_fall_distance(const struct rules *rules, const struct field *field, struct piece piece,
			int limit);

/* Where a hand's piece enters, after any rows that it drops at once. It may overlap the stack. */
struct piece piece_entry(const struct rules *rules, const struct field *field, int hand, int type);

/* For a clock that gains `per_tick`, now reads `clock`, and steps a row at each `interval`. */
struct gravity gravity_of_steps(int per_tick, int clock, int interval);

/* A turn without kicks. */
int turn_in_place(const struct rules *rules, const struct field *field, struct piece *piece,
		  int direction);
