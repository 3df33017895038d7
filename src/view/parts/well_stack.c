/* The locked blocks of a well, and how they give, go and come down. */
#include "view/parts/effects.h"
#include "view/parts/well.h"

#define GREYING_TICKS 40
#define DENT_TICKS 4
#define DENT 0.14F /* of a cell */
#define FALL_TICKS 5
#define GLINT_PERIOD 96
#define GLINT_TICKS 16

/* The rows that have turned grey since the game was lost. */
static int greyed_rows(const struct canvas *canvas, const struct grid *grid,
		       const struct shown_well *well)
{
	if (well->game->phase != GAME_OVER || well->game->end == END_GOAL)
		return 0;
	float done = arrival(canvas, event_age(canvas, well->recent, EVENT_OVER), GREYING_TICKS);

	return (int)(done * (float)(grid->rows + grid->headroom));
}

static struct block greyed(struct block block)
{
	block.colour =
		block.style == BLOCK_LCD ? colour_mix(LCD_INK, LCD_GHOST, 0.45F) : OPAQUE(0x484c62);
	if (block.style == BLOCK_CHUNKY_STUD)
		block.style = BLOCK_CHUNKY;
	return block;
}

/*
 * Pieces are painted later than the stack, and straight on the grid. So blocks may be off it only
 * while no piece is in play, nor will be on the next tick.
 */
static bool may_leave_grid(const struct canvas *canvas, const struct game *game)
{
	for (const struct hand *hand = game->hands; hand < game->hands + game->rules.hands; hand++)
		if (hand->in_play || hand->entry_length - hand->entry_elapsed < 2)
			return false;
	return shows_all_effects(canvas) && game->phase != GAME_OVER &&
	       skin_of(&game->rules) == SKIN_GLOSSY && !game_is_rushed(game);
}

/* A bit for each column that gives under a piece that has just been dropped on it. */
static uint32_t dented_columns(const struct canvas *canvas, const struct shown_well *well)
{
	const struct stamped_event *drop = event_newest(well->recent, EVENT_HARD_DROP);

	if (stamp_age(canvas, drop) >= DENT_TICKS || drop->event.amount == 0)
		return 0;
	const struct shape *shape = piece_shape(&well->game->rules, drop->event.piece);

	return ((1U << shape_width(shape)) - 1) << (drop->event.piece.x + shape->left);
}

/* The share of the way that the rows above a clear have fallen. They land as it ends. */
static float fallen_share(const struct game *game)
{
	int ticks = min_int(FALL_TICKS, game->clear.length / 3);
	float t = progress(game->clear.elapsed - game->clear.length + ticks + 1, ticks + 1);

	return t * t;
}

/* A full row shines and bursts while the rules wait for it, or else it fades. */
static void draw_leaving(struct canvas *canvas, const struct grid *grid,
			 const struct shown_well *well, int x, int y)
{
	const struct game *game = well->game;
	const struct stamped_event *clear = event_newest(well->recent, EVENT_CLEAR);
	struct block block = skin_block(canvas, game, game->board.cells[y][x]);
	float done = progress(game->clear.elapsed, max_int(game->clear.length, 1));

	if (!shows_effects(canvas) || !clear) {
		draw_block(canvas, grid_cell(grid, x, y), block,
			   1 - (float)(int)(done * 4 + 1) / 5);
		return;
	}
	if (skin_of(&game->rules) == SKIN_GLOSSY)
		block = (struct block){ BLOCK_GLOSSY, WHITE, 0 };
	if (game->clear.elapsed < burst_tick(game, &clear->event, game->clear.length, x))
		draw_block(canvas, grid_cell(grid, x, y), block, 1);
}

