/* Pictures of the cabinet's controls: for how to play, the switch test and set-up. */
#include "view/parts/parts.h"

#define DIRECTIONS 4

static struct box square_in(struct box box, float share)
{
	float side = min_float(box.width, box.height) * share;

	return box_centred(box, side, side);
}

static void draw_disc(struct canvas *canvas, struct box box, struct ink ink)
{
	draw_round(canvas, box, box.height / 2, ink);
}

static void draw_dome(struct canvas *canvas, struct box box, uint32_t colour)
{
	draw_disc(canvas, box,
		  (struct ink){ colour_tint(colour, 0.2F), colour_shade(colour, 0.45F) });
	draw_spot(canvas,
		  box_moved(box_inset(box, box.width * 0.14F, box.height * 0.24F), 0,
			    -box.height * 0.24F),
		  colour_light(WHITE, 0.7F));
}

void draw_stick(struct canvas *canvas, struct box box, unsigned lit)
{
	static const float ways[DIRECTIONS][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

	box = box_square(box);

	struct box ball = square_in(box, 0.38F);

	draw_disc(canvas, square_in(box, 0.6F), (struct ink){ BLACK, colour_shade(SLATE, 0.6F) });
	draw_outline(canvas, square_in(box, 0.6F), box.height * 0.3F, 0.8F,
		     (struct ink){ SILVER, colour_shade(SLATE, 0.3F) });
	for (int way = 0; way < DIRECTIONS; way++) {
		bool on = lit & BUTTON_BIT(way);
		float x = ways[way][0] * box.width;
		float y = ways[way][1] * box.height;

		if (on) {
			ball = box_moved(ball, x * 0.12F, y * 0.12F);
			draw_spot(canvas, box_moved(square_in(box, 0.5F), x * 0.41F, y * 0.41F),
				  colour_light(GOLD, 0.9F));
		}
		draw_icon(canvas, box_moved(square_in(box, 0.18F), x * 0.41F, y * 0.41F),
			  (enum icon)(ICON_LEFT + way), on ? ink_bright(GOLD) : ink_flat(SLATE));
	}
	draw_dome(canvas, ball, RED);
}

void draw_button(struct canvas *canvas, struct box box, enum button button, bool lit)
{
	static const struct {
		uint32_t colour;
		enum icon icon;
	} looks[BUTTON_COUNT] = {
		[BUTTON_CW] = { GREEN, ICON_CW },      [BUTTON_CCW] = { BLUE, ICON_CCW },
		[BUTTON_HOLD] = { PURPLE, ICON_HOLD }, [BUTTON_DROP] = { ORANGE, ICON_DROP },
		[BUTTON_START] = { GOLD, ICON_STAR },
	};
	uint32_t colour = looks[button].colour;

	box = box_square(box);
	if (lit)
		draw_halo(canvas, box, box.height / 2, box.height * 0.3F,
			  ink_flat(colour_fade(colour_tint(colour, 0.3F), 0.9F)));
	draw_disc(canvas, box,
		  lit ? ink_flat(WHITE) : (struct ink){ SLATE, colour_shade(SLATE, 0.7F) });
	draw_dome(canvas, square_in(box, 0.86F),
		  lit ? colour_tint(colour, 0.25F) : colour_shade(colour, 0.45F));
	draw_icon(canvas, square_in(box, 0.48F), looks[button].icon,
		  ink_flat(lit ? WHITE : SILVER));
}

void draw_controls(struct canvas *canvas, const struct language *language, struct box room,
		   unsigned lit)
{
	static const enum button order[] = { BUTTON_CCW, BUTTON_CW, BUTTON_DROP, BUTTON_HOLD,
					     BUTTON_START };
	const int count = ARRAY_LENGTH(order);

	room = box_centred(room, min_float(room.width, 300), room.height);
	draw_stick(
		canvas,
		square_in(box_take_left(&room, min_float(room.width * 0.24F, room.height)), 0.96F),
		lit);
	for (int i = 0; i < count; i++) {
		bool on = lit & BUTTON_BIT(order[i]);
		struct box box = box_column(room, i, count);

		box = box_centred(box, box.width - 2,
				  min_float(box.width * 0.72F + 12, box.height));
		draw_text(canvas, box_take_bottom(&box, 9), style_plain(5, on ? WHITE : SILVER),
			  control_short_label(language, control_of(0, order[i])));
		box_take_bottom(&box, 2);
		draw_button(canvas, box, order[i], on);
	}
}

void draw_coin_door(struct canvas *canvas, const struct language *language, struct box room,
		    unsigned lit)
{
	const int count = CONTROL_COUNT - CONTROL_COIN;

	for (int i = 0; i < count; i++) {
		struct box box = box_inset(box_column(room, i, count), 2, 0);
		bool on = lit >> (CONTROL_COIN + i) & 1;

		if (on)
			draw_halo(canvas, box, 3, 5, ink_flat(colour_fade(GOLD, 0.7F)));
		draw_pill(canvas, box, on ? GOLD : colour_shade(SLATE, 0.5F));
		draw_text(canvas, box_inset(box, 2, 0), style_label(on ? NIGHT : SILVER),
			  control_short_label(language, (enum control)(CONTROL_COIN + i)));
	}
}
