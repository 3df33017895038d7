/* What happened in a well during one tick, for the picture and the sound. */
#pragma once

#include "engine/piece.h"

enum spin {
	SPIN_NONE,
	SPIN_MINI,
	SPIN_FULL,
};

/* Each names the fields that it sets. */
enum game_event_type {
	EVENT_SPAWN,        /* piece; amount is 1 or -1 if it came in turned */
	EVENT_MOVE,         /* piece, after it; amount is -1 left or 1 right */
	EVENT_TURN,         /* piece, after it; amount is 1 clockwise or -1 */
	EVENT_TURN_REFUSED, /* piece, as it stays */
	EVENT_HOLD,         /* piece, as it left the well */
	EVENT_SOFT_DROP,    /* piece, after it; amount is the rows fallen */
	EVENT_HARD_DROP,    /* piece, where it landed; amount is the rows fallen, perhaps 0 */
	EVENT_LOCK,         /* piece, before any rows go; spin */
	EVENT_CLEAR,        /* piece, rows, amount (lines), spin, combo and all that follows it */
	EVENT_SPIN,         /* a spin that cleared nothing: piece, spin, points */
	EVENT_COLLAPSE,     /* the stack has come down after a clear: rows, amount (lines) */
	EVENT_LEVEL_UP,     /* amount is the level; in Master, once a hundred */
	EVENT_GRADE_UP,     /* amount is the grade */
	EVENT_ROLL,         /* Master's credit roll begins */
	EVENT_GARBAGE_SENT, /* amount is the rows left after cancelling */
	EVENT_GARBAGE_CANCELED, /* amount is the waiting rows that an attack took away */
	EVENT_GARBAGE_RECEIVED, /* amount is the rows that now wait */
	EVENT_GARBAGE_RISEN,    /* amount is the rows */
	EVENT_OVER,             /* amount is the enum game_end */
};

struct game_event {
	enum game_event_type type;
	struct piece piece; /* piece_cells gives its cells */
	int hand;           /* whose piece it is */
	int amount;
	uint64_t rows; /* bit y for each row, numbered as before the clear */
	enum spin spin;
	int combo; /* 0 for a first clear, 1 for the next piece's, and so on */
	bool back_to_back, perfect;
	int points;
};

/* In a tick crowded with presses, moves and turns are left out first; EVENT_OVER never is. */
#define GAME_EVENTS_MAX 32
