/* The name, built from the game's own blocks. */
#include <string.h>

#include "view/screens.h"
#include "view/skin.h"

#define LETTERS 10
#define LETTER_ROWS 5
#define LETTER_GAP 0.6F /* in cells */
#define LINE_GAP 1.2F
#define ENTRY_TICKS 22
#define HOP_PERIOD 300
#define HOP_TICKS 26
#define SHINE_PERIOD 300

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

enum layer {
	LAYER_RIM,
	LAYER_PLATE,
	LAYER_SIDE,
	LAYER_BLOCKS,
	LAYER_COUNT
};

static float line_cells(int first, int count)
{
	float cells = LETTER_GAP * (float)(count - 1);

	for (int i = first; i < first + count; i++)
		cells += (float)strlen(letters[i].rows[0]);
	return cells;
}

/* In cells: the letters drop into place in turn, and now and then a hop runs along them. */
static float lift_of(const struct canvas *canvas, int letter, int age)
{
	int hop = (int)(canvas->tick % HOP_PERIOD) - HOP_PERIOD / 2 - letter * 5;
	float lift = 1.6F * (1 - ease_spring(arrival(canvas, age - letter * 3, ENTRY_TICKS)));

	if (canvas->calm || hop <= 0 || hop >= HOP_TICKS)
		return lift;
	return lift + 0.7F * wave((uint64_t)hop, HOP_TICKS);
}

static void draw_run(struct canvas *canvas, struct box run, float cell, enum layer layer,
		     uint32_t colour)
{
	float depth = cell * 0.42F;
	float border = cell * (layer == LAYER_RIM ? 0.42F : 0.3F);
	struct box plate = box_inset(run, -border, -border);

	plate.height += depth;
	if (layer == LAYER_SIDE)
		draw_fill(canvas,
			  (struct box){ run.x, run.y + run.height - 1, run.width - cell * 0.03F,
					depth + 1 },
			  (struct ink){ colour_shade(colour, 0.5F), colour_shade(colour, 0.74F) });
	else
		draw_round(canvas, plate, border, ink_flat(layer == LAYER_RIM ? WHITE : NIGHT));
}

static void draw_letter(struct canvas *canvas, const struct letter *letter, struct box cell,
			enum layer layer, float shine)
{
	uint32_t colour = piece_colour(letter->colour);

	for (int y = 0; y < LETTER_ROWS; y++) {
		const char *row = letter->rows[y];

		for (int x = 0; row[x]; x++) {
			struct box box =
				box_moved(cell, cell.width * (float)x, cell.height * (float)y);
			float near = 1 - fabsf(box.x + cell.width * (float)y * 0.6F - shine) /
						 (cell.width * 2);

			if (row[x] != '#')
				continue;
			if (layer == LAYER_BLOCKS) {
				draw_block(canvas, box, (struct block){ BLOCK_GLOSSY, colour, 0 },
					   1);
				draw_fill(canvas, box, ink_flat(colour_light(WHITE, 0.55F * near)));
			} else if (x == 0 || row[x - 1] != '#') {
				box.width *= (float)strspn(row + x, "#");
				draw_run(canvas, box, cell.height, layer, colour);
			}
		}
	}
}

void draw_logo(struct canvas *canvas, struct box room, int age)
{
	const int half = LETTERS / 2;
	const float margin = 1.4F;
	float in_one = min_float(room.width / (line_cells(0, LETTERS) + margin),
				 room.height / (LETTER_ROWS + margin));
	float in_two = min_float(room.width / (line_cells(half, half) + margin),
				 room.height / (2 * LETTER_ROWS + LINE_GAP + margin));
	int lines = in_two > in_one * 1.3F ? 2 : 1;
	int per_line = LETTERS / lines;
	struct box cell = whole_cell(canvas, lines == 2 ? in_two : in_one);
	float pitch = cell.height * (LETTER_ROWS + LINE_GAP);
	float top = room.y + (room.height - pitch * (float)lines + cell.height * LINE_GAP) / 2;
	float shine =
		canvas->calm ? -1000
			     : room.x - 40 + (float)(canvas->tick % SHINE_PERIOD) * room.width / 60;

	for (int layer = 0; layer < LAYER_COUNT; layer++) {
		float x = 0;

		for (int i = 0; i < LETTERS; i++) {
			int line = i / per_line;

			if (i % per_line == 0)
				x = room.x +
				    (room.width - cell.width * line_cells(i, per_line)) / 2;
			float y = top + pitch * (float)line - cell.height * lift_of(canvas, i, age);

			draw_letter(canvas, &letters[i], box_snapped(canvas, box_moved(cell, x, y)),
				    (enum layer)layer, shine);
			x += cell.width * ((float)strlen(letters[i].rows[0]) + LETTER_GAP);
		}
	}
}
