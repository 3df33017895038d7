#include "bot/search.h"

#include <string.h>

#include "base/util.h"
#include "bot/drops.h"
#include "engine/deal.h"

#define HOLD_COST 10
#define WORTH_OF_BLOCKING (-1500)
#define PRESSES_TO_ANYWHERE 6
#define GUESS_BELOW_DEPTH 3
#define GUESS_WIDTH 8

/* A guessed piece with nowhere to go is very bad, but must not drown out the others. */
#define GUESS_FLOOR (-100000)

struct piece_state piece_state_of(const struct game *game, const struct hand *hand)
{
	return (struct piece_state){
		.piece = hand->piece,
		.gathered_gravity = ruleset_of(&game->rules)->gravity(game, hand).gathered,
		.lock_ticks = hand->fall.lock_ticks,
		.lock_resets = hand->fall.lock_resets,
		.turn_test = hand->fall.turn_test,
	};
}

/* Every piece that has left the bag has been on show, so this tells nothing of the order to come.
 */
static uint32_t count_bag(const struct game *game, const struct hand *hand)
{
	uint32_t types = 0;

	if (ruleset_of(&game->rules)->deal != deal_bag || game->rules.previews == 0)
		return 0;
	for (int i = 0; i < hand->dealer.bag_left; i++)
		types |= 1U << hand->dealer.bag[i];
	return types;
}

struct outlook outlook_of(const struct game *game, const struct hand *hand, uint8_t dig_cell)
{
	struct outlook outlook = {
		.position = position_of(game, hand, dig_cell),
		.hand = hand->index,
		.bag = count_bag(game, hand),
		.in_play = hand->in_play,
		.hold_used = hand->hold_used,
		.piece_state = piece_state_of(game, hand),
	};

	if (hand->in_play)
		outlook.pieces[outlook.piece_count++] = hand->piece.type;
	for (int i = 0; i < game->rules.previews; i++)
		outlook.pieces[outlook.piece_count++] = hand->next[i];
	return outlook;
}

bool outlook_advance(struct outlook *outlook, const struct rules *rules,
		     const struct placement *placement)
{
	struct outcome outcome;

	memmove(outlook->pieces, outlook->pieces + 1, (size_t)--outlook->piece_count);
	outlook->in_play = outlook->hold_used = false;
	return position_play(&outlook->position, rules, placement, &outcome);
}

/* A first hold uses up a piece, and every line of play must reach the same depth. */
static int depth_in_view(const struct search *search)
{
	const struct outlook *outlook = &search->outlook;
	bool first_hold = search->goal.hold && outlook->position.hold == PIECE_NONE;

	return clamp_int(outlook->piece_count - first_hold, 1, search->goal.depth);
}

static void check_done(struct search *search)
{
	bool guess = search->goal.guess && search->depth < GUESS_BELOW_DEPTH;

	search->done = search->depth == depth_in_view(search) && !guess;
}

void search_start(struct search *search, const struct outlook *outlook,
		  const struct search_goal *goal)
{
	search->goal = *goal;
	/* A guess multiplies the work for each position by the number of pieces. */
	if (goal->guess && outlook->piece_count < GUESS_BELOW_DEPTH)
		search->goal.width = min_int(goal->width, GUESS_WIDTH);
	search->outlook = *outlook;
	search->levels[0].nodes[0] = (struct search_node){ outlook->position };
	search->levels[0].ranks[0] = (struct search_rank){ 0 };
	search->levels[0].count = 1;
	search->levels[1].count = 0;
	search->depth = search->depth_work = search->parent = search->choice = 0;
	search->guess_sum = 0;
	search->found = false;
	search->done = outlook->piece_count == 0;
}

bool search_resume(struct search *search, const struct outlook *outlook)
{
	const struct outlook *foreseen = &search->outlook;

	if (outlook->piece_count < foreseen->piece_count ||
	    memcmp(outlook->pieces, foreseen->pieces, (size_t)foreseen->piece_count) != 0 ||
	    position_hash(&outlook->position) != position_hash(&foreseen->position))
		return false;
	if (outlook->piece_count == foreseen->piece_count)
		return true;
	/* With so few pieces it may have been guessing, or unable to weigh a hold. */
	if (foreseen->piece_count <= GUESS_BELOW_DEPTH)
		return false;
	search->outlook.piece_count = outlook->piece_count;
	search->outlook.bag = outlook->bag;
	memcpy(search->outlook.pieces, outlook->pieces, sizeof(outlook->pieces));
	check_done(search);
	return true;
}

