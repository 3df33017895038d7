/* The end of an event: three steps of blocks, taken from third place up. */
#include "view/parts/trophy.h"
#include "view/screens/screens.h"

#define STEP_COLUMNS 6
#define CONFETTI 28
#define CONFETTI_TICKS 260
#define LANDING_TICKS 14

static const uint32_t metals[PODIUM_PLACES] = { GOLD, OPAQUE(0xaebcec), OPAQUE(0xe0702c) };

/* Takes its height from the foot of `column`. */
static void draw_step(struct canvas *canvas, struct box *column, int place, int rows)
{
	float cell = column->width / STEP_COLUMNS;
	struct box step = box_take_bottom(column, cell * (float)rows);

	for (int row = 0; row < rows; row++)
		for (int i = 0; i < STEP_COLUMNS; i++)
			draw_block(canvas,
				   (struct box){ step.x + cell * (float)i,
						 step.y + cell * (float)row, cell, cell },
				   (struct block){ BLOCK_GLOSSY,
						   colour_shade(metals[place], 0.1F * (float)row),
						   0 },
				   1);

	struct box medal = box_centred(step, cell * 1.6F, cell * 1.6F);

	draw_round(canvas, medal, medal.width / 2,
		   (struct ink){ colour_shade(metals[place], 0.7F), NIGHT });
	draw_outline(canvas, medal, medal.width / 2, 1.4F, ink_bright(metals[place]));
	draw_textf(canvas, box_inset(medal, 2, 2), style_plain(cell * 0.8F, WHITE), "%d",
		   place + 1);
}

static void draw_winner(struct canvas *canvas, const struct score_row *row, struct box column,
			int place, int age)
{
	struct box landed =
		box_moved(column, 0, -10 * (1 - ease_spring(progress(age, LANDING_TICKS))));
	float size = column.width * (place == 0 ? 0.3F : 0.23F);

	draw_beam(canvas, column, metals[place]);
	box_take_bottom(&landed, 2);
	draw_text(canvas, box_inset(box_take_bottom(&landed, 14), 2, 0),
		  style_shadowed(8.5F, WHITE), row->result.text);
	draw_text(canvas, box_inset(box_take_bottom(&landed, size * 1.45F), 3, 0),
		  style_display(size, metals[place]), row->initials.text);
	if (place == 0)
		draw_trophy(canvas, box_take_bottom(&landed, min_float(landed.height - 8, 72)));
}

static void draw_confetti(struct canvas *canvas, struct box room)
{
	static const uint32_t colours[] = { GOLD, PINK, CYAN, GREEN, WHITE, ORANGE };

	for (int i = 0; i < CONFETTI && shows_all_effects(canvas); i++) {
		uint64_t clock = canvas->tick + (uint64_t)(chance(i, 0) * CONFETTI_TICKS);
		float fallen = progress((int64_t)(clock % CONFETTI_TICKS), CONFETTI_TICKS);
		float x = room.x + (room.width - 10) * chance(i, 1) + 10 * wave(clock, 70);

		draw_fill(canvas,
			  box_around(x, room.y + room.height * fallen, 3,
				     0.6F + 2.6F * wave(clock, 26)),
			  ink_flat(colours[i % ARRAY_LENGTH(colours)]));
	}
}

void draw_podium(struct canvas *canvas, const struct contest_phrases *phrases, struct box room,
		 int age)
{
	static const int columns[PODIUM_PLACES] = { 1, 0, 2 };
	int extra_rows = room.height > 270 ? 2 : 0;

	room = box_centred(room, room.width, min_float(room.height, 300));
	draw_heading(canvas, box_take_top(&room, 26), GOLD, phrases->title);
	draw_text(canvas, box_take_top(&room, 11), style_shadowed(7, WHITE), phrases->page.heading);

	/* The steps and the names grow with its width. */
	float width = min_float(min_float(room.width - 12, 252), (room.height - 45) * 2.1F);
	struct box stage = box_centred(room, width, room.height - 4);

	if (age >= PODIUM_PLACES * PODIUM_STEP_TICKS) {
		draw_confetti(canvas, room);
		draw_fireworks(canvas, box_inset(stage, 20, 20));
	}
	draw_pill(canvas, box_inset(box_take_bottom(&stage, 5), -5, 0), PURPLE);
	for (int place = PODIUM_PLACES - 1; place >= 0; place--) {
		struct box column = box_column(stage, columns[place], PODIUM_PLACES);
		int shown_for = age - (PODIUM_PLACES - place) * PODIUM_STEP_TICKS;

		draw_step(canvas, &column, place, PODIUM_PLACES + 1 - place + extra_rows);
		if (place < phrases->page.count && shown_for >= 0)
			draw_winner(canvas, &phrases->page.rows[place], column, place, shown_for);
	}
}
