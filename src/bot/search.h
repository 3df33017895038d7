/* A beam search over the pieces in view, done a counted amount of work at a time. */
#pragma once

#include "bot/evaluate.h"

#define SEARCH_WIDTH_MAX 48

struct search_goal {
	struct pace pace;
	struct priorities priorities;
	int depth, width; /* pieces to place, and positions to keep after each */
	int work;         /* about how much there is time for; the beam narrows to fit */
	bool hold;
	bool guess; /* with few pieces in view, average over every piece that may follow them */
	int noise;  /* the most by which it misjudges a first move */
	uint32_t blocked_columns; /* where a first move would get in a partner's way */
	struct random random;
};

/* All that a player knows when choosing a move. */
struct outlook {
	struct position position;
	int hand; /* its index */
	int piece_count;
	int8_t pieces[PREVIEWS_MAX + 1];
	uint32_t bag; /* by counting, a bit for each type left in the bag after those; 0 if none */
	bool in_play, hold_used; /* of the first piece */
	struct piece_state piece_state;
};

struct plan {
	struct placement placement;
	bool hold; /* press Hold first */
};

struct search_node {
	struct position position;
	struct plan plan; /* the first move on the way here */
	int8_t cursor;    /* the next of the outlook's pieces to come */
	int earned;
};

struct search_level {
	int count;
	struct search_rank {
		int worth;
		uint32_t hash;
		int node;
	} ranks[SEARCH_WIDTH_MAX]; /* the best first */
	struct search_node nodes[SEARCH_WIDTH_MAX];
};

struct search {
	struct search_goal goal;
	struct outlook outlook;

	int depth;      /* pieces placed in the parents, which are levels[depth % 2] */
	int depth_work; /* spent on their children */
	int parent;     /* the rank of the one being tried... */
	int choice;     /* ...with its own piece, with a hold, or with this guessed piece */
	int64_t guess_sum, best_guess;
	struct search_level levels[2];

	bool done, found;
	struct plan plan; /* the best so far, once `found` */
};

struct piece_state piece_state_of(const struct game *game, const struct hand *hand);

/* For the piece in play, or in a delay for the one that is about to enter. */
struct outlook outlook_of(const struct game *game, const struct hand *hand, uint8_t dig_cell);

/* Moves on to the next piece, as things will be if the piece in play locks at `placement`. */
bool outlook_advance(struct outlook *outlook, const struct rules *rules,
		     const struct placement *placement);

void search_start(struct search *search, const struct outlook *outlook,
		  const struct search_goal *goal);

/* Keeps the work done and takes in any new piece. False if things did not turn out as foreseen. */
bool search_resume(struct search *search, const struct outlook *outlook);

/* Stops soon after `work` units, each about 500 instructions. */
void search_run(struct search *search, const struct rules *rules, int work);
