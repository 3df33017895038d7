/* The operator's test pictures, and the test of the switches. */
#include "view/screens/screens.h"

#define GRID_PITCH 20
#define RAMP_STEPS 16

void draw_test_grid(struct canvas *canvas)
{
	struct box safe = canvas->safe;
	struct ink line = ink_flat(OPAQUE(0x9098a8));
	float side = min_float(safe.width, safe.height) - 4;
	int across = (int)(safe.width / 2 / GRID_PITCH);
	int down = (int)(safe.height / 2 / GRID_PITCH);

	draw_fill(canvas, canvas->whole, ink_flat(OPAQUE(0x500810)));
	draw_fill(canvas, safe, ink_flat(BLACK));
	for (int x = -across; x <= across; x++)
		draw_fill(canvas,
			  box_moved(box_centred(safe, 0.5F, safe.height), (float)x * GRID_PITCH, 0),
			  line);
	for (int y = -down; y <= down; y++)
		draw_fill(canvas,
			  box_moved(box_centred(safe, safe.width, 0.5F), 0, (float)y * GRID_PITCH),
			  line);
	/* It is round when the pixel aspect is right. */
	draw_outline(canvas, box_centred(safe, side, side), side / 2, 1, ink_flat(WHITE));
	draw_outline(canvas, safe, 0, 2, ink_flat(GREEN));
}

void draw_colour_bars(struct canvas *canvas, struct box room)
{
	static const uint32_t bars[] = { 0xffffff, 0xffff00, 0x00ffff, 0x00ff00,
					 0xff00ff, 0xff0000, 0x0000ff, 0x000000 };
	static const uint32_t ramps[] = { 0xff0000, 0x00ff00, 0x0000ff, 0xffffff };
	struct box top = box_take_top(&room, room.height * 0.55F);
	const int count = ARRAY_LENGTH(ramps);
	float height = room.height / (float)count;

	for (int i = 0; i < (int)ARRAY_LENGTH(bars); i++)
		draw_fill(canvas, box_column(top, i, ARRAY_LENGTH(bars)),
			  ink_flat(OPAQUE(bars[i])));
	for (int i = 0; i < count; i++) {
		struct box row = box_take_top(&room, height);

		for (uint32_t step = 0; step < RAMP_STEPS; step++)
			draw_fill(canvas, box_column(row, (int)step, RAMP_STEPS),
				  ink_flat(OPAQUE(ramps[i] & step * 0x111111)));
	}
}

void draw_switch_test(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	unsigned lit = switches_lit(cabinet);

	draw_coin_door(canvas, cabinet->language, box_inset(box_take_bottom(&room, 22), 0, 4), lit);
	float height = room.height / PLAYER_COUNT;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct box box =
			box_centred(box_take_top(&room, height), room.width, min_float(height, 76));

		draw_text(canvas, box_take_top(&box, 11), style_label(player_colour(player)),
			  say_player(cabinet->language, player).text);
		draw_controls(canvas, cabinet->language, box, lit >> player * BUTTON_COUNT);
	}
}
