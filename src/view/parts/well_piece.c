/* The pieces in play. Every item here is one whole cell, so that it can be replaced alone. */
#include "view/parts/parts.h"
#include "view/parts/skin.h"
#include "view/parts/well.h"

#define DIM_STEPS 6

#define TOP "M0 0H100V14H0Z"
#define RIGHT "M86 0H100V100H86Z"
#define BOTTOM "M0 86H100V100H0Z"
#define LEFT "M0 0H14V100H0Z"

/* By the sides of a cell that face out of its piece: 1 top, 2 right, 4 bottom, 8 left. */
static const char *const rims[] = {
	NULL,
	TOP,
	RIGHT,
	TOP RIGHT,
	BOTTOM,
	TOP BOTTOM,
	RIGHT BOTTOM,
	TOP RIGHT BOTTOM,
	LEFT,
	TOP LEFT,
	RIGHT LEFT,
	TOP RIGHT LEFT,
	BOTTOM LEFT,
	TOP BOTTOM LEFT,
	RIGHT BOTTOM LEFT,
	TOP RIGHT BOTTOM LEFT,
};

/* A piece's blocks, the light or shade that lies over them, and the line round them all. */
struct piece_look {
	struct block block;
	uint32_t veil, rim;
};

static const char *rim_of(const struct shape *shape, int column, int row)
{
	unsigned own = (unsigned)shape->rows[row] << 1 >> column;
	bool above = row > 0 && shape->rows[row - 1] >> column & 1;
	bool below = row < shape->bottom && shape->rows[row + 1] >> column & 1;

	return rims[!above + 2 * !(own & 4) + 4 * !below + 8 * !(own & 1)];
}

static void draw_cells(struct canvas *canvas, const struct grid *grid, const struct rules *rules,
		       struct piece piece, struct piece_look look)
{
	struct cell cells[PIECE_CELLS_MAX];
	int count = piece_cells(rules, piece, cells);

	for (const struct cell *cell = cells; cell < cells + count; cell++) {
		struct box box = grid_cell(grid, cell->x, cell->y);
		const char *rim =
			rim_of(piece_shape(rules, piece), cell->x - piece.x, piece.y - cell->y);

		if (cell->y >= grid->rows + grid->headroom)
			continue;
		draw_block(canvas, box, look.block, 1);
		draw_fill(canvas, box, ink_flat(look.veil));
		if (rim && look.rim)
			draw_path(canvas, box, rim, false, ink_flat(look.rim));
	}
}

static struct piece_look plain_look(const struct canvas *canvas, const struct game *game,
				    struct piece piece)
{
	return (struct piece_look){ skin_block(canvas, game, (uint8_t)(piece.type + 1)) };
}

/* Whose piece it is, in a shared well, told without colour. */
static int pips_of(const struct hand *hand)
{
	return hand->index == 0 ? PATTERN_ONE_PIP : PATTERN_TWO_PIPS;
}

/* At a speed that puts it on the stack at once, a piece is lit, and dims until it locks. */
static struct piece_look live_look(const struct canvas *canvas, const struct game *game,
				   const struct hand *hand)
{
	struct piece_look look = plain_look(canvas, game, hand->piece);
	bool lcd = skin_of(&game->rules) == SKIN_LCD;

	if (game_is_rushed(game) && !lcd) {
		int step = game_lock_spent(game, hand) * DIM_STEPS / 100;
		float spent = (float)step / DIM_STEPS;

		look.veil = step < 2 ? colour_light(WHITE, 0.22F - 0.14F * (float)step)
				     : colour_fade(NIGHT, 0.11F * (float)(step - 1));
		look.rim = colour_mix(WHITE, SLATE, spent);
	}
	if (game->rules.hands > 1 && !lcd)
		look.rim = colour_tint(player_colour(hand->index), 0.25F);
	if (game->rules.hands > 1 && !canvas->patterns)
		look.block.pattern = pips_of(hand);
	return look;
}

/* In a shared well a ghost has its player's colour. */
static struct piece_look ghost_look(const struct game *game, const struct hand *hand,
				    uint32_t colour)
{
	if (game->rules.hands == 1)
		return (struct piece_look){ { BLOCK_GHOST, colour, 0 } };
	colour = skin_of(&game->rules) == SKIN_LCD ? LCD_INK : player_colour(hand->index);
	return (struct piece_look){ { BLOCK_GHOST, colour, pips_of(hand) } };
}

/* Also any piece that locked after the canvas's tick, which the stack there lacks. */
static void draw_pieces(struct canvas *canvas, const struct grid *grid,
			const struct shown_well *well)
{
	const struct game *game = well->game;
	const struct hand *end = game->hands + game->rules.hands;
	struct piece ghost;

	for (int i = 0; i < recent_event_count(well->recent); i++) {
		const struct stamped_event *stamped = recent_event(well->recent, i);

		if (stamped->tick <= (int64_t)canvas->tick)
			break;
		if (stamped->event.type == EVENT_LOCK)
			draw_cells(canvas, grid, &game->rules, stamped->event.piece,
				   plain_look(canvas, game, stamped->event.piece));
	}
	for (const struct hand *hand = game->hands; hand < end; hand++)
		if (hand->in_play && game_ghost(game, hand, &ghost) && ghost.y != hand->piece.y)
			draw_cells(canvas, grid, &game->rules, ghost,
				   ghost_look(game, hand,
					      plain_look(canvas, game, ghost).block.colour));
	for (const struct hand *hand = game->hands; hand < end; hand++)
		if (hand->in_play)
			draw_cells(canvas, grid, &game->rules, hand->piece,
				   live_look(canvas, game, hand));
}

void draw_well_piece(struct canvas *canvas, const struct grid *grid, const struct shown_well *well)
{
	struct live_pieces *pieces = canvas->pieces;
	int first = canvas->list->count;

	draw_pieces(canvas, grid, well);
	if (pieces && well->live && pieces->count < PLAYER_COUNT)
		pieces->wells[pieces->count++] = (struct live_piece){
			*canvas,           *grid, *well,
			well->game->ticks, first, canvas->list->count - first,
		};
}

void live_pieces_update(struct live_pieces *pieces, struct draw_list *list, struct draw_list *spare,
			struct damage *damage)
{
	int moved = 0; /* by the wells before this one */

	for (struct live_piece *live = pieces->wells; live < pieces->wells + pieces->count;
	     live++) {
		live->first += moved;
		live->canvas.list = spare;
		spare->count = 0;
		/* Another game has taken its place, and the grid may not be its own. */
		if (live->well.game->ticks < live->game_ticks)
			continue;
		draw_pieces(&live->canvas, &live->grid, &live->well);
		if (!list_replace(list, live->first, live->items, spare, damage))
			continue;
		moved += spare->count - live->items;
		live->items = spare->count;
	}
}
