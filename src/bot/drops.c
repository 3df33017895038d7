#include "bot/drops.h"

#include "base/util.h"
#include "engine/modern.h"

#define DROP_COST 3
#define TUCK_COST (DROP_COST + REACH_SINK_COST)

struct drops {
	struct reach *reach;
	const struct rules *rules;
	const struct stack *stack;
	struct field field; /* only if it tucks or spins */
	bool tucks, spins;
};

static void add(struct drops *drops, struct piece piece, enum spin spin, int cost)
{
	struct reach *reach = drops->reach;

	if (reach->count < REACH_PLACEMENTS_MAX)
		reach->placements[reach->count++] =
			(struct placement){ piece, spin, .cost = (uint8_t)cost };
}

static bool fits(const struct drops *drops, struct piece piece)
{
	return piece_fits(drops->rules, &drops->field, piece);
}

static void add_spins(struct drops *drops, struct piece from)
{
	for (int direction = -1; direction <= 1; direction += 2) {
		struct piece piece = from;
		int test = ruleset_of(drops->rules)
				   ->turn(drops->rules, &drops->field, &piece, direction);
		enum spin spin = modern_spin(drops->rules, &drops->field, piece, test);

		if (spin != SPIN_NONE && !fits(drops, piece_moved(piece, 0, -1)))
			add(drops, piece, spin, TUCK_COST);
	}
	drops->reach->work += 2;
}

static void add_tuck(struct drops *drops, struct piece piece)
{
	if (!fits(drops, piece))
		return;
	piece.y -= piece_fall_distance(drops->rules, &drops->field, piece, BOARD_ROWS_MAX);
	add(drops, piece, SPIN_NONE, TUCK_COST);
	if (drops->spins)
		add_spins(drops, piece);
}

/* The box's row at rest, for each column in which the shape's left edge may lie. */
static void find_landings(const struct stack *stack, const struct shape *shape, int count,
			  int *landings)
{
	unsigned seen = 0;

	for (int i = 0; i < count; i++)
		landings[i] = 0;
	for (int row = shape->bottom; row >= shape->top; row--) {
		for (unsigned cells = shape->rows[row] & ~seen; cells != 0; cells &= cells - 1) {
			const int8_t *heights = &stack->heights[__builtin_ctz(cells) - shape->left];

			for (int i = 0; i < count; i++)
				landings[i] = max_int(landings[i], heights[i] + row);
		}
		seen |= shape->rows[row];
	}
}

static void add_rotation(struct drops *drops, int type, int rotation)
{
	const struct shape *shape = &drops->rules->pieces[type].shapes[rotation];
	int count = drops->stack->width - shape_width(shape) + 1;
	int landings[BOARD_WIDTH_MAX];

	find_landings(drops->stack, shape, count, landings);
	for (int i = 0; i < count; i++) {
		struct piece piece = { type, rotation, i - shape->left, landings[i] };

		add(drops, piece, SPIN_NONE, DROP_COST);
		if (drops->spins)
			add_spins(drops, piece);
		if (drops->tucks && i > 0 && landings[i - 1] > landings[i] + 1)
			add_tuck(drops, piece_moved(piece, -1, 0));
		if (drops->tucks && i + 1 < count && landings[i + 1] > landings[i] + 1)
			add_tuck(drops, piece_moved(piece, 1, 0));
	}
}

static bool has_overhang(const struct stack *stack)
{
	for (int x = 1; x < stack->width; x++)
		if (stack_holes(stack, x) >> stack->heights[x - 1] != 0 ||
		    stack_holes(stack, x - 1) >> stack->heights[x] != 0)
			return true;
	return false;
}

void drops_find(struct reach *reach, const struct rules *rules, const struct stack *stack,
		const struct pace *pace, int type)
{
	struct drops drops = {
		.reach = reach,
		.rules = rules,
		.stack = stack,
		.tucks = pace->tucks && has_overhang(stack),
		.spins = pace->spins && rules->pieces[type].tetromino == TETROMINO_T,
	};

	reach->count = 0;
	reach->work = 4;
	if (drops.tucks || drops.spins)
		stack_to_field(stack, rules->height, &drops.field);
	for (int rotation = 0; rotation < ROTATION_COUNT; rotation++)
		if (reach_first_twin(&rules->pieces[type], rotation) == rotation)
			add_rotation(&drops, type, rotation);
}
