/* What goes into one tick of the cabinet, and what comes out. */
#pragma once

#include "base/clock_change.h"
#include "cabinet/catalog.h"
#include "cabinet/regulars.h"
#include "panel/frame.h"

#define MENU_CHANGES_MAX 4 /* different settings within one tick */

/* Sounds of the cabinet itself. Those of a game come from its events. */
enum cue {
	CUE_COIN,   /* a coin or service credit */
	CUE_CREDIT, /* and it made a whole credit */
	CUE_START,  /* a player sat down */
	CUE_MOVE,   /* a cursor or value */
	CUE_CONFIRM,
	CUE_REFUSE, /* Start without a credit, blocked initials, a wrong press in set-up */
	CUE_COUNT,  /* each second of a countdown */
	CUE_GO,
	CUE_PAUSE,
	CUE_GIVE_UP, /* the question */
	CUE_CHALLENGE,
	CUE_WIN,        /* a person won a versus match */
	CUE_HIGH_SCORE, /* initials begin */
	CUE_STAGE_START,
	CUE_STAGE_CLEAR,
	CUE_TALLY,    /* a bonus is being counted; it may be raised on every tick */
	CUE_CONTINUE, /* each second of the offer to continue */
	CUE_ENDING,
	CUE_LAST_MINUTE,
	CUE_LADDER_STEP, /* the marker on the map reached a rival */
	CUE_TEST_EFFECT,
};

enum lamp {
	LAMP_START1,
	LAMP_START2,
	LAMP_COIN_METER,
	LAMP_LOCKOUT, /* powered while coins are welcome */
	LAMP_COUNT,
};

enum request {
	REQUEST_SAVE,
	REQUEST_BEGIN_SETUP,
	REQUEST_CANCEL_SETUP,
	REQUEST_FORGET_CONTROLS,
	REQUEST_DISMISS_NOTICE,
	REQUEST_CREATE_CONTEST, /* these three are about menu.contest */
	REQUEST_END_CONTEST,
	REQUEST_REMOVE_CONTEST,
	REQUEST_KEEP_PRICE_TEXT,
	REQUEST_TRUST_CLOCK,
	REQUEST_LEAVE,
	REQUEST_POWER_OFF,
};

struct menu_changes {
	int count;
	struct setting_change {
		enum setting key;
		char value[SETTING_TEXT_MAX]; /* as `tetrominoctl set` takes it */
	} list[MENU_CHANGES_MAX];
};

/* Of the last tick. */
struct effects {
	unsigned cues;  /* a bit for each enum cue */
	unsigned sides; /* a bit for each player whom the cues now being raised concern */
	unsigned side_cues[PLAYER_COUNT]; /* the cues that concern each */
	unsigned lamps;                   /* a bit for each enum lamp that is on */
	unsigned requests;                /* a bit for each enum request */
	struct menu_changes changes;      /* to the settings, for the daemon to keep */
	uint32_t fetch_replay;            /* for attract_offer_replay(), or 0 */
	unsigned ended_matches; /* bit n: games.last_replays[n] holds a match's last replay */
};

struct cabinet_input {
	struct panel_frame panel;
	bool scripted[PLAYER_COUNT]; /* the presses came through the socket, and are meant */
	bool display_connected;
	int64_t time; /* Unix time */
	int32_t date;
	int64_t local_minute; /* of the clock on the wall, from 1970-01-01 00:00 */
	struct clock_change clock_change;
};

/* What every part of the cabinet may read, and where it reports. */
struct tick_context {
	int64_t tick;
	const struct settings *settings;
	const struct catalog *catalog;
	struct effects *effects;
	const struct recent_initials *recent;
};

static inline void effects_cue(struct effects *effects, enum cue cue)
{
	effects->cues |= 1U << cue;
	for (int player = 0; player < PLAYER_COUNT; player++)
		effects->side_cues[player] |= (effects->sides >> player & 1) << cue;
}

static inline void effects_request(struct effects *effects, enum request request)
{
	effects->requests |= 1U << request;
}
