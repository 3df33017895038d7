/*
 * A match that people play. In the solo modes player n has the one at index n. Versus uses
 * index 0, where player n has well n and a bot has any well without a player. So does a shared
 * well, with a hand for each in place of a well.
 */
#pragma once

#include "bot/bot.h"
#include "cabinet/meeting.h"
#include "cabinet/recent_events.h"
#include "cabinet/seat.h"
#include "cabinet/time_limit.h"
#include "replay/replay.h"

#define READY_TICKS SECONDS(2)   /* before a game */
#define RESUME_TICKS SECONDS(3)  /* after a pause */
#define RESTART_TICKS SECONDS(6) /* before a free restart: time to read the controls */
#define UNPLUGGED_TICKS SECONDS(30)
#define RESTORED_TICKS SECONDS(60)

enum live_phase {
	LIVE_EMPTY,
	LIVE_MEETING, /* versus: the ladder or the handicaps */
	LIVE_READY,   /* counting down */
	LIVE_PLAYING,
	LIVE_PAUSED,
	LIVE_ENDED, /* the match stays in view behind the results */
};

enum pause_reason {
	PAUSE_NONE,
	PAUSE_UNPLUGGED,
	PAUSE_RESTORED, /* after a restart; a press resumes it */
	PAUSE_OPERATOR,
	PAUSE_JOINING, /* the other player is choosing a mode */
};

struct live_match {
	enum live_phase phase;
	int phase_ticks, phase_length; /* the length is 0 when the phase has no end of its own */
	enum pause_reason pause;       /* stays set through the countdown that follows */
	bool challenged;               /* this match began with a second player's challenge */
	bool restarted;                /* it is the free restart after a false start */
	int continued_stage;           /* the number of the stage that a continue began at, or 0 */
	struct time_limit limit;
	struct meeting meeting;
	struct match match;
	struct recent_events recent[MATCH_WELLS_MAX];
	int bot_well; /* or -1 */
	int bot_hand; /* in a shared well, or -1 */
	struct bot bot;
	struct recorder recorder;
};

enum live_event {
	LIVE_GOES_ON,
	LIVE_MATCH_OVER,
	LIVE_TIME_UP,        /* the match is over, and so is the game of everyone in it */
	LIVE_NOBODY_CAME,    /* to a game that was restored */
	LIVE_NEXT_MATCH_DUE, /* for a versus winner */
};

/* A replay on its way to the disk. */
struct packed_replay {
	struct replay_facts facts; /* without the time */
	size_t size;
	uint8_t bytes[REPLAY_SIZE_MAX];
};

static inline int live_index(const struct rules *rules, int player)
{
	return rules->versus || rules->hands > 1 ? 0 : player;
}

static inline int live_well(const struct live_match *live, int player)
{
	return live->match.rules.versus ? player : 0;
}

/* The player's number in the match. */
static inline int live_player(const struct live_match *live, int player)
{
	return live->match.rules.hands > 1 ? player : live_well(live, player);
}

/* A shared well has one score. It is player 1's when both play, and player 2's game has none. */
static inline bool open_game_scores(const struct open_game *open, const struct rules *rules,
				    int player)
{
	return rules->hands == 1 || player == 0 || !open_game_seats(open, 0);
}

/* Starts a match under a new id for the players in the `seats` of records->open_games[index]. */
void live_open(struct live_match *live, struct records *records, int index,
	       const struct rules *rules, uint64_t seed, const struct tick_context *context);

/* Counts down to the same match, for a player who has just taken the bot's hand. */
void live_take_partner(struct live_match *live, struct open_game *open);

/* Pauses a match that was rebuilt from its replay, until somebody presses. */
void live_restore(struct live_match *live, struct open_game *open);

enum live_event live_tick(struct live_match *live, struct open_game *open,
			  struct seat seats[PLAYER_COUNT], const struct cabinet_input *input,
			  const struct tick_context *context);

/* Does nothing, and returns false, unless the match is in play. */
bool live_pause(struct live_match *live, enum pause_reason reason);

/* Does nothing unless the match is paused. */
void live_resume(struct live_match *live);
void live_set_phase(struct live_match *live, enum live_phase phase, int length);

/* The replay so far. */
void live_pack(const struct live_match *live, const struct open_game *open,
	       struct packed_replay *packed);
