/* Modern: kicks, a bag, hold, lock resets and spins. */
#include "engine/modern.h"

#include "engine/deal.h"
#include "engine/garbage.h"
#include "engine/play.h"
#include "engine/shift.h"

#define LOCK_TICKS 30
#define LOCK_RESETS 15
#define ENTRY_TICKS 7
#define CLEAR_TICKS 35
#define SOFT_DROP_FACTOR 20
#define VERSUS_LEVEL_TICKS SECONDS(20)
#define KICK_TESTS 5
#define PERFECT_ATTACK 10

const struct tetromino_set modern_tetrominoes = {
	.states = {
		[TETROMINO_I] = "./#### ..#/..#/..#/..# ././#### .#/.#/.#/.#",
		[TETROMINO_J] = "#/### .##/.#/.# ./###/..# .#/.#/##",
		[TETROMINO_L] = "..#/### .#/.#/.## ./###/# ##/.#/.#",
		[TETROMINO_O] = ".##/.##",
		[TETROMINO_S] = ".##/## .#/.##/..# ./.##/## #/##/.#",
		[TETROMINO_T] = ".#/### .#/.##/.# ./###/.# .#/##/.#",
		[TETROMINO_Z] = "##/.## ..#/.##/.# ./##/.## .#/##/#",
	},
	.boxes = { 4, 3, 3, 3, 3, 3, 3 },
	.colours = { COLOUR_CYAN, COLOUR_BLUE, COLOUR_ORANGE, COLOUR_GOLD, COLOUR_GREEN,
	             COLOUR_PURPLE, COLOUR_RED },
};

