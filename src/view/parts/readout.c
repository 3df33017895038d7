/* The panels round a well: the pieces to come, the held one, and the mode's numbers. */
#include <string.h>

#include "view/parts/parts.h"
#include "view/parts/skin.h"

#define LCD_PREVIEW_CELLS 6
#define LABEL_HEIGHT 9
#define LCD_PLACES 4 /* a short number is shown among this many unlit digits */
#define DOT_ROWS 7
#define DOT_COLUMNS 6

static void draw_lcd_digit(struct canvas *canvas, struct box box, float line, char digit)
{
	static const uint8_t lit[10] = {
		0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f
	};
	float arm = (box.height - line) / 2;
	float span = box.width - line;
	float tuck = line * canvas->scale_y < 4 ? line : line * 0.68F;
	const struct box segments[7] = {
		{ tuck, 0, box.width - 2 * tuck, line },
		{ span, tuck, line, arm + line - 2 * tuck },
		{ span, arm + tuck, line, arm + line - 2 * tuck },
		{ tuck, 2 * arm, box.width - 2 * tuck, line },
		{ 0, arm + tuck, line, arm + line - 2 * tuck },
		{ 0, tuck, line, arm + line - 2 * tuck },
		{ tuck, arm, box.width - 2 * tuck, line },
	};
	unsigned on = digit >= '0' && digit <= '9' ? lit[digit - '0'] : 0;

	for (int i = 0; i < 7; i++) {
		struct box segment = box_moved(segments[i], box.x, box.y);
		struct ink ink = ink_flat(on >> i & 1 ? LCD_INK : LCD_GHOST);

		if (line * canvas->scale_y < 4)
			draw_fill(canvas, segment, ink);
		else
			draw_round(canvas, segment, line / 2, ink);
	}
}

/* Digit displays do not group thousands, and have only a point for any language's decimal mark. */
static struct phrase bare_digits(const char *text)
{
	struct phrase bare = { "" };

	for (char *to = bare.text; *text;) {
		size_t mark = strspn(text, ".,' \u00a0\u202f");

		if (mark == 0)
			*to++ = *text++;
		else if (strspn(text + mark, "0123456789") != 3)
			*to++ = '.';
		text += mark;
	}
	return bare;
}

/* Seven segments, with the unlit ones faintly there. Never leaves the box. */
static void draw_lcd_digits(struct canvas *canvas, struct box box, const char *text)
{
	char places[PHRASE_SIZE + LCD_PLACES];
	int digits = 0, count = 0;

	for (const char *at = text; *at; at++)
		digits += *at >= '0' && *at <= '9';
	for (; digits < LCD_PLACES; digits++)
		places[count++] = ' ';
	for (; *text && count < (int)sizeof(places); text++)
		places[count++] = *text;
	float slots = (float)digits + 0.4F * (float)(count - digits);
	float pitch = whole_cell(canvas, min_float(box.width / slots, box.height * 0.68F)).width;
	struct box line =
		whole_cell(canvas, pitch * (pitch * canvas->scale_y < 20 ? 0.21F : 0.17F));
	float height = min_float(box.height, pitch * 1.6F);

	box = box_snapped(canvas, box_centred(box, pitch * slots, height));
	for (int i = 0; i < count; i++) {
		bool mark = places[i] == ':' || places[i] == '.';
		struct box place =
			box_snapped(canvas, box_take_left(&box, mark ? pitch * 0.4F : pitch));

		if (!mark) {
			place.width -= max_float(line.width, pitch * 0.2F);
			draw_lcd_digit(canvas, place, line.height, places[i]);
			continue;
		}
		for (int dot = places[i] == '.'; dot < 2; dot++)
			draw_fill(
				canvas,
				box_moved(line, place.x, place.y + height * (dot ? 0.65F : 0.25F)),
				ink_flat(LCD_INK));
	}
}

