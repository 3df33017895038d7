/* How each ruleset looks and sounds. No other code outside the engine tells rulesets apart. */
#pragma once

#include "cabinet/guide.h"
#include "engine/game.h"

#define MODE_READOUTS_MAX 4
#define LATER_TUNES_MAX 3

enum skin {
	SKIN_GLOSSY,
	SKIN_LCD,
	SKIN_CHUNKY,
};

enum tune_id {
	TUNE_NONE,
	TUNE_NIGHT_SHIFT,
	TUNE_SKYLIGHT,
	TUNE_FREE_FALL,
	TUNE_CARTRIDGE,
	TUNE_POCKET,
	TUNE_GREEN_ROOM, /* a short one, for the mode choice and the initials */
	TUNE_CORAL_STEPS,
	TUNE_FERNLIGHT,
	TUNE_DROP_FORGE,
	TUNE_POLAR_VEIL,
	TUNE_HIGH_ORBIT,
	TUNE_HOMEWARD,
	TUNE_DEEP_SEAM,
	TUNE_HAND_IN_HAND,
	TUNE_DOWNDRAUGHT,
	TUNE_KNIFE_EDGE,
	TUNE_LAST_LIGHT,
	TUNE_COUNT,
};

/* A number beside the well or in the results. */
enum readout_kind {
	READOUT_NONE,
	READOUT_SCORE,
	READOUT_TIME,
	READOUT_LINES,
	READOUT_PIECES,
	READOUT_LEVEL,
	READOUT_SECTION, /* the level, and where its section ends */
	READOUT_GRADE,
	READOUT_WINS,
	READOUT_SENT,
};

struct presentation {
	enum skin skin;
	enum tune_id tune;
	int peak_level;                    /* at which the music is at its most intense */
	int first_level, levels_per_world; /* when the world changes */
	enum readout_kind readouts[2];     /* besides the score and the time */
	enum readout_kind result;          /* the last line of the results */
	struct later_tune {
		int level;
		enum tune_id tune;
	} later_tunes[LATER_TUNES_MAX]; /* by rising level */
};

const struct presentation *presentation_of(const struct rules *rules);

/* What a good player does under a ruleset. Par scores follow from it. */
struct standard {
	int difficulty; /* of an owner's mode */
	int line_points;
	bool levels_pay; /* a line's points grow with the level */
	int first_grade, good_grade, good_level;
};

const struct standard *standard_of(const struct rules *rules);

/* False unless a built-in mode has this name. */
bool presentation_guide(const char *name, struct mode_guide *guide);

/* The ruleset's readouts and the goal's, the most important first. Returns how many. */
int presentation_readouts(const struct rules *rules, enum readout_kind kinds[MODE_READOUTS_MAX]);
