#include "view/skin.h"

#include "view/widget.h"

#define LCD_PLACES 4 /* a short number is shown among this many unlit digits */

enum skin skin_of(const struct rules *rules)
{
	if (rules->ruleset == RULESET_BRICK)
		return SKIN_LCD;
	return rules->ruleset == RULESET_CLASSIC ? SKIN_CHUNKY : SKIN_GLOSSY;
}

uint32_t piece_colour(enum colour colour)
{
	static const uint32_t shades[COLOUR_COUNT] = {
		[COLOUR_CYAN] = 0x10d0f4, [COLOUR_BLUE] = 0x2c5cff,  [COLOUR_ORANGE] = 0xff8010,
		[COLOUR_GOLD] = 0xffcc10, [COLOUR_GREEN] = 0x28d438, [COLOUR_PURPLE] = 0xb038f8,
		[COLOUR_RED] = 0xf82038,  [COLOUR_PINK] = 0xff68b8,  [COLOUR_LIME] = 0xb0ec20,
		[COLOUR_TEAL] = 0x10a898, [COLOUR_BROWN] = 0xa86430, [COLOUR_WHITE] = 0xe0e4f0,
		[COLOUR_GREY] = 0x70768c,
	};

	return OPAQUE(shades[colour < COLOUR_COUNT ? colour : COLOUR_GREY]);
}

/* Two colours for each level, and a hollow block as the third kind. */
static struct block chunky_block(const struct game *game, int type)
{
	static const uint32_t pairs[][2] = {
		{ 0x2860f0, 0x38c8e8 }, { 0x18a048, 0xa8e030 }, { 0xc828b0, 0xf888c8 },
		{ 0x3848e0, 0x48d868 }, { 0xe02860, 0x50e8b0 }, { 0x20b890, 0x8098f8 },
		{ 0xe84018, 0x9098a0 }, { 0x7838e8, 0xd03048 }, { 0x2070e0, 0xf05828 },
		{ 0xd83020, 0xf8b038 },
	};
	static const uint8_t kinds[TETROMINO_COUNT] = { 2, 0, 1, 2, 0, 2, 1 };
	const uint32_t *pair = pairs[wrap_int(game->level, (int)ARRAY_LENGTH(pairs))];
	int kind = kinds[type % TETROMINO_COUNT];

	return (struct block){ kind == 2 ? BLOCK_CHUNKY_HOLLOW : BLOCK_CHUNKY,
			       OPAQUE(pair[kind % 2]), 0 };
}

struct block skin_block(const struct canvas *canvas, const struct game *game, uint8_t cell)
{
	const struct rules *rules = &game->rules;
	struct block block = { BLOCK_GLOSSY, piece_colour(cell_colour(rules, cell)), 0 };

	if (skin_of(rules) == SKIN_LCD)
		return (struct block){ BLOCK_LCD, LCD_INK, 0 };
	if (cell == CELL_GARBAGE)
		return block;
	if (skin_of(rules) == SKIN_CHUNKY && rules->pieces[cell - 1].drawn)
		block.style = BLOCK_CHUNKY;
	else if (skin_of(rules) == SKIN_CHUNKY)
		block = chunky_block(game, cell - 1);
	block.pattern = canvas->patterns ? cell : 0;
	return block;
}

/* A border with its corner pixels missing, as a tiled screen would draw it. */
static void draw_chunky_layer(struct canvas *canvas, struct box box, uint32_t colour)
{
	draw_fill(canvas, box_inset(box, 1, 0), ink_flat(colour));
	draw_fill(canvas, box_inset(box, 0, 1), ink_flat(colour));
}

void draw_skin_panel(struct canvas *canvas, enum skin skin, struct box box, uint32_t colour)
{
	if (skin == SKIN_GLOSSY) {
		draw_panel(canvas, box, colour);
	} else if (skin == SKIN_CHUNKY) {
		draw_chunky_layer(canvas, box, colour_tint(colour, 0.7F));
		draw_chunky_layer(canvas, box_inset(box, 1, 1), colour_shade(colour, 0.45F));
		draw_fill(canvas, box_inset(box, 2, 2), ink_flat(BLACK));
	}
}

void draw_lcd_case(struct canvas *canvas, struct box glass)
{
	struct box plastic = box_inset(glass, -3, -3);

	draw_halo(canvas, plastic, 4, 6, ink_flat(colour_fade(BLACK, 0.7F)));
	draw_round(canvas, plastic, 4, (struct ink){ OPAQUE(0x5c6270), OPAQUE(0x30343e) });
	draw_outline(canvas, plastic, 4, 0.7F, (struct ink){ OPAQUE(0xb8bfce), OPAQUE(0x585e6c) });
	draw_fill(canvas, glass, LCD_GLASS);
	draw_fill(canvas, (struct box){ glass.x, glass.y, glass.width, 2 },
		  (struct ink){ colour_fade(LCD_INK, 0.45F), 0 });
	draw_outline(canvas, box_inset(glass, -0.7F, -0.7F), 1, 0.7F, ink_flat(LCD_INK));
}

static void draw_lcd_digit(struct canvas *canvas, struct box box, float line, char digit)
{
	static const uint8_t lit[10] = {
		0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f
	};
	float arm = (box.height - line) / 2;
	float span = box.width - line;
	float tuck = line * 0.85F;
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

void draw_lcd_digits(struct canvas *canvas, struct box box, const char *text)
{
	char places[NUMBER_TEXT_SIZE + LCD_PLACES];
	int digits = 0, count = 0;

	for (const char *at = text; *at; at++)
		digits += *at >= '0' && *at <= '9';
	for (; digits < LCD_PLACES; digits++)
		places[count++] = ' ';
	for (; *text && count < (int)sizeof(places); text++)
		if (*text != ',')
			places[count++] = *text;
	float slots = (float)digits + 0.4F * (float)(count - digits);
	float pitch = whole_cell(canvas, min_float(box.width / slots, box.height * 0.68F)).width;
	struct box line = whole_cell(canvas, pitch * 0.21F);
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

struct box whole_cell(const struct canvas *canvas, float size)
{
	float height = max_float(floorf(size * canvas->scale_y + 0.01F), 1) / canvas->scale_y;
	float width = max_float(floorf(height * canvas->scale_x + 0.01F), 1) / canvas->scale_x;

	return (struct box){ 0, 0, width, height };
}

struct box box_snapped(const struct canvas *canvas, struct box box)
{
	box.x = (float)round_int(box.x * canvas->scale_x) / canvas->scale_x;
	box.y = (float)round_int(box.y * canvas->scale_y) / canvas->scale_y;
	return box;
}

void draw_piece(struct canvas *canvas, struct box box, const struct shape *shape, float cell,
		struct block block)
{
	float columns = (float)shape_width(shape);
	float rows = (float)shape_height(shape);
	struct box one = whole_cell(
		canvas, min_float(cell, min_float(box.width / columns, box.height / rows)));

	box = box_snapped(canvas, box_centred(box, one.width * columns, one.height * rows));
	for (int row = shape->top; row <= shape->bottom; row++)
		for (int column = shape->left; column <= shape->right; column++)
			if (shape->rows[row] >> column & 1)
				draw_block(
					canvas,
					box_moved(one,
						  box.x + one.width * (float)(column - shape->left),
						  box.y + one.height * (float)(row - shape->top)),
					block, 1);
}