/* The lit dots of one row of a character, the leftmost in the highest bit. */
static unsigned dots_of(char character, int row)
{
	static const uint8_t digits[10][DOT_ROWS] = {
		{ 036, 063, 063, 063, 063, 063, 036 }, { 014, 034, 014, 014, 014, 014, 077 },
		{ 036, 063, 003, 016, 030, 060, 077 }, { 076, 003, 003, 036, 003, 003, 076 },
		{ 066, 066, 066, 077, 006, 006, 006 }, { 077, 060, 076, 003, 003, 063, 036 },
		{ 036, 060, 076, 063, 063, 063, 036 }, { 077, 003, 006, 014, 014, 014, 014 },
		{ 036, 063, 063, 036, 063, 063, 036 }, { 036, 063, 063, 063, 037, 003, 036 },
	};

	if (character >= '0' && character <= '9')
		return digits[character - '0'][row];
	if (character == ':')
		return row % 3 != 0 ? 060 : 0;
	return row >= DOT_ROWS - 2 ? 060 : 0;
}

static int dot_pitch(char character)
{
	return character >= '0' && character <= '9' ? DOT_COLUMNS + 1 : 3;
}

static void draw_dot_row(struct canvas *canvas, struct box dot, unsigned dots, uint32_t colour)
{
	for (int column = 0, run = 0; column <= DOT_COLUMNS; column++) {
		if (dots << column & 1U << (DOT_COLUMNS - 1)) {
			run++;
			continue;
		}
		draw_fill(canvas,
			  (struct box){ dot.x + dot.width * (float)(column - run), dot.y,
					dot.width * (float)run, dot.height },
			  ink_flat(colour));
		run = 0;
	}
}

/* Dot-matrix digits. False, with nothing drawn, if the text is no number or does not fit. */
static bool draw_chunky_digits(struct canvas *canvas, struct box box, const char *text,
			       uint32_t colour)
{
	int columns = -1;

	if (text[strspn(text, "0123456789:.")] != '\0')
		return false;
	for (const char *at = text; *at; at++)
		columns += dot_pitch(*at);
	struct box dot = whole_cell(canvas, min_float(min_float(box.width / (float)columns,
								box.height / (DOT_ROWS + 2)),
						      2.4F));

	if (dot.width * (float)columns > box.width || dot.height * DOT_ROWS > box.height)
		return false;
	box = box_snapped(canvas,
			  box_centred(box, dot.width * (float)columns, dot.height * DOT_ROWS));
	for (; *text; text++) {
		for (int row = 0; row < DOT_ROWS; row++)
			draw_dot_row(canvas, box_moved(dot, box.x, box.y + dot.height * (float)row),
				     dots_of(*text, row), colour);
		box.x += dot.width * (float)dot_pitch(*text);
	}
	return true;
}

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
		draw_lcd_digits(
			canvas, box_inset(box, 0, box.height * 0.06F),
			readout->value.text[0] == '-' ? "" : bare_digits(readout->value.text).text);
		return;
	}
	if (readout->meter >= 0 && box.height >= 13)
		draw_meter(canvas, box_inset(box_take_bottom(&box, 2.5F), 2, 0.4F), readout->meter,
			   colour);
	if (skin == SKIN_CHUNKY &&
	    draw_chunky_digits(canvas, box_inset(box, 1, 0), bare_digits(readout->value.text).text,
			       first ? GOLD : WHITE))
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
	struct box cell = whole_cell(canvas, min_float(box.width, box.height) / LCD_PREVIEW_CELLS);

	box = box_snapped(canvas, box_centred(box, cell.width * LCD_PREVIEW_CELLS,
					      cell.height * LCD_PREVIEW_CELLS));
	for (int y = 0; y < LCD_PREVIEW_CELLS; y++) {
		for (int x = 0; x < LCD_PREVIEW_CELLS; x++) {
			int row = y - (LCD_PREVIEW_CELLS - shape_height(shape)) / 2 + shape->top;
			int column = x - (LCD_PREVIEW_CELLS - shape_width(shape)) / 2 + shape->left;
			bool lit = row >= shape->top && row <= shape->bottom && column >= 0 &&
				   (shape->rows[row] >> column & 1);

			draw_block(canvas,
				   box_moved(cell, box.x + cell.width * (float)x,
					     box.y + cell.height * (float)y),
				   (struct block){ BLOCK_LCD, lit ? LCD_INK : LCD_GHOST, 0 }, 1);
		}
	}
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
