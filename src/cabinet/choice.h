/* The mode choice: left and right for the mode, up and down for the start level. */
#pragma once

#include "cabinet/attract.h"
#include "cabinet/seat.h"

#define CHOICE_TICKS SECONDS(15)
#define JOIN_CHOICE_TICKS SECONDS(7) /* the other player's game waits meanwhile */
#define INVITATION_TICKS SECONDS(5)

struct choice {
	bool open;
	int ticks_left;
	int spare_ticks;    /* each move adds a little of these, so a reader is not hurried */
	struct offer order; /* the offer, as this choice shows it */
	bool two_players;
	int cursor; /* a place in the order */
	int start_level;
	int moved_by; /* -1 or 1, or 0 before the first move */
	int64_t moved_at;

	/* A mode for two would end the game of a player who waits, so that player is asked. */
	int waiting_player; /* or -1 */
	bool solo_only;     /* but never one who is playing in an event */
	bool inviting, accepted;
};

/* Opens it. With one mode on offer it closes at once: a choice that has closed is made. */
void choice_begin(struct choice *choice, struct demo *preview, const struct tick_context *context);

/* The same, for a player who joins while `waiting_player` is in a solo game of `rules`. */
void choice_begin_beside(struct choice *choice, struct demo *preview, int waiting_player,
			 const struct rules *rules, const struct tick_context *context);

void choice_tick(struct choice *choice, struct demo *preview, const struct seat seats[PLAYER_COUNT],
		 const struct tick_input inputs[PLAYER_COUNT], const struct tick_context *context);

/* After a change of settings, keeps the mode and level under the cursor if they are offered. */
void choice_follow_offer(struct choice *choice, struct demo *preview,
			 const struct tick_context *context);

static inline const struct rules *choice_mode(const struct choice *choice,
					      const struct catalog *catalog)
{
	return &catalog->modes[choice->order.modes[choice->cursor]];
}

/* The mode under the cursor, with the chosen level and the owner's handling. */
struct rules choice_rules(const struct choice *choice, const struct tick_context *context);

/* The start level of a player who does not change it. */
int choice_usual_level(const struct settings *settings, const struct rules *rules);

/* The lowest that a player may choose. */
int choice_lowest_level(const struct settings *settings, const struct rules *rules);
