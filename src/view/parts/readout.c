/* The panels round a well: the pieces to come, the held one, and the mode's numbers. */
#include "view/parts/digits.h"
#include "view/parts/parts.h"
#include "view/parts/skin.h"

#define LCD_PREVIEW_CELLS 6
#define LABEL_HEIGHT 9

/* Draws the panel and its label, and returns the room that is left. */
static struct box draw_labelled(struct canvas *canvas, enum skin skin, struct box box,
				const char *label, uint32_t colour)
{
	draw_skin_panel(canvas, skin, box, colour);
	box = box_inset(box, skin == SKIN_CHUNKY ? 3.5F : 2.5F, box.height > 26 ? 2.5F : 1.5F);
	draw_text(canvas, box_take_top(&box, LABEL_HEIGHT),
		  style_label(skin == SKIN_LCD ? LCD_INK : colour_tint(colour, 0.35F)), label);
	return box;
}

static void draw_wins(struct canvas *canvas, struct box box, int won)
{
	float side = min_float(box.height, box.width / MATCH_WINS_NEEDED - 2) - 1;

	box = box_centred(box, (side + 3) * MATCH_WINS_NEEDED, side);
	for (int i = 0; i < MATCH_WINS_NEEDED; i++)
		draw_icon(canvas, box_centred(box_column(box, i, MATCH_WINS_NEEDED), side, side),
			  ICON_STAR,
			  i < won ? ink_bright(GOLD) : ink_flat(colour_fade(SLATE, 0.5F)));
}

/* Dashes, which stand for no result, leave every segment unlit. Words are spelt out. */
static void draw_lcd_value(struct canvas *canvas, struct box box, const char *value)
{
	if (!draw_lcd_digits(canvas, box_inset(box, 0, box.height * 0.06F),
			     value[0] == '-' ? "" : value))
		draw_text(canvas, box, style_plain(min_float(box.height * 0.7F, 14), LCD_INK),
			  value);
}

void draw_readout(struct canvas *canvas, const struct shown_well *well, struct box box,
		  const struct readout *readout, uint32_t colour, bool first)
{
	enum skin skin = skin_of(&well->game->rules);

	box = draw_labelled(canvas, skin, box, readout->label.text, colour);
	if (readout->stars) {
		draw_wins(canvas, box, well->match->wins[well->well]);
		return;
	}
	if (skin == SKIN_LCD) {
		draw_lcd_value(canvas, box, readout->value.text);
		return;
	}
	if (readout->meter >= 0 && box.height >= 13)
		draw_meter(canvas, box_inset(box_take_bottom(&box, 2.5F), 2, 0.4F), readout->meter,
			   colour);
	if (skin == SKIN_CHUNKY && draw_chunky_digits(canvas, box_inset(box, 1, 0),
						      readout->value.text, first ? GOLD : WHITE))
		return;
	struct text_style style = style_plain(min_float(box.height * 0.7F, first ? 20 : 14), WHITE);

	if (skin == SKIN_GLOSSY)
		style.ink =
			first ? ink_bright(GOLD) : (struct ink){ WHITE, colour_tint(colour, 0.6F) };
	draw_text(canvas, box_inset(box, box.width > 50 ? 3 : 0, 0), style, readout->value.text);
}

/* Brick shows its next piece among the unlit cells of a square. */
static void draw_lcd_piece(struct canvas *canvas, struct box box, const struct shape *shape)
{
	struct box first = first_cell(canvas, box, LCD_PREVIEW_CELLS, LCD_PREVIEW_CELLS);

	for (int y = 0; y < LCD_PREVIEW_CELLS; y++) {
		for (int x = 0; x < LCD_PREVIEW_CELLS; x++) {
			int row = y - (LCD_PREVIEW_CELLS - shape_height(shape)) / 2 + shape->top;
			int column = x - (LCD_PREVIEW_CELLS - shape_width(shape)) / 2 + shape->left;
			bool lit = row >= shape->top && row <= shape->bottom && column >= 0 &&
				   (shape->rows[row] >> column & 1);

			draw_block(canvas, box_stepped(first, (float)x, (float)y),
				   (struct block){ BLOCK_LCD, lit ? LCD_INK : LCD_GHOST, 0 }, 1);
		}
	}
}

