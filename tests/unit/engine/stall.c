#include "unit/engine/stall.h"

#include <stdlib.h>

#include "engine/ruleset.h"

#define TABLE_BITS 22
#define PATH_TICKS_MAX 100000
#define ON_THE_PATH (-2)

static const enum button choices[] = { BUTTON_CW, BUTTON_CCW, BUTTON_LEFT, BUTTON_RIGHT,
				       BUTTON_DOWN };

#define TAP_CHOICES ((int)ARRAY_LENGTH(choices) + 1) /* the first is no tap */

/* All that decides when a piece locks. */
union state {
	struct {
		int64_t rotation : 3, x : 6, y : 8, lowest_row : 8;
		uint64_t gravity : 17, lock_ticks : 5, lock_resets : 5, hang_ticks : 7;
		uint64_t touched_down : 1, settled : 1, in_use : 1;
	};
	uint64_t bits;
};

struct node {
	union state state;
	int ticks; /* the most until a lock, once its search is over */
};

struct step {
	struct node *node;
	int next_choice, ticks;
};

struct stall_search {
	const struct game *start;
	struct game game;
	int states;
	struct node table[1 << TABLE_BITS];
	struct step path[PATH_TICKS_MAX];
};

/* A ruleset uses one of the two gravity counts, and any number of resets past the last is alike. */
static union state state_of(const struct game *game)
{
	const struct hand *hand = game->hands;
	union state state = { .bits = 0 };

	state.rotation = (int)hand->piece.rotation;
	state.x = (int)hand->piece.x;
	state.y = (int)hand->piece.y;
	state.lowest_row = hand->fall.lowest_row;
	state.gravity = hand->fall.gravity + hand->gravity_clock;
	state.lock_ticks = hand->fall.lock_ticks;
	state.lock_resets = min_int(hand->fall.lock_resets, ruleset_of(&game->rules)->lock_resets);
	state.hang_ticks = hand->hang_ticks;
	state.touched_down = hand->fall.touched_down;
	state.settled = hand->fall.settled;
	state.in_use = 1;
	return state;
}

static void set_state(struct game *game, union state state)
{
	struct hand *hand = game->hands;
	bool stepped = ruleset_of(&game->rules)->interval_ms;

	game->ticks = 0;
	hand->piece = (struct piece){ hand->piece.type, state.rotation, state.x, state.y };
	hand->gravity_clock = stepped ? state.gravity : 0;
	hand->hang_ticks = state.hang_ticks;
	hand->fall = (struct fall){ .gravity = stepped ? 0 : state.gravity,
				    .lock_ticks = state.lock_ticks,
				    .lock_resets = state.lock_resets,
				    .lowest_row = state.lowest_row,
				    .touched_down = state.touched_down,
				    .settled = state.settled };
}

/* Returns false if the piece locked. */
static bool play_choice(struct stall_search *search, union state from, int choice)
{
	struct tick_input inputs[HANDS_MAX] = { 0 };

	for (; choice > 0; choice /= TAP_CHOICES) {
		if (choice % TAP_CHOICES == 0)
			continue;
		tick_input_add(inputs, choices[choice % TAP_CHOICES - 1], true);
		tick_input_add(inputs, choices[choice % TAP_CHOICES - 1], false);
	}
	set_state(&search->game, from);
	game_tick(&search->game, inputs);
	if (search->game.pieces == search->start->pieces)
		return true;
	search->game = *search->start;
	return false;
}

/* The node of the game's state, which is not `in_use` if it is new. */
static struct node *find_node(struct stall_search *search)
{
	union state state = state_of(&search->game);
	size_t slot = random_mix(state.bits) >> (64 - TABLE_BITS);

	while (search->table[slot].state.in_use && search->table[slot].state.bits != state.bits)
		slot = (slot + 1) % ARRAY_LENGTH(search->table);
	return &search->table[slot];
}

static void begin_step(struct stall_search *search, int depth, struct node *node)
{
	if (depth == PATH_TICKS_MAX || ++search->states == 3 << (TABLE_BITS - 2)) {
		fputs("the search for a stall is too large\n", stderr);
		abort();
	}
	*node = (struct node){ state_of(&search->game), ON_THE_PATH };
	search->path[depth] = (struct step){ .node = node, .ticks = 1 };
}

static int walk(struct stall_search *search, int choice_count)
{
	begin_step(search, 0, find_node(search));
	for (int depth = 0;;) {
		struct step *step = &search->path[depth];

		if (step->next_choice == choice_count) {
			step->node->ticks = step->ticks;
			if (depth-- == 0)
				return step->ticks;
			step[-1].ticks = max_int(step[-1].ticks, step->ticks + 1);
		} else if (play_choice(search, step->node->state, step->next_choice++)) {
			struct node *node = find_node(search);

			if (!node->state.in_use)
				begin_step(search, ++depth, node);
			else if (node->ticks == ON_THE_PATH)
				return STALL_FOR_EVER;
			else
				step->ticks = max_int(step->ticks, node->ticks + 1);
		}
	}
}

struct stall stall_search(const struct game *start, int taps)
{
	struct stall_search *search = calloc(1, sizeof(*search));

	if (!search)
		abort();
	search->start = start;
	search->game = *start;

	struct stall stall = { walk(search, taps > 1 ? TAP_CHOICES * TAP_CHOICES : TAP_CHOICES) };

	stall.states = search->states;
	free(search);
	return stall;
}
