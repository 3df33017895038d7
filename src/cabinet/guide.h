/* What the mode choice and attract tell a player about a mode, built in or an owner's. */
#pragma once

#include "engine/rules.h"

#define DIFFICULTY_MARKS 5
#define LENGTH_MARKS 3

enum mode_group {
	GROUP_START,
	GROUP_TOGETHER,
	GROUP_CLOCK,
	GROUP_EXPERT,
	GROUP_HOUSE, /* the owner's own */
	GROUP_EVENT,
	GROUP_COUNT,
};

enum emblem {
	EMBLEM_STICK,
	EMBLEM_FLAG,
	EMBLEM_PIECE,
	EMBLEM_POCKET,
	EMBLEM_SWORDS,
	EMBLEM_FRIENDS,
	EMBLEM_STOPWATCH,
	EMBLEM_HOURGLASS,
	EMBLEM_SPADE,
	EMBLEM_PAD,
	EMBLEM_MEDAL,
	EMBLEM_BOLT,
	EMBLEM_HOUSE,
	EMBLEM_CUP,
	EMBLEM_COUNT,
};

struct mode_guide {
	enum mode_group group;
	enum emblem emblem;
	int difficulty; /* 1 to DIFFICULTY_MARKS */
	int length;     /* 1 to LENGTH_MARKS */
	bool featured;  /* attract shows it more often */
	int order;      /* where the owner gives none */
};

/* An owner's mode is judged by its rules, whatever its name. */
struct mode_guide guide_of(const struct rules *rules, bool own);

/* The lines that a good player clears in one game. */
int guide_lines(const struct rules *rules);

static inline bool mode_is_for_two(const struct rules *rules)
{
	return rules->versus || rules->hands > 1;
}
