#include "view/dirty.h"

#include "base/util.h"

/* Tiles start on cache lines, and on the blocks that a rotating copy moves. */
#define ALIGN_X 16
#define ALIGN_Y 8

static int tile_size(int length, int tiles, int align)
{
	return (length + tiles * align - 1) / (tiles * align) * align;
}

void dirty_init(struct dirty *dirty, int width, int height)
{
	*dirty = (struct dirty){
		.width = width,
		.height = height,
		.tile_width = tile_size(width, DIRTY_COLUMNS, ALIGN_X),
		.tile_height = tile_size(height, DIRTY_ROWS, ALIGN_Y),
	};
}

static uint64_t run_bits(int first, int last)
{
	return (UINT64_MAX << first) & (UINT64_MAX >> (63 - last));
}

void dirty_mark(struct dirty *dirty, struct rect rect)
{
	uint64_t bits =
		run_bits(rect.x / dirty->tile_width, (rect.x + rect.width - 1) / dirty->tile_width);
	int last = (rect.y + rect.height - 1) / dirty->tile_height;

	for (int row = rect.y / dirty->tile_height; row <= last; row++)
		dirty->rows[row] |= bits;
}

/* Takes each run of tiles, with the rows below it that have the very same run. */
static bool collect(struct dirty dirty, struct damage *damage)
{
	damage->count = 0;
	for (int row = 0; row < DIRTY_ROWS; row++) {
		while (dirty.rows[row]) {
			uint64_t bits = dirty.rows[row];
			uint64_t run = bits & ~(bits + (bits & -bits));
			uint64_t border = run | run << 1 | run >> 1;
			int x = __builtin_ctzll(run) * dirty.tile_width;
			int right = (64 - __builtin_clzll(run)) * dirty.tile_width;
			int y = row * dirty.tile_height;
			int end = row;

			if (damage->count == DAMAGE_RECTS_MAX)
				return false;
			while (end < DIRTY_ROWS && (dirty.rows[end] & border) == run)
				dirty.rows[end++] &= ~run;
			damage->rects[damage->count++] =
				(struct rect){ x, y, min_int(right, dirty.width) - x,
					       min_int(end * dirty.tile_height, dirty.height) - y };
		}
	}
	return true;
}

/* Gives each group of rows the same tiles. With one group there are 32 runs at most. */
static void coarsen(struct dirty *dirty, int group)
{
	int rows = (dirty->height + dirty->tile_height - 1) / dirty->tile_height;

	for (int first = 0; first < rows; first += group) {
		int end = min_int(first + group, rows);
		uint64_t bits = 0;

		for (int row = first; row < end; row++)
			bits |= dirty->rows[row];
		for (int row = first; row < end; row++)
			dirty->rows[row] = bits;
	}
}

void dirty_to_damage(struct dirty *dirty, struct damage *damage)
{
	for (int group = 2; !collect(*dirty, damage); group *= 2)
		coarsen(dirty, group);
}
