#include "cabinet/coach.h"

#include <limits.h>

#include "engine/ruleset.h"

#define WORTH_OF_LINE 12
#define WORTH_OF_CONTACT 3
#define COST_OF_HOLE 30
#define COST_OF_HEIGHT 4

struct landing {
	struct piece piece;
	int lines, worth;
};

/* A snug, low place that covers no gap is the one that a beginner can see the sense of. */
static struct landing judge(const struct game *game, struct piece piece)
{
	const struct field *field = &game->board.field;
	const struct shape *shape = piece_shape(&game->rules, piece);
	struct landing landing = { piece };

	for (int row = shape->top; row <= shape->bottom; row++) {
		int y = piece.y - row;
		uint32_t cells = shape_row_at(shape, row, piece.x);
		uint32_t own_below =
			row < shape->bottom ? shape_row_at(shape, row + 1, piece.x) : 0;
		uint32_t below = y > 0 ? field->rows[y - 1] | own_below : field_full_row(field);
		uint32_t walled = (field->rows[y] | 1U << field->width) << 1 | 1;

		landing.lines += (field->rows[y] | cells) == field_full_row(field);
		landing.worth += WORTH_OF_CONTACT * (__builtin_popcount(cells & walled) +
						     __builtin_popcount(cells << 2 & walled));
		landing.worth -= COST_OF_HOLE * __builtin_popcount(cells & ~below);
	}
	landing.worth += WORTH_OF_LINE * landing.lines;
	landing.worth -= COST_OF_HEIGHT * (piece.y - shape->top);
	return landing;
}

/* Among the places that a straight drop reaches; of equals, the one with the fewest turns. */
static struct landing best_landing(const struct game *game, int type)
{
	const struct rules *rules = &game->rules;
	const struct field *field = &game->board.field;
	int top = min_int(field_stack_height(field) + PIECE_SIZE_MAX, rules->height - 1);
	struct landing best = { .worth = INT_MIN };

	for (int rotation = 0; rotation < ROTATION_COUNT; rotation++) {
		for (int x = 1 - PIECE_SIZE_MAX; x < rules->width; x++) {
			struct piece piece = { (int8_t)type, (int8_t)rotation, (int8_t)x,
					       (int8_t)top };

			if (!piece_fits(rules, field, piece))
				continue;
			piece = piece_moved(piece, 0,
					    -piece_fall_distance(rules, field, piece, top));

			struct landing landing = judge(game, piece);

			if (landing.worth > best.worth)
				best = landing;
		}
	}
	return best;
}

static bool same_outline(const struct shape *a, const struct shape *b)
{
	struct bitmap first = shape_bitmap(a), second = shape_bitmap(b);

	for (int row = 0; row < PIECE_SIZE_MAX; row++)
		if (first.rows[row] != second.rows[row])
			return false;
	return true;
}

static enum button next_press(const struct rules *rules, struct piece piece, struct piece target)
{
	const struct shape *now = piece_shape(rules, piece), *wanted = piece_shape(rules, target);
	int way = target.x + wanted->left - piece.x - now->left;

	if (!same_outline(now, wanted))
		return BUTTON_CW;
	if (way == 0)
		return BUTTON_DROP;
	return way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static bool holding_pays(const struct game *game, const struct hand *hand, struct landing own)
{
	int other = hand->hold == PIECE_NONE ? (int)hand->next[0] : hand->hold;

	return game->rules.hold && !hand->hold_used && best_landing(game, other).lines > own.lines;
}

struct advice coach_advise(const struct match *match)
{
	const struct stage *stage = match_stage(match);
	const struct game *game = &match->wells[0];
	const struct hand *hand = &game->hands[0];

	if (!stage || !stage->coached || match->phase != MATCH_PLAYING ||
	    !hand_can_move(game, hand))
		return (struct advice){ false };

	struct landing landing = best_landing(game, hand->piece.type);

	if (landing.worth == INT_MIN)
		return (struct advice){ false };
	if (holding_pays(game, hand, landing))
		return (struct advice){ true, BUTTON_HOLD };
	return (struct advice){ true, next_press(&game->rules, hand->piece, landing.piece),
				landing.piece };
}