/* For the clockwise turn out of each state. The way back tries the same offsets, negated. */
static const struct cell small_kicks[ROTATION_COUNT][KICK_TESTS] = {
	{ { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } },
	{ { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
	{ { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } },
	{ { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } },
};
static const struct cell long_kicks[ROTATION_COUNT][KICK_TESTS] = {
	{ { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, -1 }, { 1, 2 } },
	{ { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } },
	{ { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } },
	{ { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } },
};

static int modern_turn(const struct rules *rules, const struct field *field, struct piece *piece,
		       int direction)
{
	struct piece turned = piece_turned(*piece, direction);
	int state = direction > 0 ? piece->rotation : turned.rotation;
	const struct cell *kicks =
		rules->pieces[piece->type].box >= 4 ? long_kicks[state] : small_kicks[state];

	for (int i = 0; i < KICK_TESTS; i++) {
		struct piece kicked =
			piece_moved(turned, kicks[i].x * direction, kicks[i].y * direction);

		if (piece_fits(rules, field, kicked)) {
			*piece = kicked;
			return i + 1;
		}
	}
	return 0;
}

enum spin modern_spin(const struct rules *rules, const struct field *field, struct piece piece,
		      int turn_test)
{
	if (turn_test == 0 || rules->pieces[piece.type].tetromino != TETROMINO_T)
		return SPIN_NONE;

	/* Clockwise from the top left, so that state n points between corners n and n + 1. */
	bool corners[ROTATION_COUNT] = {
		field_filled(field, piece.x, piece.y),
		field_filled(field, piece.x + 2, piece.y),
		field_filled(field, piece.x + 2, piece.y - 2),
		field_filled(field, piece.x, piece.y - 2),
	};

	if (corners[0] + corners[1] + corners[2] + corners[3] < 3)
		return SPIN_NONE;
	if (turn_test == KICK_TESTS ||
	    (corners[piece.rotation] && corners[(piece.rotation + 1) % ROTATION_COUNT]))
		return SPIN_FULL;
	return SPIN_MINI;
}

int modern_points(struct modern_clear clear)
{
	static const int base[][PIECE_SIZE_MAX + 1] = {
		[SPIN_NONE] = { 0, 100, 300, 500, 800, 1200 },
		[SPIN_MINI] = { 100, 200, 400 },
		[SPIN_FULL] = { 400, 800, 1200, 1600 },
	};
	static const int perfect[PIECE_SIZE_MAX + 1] = { 0, 800, 1200, 1800, 2000, 2000 };
	int points = base[clear.spin][clear.lines];

	if (clear.lines == 0)
		return points;
	if (clear.back_to_back)
		points += points / 2;
	if (clear.perfect)
		points += clear.back_to_back && clear.lines >= 4 ? 3200 : perfect[clear.lines];
	return points + 50 * clear.combo;
}

int modern_attack(struct modern_clear clear)
{
	static const int base[][PIECE_SIZE_MAX + 1] = {
		[SPIN_NONE] = { 0, 0, 1, 2, 4, 5 },
		[SPIN_MINI] = { 0, 0, 1 },
		[SPIN_FULL] = { 0, 2, 4, 6 },
	};
	static const int combos[] = { 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5 };

	if (clear.lines == 0)
		return 0;
	if (clear.perfect)
		return PERFECT_ATTACK;
	return base[clear.spin][clear.lines] + clear.back_to_back +
	       combos[min_int(clear.combo, ARRAY_LENGTH(combos) - 1)];
}

static int rows_per_tick(const struct game *game)
{
	static const int by_level[] = {
		1092,  1377,  1768,  2311,  3075,   4169,   5759,   8107,   11634,   17026,
		25416, 38709, 60169, 95483, 154742, 256187, 433425, 749597, 1310720,
	};
	int gravity = by_level[min_int(game->level, ARRAY_LENGTH(by_level)) - 1];

	return min_int(gravity * game->rules.speed / 100, 20 * GRAVITY_ONE);
}

static struct gravity modern_gravity(const struct game *game, const struct hand *hand)
{
	return (struct gravity){ rows_per_tick(game), hand->fall.gravity };
}

static void update_level(struct game *game)
{
	int by_clock = game->rules.versus ? game->ticks / VERSUS_LEVEL_TICKS : 0;

	play_raise_level(game, max_int(game->rules.start_level + by_clock, 1 + game->lines / 10));
}

static int points_at_level(const struct game *game, struct modern_clear clear)
{
	return score_capped((int64_t)modern_points(clear) * game->level);
}

static void score_clear(struct game *game, struct hand *hand, int lines, enum spin spin)
{
	bool difficult = modern_is_difficult(lines, spin);
	struct modern_clear clear = {
		.lines = lines,
		.spin = spin,
		.combo = game->combo,
		.back_to_back = difficult && game->back_to_back,
		.perfect = play_clear_is_perfect(game),
	};

	play_score_clear(game, hand,
			 (struct game_event){ .spin = spin,
					      .back_to_back = clear.back_to_back,
					      .points = points_at_level(game, clear) });
	game->back_to_back = difficult;
	if (game->rules.versus)
		garbage_attack(game, modern_attack(clear));
	update_level(game);
}

static void score_bare_spin(struct game *game, struct hand *hand, enum spin spin)
{
	int points = points_at_level(game, (struct modern_clear){ .spin = spin });

	play_add_score(game, points);
	play_piece_event(game, hand,
			 (struct game_event){ .type = EVENT_SPIN, .spin = spin, .points = points });
}

static int lowest_row(const struct game *game, const struct hand *hand)
{
	return hand->piece.y - piece_shape(&game->rules, hand->piece)->bottom;
}

static void modern_lock(struct game *game, struct hand *hand)
{
	enum spin spin =
		modern_spin(&game->rules, &game->board.field, hand->piece, hand->fall.turn_test);

	play_stamp(game, hand, spin);
	if (lowest_row(game, hand) >= game->rules.visible_rows) {
		game_end(game, END_TOPPED_OUT);
		return;
	}

	int lines = play_find_clear(game);

	play_start_delay(game, hand, lines > 0 ? CLEAR_TICKS : 0, ENTRY_TICKS);
	if (lines > 0) {
		score_clear(game, hand, lines, spin);
		play_check_goal(game);
		return;
	}
	if (spin != SPIN_NONE)
		score_bare_spin(game, hand, spin);
	if (!garbage_rise(game))
		game_end(game, END_TOPPED_OUT);
}

static void restart_lock_timer(struct hand *hand)
{
	hand->fall.lock_ticks = 0;
	hand->fall.settled = false;
}

/* Follows every change of the piece's place, and may lock it. */
static void note_position(struct game *game, struct hand *hand)
{
	struct fall *fall = &hand->fall;

	if (lowest_row(game, hand) < fall->lowest_row) {
		fall->lowest_row = lowest_row(game, hand);
		fall->lock_resets = 0;
		fall->touched_down = false;
		restart_lock_timer(hand);
	}
	if (!play_resting(game, hand))
		return;
	fall->touched_down = true;
	fall->gravity = 0;
	if (fall->lock_resets >= LOCK_RESETS)
		modern_lock(game, hand);
}

static bool spend_reset(struct game *game, struct hand *hand)
{
	hand->fall.lock_resets += hand->fall.touched_down;
	restart_lock_timer(hand);
	note_position(game, hand);
	return true;
}

static bool modern_shift(struct game *game, struct hand *hand, int direction)
{
	return play_shift(game, hand, direction) && spend_reset(game, hand);
}

static void note_entry(struct game *game, struct hand *hand)
{
	if (hand_can_move(game, hand))
		note_position(game, hand);
}

/* The buttons that act on a piece as it enters: from version 2, those that are down. */
static unsigned entry_buttons(const struct game *game, unsigned down)
{
	return game->rules.version >= 2 ? down : 0;
}

static void enter(struct game *game, struct hand *hand, int type, unsigned down)
{
	play_enter_turned(game, hand, type, turn_direction(entry_buttons(game, down)));
	note_entry(game, hand);
}

static bool hold(struct game *game, struct hand *hand, unsigned down)
{
	int incoming = play_swap(game, hand);

	if (incoming != PIECE_NONE)
		enter(game, hand, incoming, down);
	return incoming != PIECE_NONE;
}

/* A piece that goes straight to the hold never touches the stack, so it cannot end the game. */
static void enter_next(struct game *game, struct hand *hand, unsigned down)
{
	int type = play_take_next(game, hand);

	hand->piece = play_entry(game, hand, type);
	if (!(entry_buttons(game, down) & BUTTON_BIT(BUTTON_HOLD)) || !hold(game, hand, down))
		enter(game, hand, type, down);
}

static bool turn_lifts(const struct game *game, const struct hand *hand, int direction)
{
	struct field scratch;
	struct piece piece = hand->piece;

	modern_turn(&game->rules, play_obstacles(game, hand, &scratch), &piece, direction);
	return piece.y > hand->piece.y;
}

/*
 * In version 1 a piece can be kicked upward for ever without once resting. From version 2 such a
 * kick counts as a touchdown, and is refused when the resets have run out.
 */
static void turn(struct game *game, struct hand *hand, int direction)
{
	if (game->rules.version >= 2 && turn_lifts(game, hand, direction)) {
		if (hand->fall.lock_resets >= LOCK_RESETS)
			return;
		hand->fall.touched_down = true;
	}
	if (play_turn(game, hand, direction))
		spend_reset(game, hand);
}

static void press(struct game *game, struct hand *hand, const struct button_change *edge)
{
	if (edge->button == BUTTON_CW || edge->button == BUTTON_CCW)
		turn(game, hand, edge->button == BUTTON_CW ? 1 : -1);
	else if (edge->button == BUTTON_DROP)
		play_hard_drop(game, hand);
	else if (edge->button == BUTTON_HOLD)
		hold(game, hand, edge->held);
}

static void apply_gravity(struct game *game, struct hand *hand, bool soft)
{
	struct fall *fall = &hand->fall;

	if (play_resting(game, hand))
		return;
	fall->gravity += rows_per_tick(game) * (soft ? SOFT_DROP_FACTOR : 1);

	int rows = fall->gravity / GRAVITY_ONE;

	if (rows == 0)
		return;
	fall->gravity %= GRAVITY_ONE;
	if (soft)
		play_soft_drop(game, hand, rows);
	else
		play_fall(game, hand, rows);
	note_position(game, hand);
}

static void run_lock_timer(struct game *game, struct hand *hand)
{
	struct fall *fall = &hand->fall;
	bool resting = play_resting(game, hand);

	fall->lock_ticks += resting && fall->settled;
	fall->settled = resting;
	if (fall->lock_ticks >= LOCK_TICKS)
		modern_lock(game, hand);
}

static void modern_tick(struct game *game, struct hand *hand, const struct buttons *input)
{
	bool waiting = !hand->in_play;

	if (game->rules.versus)
		update_level(game);
	for (int i = 0; i < input->count; i++) {
		int direction = shift_follow(hand, &input->edges[i]);

		if (!hand_can_move(game, hand) || !input->edges[i].down)
			continue;
		if (direction != 0)
			modern_shift(game, hand, direction);
		else
			press(game, hand, &input->edges[i]);
	}
	shift_charge(game, hand, true);
	shift_repeat(game, hand, modern_shift);
	if (hand_can_move(game, hand))
		apply_gravity(game, hand, input->down & BUTTON_BIT(BUTTON_DOWN));
	if (waiting && play_entry_due(game, hand))
		enter_next(game, hand, input->down);
	if (hand_can_move(game, hand))
		run_lock_timer(game, hand);
}

#define MODERN_TRAITS                                                                              \
	.name = "modern", .tetrominoes = &modern_tetrominoes, .width = 10, .visible_rows = 20,     \
	.hidden_rows = 20, .entry_x = 3, .enters_above = true, .entry_drops = 1,                   \
	.hard_drop = true, .handling_adjustable = true, .das = 10, .arr = 2,                       \
	.lock_ticks = LOCK_TICKS, .lock_resets = LOCK_RESETS, .start_level_min = 1,                \
	.start_level_max = 15, .locks_above = true, .quads_pay = true, .spins = true,              \
	.attacks = true, .slow_soft_drop = true, .deal = deal_bag, .begin = note_entry,            \
	.tick = modern_tick, .turn = modern_turn, .lock = modern_lock, .gravity = modern_gravity,  \
	.soft_drop_points = 1, .hard_drop_points = 2

static const struct ruleset modern_1 = { MODERN_TRAITS, .version = 1 };

const struct ruleset ruleset_modern = { MODERN_TRAITS, .version = 2, .earlier = &modern_1 };
