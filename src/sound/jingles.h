/* Effects and jingles, from a click to a few bars. */
#pragma once

#include "sound/instruments.h"

#define JINGLE_PARTS_MAX 4

enum jingle_id {
	JINGLE_NONE,

	JINGLE_COIN,
	JINGLE_CREDIT,
	JINGLE_START,
	JINGLE_CURSOR,
	JINGLE_CONFIRM,
	JINGLE_REFUSE,
	JINGLE_COUNT_DOWN,
	JINGLE_GO,
	JINGLE_PAUSE,
	JINGLE_GIVE_UP,
	JINGLE_CHALLENGE,
	JINGLE_WIN,
	JINGLE_HIGH_SCORE,

	JINGLE_MOVE,
	JINGLE_TURN,
	JINGLE_HOLD,
	JINGLE_SOFT_DROP,
	JINGLE_HARD_DROP,
	JINGLE_LOCK,
	JINGLE_SINGLE,
	JINGLE_DOUBLE,
	JINGLE_TRIPLE,
	JINGLE_QUAD,
	JINGLE_SPIN,
	JINGLE_BACK_TO_BACK,
	JINGLE_PERFECT,
	JINGLE_COLLAPSE,
	JINGLE_LEVEL_UP,
	JINGLE_GRADE_UP,
	JINGLE_ATTACK,
	JINGLE_PARRY,
	JINGLE_INCOMING,
	JINGLE_RISE,
	JINGLE_GOAL,
	JINGLE_GAME_OVER,

	JINGLE_COUNT,
};

struct jingle {
	const char *name;
	int step_ms;
	bool over_music; /* the music is turned down while it plays */

	/* A beeper plays only the first. */
	struct jingle_part {
		enum instrument instrument;
		int loudness; /* percent */
		const char *notes;
	} parts[JINGLE_PARTS_MAX];
};

const struct jingle *jingle_get(enum jingle_id id);
