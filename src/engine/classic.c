/* Classic: the delays of an 8-bit console game, frame for frame. */
#include "base/util.h"
#include "engine/deal.h"
#include "engine/play.h"

#define HANG_TICKS 96
#define SOFT_DROP_TICKS 2
#define SIDEWAYS (BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT))

static const struct tetromino_set classic_tetrominoes = {
	.states = {
		[TETROMINO_I] = "././#### ..#/..#/..#/..#",
		[TETROMINO_J] = "././.###/...# ./..#/..#/.## ./.#/.### ./..##/..#/..#",
		[TETROMINO_L] = "././.###/.# ./.##/..#/..# ./...#/.### ./..#/..#/..##",
		[TETROMINO_O] = "././.##/.##",
		[TETROMINO_S] = "././..##/.## ./..#/..##/...#",
		[TETROMINO_T] = "././.###/..# ./..#/.##/..# ./..#/.### ./..#/..##/..#",
		[TETROMINO_Z] = "././.##/..## ./...#/..##/..#",
	},
	.boxes = { 4, 4, 4, 4, 4, 4, 4 },
	.colours = { COLOUR_CYAN, COLOUR_BLUE, COLOUR_ORANGE, COLOUR_GOLD, COLOUR_GREEN,
	             COLOUR_PURPLE, COLOUR_RED },
};

static int ticks_per_row(int level)
{
	static const int ticks[] = {
		48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3
	};

	if (level < (int)ARRAY_LENGTH(ticks))
		return ticks[level];
	return level < 29 ? 2 : 1;
}

static struct gravity classic_gravity(const struct game *game, const struct hand *hand)
{
	return gravity_of_steps(game->rules.speed, max_int(hand->fall.gravity, 0),
				100 * ticks_per_row(game->level));
}

static int level_for_lines(int start, int lines)
{
	int first_rise = min_int(10 * start + 10, max_int(100, 10 * start - 50));

	return lines < first_rise ? start : start + 1 + (lines - first_rise) / 10;
}

static int entry_ticks(const struct game *game, const struct hand *hand)
{
	int pivot_row = hand->piece.y - game->rules.pieces[hand->piece.type].box / 2;

	return min_int(10 + (pivot_row + 2) / 4 * 2, 18);
}

/* Up to the fifth tick from now whose number divides by 4. */
static int clear_ticks(const struct game *game)
{
	return 20 - game->ticks % 4;
}

static void classic_lock(struct game *game, struct hand *hand)
{
	static const int points[PIECE_SIZE_MAX + 1] = { 0, 40, 100, 300, 1200, 2000 };
	bool overlaps = !piece_fits(&game->rules, &game->board.field, hand->piece);

	play_stamp(game, hand, SPIN_NONE);
	if (overlaps) {
		game_end(game, END_TOPPED_OUT);
		return;
	}
	play_add_score(game, hand->fall.soft_rows);

	int lines = play_find_clear(game);

	play_start_delay(game, hand, lines > 0 ? clear_ticks(game) : 0, entry_ticks(game, hand));
	if (lines == 0)
		return;

	int level = level_for_lines(game->rules.start_level, game->lines);

	play_score_clear(game, hand, (struct game_event){ .points = points[lines] * (level + 1) });
	play_raise_level(game, level);
	play_check_goal(game);
}

static void shift(struct game *game, struct hand *hand, const struct buttons *input)
{
	const struct rules *rules = &game->rules;
	unsigned buttons = input->pressed & SIDEWAYS ? input->pressed : input->down;

	if ((input->down & BUTTON_BIT(BUTTON_DOWN)) || !(buttons & SIDEWAYS))
		return;
	if (input->pressed & SIDEWAYS)
		hand->shift_charge = 0;
	else if (++hand->shift_charge >= rules->das)
		hand->shift_charge = rules->das - rules->arr;
	else
		return;
	if (!play_shift(game, hand, buttons & BUTTON_BIT(BUTTON_RIGHT) ? 1 : -1))
		hand->shift_charge = rules->das;
}

/* True when a soft drop moves the piece on this tick. `soft_ticks` is 0 outside one. */
static bool soft_drop_due(struct fall *fall, const struct buttons *input)
{
	if ((input->down & (SIDEWAYS | BUTTON_BIT(BUTTON_DOWN))) != BUTTON_BIT(BUTTON_DOWN)) {
		fall->soft_ticks = fall->soft_rows = 0;
		return false;
	}
	if (input->pressed & BUTTON_BIT(BUTTON_DOWN)) {
		fall->soft_ticks = 1;
		fall->soft_rows = 0;
		return false;
	}
	return fall->soft_ticks > 0 && fall->soft_ticks++ % SOFT_DROP_TICKS == 0;
}

static void step_down(struct game *game, struct hand *hand)
{
	bool soft = hand->fall.soft_ticks > 0;

	if ((soft ? play_soft_drop(game, hand, 1) : play_fall(game, hand, 1)) > 0)
		hand->fall.soft_rows += soft;
	else if (play_resting(game, hand))
		classic_lock(game, hand);
}

/* `fall.gravity` counts hundredths of a tick, so that `speed` needs no rounding. */
static void drop(struct game *game, struct hand *hand, const struct buttons *input)
{
	struct fall *fall = &hand->fall;
	int interval = 100 * ticks_per_row(game->level);

	if (input->pressed & BUTTON_BIT(BUTTON_DOWN))
		hand->hang_ticks = 0;
	if (hand->hang_ticks > 0) {
		hand->hang_ticks--;
		fall->gravity =
			min_int(fall->gravity + game->rules.speed, interval - game->rules.speed);
		return;
	}
	fall->gravity += game->rules.speed;
	if (soft_drop_due(fall, input))
		fall->gravity = max_int(fall->gravity, interval);
	for (; fall->gravity >= interval && hand_can_move(game, hand); fall->gravity -= interval)
		step_down(game, hand);
}

static void classic_tick(struct game *game, struct hand *hand, const struct buttons *input)
{
	deal_register_shift(&hand->dealer);
	if (!hand_can_move(game, hand)) {
		if (play_entry_due(game, hand))
			play_enter_next(game, hand);
		return;
	}
	if ((input->pressed & BUTTON_BIT(BUTTON_HOLD)) && play_hold(game, hand))
		return;
	shift(game, hand, input);
	if (input->pressed & (BUTTON_BIT(BUTTON_CW) | BUTTON_BIT(BUTTON_CCW)))
		play_turn(game, hand, input->pressed & BUTTON_BIT(BUTTON_CW) ? 1 : -1);
	drop(game, hand, input);
}

static void classic_begin(UNUSED struct game *game, struct hand *hand)
{
	hand->hang_ticks = HANG_TICKS;
}

const struct ruleset ruleset_classic = {
	.name = "classic",
	.version = 1,
	.tetrominoes = &classic_tetrominoes,
	.width = 10,
	.visible_rows = 20,
	.open_top = true,
	.entry_x = 3,
	.das = 16,
	.arr = 6,
	.start_level_max = 19,
	.may_overlap = true,
	.quads_pay = true,
	.slow_soft_drop = true,
	.start_dealer = deal_register_start,
	.deal = deal_register,
	.begin = classic_begin,
	.tick = classic_tick,
	.turn = turn_in_place,
	.lock = classic_lock,
	.gravity = classic_gravity,
};