/* A piece as it enters, centred, with cells no larger than `size`. */
static void draw_piece(struct canvas *canvas, struct box box, const struct shape *shape, float size,
		       struct block block)
{
	float columns = (float)shape_width(shape), rows = (float)shape_height(shape);
	struct box cell = whole_cell(
		canvas, min_float(size, min_float(box.width / columns, box.height / rows)));

	box = box_snapped(canvas, box_centred(box, cell.width * columns, cell.height * rows));
	cell = box_moved(cell, box.x, box.y);
	for (int row = shape->top; row <= shape->bottom; row++)
		for (int column = shape->left; column <= shape->right; column++)
			if (shape->rows[row] >> column & 1)
				draw_block(canvas,
					   box_stepped(cell, (float)(column - shape->left),
						       (float)(row - shape->top)),
					   block, 1);
}

/* All pieces are shown at the one size that fits the largest of them. */
static void draw_waiting(struct canvas *canvas, const struct grid *grid, const struct game *game,
			 struct box box, int type, bool spent)
{
	const struct rules *rules = &game->rules;
	struct block block = skin_block(canvas, game, (uint8_t)(type + 1));
	float cell = grid->cell.height;

	if (skin_of(rules) == SKIN_LCD) {
		draw_lcd_piece(canvas, box, &rules->pieces[type].shapes[0]);
		return;
	}
	for (int i = 0; i < rules->piece_count; i++) {
		const struct shape *shape = &rules->pieces[i].shapes[0];

		cell = min_float(cell,
				 min_float(box.width / ((float)shape_width(shape) + 0.2F),
					   box.height / ((float)shape_height(shape) + 0.28F)));
	}
	if (spent)
		block.colour = piece_colour(COLOUR_GREY);
	draw_piece(canvas, box, &rules->pieces[type].shapes[0], cell, block);
}

/* The first to come is a little larger than the rest. */
static void draw_queue(struct canvas *canvas, const struct grid *grid, const struct game *game,
		       const struct hand *hand, struct box box)
{
	int count = game->rules.previews;
	bool across = box.width > 2 * box.height;
	float share = (across ? box.width : box.height) / ((float)count + 0.3F);

	for (int i = 0; i < count; i++) {
		float length = i == 0 ? share * 1.3F : share;

		draw_waiting(canvas, grid, game,
			     across ? box_take_left(&box, length) : box_take_top(&box, length),
			     hand->next[i], false);
	}
}

static void draw_hand(struct canvas *canvas, const struct well_layout *layout,
		      const struct game *game, const struct hand *hand,
		      const struct well_labels *labels, uint32_t colour)
{
	const struct hand_layout *boxes = &layout->hands[hand->index];
	enum skin skin = skin_of(&game->rules);

	if (boxes->next.width > 0)
		draw_queue(canvas, &layout->grid, game, hand,
			   draw_labelled(canvas, skin, boxes->next, labels->next, colour));
	if (boxes->hold.width <= 0)
		return;
	struct box box = draw_labelled(canvas, skin, boxes->hold, labels->hold, colour);

	if (hand->hold != PIECE_NONE)
		draw_waiting(canvas, &layout->grid, game, box, hand->hold, hand->hold_used);
}

void draw_hands(struct canvas *canvas, const struct well_layout *layout, const struct game *game,
		const struct well_labels *labels, uint32_t colour)
{
	for (int i = 0; i < game->rules.hands; i++)
		draw_hand(canvas, layout, game, &game->hands[i], labels,
			  game->rules.hands > 1 ? player_colour(i) : colour);
}

void draw_readouts(struct canvas *canvas, const struct well_layout *layout,
		   const struct shown_well *well, const struct readout *readouts, uint32_t colour)
{
	for (int i = 0; i < READOUTS_MAX; i++)
		if (layout->readouts[i].width > 0)
			draw_readout(canvas, well, layout->readouts[i], &readouts[i], colour,
				     i == 0);
}
