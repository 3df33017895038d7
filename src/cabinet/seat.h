/* One player's place at the cabinet, from Start to the last initial. */
#pragma once

#include "cabinet/par.h"
#include "cabinet/tick.h"
#include "panel/stick.h"

#define GIVE_UP_AFTER_TICKS SECONDS(5)
#define GIVE_UP_TICKS SECONDS(2) /* to hold Start, or for the second Start through the socket */
#define GIVE_UP_TAP_TICKS 15     /* a Start that is held for less asks nothing */
#define RESULTS_TICKS SECONDS(9)
#define INITIALS_TICKS SECONDS(20)

enum seat_phase {
	SEAT_EMPTY,
	SEAT_CHOOSING,
	SEAT_PLAYING, /* the live match's phase says more; a versus winner stays so between matches
		       */
	SEAT_RESULTS,
	SEAT_INITIALS,
	SEAT_REMATCH,
	SEAT_CONTINUE,
};

struct result {
	char mode[RECORD_NAME_SIZE];
	struct score score; /* in versus, over all the player's matches */
	int pieces;
	int matches_won, rung;
	int rank, rank_today;     /* among the players' scores, from 1; 0 outside */
	struct table_place place; /* among the house's scores too */
	bool entered;             /* it counts in an event */
	bool timed_out;           /* game.max_minutes ended it */
	bool cut_off;             /* the game was never finished, and any credit came back */
};

/* The games of a seat that have a place in a table: several, after continues. */
struct unsigned_games {
	int count;
	int64_t games[2 * SCORES_MAX];
	struct result best;
};

struct initials {
	char letters[INITIALS_LENGTH + 1];
	int cursor;
	bool touched;
	struct recent_initials recent; /* on offer until a letter is changed */
	int picked;                    /* among those, from 1; or 0 */
	int64_t refused_at; /* the cabinet's tick when blocked initials were last refused, or 0 */
};

struct seat {
	enum seat_phase phase;
	int phase_ticks;
	int idle_ticks;    /* since the last press, of those in which one was awaited */
	bool owes;         /* a credit is set aside, to be spent when the game begins */
	int live_index;    /* from SEAT_PLAYING on */
	int give_up_ticks; /* what is left of "Give up?" after a Start through the socket, or 0 */
	int start_held_ticks; /* towards giving up */
	bool keeps_side;      /* the other well has gone, but this one must not move in mid-game */
	bool unplugged;       /* the game waits for this player's controller */
	struct stick stick;
	struct result result; /* from SEAT_RESULTS on */
	struct unsigned_games unsigned_games;
	struct initials initials;
};

enum seat_event {
	SEAT_STAYS,
	SEAT_LEAVES,
	SEAT_SIGNED,        /* and leaves */
	SEAT_PRESSED_START, /* leaves, and wants another game */
};

void seat_set_phase(struct seat *seat, enum seat_phase phase);

/* Runs the results and the initials of a seat that is not empty. The caller frees the seat. */
enum seat_event seat_tick(struct seat *seat, struct records *records,
			  const struct tick_input *input, const struct tick_context *context);

/* Keeps the result, if it has a place, for the next initials that the seat enters. */
void seat_keep_result(struct seat *seat);

/* Call it on each tick of play. Start must be held, or come twice through the socket. */
bool seat_gives_up(struct seat *seat, int player, const struct cabinet_input *input,
		   struct effects *effects);

static inline bool seat_holds_start(const struct seat *seat)
{
	return seat->start_held_ticks >= GIVE_UP_TAP_TICKS;
}

/* Whether "Give up?" is showing. */
static inline bool seat_is_giving_up(const struct seat *seat)
{
	return seat->give_up_ticks > 0 || seat_holds_start(seat);
}

/* Notes whose controller is away. Call it on every tick, whatever the screen. */
void seats_follow_plugs(struct seat seats[PLAYER_COUNT], const struct panel_frame *frame);

static inline bool result_has_place(const struct result *result)
{
	return !result->cut_off && (result->entered || result->rank > 0 || result->rank_today > 0);
}

/* Whether a game of this seat has a place in a table and waits for its initials. */
static inline bool seat_earned_initials(const struct seat *seat, const struct settings *settings)
{
	if (!settings->scores.initials && !seat->result.entered)
		return false;
	return result_has_place(&seat->result) || seat->unsigned_games.count > 0;
}

static inline bool initials_are_given(const struct initials *initials,
				      const struct settings *settings)
{
	return initials->touched && !settings_blocks_initials(settings, initials->letters);
}

/* Several do, so that a panel with a single one can work every screen. */
static inline bool button_confirms(enum button button)
{
	return button == BUTTON_CW || button == BUTTON_CCW || button == BUTTON_DROP ||
	       button == BUTTON_START;
}

static inline bool tick_input_any_press(const struct tick_input *input)
{
	for (int i = 0; i < input->count; i++)
		if (input->edges[i].down)
			return true;
	return false;
}

/* The letter `step` places on in INITIALS_ALPHABET. */
char initials_next_letter(char letter, int step);
