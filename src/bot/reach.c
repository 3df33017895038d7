/* A breadth-first search over presses, so that each placement is found by its shortest way. */
#include "bot/reach.h"

#include <stddef.h>
#include <string.h>

#include "base/util.h"
#include "engine/modern.h"

#define WAYPOINTS_MAX 512
#define PRESSES_AFTER_SINK 3
#define WORK_PER_WAYPOINT 3
#define NOT_SUNK 255

/* The piece just before a press. */
struct waypoint {
	struct piece piece;
	int gathered_gravity;
	uint8_t lock_ticks, lock_resets, turn_test;
	uint8_t first_step, cost, presses_left;
	int8_t entry_turn;
	bool touched, locked;
};

struct reach_search {
	const struct rules *rules;
	const struct ruleset *ruleset;
	const struct field *field;
	const struct pace *pace;
	struct reach *reach;
	int stack_height;
	bool may_sink, may_spin;
	uint8_t twins[ROTATION_COUNT]; /* the first rotation with the same cells */

	/* One bit a column. In the air, all rows count as one. */
	uint32_t seen_in_air[ROTATION_COUNT];
	uint32_t seen[ROTATION_COUNT][BOARD_ROWS_MAX];
	uint32_t placed[SPIN_FULL + 1][ROTATION_COUNT][BOARD_ROWS_MAX];
	int count;
	struct waypoint waypoints[WAYPOINTS_MAX]; /* last, so that they need no clearing */
};

static bool same_cells(const struct shape *a, const struct shape *b)
{
	if (shape_height(a) != shape_height(b))
		return false;
	for (int row = 0; row < shape_height(a); row++)
		if (a->rows[a->top + row] >> a->left != b->rows[b->top + row] >> b->left)
			return false;
	return true;
}

int reach_first_twin(const struct piece_type *type, int rotation)
{
	int twin = 0;

	while (twin < rotation && !same_cells(&type->shapes[twin], &type->shapes[rotation]))
		twin++;
	return twin;
}

static struct cell bottom_left(const struct rules *rules, struct piece piece)
{
	const struct shape *shape = piece_shape(rules, piece);

	return (struct cell){ piece.x + shape->left, piece.y - shape->bottom };
}

/* Sets the bit, and tells whether it was clear. */
static bool mark(uint32_t *bits, int column)
{
	bool fresh = !(*bits >> column & 1);

	*bits |= 1U << column;
	return fresh;
}

static int fall_distance(const struct reach_search *search, struct piece piece, int limit)
{
	int clear = clamp_int(bottom_left(search->rules, piece).y - search->stack_height, 0, limit);

	return clear + piece_fall_distance(search->rules, search->field,
					   piece_moved(piece, 0, -clear), limit - clear);
}

static void pass_time(const struct reach_search *search, struct waypoint *point, int ticks)
{
	const struct ruleset *ruleset = search->ruleset;
	int gravity = search->pace->gravity;
	int gathered = point->gathered_gravity + gravity * ticks;
	int due = gathered / GRAVITY_ONE;
	int room = fall_distance(search, point->piece, due + 1);
	int rows = min_int(room, due);

	point->piece.y -= rows;
	point->gathered_gravity = gathered % GRAVITY_ONE;
	if (rows > 0)
		point->turn_test = point->lock_ticks = 0;
	if (room > due)
		return;
	point->touched = true;
	if (search->pace->lock_ticks == 0) {
		point->locked = room < due;
		return;
	}
	point->gathered_gravity = 0;
	ticks -= min_int(ticks, rows * GRAVITY_ONE / gravity);
	point->lock_ticks = min_int(point->lock_ticks + ticks, search->pace->lock_ticks);
	point->locked = point->lock_ticks == search->pace->lock_ticks ||
			(ruleset->lock_resets > 0 && point->lock_resets >= ruleset->lock_resets);
}

static void add_placement(struct reach_search *search, const struct waypoint *point,
			  struct piece piece, enum spin spin)
{
	struct reach *reach = search->reach;
	struct cell corner = bottom_left(search->rules, piece);

	if (reach->count < REACH_PLACEMENTS_MAX &&
	    mark(&search->placed[spin][search->twins[piece.rotation]][corner.y], corner.x))
		reach->placements[reach->count++] =
			(struct placement){ piece, spin, point->first_step, point->entry_turn,
					    point->cost };
}

static void visit(struct reach_search *search, const struct waypoint *point)
{
	struct piece piece = point->piece;
	struct cell corner = bottom_left(search->rules, piece);
	uint32_t *seen = point->touched ? &search->seen[piece.rotation][corner.y]
					: &search->seen_in_air[piece.rotation];
	bool fresh = mark(seen, corner.x);
	bool may_spin = search->may_spin && point->turn_test != 0;

	if (!fresh && !may_spin)
		return;

	int rows = fall_distance(search, piece, BOARD_ROWS_MAX);
	enum spin spin = may_spin && rows == 0 ? modern_spin(search->rules, search->field, piece,
							     point->turn_test)
					       : SPIN_NONE;

	add_placement(search, point, piece_moved(piece, 0, -rows), spin);
	if (fresh && !point->locked && point->presses_left > 0 && search->count < WAYPOINTS_MAX)
		search->waypoints[search->count++] = *point;
}

