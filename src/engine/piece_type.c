#include "engine/piece_type.h"

#include <string.h>

#include "base/util.h"

/* The bitmap must hold a cell. */
static struct shape shape_of(struct bitmap bitmap)
{
	struct shape shape = { .top = PIECE_SIZE_MAX };
	unsigned columns = 0;

	for (int row = 0; row < PIECE_SIZE_MAX; row++) {
		shape.rows[row] = bitmap.rows[row];
		if (bitmap.rows[row] == 0)
			continue;
		columns |= bitmap.rows[row];
		shape.top = min_int(shape.top, row);
		shape.bottom = row;
	}
	shape.left = __builtin_ctz(columns);
	shape.right = 31 - __builtin_clz(columns);
	return shape;
}

/* Reads one word of a tetromino_set, and returns what follows it. */
static const char *parse_state(const char *text, struct shape *shape)
{
	struct bitmap bitmap = { { 0 } };

	for (int row = 0, column = 0; *text != '\0' && *text != ' '; text++) {
		if (*text == '/') {
			row++;
			column = 0;
		} else {
			bitmap.rows[row] |= (*text == '#') << column++;
		}
	}
	*shape = shape_of(bitmap);
	return text + (*text == ' ');
}

struct piece_type piece_type_of_tetromino(const struct ruleset *ruleset, enum tetromino tetromino)
{
	const struct tetromino_set *set = ruleset->tetrominoes;
	const char *text = set->states[tetromino];
	struct piece_type type = {
		.name = { "IJLOSTZ"[tetromino] },
		.colour = set->colours[tetromino],
		.tetromino = tetromino,
		.box = set->boxes[tetromino],
	};

	for (int rotation = 0; rotation < ROTATION_COUNT; rotation++) {
		text = parse_state(text, &type.shapes[rotation]);
		if (*text == '\0')
			text = set->states[tetromino];
	}
	return type;
}

static struct shape shape_at(const struct shape *shape, int left, int top)
{
	struct bitmap trimmed = shape_bitmap(shape);
	struct bitmap moved = { { 0 } };

	for (int row = 0; row < shape_height(shape); row++)
		moved.rows[top + row] = trimmed.rows[row] << left;
	return shape_of(moved);
}

static struct shape shape_turned(const struct shape *shape, int box)
{
	struct bitmap turned = { { 0 } };

	for (int row = 0; row < box; row++)
		for (int column = 0; column < box; column++)
			turned.rows[column] |= (shape->rows[row] >> column & 1) << (box - 1 - row);
	return shape_of(turned);
}

static void build_states(struct piece_type *type, const struct shape *drawing, enum anchor anchor)
{
	int box = max_int(shape_width(drawing), shape_height(drawing));
	struct shape shape = shape_at(drawing, (box - shape_width(drawing)) / 2,
				      (box - shape_height(drawing)) / 2);

	*type = (struct piece_type){ .tetromino = TETROMINO_OTHER, .box = box };
	for (int rotation = 0; rotation < ROTATION_COUNT; rotation++) {
		if (anchor == ANCHOR_TOP_LEFT)
			type->shapes[rotation] = shape_at(&shape, 0, 0);
		else if (anchor == ANCHOR_BOTTOM)
			type->shapes[rotation] =
				shape_at(&shape, shape.left, box - shape_height(&shape));
		else
			type->shapes[rotation] = shape;
		shape = shape_turned(&shape, box);
	}
}

bool piece_type_from_bitmap(struct piece_type *type, const struct ruleset *ruleset,
			    const struct bitmap *bitmap)
{
	unsigned columns = 0;

	for (int row = 0; row < PIECE_SIZE_MAX; row++)
		columns |= bitmap->rows[row];
	if (columns == 0 || columns >> PIECE_SIZE_MAX != 0)
		return false;

	struct shape drawing = shape_of(*bitmap);
	struct bitmap trimmed = shape_bitmap(&drawing);

	build_states(type, &drawing, ruleset->anchor);
	for (int tetromino = 0; tetromino < TETROMINO_COUNT; tetromino++) {
		struct piece_type own = piece_type_of_tetromino(ruleset, tetromino);

		if (memcmp(shape_bitmap(&own.shapes[0]).rows, trimmed.rows, PIECE_SIZE_MAX) == 0)
			*type = own;
	}
	type->drawn = true;
	return true;
}