/* Keeps the best `width` children, and each position once. */
static void keep_child(struct search_level *level, int width, const struct search_node *child,
		       int worth)
{
	struct search_rank *ranks = level->ranks;

	if (level->count == width && worth <= ranks[width - 1].worth)
		return;

	uint32_t hash = (uint32_t)random_mix(position_hash(&child->position));
	int rank = 0;

	while (rank < level->count && ranks[rank].hash != hash)
		rank++;
	if (rank < level->count && worth <= ranks[rank].worth)
		return;
	if (rank == width)
		rank--;
	else if (rank == level->count)
		ranks[rank].node = level->count++;

	int node = ranks[rank].node;

	for (; rank > 0 && ranks[rank - 1].worth < worth; rank--)
		ranks[rank] = ranks[rank - 1];
	ranks[rank] = (struct search_rank){ worth, hash, node };
	level->nodes[node] = *child;
}

/* From the hold, then the queue, then the average for what is left of the bag and the next bag. */
static struct t_supply t_supply_of(const struct search *search, const struct rules *rules,
				   const struct search_node *node)
{
	const struct outlook *outlook = &search->outlook;
	struct t_supply supply = { PIECE_NONE };
	int queued = outlook->piece_count - node->cursor;
	int in_bag = count_bits(outlook->bag);
	int count = 0;

	if (!search->goal.priorities.spins)
		return supply;
	while (rules->pieces[++supply.type].tetromino != TETROMINO_T)
		continue;
	if (node->position.hold == supply.type)
		supply.waits[count++] = 0;
	for (int i = 0; i < queued && count < 2; i++)
		if (outlook->pieces[node->cursor + i] == supply.type)
			supply.waits[count++] = i;
	if (count < 2 && (outlook->bag >> supply.type & 1))
		supply.waits[count++] = queued + in_bag / 2;
	for (int wait = queued + in_bag + TETROMINO_COUNT / 2; count < 2; wait += TETROMINO_COUNT)
		supply.waits[count++] = wait;
	return supply;
}

/* Returns the node's new worth, or WORTH_LOST. */
static int play(struct search_node *node, const struct rules *rules,
		const struct priorities *priorities, const struct t_supply *supply,
		const struct placement *placement)
{
	int earned = evaluate_move(&node->position, rules, priorities, placement);

	if (earned == WORTH_LOST)
		return WORTH_LOST;
	node->earned += earned;
	return node->earned + evaluate_position(&node->position, rules, priorities, supply);
}

static int work_of(const struct reach *reach, const struct stack *stack)
{
	int per_column = 20 + stack->height / 2 + (stack->dig_rows != 0) * 20;

	return reach->work + reach->count * stack->width * per_column / 100;
}

static bool has_time_to_get_anywhere(const struct pace *pace, const struct rules *rules,
				     const struct position *position)
{
	int64_t ticks = pace->first_ticks + PRESSES_TO_ANYWHERE * pace->press_ticks;
	int room = rules->visible_rows - position->stack.height - position->risen - PIECE_SIZE_MAX;

	return pace->gravity * ticks / GRAVITY_ONE <= room;
}

static void find_placements(const struct search *search, const struct rules *rules,
			    const struct position *position, int type, struct reach *reach)
{
	const struct outlook *outlook = &search->outlook;
	struct pace pace = search->goal.pace;
	struct field field;

	if (search->depth > 0 && has_time_to_get_anywhere(&pace, rules, position)) {
		drops_find(reach, rules, &position->stack, &pace, type);
		return;
	}
	/* Sliding later pieces under overhangs costs much search and seldom helps. */
	pace.tucks = pace.tucks && search->depth == 0;
	stack_to_field(&position->stack,
		       ruleset_of(rules)->open_top ? BOARD_ROWS_MAX : rules->height, &field);
	if (search->depth == 0 && search->choice == 0 && outlook->in_play)
		reach_from_piece_state(reach, rules, &field, &pace, &outlook->piece_state);
	else
		reach_from_entry(reach, rules, &field, &pace, outlook->hand, type);
}

