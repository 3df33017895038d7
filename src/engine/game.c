#include "engine/game.h"

#include <string.h>

#include "base/hash.h"
#include "base/util.h"
#include "engine/deal.h"
#include "engine/garbage.h"
#include "engine/play.h"
#include "engine/shift.h"

static void hand_start(struct game *game, int index, uint64_t seed)
{
	const struct ruleset *ruleset = ruleset_of(&game->rules);
	struct hand *hand = &game->hands[index];

	*hand = (struct hand){ .index = index, .hold = PIECE_NONE };
	memset(hand->next, PIECE_NONE, sizeof(hand->next));
	dealer_start(&hand->dealer, seed);
	if (ruleset->start_dealer)
		ruleset->start_dealer(&hand->dealer, game, seed);
	for (int i = 0; i < max_int(game->rules.previews, 1); i++)
		hand->next[i] = (int8_t)ruleset->deal(&hand->dealer, game);
	play_enter_next(game, hand);
	if (ruleset->begin)
		ruleset->begin(game, hand);
}

void game_start(struct game *game, const struct rules *rules, uint64_t seed)
{
	*game = (struct game){
		.rules = *rules,
		.board.field.width = rules->width,
		.board.field.ceiling = ruleset_of(rules)->open_top ? BOARD_ROWS_MAX : rules->height,
		.level = rules->start_level,
		.combo = -1,
		.garbage.random = { random_mix(~seed) },
		.garbage.floor_random = { random_mix(random_mix(~seed)) },
		.lock_hash = HASH_START,
	};
	garbage_lay_start(game);
	game->start_goal_rows = game_goal_rows(game);
	for (int i = 0; i < game->rules.hands; i++)
		hand_start(game, i, i == 0 ? seed : random_mix(seed));
}

static void read_input(struct hand *hand, const struct tick_input *raw, struct buttons *input)
{
	input->count = 0;
	input->pressed = 0;
	for (int i = 0; i < min_int(raw->count, TICK_INPUT_MAX); i++) {
		struct edge edge = raw->edges[i];

		if (edge.button >= BUTTON_START || edge.down == (hand->held >> edge.button & 1))
			continue;
		hand->held ^= BUTTON_BIT(edge.button);
		input->pressed |= edge.down ? BUTTON_BIT(edge.button) : 0;
		input->edges[input->count++] =
			(struct button_change){ edge.button, edge.down, hand->held };
	}
	input->down = hand->held | input->pressed;
}

void game_wait(struct game *game, const struct tick_input *inputs)
{
	struct buttons input;

	game->event_count = 0;
	for (int i = 0; i < game->rules.hands; i++) {
		read_input(&game->hands[i], &inputs[i], &input);
		for (int edge = 0; edge < input.count; edge++)
			shift_follow(&game->hands[i], &input.edges[edge]);
		shift_charge(game, &game->hands[i], true);
	}
}

/* Two hands take turns to go first, so that neither always wins a contested cell. */
static void tick_hands(struct game *game, const struct tick_input *inputs)
{
	const struct ruleset *ruleset = ruleset_of(&game->rules);
	int first = game->ticks & (game->rules.hands - 1);
	struct buttons input;

	for (int i = 0; i < game->rules.hands; i++) {
		struct hand *hand = &game->hands[i ^ first];

		read_input(hand, &inputs[hand->index], &input);
		ruleset->tick(game, hand, &input);
	}
}

void game_tick(struct game *game, const struct tick_input *inputs)
{
	bool clearing = game->phase == GAME_LINE_CLEAR;
	bool rolling = game->roll_ticks > 0;

	if (game->phase == GAME_OVER) {
		game_wait(game, inputs);
		return;
	}
	game->event_count = 0;
	game->ticks += !rolling;
	tick_hands(game, inputs);
	if (clearing && ++game->clear.elapsed == game->clear.length)
		play_collapse(game);
	if (rolling && game->phase != GAME_OVER && --game->roll_ticks == 0)
		game_end(game, END_GOAL);
	if (game->ticks == game->rules.goal.ticks)
		game_end(game, END_GOAL);
	if (game->rules.rise_ticks > 0 && game->phase == GAME_RUNNING && !clearing)
		garbage_tick_floor(game);
	if (game->ticks == GAME_TICKS_MAX)
		game_end(game, END_TOPPED_OUT);
}