/* Now and then a glint runs over the gems, from the lower left. */
static void draw_glint(struct canvas *canvas, struct box cell, int x, int y)
{
	int age = (int)((canvas->tick + (uint64_t)(4 * (100 - x - y))) % GLINT_PERIOD);
	float side = cell.height * (age / (GLINT_TICKS / 4) % 3 ? 0.9F : 0.5F);

	if (age < GLINT_TICKS && shows_all_effects(canvas))
		draw_icon(canvas,
			  box_around(cell.x + cell.width * 0.45F, cell.y + cell.height * 0.45F,
				     side, side),
			  ICON_SPARKLE, ink_flat(WHITE));
}

/* The edges between filled and empty cells in one row, drawn inside the filled ones. */
static void draw_row_outline(struct canvas *canvas, const struct grid *grid,
			     const struct field *field, uint64_t leaving, int y)
{
	struct box line = whole_cell(canvas, 0.75F);
	uint32_t row = field->rows[y];
	uint32_t above = leaving >> (y + 1) & 1 ? 0 : field->rows[y + 1];
	uint32_t below = y == 0 ? row : leaving >> (y - 1) & 1 ? 0 : field->rows[y - 1];
	struct ink ink = ink_flat(OPAQUE(0xb4c4f0));

	for (int x = 0; x < grid->columns; x++) {
		const struct box cell = grid_cell(grid, x, y);
		struct box cut[4] = { cell, cell, cell, cell };

		if (!(row >> x & 1))
			continue;
		if (!(above >> x & 1))
			draw_fill(canvas, box_take_top(&cut[0], line.height), ink);
		if (!(below >> x & 1))
			draw_fill(canvas, box_take_bottom(&cut[1], line.height), ink);
		if (!field_filled(field, x - 1, y))
			draw_fill(canvas, box_take_left(&cut[2], line.width), ink);
		if (!field_filled(field, x + 1, y))
			draw_fill(canvas, box_take_right(&cut[3], line.width), ink);
	}
}

/* How the rows of one stack are drawn in one frame. */
struct stack_look {
	uint64_t leaving; /* a bit for each row */
	uint32_t dented;  /* and for each column */
	float fallen;
	int grey_rows;
	bool outlined;
};

static void draw_row(struct canvas *canvas, const struct grid *grid, const struct game *game,
		     const struct stack_look *look, int y)
{
	float fall = look->fallen *
		     (float)__builtin_popcountll(look->leaving & ((UINT64_C(1) << y) - 1));

	for (int x = 0; x < grid->columns; x++) {
		if (game->board.cells[y][x] == CELL_EMPTY)
			continue;
		struct block block = skin_block(canvas, game, game->board.cells[y][x]);
		struct box cell = grid_cell(grid, x, y);

		cell.y += cell.height * (look->dented >> x & 1 ? DENT : fall);
		if (y < look->grey_rows)
			block = greyed(block);
		else if (look->outlined && block.style != BLOCK_GEM)
			block.colour = colour_mix(block.colour, OPAQUE(0x14162c), 0.6F);
		draw_block(canvas, cell, block, 1);
		if (block.style == BLOCK_GEM && y >= look->grey_rows)
			draw_glint(canvas, cell, x, y);
	}
	if (look->outlined && y >= look->grey_rows)
		draw_row_outline(canvas, grid, &game->board.field, look->leaving, y);
}

void draw_well_stack(struct canvas *canvas, const struct grid *grid, const struct shown_well *well)
{
	const struct game *game = well->game;
	bool clearing = game->phase == GAME_LINE_CLEAR;
	bool loose = may_leave_grid(canvas, game);
	struct stack_look look = {
		.leaving = clearing ? game->clear.rows : 0,
		.dented = loose && !clearing ? dented_columns(canvas, well) : 0,
		.fallen = loose && clearing ? fallen_share(game) : 0,
		.grey_rows = greyed_rows(canvas, grid, well),
		.outlined = game_is_rushed(game),
	};

	for (int y = 0; y < grid->rows + grid->headroom; y++) {
		if (look.leaving >> y & 1)
			for (int x = 0; x < grid->columns; x++)
				draw_leaving(canvas, grid, well, x, y);
		else if (game->board.field.rows[y])
			draw_row(canvas, grid, game, &look, y);
	}
}
