#include "view/parts/skin.h"

#include "view/parts/widget.h"
#include "view/render/theme_colours.h"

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

/* Each level has three colours. Blocks of the third have a stud. */
static struct block chunky_block(const struct game *game, int type)
{
	static const uint32_t palettes[][3] = {
		{ 0xe83828, 0x2880f8, 0xf8c020 }, { 0x18a848, 0xf87818, 0xc8e8f8 },
		{ 0xc830c0, 0x28c8d8, 0xf8e078 }, { 0x4858f0, 0x58d838, 0xf890b8 },
		{ 0xe02868, 0x9860f8, 0x58e8b8 }, { 0x10b098, 0xe8a818, 0xb0b8f8 },
		{ 0xf05018, 0x8890a8, 0xf8e8b0 }, { 0x8038e8, 0xe83858, 0x88e0f8 },
		{ 0x2070e0, 0x98d818, 0xf8a858 }, { 0xd82838, 0xf8a828, 0xe0e0e8 },
	};
	static const uint8_t kinds[TETROMINO_COUNT] = { 2, 1, 0, 2, 1, 2, 0 };
	int kind = kinds[type % TETROMINO_COUNT];

	return (struct block){
		kind == 2 ? BLOCK_CHUNKY_STUD : BLOCK_CHUNKY,
		OPAQUE(palettes[wrap_int(game->level, (int)ARRAY_LENGTH(palettes))][kind]), 0
	};
}

/* What has to be cleared: marked cells are gems, and garbage is rock with gold in it. */
static struct block goal_block(enum skin skin, uint8_t cell)
{
	if (skin == SKIN_LCD)
		return (struct block){ BLOCK_LCD, LCD_INK, PATTERN_DIAMOND };
	if (cell == CELL_GARBAGE)
		return (struct block){ BLOCK_ORE, OPAQUE(0x7a5a48), 0 };
	return (struct block){ skin == SKIN_CHUNKY ? BLOCK_CHUNKY_GEM : BLOCK_GEM, GOLD, 0 };
}

struct block skin_block(const struct canvas *canvas, const struct game *game, uint8_t cell)
{
	const struct rules *rules = &game->rules;
	struct block block = { BLOCK_GLOSSY, piece_colour(cell_colour(rules, cell)), 0 };

	if (cell == CELL_MARKED || cell == rules->goal.cell)
		return goal_block(skin_of(rules), cell);
	if (skin_of(rules) == SKIN_LCD)
		return (struct block){ BLOCK_LCD, LCD_INK, 0 };
	if (skin_of(rules) == SKIN_CHUNKY &&
	    (cell >= CELL_COLOURED || rules->pieces[cell - 1].drawn))
		block.style = BLOCK_CHUNKY;
	else if (skin_of(rules) == SKIN_CHUNKY)
		block = chunky_block(game, cell - 1);
	else if (cell <= TETROMINO_COUNT && !rules->pieces[cell - 1].drawn)
		block.colour = theme_colour(canvas->artwork, THEME_PIECES + cell - 1, block.colour);
	block.pattern = canvas->patterns && cell < CELL_COLOURED ? cell : 0;
	return block;
}

/* A line with its corner pixels missing, as a tiled screen would draw it. */
static void draw_chunky_line(struct canvas *canvas, struct box box, uint32_t colour)
{
	struct box lids = box_inset(box, 1, 0), sides = box_inset(box, 0, 1);

	draw_fill(canvas, box_take_top(&lids, 2), ink_flat(colour));
	draw_fill(canvas, box_take_bottom(&lids, 2), ink_flat(colour));
	draw_fill(canvas, box_take_left(&sides, 2), ink_flat(colour));
	draw_fill(canvas, box_take_right(&sides, 2), ink_flat(colour));
}

void draw_chunky_border(struct canvas *canvas, struct box box, uint32_t colour)
{
	draw_chunky_line(canvas, box, colour_tint(colour, 0.7F));
	draw_chunky_line(canvas, box_inset(box, 1, 1), colour_shade(colour, 0.45F));
}

void draw_skin_panel(struct canvas *canvas, enum skin skin, struct box box, uint32_t colour)
{
	if (skin == SKIN_GLOSSY) {
		draw_panel(canvas, box, colour);
	} else if (skin == SKIN_CHUNKY) {
		draw_chunky_border(canvas, box, colour);
		draw_fill(canvas, box_inset(box, 2, 2), ink_flat(BLACK));
	}
}

struct box draw_lcd_case(struct canvas *canvas, struct box glass)
{
	struct box plastic = box_inset(glass, -3, -3);

	draw_halo(canvas, plastic, 4, 6, ink_flat(colour_fade(BLACK, 0.7F)));
	draw_round(canvas, plastic, 4, (struct ink){ OPAQUE(0x5c6270), OPAQUE(0x30343e) });
	draw_outline(canvas, plastic, 4, 0.7F, (struct ink){ OPAQUE(0xb8bfce), OPAQUE(0x585e6c) });
	draw_fill(canvas, glass, LCD_GLASS);
	draw_fill(canvas, (struct box){ glass.x, glass.y, glass.width, 2 },
		  (struct ink){ colour_fade(LCD_INK, 0.45F), 0 });
	draw_outline(canvas, box_inset(glass, -0.7F, -0.7F), 1, 0.7F, ink_flat(LCD_INK));
	return plastic;
}