static bool apply_step(const struct reach_search *search, struct waypoint *point, enum step step)
{
	if (step == STEP_SINK) {
		int rows = fall_distance(search, point->piece, BOARD_ROWS_MAX);

		point->piece.y -= rows;
		point->turn_test = 0;
		point->presses_left = PRESSES_AFTER_SINK;
		point->cost += REACH_SINK_COST;
		return rows > 0;
	}
	point->cost++;
	point->presses_left -= point->presses_left != NOT_SUNK;
	if (search->ruleset->lock_resets > 0) {
		point->lock_ticks = 0;
		point->lock_resets += point->touched;
	}
	if (step == STEP_CW || step == STEP_CCW) {
		point->turn_test = search->ruleset->turn(search->rules, search->field,
							 &point->piece, step == STEP_CW ? 1 : -1);
		return point->turn_test != 0;
	}
	point->turn_test = 0;
	point->piece.x += step == STEP_LEFT ? -1 : 1;
	return piece_fits(search->rules, search->field, point->piece);
}

static void run(struct reach_search *search)
{
	/* Turns come first, as they do for a player. */
	static const enum step steps[] = { STEP_CW, STEP_CCW, STEP_LEFT, STEP_RIGHT, STEP_SINK };

	for (int i = 0; i < search->count; i++) {
		bool may_sink = search->may_sink && search->waypoints[i].presses_left == NOT_SUNK;

		for (size_t s = 0; s < ARRAY_LENGTH(steps) - !may_sink; s++) {
			struct waypoint next = search->waypoints[i];

			if (!apply_step(search, &next, steps[s]))
				continue;
			if (next.first_step == STEP_FINISH)
				next.first_step = steps[s];
			pass_time(search, &next, search->pace->press_ticks);
			visit(search, &next);
		}
	}
	search->reach->work = (search->count + 2) * WORK_PER_WAYPOINT;
}

static void search_init(struct reach_search *search, struct reach *reach, const struct rules *rules,
			const struct field *field, const struct pace *pace, int type)
{
	const struct ruleset *ruleset = ruleset_of(rules);
	bool may_spin = ruleset->spins && rules->pieces[type].tetromino == TETROMINO_T;

	memset(search, 0, offsetof(struct reach_search, waypoints));
	search->rules = rules;
	search->ruleset = ruleset;
	search->field = field;
	search->pace = pace;
	search->reach = reach;
	search->stack_height = field_stack_height(field);
	search->may_sink = pace->tucks || (may_spin && pace->spins);
	search->may_spin = may_spin;
	for (int rotation = 1; rotation < ROTATION_COUNT; rotation++)
		search->twins[rotation] = (uint8_t)reach_first_twin(&rules->pieces[type], rotation);
	reach->count = 0;
}

static void add_root(struct reach_search *search, struct waypoint point)
{
	if (!piece_fits(search->rules, search->field, point.piece))
		return;
	point.presses_left = NOT_SUNK;
	pass_time(search, &point, search->pace->first_ticks);
	visit(search, &point);
}

void reach_from_piece_state(struct reach *reach, const struct rules *rules,
			    const struct field *field, const struct pace *pace,
			    const struct piece_state *piece_state)
{
	struct reach_search search;

	search_init(&search, reach, rules, field, pace, piece_state->piece.type);
	add_root(&search, (struct waypoint){ .piece = piece_state->piece,
					     .gathered_gravity = piece_state->gathered_gravity,
					     .lock_ticks = piece_state->lock_ticks,
					     .lock_resets = piece_state->lock_resets,
					     .turn_test = piece_state->turn_test });
	run(&search);
}

void reach_from_entry(struct reach *reach, const struct rules *rules, const struct field *field,
		      const struct pace *pace, int hand, int type)
{
	struct piece piece = piece_entry(rules, field, hand, type);
	struct reach_search search;

	search_init(&search, reach, rules, field, pace, type);
	add_root(&search, (struct waypoint){ .piece = piece });
	for (int turn = 1; turn >= -1 && pace->enters_turned; turn -= 2)
		add_root(&search, (struct waypoint){ .piece = piece_turned(piece, turn),
						     .entry_turn = turn });
	run(&search);
}

const struct placement *reach_find(const struct reach *reach, const struct rules *rules,
				   const struct placement *wanted)
{
	struct cell corner = bottom_left(rules, wanted->piece);

	for (int i = 0; i < reach->count; i++) {
		const struct placement *placement = &reach->placements[i];
		struct cell other = bottom_left(rules, placement->piece);

		if (other.x == corner.x && other.y == corner.y && placement->spin == wanted->spin &&
		    same_cells(piece_shape(rules, placement->piece),
			       piece_shape(rules, wanted->piece)))
			return placement;
	}
	return NULL;
}