/* Takes the piece to place out of the node's queue or hold. PIECE_NONE if it cannot. */
static int take_piece(const struct search *search, struct search_node *node, bool hold)
{
	const struct outlook *outlook = &search->outlook;
	int type = (int)outlook->pieces[node->cursor++];
	int held = (int)node->position.hold;

	if (!hold)
		return type;
	if (!search->goal.hold || (search->depth == 0 && outlook->hold_used) || held == type)
		return PIECE_NONE;
	node->position.hold = (int8_t)type;
	node->earned -= HOLD_COST;
	if (held != PIECE_NONE)
		return held;
	return node->cursor < outlook->piece_count ? outlook->pieces[node->cursor++] : PIECE_NONE;
}

static const struct search_node *parent_node(const struct search *search)
{
	const struct search_level *parents = &search->levels[search->depth % 2];

	return &parents->nodes[parents->ranks[search->parent].node];
}

static int first_move_worth(struct search_goal *goal, const struct rules *rules, struct piece piece)
{
	bool blocks = piece_columns(rules, piece) & goal->blocked_columns;

	return random_below(&goal->random, goal->noise + 1) + blocks * WORTH_OF_BLOCKING;
}

static int try_choice(struct search *search, const struct rules *rules)
{
	struct search_goal *goal = &search->goal;
	struct search_node parent = *parent_node(search);
	bool hold = search->choice == 1;
	int type = take_piece(search, &parent, hold);
	struct reach reach;

	if (type == PIECE_NONE)
		return 1;

	struct t_supply supply = t_supply_of(search, rules, &parent);

	find_placements(search, rules, &parent.position, type, &reach);
	for (int i = 0; i < reach.count; i++) {
		const struct placement *placement = &reach.placements[i];
		struct search_node child = parent;

		if (search->depth == 0) {
			child.plan = (struct plan){ *placement, hold };
			child.earned += first_move_worth(goal, rules, placement->piece);
		}

		int worth = play(&child, rules, &goal->priorities, &supply, placement);

		if (worth != WORTH_LOST)
			keep_child(&search->levels[1 - search->depth % 2], goal->width, &child,
				   worth);
	}
	return work_of(&reach, &parent.position.stack);
}

static void finish_depth(struct search *search)
{
	search->parent = search->depth_work = 0;
	if (search->levels[1 - search->depth % 2].count == 0) {
		search->done = true;
		return;
	}
	search->levels[search->depth++ % 2].count = 0;
	search->plan = parent_node(search)->plan;
	search->found = true;
	check_done(search);
}

static int step_in_view(struct search *search, const struct rules *rules)
{
	int work = try_choice(search, rules);

	search->depth_work += work;
	search->choice = !search->choice;
	if (search->choice == 0 && (++search->parent == search->levels[search->depth % 2].count ||
				    search->depth_work * depth_in_view(search) > search->goal.work))
		finish_depth(search);
	return work;
}

/* Adds the best that can be done with the guessed piece to the sum. */
static int try_guess(struct search *search, const struct rules *rules)
{
	const struct search_node *parent = parent_node(search);
	struct t_supply supply = t_supply_of(search, rules, parent);
	int best = search->levels[search->depth % 2].ranks[search->parent].worth + GUESS_FLOOR;
	struct reach reach;

	find_placements(search, rules, &parent->position, search->choice, &reach);
	for (int i = 0; i < reach.count; i++) {
		struct search_node child = *parent;

		best = max_int(best, play(&child, rules, &search->goal.priorities, &supply,
					  &reach.placements[i]));
	}
	search->guess_sum += best;
	return work_of(&reach, &parent->position.stack);
}

static int step_guessing(struct search *search, const struct rules *rules)
{
	uint32_t bag = search->outlook.bag;
	int work = bag == 0 || (bag >> search->choice & 1) ? try_guess(search, rules) : 1;

	if (++search->choice == rules->piece_count) {
		if (search->parent == 0 || search->guess_sum > search->best_guess) {
			search->best_guess = search->guess_sum;
			search->plan = parent_node(search)->plan;
		}
		search->guess_sum = search->choice = 0;
		search->done = ++search->parent == search->levels[search->depth % 2].count;
	}
	return work;
}

void search_run(struct search *search, const struct rules *rules, int work)
{
	while (work > 0 && !search->done)
		work -= search->depth < depth_in_view(search) ? step_in_view(search, rules)
							      : step_guessing(search, rules);
}
