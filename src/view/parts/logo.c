/* The name, built from the game's own blocks, on a sign with running lights. */
#include <string.h>

#include "view/parts/parts.h"
#include "view/parts/skin.h"

#define LETTERS 10
#define LETTER_ROWS 5
/* In cells. */
#define LETTER_GAP 0.5F
#define LINE_GAP 0.9F
#define DEPTH 0.3F
#define BORDER 1.5F

#define ENTRY_TICKS 22
#define HOP_PERIOD 300
#define HOP_TICKS 26
#define SHINE_PERIOD 300
#define LAMP_TICKS 9
#define LAMPS_IN_A_RUN 5

static const struct letter {
	const char *rows[LETTER_ROWS];
	enum colour colour;
} letters[LETTERS] = {
	{ { "###", ".#.", ".#.", ".#.", ".#." }, COLOUR_RED },
	{ { "###", "#..", "##.", "#..", "###" }, COLOUR_ORANGE },
	{ { "###", ".#.", ".#.", ".#.", ".#." }, COLOUR_GOLD },
	{ { "###", "#.#", "##.", "#.#", "#.#" }, COLOUR_LIME },
	{ { "###", "#.#", "#.#", "#.#", "###" }, COLOUR_GREEN },
	{ { "#...#", "##.##", "#.#.#", "#...#", "#...#" }, COLOUR_CYAN },
	{ { "#", "#", "#", "#", "#" }, COLOUR_BLUE },
	{ { "#..#", "##.#", "#.##", "#..#", "#..#" }, COLOUR_PURPLE },
	{ { "###", "#.#", "#.#", "#.#", "###" }, COLOUR_PINK },
	{ { "###", "#..", "###", "..#", "###" }, COLOUR_RED },
};

static float line_cells(int first, int count)
{
	float cells = LETTER_GAP * (float)(count - 1);

	for (int i = first; i < first + count; i++)
		cells += (float)strlen(letters[i].rows[0]);
	return cells;
}

/* The size of the sign in cells, with the name on one line or two. */
static struct box sign_cells(int lines)
{
	int per_line = LETTERS / lines;

	return (struct box){ 0, 0, line_cells(LETTERS - per_line, per_line) + 2 * BORDER,
			     (float)lines * (LETTER_ROWS + LINE_GAP) - LINE_GAP + DEPTH +
				     2 * BORDER };
}

static float cell_for(struct box room, int lines)
{
	return min_float(room.width / sign_cells(lines).width,
			 room.height / sign_cells(lines).height);
}

/* In cells: the letters drop into place in turn, and now and then a hop runs along them. */
static float lift_of(const struct canvas *canvas, int letter, int age)
{
	int hop = (int)(canvas->tick % HOP_PERIOD) - HOP_PERIOD / 2 - letter * 5;
	float lift = 1.2F * (1 - ease_spring(arrival(canvas, age - letter * 3, ENTRY_TICKS)));

	if (canvas->calm || hop <= 0 || hop >= HOP_TICKS)
		return lift;
	return lift + 0.55F * wave((uint64_t)hop, HOP_TICKS);
}

/* The lights run clockwise: to the right along the top, and back along the bottom. */
static void draw_lamps(struct canvas *canvas, struct box sign, float cell)
{
	int count = (int)(sign.width / cell / 1.1F) - 1;
	int step = canvas->calm ? 0 : (int)(canvas->tick / LAMP_TICKS % LAMPS_IN_A_RUN);

	for (int i = 0; i < 2 * count; i++) {
		bool top = i < count;
		float along = (float)(top ? i + 1 : 2 * count - i) / (float)(count + 1);
		float x = sign.x + sign.width * along;
		float y = top ? sign.y + cell * 0.68F : sign.y + sign.height - cell * 0.68F;
		bool lit = wrap_int(i - step, LAMPS_IN_A_RUN) < 2;

		if (lit)
			draw_spot(canvas, box_around(x, y, cell * 1.1F, cell * 1.1F),
				  colour_light(ORANGE, 1));
		draw_spot(canvas, box_around(x, y, cell * 0.5F, cell * 0.5F),
			  colour_light(lit ? WHITE : GOLD, lit ? 1 : 0.7F));
	}
}

static void draw_sign(struct canvas *canvas, struct box sign, float cell)
{
	draw_halo(canvas, sign, cell, cell * 1.3F,
		  (struct ink){ colour_fade(canvas->accent, 0.6F), colour_fade(PINK, 0.6F) });
	draw_round(canvas, sign, cell, (struct ink){ OPAQUE(0x070620), OPAQUE(0x1c0c44) });
	draw_outline(canvas, sign, cell, cell * 0.2F,
		     (struct ink){ colour_tint(canvas->accent, 0.55F), colour_tint(PINK, 0.45F) });
	if (cell * canvas->scale_y >= 6)
		draw_lamps(canvas, sign, cell);
}

static void draw_letter(struct canvas *canvas, const struct letter *letter, struct box cell,
			float shine)
{
	uint32_t colour = piece_colour(letter->colour);

	for (int y = 0; y < LETTER_ROWS; y++) {
		for (int x = 0; letter->rows[y][x]; x++) {
			struct box box = box_stepped(cell, (float)x, (float)y);
			float near = 1 - fabsf(box.x + cell.width * (float)y * 0.6F - shine) /
						 (cell.width * 2);

			if (letter->rows[y][x] != '#')
				continue;
			if (y == LETTER_ROWS - 1 || letter->rows[y + 1][x] != '#')
				draw_fill(canvas,
					  (struct box){ box.x, box.y + box.height * 0.9F,
							box.width * 0.96F,
							box.height * (DEPTH + 0.1F) },
					  (struct ink){ colour_shade(colour, 0.55F),
							colour_shade(colour, 0.75F) });
			draw_block(canvas, box, (struct block){ BLOCK_GLOSSY, colour, 0 }, 1);
			draw_fill(canvas, box, ink_flat(colour_light(WHITE, 0.55F * near)));
		}
	}
}

void draw_logo(struct canvas *canvas, struct box room, int age)
{
	int lines = cell_for(room, 2) > cell_for(room, 1) * 1.3F ? 2 : 1;
	int per_line = LETTERS / lines;
	struct box cell = whole_cell(canvas, cell_for(room, lines));
	struct box sign = box_centred(room, sign_cells(lines).width * cell.width,
				      sign_cells(lines).height * cell.height);
	float swept = canvas->calm ? -1 : (float)(canvas->tick % SHINE_PERIOD) / 60 - 0.2F;
	float x = 0;

	draw_sign(canvas, sign, cell.height);
	for (int i = 0; i < LETTERS; i++) {
		int line = i / per_line;
		float y = BORDER + (float)line * (LETTER_ROWS + LINE_GAP) - lift_of(canvas, i, age);

		if (i % per_line == 0)
			x = sign.x + (sign.width - cell.width * line_cells(i, per_line)) / 2;
		draw_letter(canvas, &letters[i],
			    box_snapped(canvas, box_moved(cell, x, sign.y + y * cell.height)),
			    sign.x + sign.width * swept);
		x += cell.width * ((float)strlen(letters[i].rows[0]) + LETTER_GAP);
	}
}