void game_end(struct game *game, enum game_end end)
{
	if (game->phase == GAME_OVER)
		return;
	for (int i = 0; i < HANDS_MAX; i++)
		game->hands[i].in_play = false;
	if (game->phase == GAME_LINE_CLEAR)
		play_collapse(game);
	game->phase = GAME_OVER;
	game->end = end;
	play_event(game, (struct game_event){ .type = EVENT_OVER, .amount = (int)end });
}

bool game_ghost(const struct game *game, const struct hand *hand, struct piece *ghost)
{
	int levels = ruleset_of(&game->rules)->ghost_levels;

	if (!hand->in_play || !game->rules.ghost || (levels > 0 && game->level >= levels))
		return false;
	*ghost = piece_moved(hand->piece, 0, -play_fall_distance(game, hand, BOARD_ROWS_MAX));
	return true;
}

int game_goal_rows(const struct game *game)
{
	const struct rules *rules = &game->rules;
	uint64_t leaving = game->phase == GAME_LINE_CLEAR ? game->clear.rows : 0;
	int rows = 0;

	for (int y = 0; y < rules->height && rules->goal.cell != CELL_EMPTY; y++)
		rows += !(leaving >> y & 1) &&
			memchr(game->board.cells[y], rules->goal.cell, (size_t)rules->width);
	return rows;
}

int game_goal_size(const struct game *game)
{
	return game->rules.goal.lines > 0 ? game->rules.goal.lines : game->start_goal_rows;
}

bool game_pace(const struct game *game, int record_ticks, int *behind)
{
	const struct stats *stats = &game->stats;

	if (stats->progress == 0)
		return false;
	*behind = stats->progress_ticks -
		  (int)((int64_t)record_ticks * stats->progress / game_goal_size(game));
	return true;
}

int game_danger(const struct game *game)
{
	int top = game->rules.visible_rows - game->rules.danger_rows;
	int safe = top * 3 / 5;
	int height = field_stack_height(&game->board.field);

	if (game->phase == GAME_LINE_CLEAR)
		height -= game->clear.count;
	return clamp_int((height - safe) * 100 / (top - safe), 0, 100);
}

bool game_is_rushed(const struct game *game)
{
	const struct ruleset *ruleset = ruleset_of(&game->rules);

	return ruleset->lock_ticks > 0 &&
	       ruleset->gravity(game, &game->hands[0]).per_tick >= 2 * GRAVITY_ONE;
}

int game_lock_spent(const struct game *game, const struct hand *hand)
{
	int delay = game_delays(game).lock;

	return delay > 0 ? min_int(hand->fall.lock_ticks * 100 / delay, 100) : 0;
}

static uint64_t hash_pieces(uint64_t hash, const struct rules *rules, const struct hand *hand)
{
	struct cell cells[PIECE_CELLS_MAX];
	int count = hand->in_play ? piece_cells(rules, hand->piece, cells) : 0;

	for (int i = 0; i < count; i++)
		hash = hash_byte(hash_byte(hash, (uint8_t)cells[i].x), (uint8_t)cells[i].y);
	return hash_bytes(hash, (const uint8_t *)hand->next, (size_t)rules->previews);
}

/* Replays store this hash, so these numbers and their order are fixed. */
uint64_t game_hash(const struct game *game)
{
	const struct hand *hands = game->hands;
	const int phases[] = {
		[GAME_RUNNING] = hands[0].in_play ? 0 : 2, [GAME_LINE_CLEAR] = 1, [GAME_OVER] = 3
	};
	const int numbers[] = {
		phases[game->phase], game->end,   hands[0].hold,         game->score,
		game->lines,         game->level, game->pieces,          game->ticks,
		game->combo,         game->grade, game->garbage_waiting, game->back_to_back,
	};
	uint64_t hash = game->lock_hash;

	for (size_t i = 0; i < ARRAY_LENGTH(numbers); i++)
		hash = hash_number(hash, (uint64_t)numbers[i]);
	hash = hash_pieces(hash, &game->rules, &hands[0]);
	if (game->rules.hands > 1)
		hash = hash_pieces(hash_number(hash, (uint64_t)hands[1].hold), &game->rules,
				   &hands[1]);
	for (int y = 0; y < game->rules.height; y++)
		hash = hash_bytes(hash, game->board.cells[y], (size_t)game->rules.width);
	return hash;
}

const char *spin_name(enum spin spin)
{
	static const char *const names[] = { "none", "mini", "full" };

	return names[spin];
}
