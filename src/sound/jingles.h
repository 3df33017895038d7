/* Effects and jingles, from a click to a few bars. */
#pragma once

#include "sound/notation.h"
#include "sound/synth.h"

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
	JINGLE_STAGE_START,
	JINGLE_STAGE_CLEAR,
	JINGLE_TALLY,
	JINGLE_CONTINUE,
	JINGLE_ENDING,
	JINGLE_LAST_MINUTE,
	JINGLE_LADDER_STEP,

	JINGLE_MOVE,
	JINGLE_TURN,
	JINGLE_TURN_REFUSED,
	JINGLE_HOLD,
	JINGLE_SOFT_DROP,
	JINGLE_HARD_DROP,
	JINGLE_LAND,
	JINGLE_LOCK,
	JINGLE_SINGLE,
	JINGLE_DOUBLE,
	JINGLE_TRIPLE,
	JINGLE_QUAD,
	JINGLE_COMBO,
	JINGLE_SPIN,
	JINGLE_BACK_TO_BACK,
	JINGLE_PERFECT,
	JINGLE_COLLAPSE,
	JINGLE_LEVEL_STOP,
	JINGLE_LEVEL_UP,
	JINGLE_GRADE_UP,
	JINGLE_ATTACK,
	JINGLE_PARRY,
	JINGLE_INCOMING,
	JINGLE_IMPACT,
	JINGLE_RISE_DUE,
	JINGLE_RISE,
	JINGLE_KNOCK_OUT,
	JINGLE_GOAL,
	JINGLE_GAME_OVER,

	/* In the order of enum tetromino. */
	JINGLE_NEXT_I,
	JINGLE_NEXT_J,
	JINGLE_NEXT_L,
	JINGLE_NEXT_O,
	JINGLE_NEXT_S,
	JINGLE_NEXT_T,
	JINGLE_NEXT_Z,

	JINGLE_COUNT,
};

/* NOLINTNEXTLINE(*.Padding): what few jingles need comes last, so that the rest leave it out */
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

	bool waits_for_itself; /* it may be asked for on every tick, and repeats at its own pace */
};

const struct jingle *jingle_get(enum jingle_id id);

/* jingle_player.c: plays the jingles that are under way. */
#define JINGLES_PLAYING_MAX 16

struct jingle_style {
	enum timbre timbre;
	int transpose;
	int loudness; /* percent */
	int pan;
	int bend; /* the part of `transpose` that carries a meaning, and so moves a recording too */
};

/* A theme's file, in the place of an effect. */
struct recording {
	const int16_t *stereo; /* NULL if there is none */
	int frames;
};

struct jingle_player {
	const struct recording *recordings; /* one for each jingle, or NULL */
	int count;
	struct playing_jingle {
		const struct jingle *jingle;
		struct jingle_style style;
		struct notation readers[JINGLE_PARTS_MAX];
		int waits_ms[JINGLE_PARTS_MAX];
		bool begun;
		int idle_ticks;
		const struct recording *recording;
		int64_t position; /* in it, in frames times UNITY */
	} playing[JINGLES_PLAYING_MAX];
};

/* The same jingle twice at one place and moment is played once. */
void jingle_player_add(struct jingle_player *player, enum jingle_id id, struct jingle_style style);

/* Stops the recordings that are playing, so that their memory may go. */
void jingle_player_load(struct jingle_player *player, const struct recording *recordings);

/* Call once a tick. Drops whatever has waited a quarter of a second for a card. */
void jingle_player_age(struct jingle_player *player);

/* Plays the next millisecond. Returns whether the music should be turned down. */
bool jingle_player_advance(struct jingle_player *player, struct synth *synth);

bool jingle_player_has_recording(const struct jingle_player *player);

/* Adds that millisecond of the recordings. */
void jingle_player_mix(struct jingle_player *player, int32_t gain, struct mix *mix);
