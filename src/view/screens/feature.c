/* Attract's poster for one mode, beside a demo of it. */
#include "view/parts/face.h"
#include "view/screens/screens.h"

#define STEP_TICKS 8 /* the poster's parts come in one after another */

static bool has_come(const struct canvas *canvas, int age, int step)
{
	return arrival(canvas, age, step * STEP_TICKS) >= 1;
}

static void draw_rivals(struct canvas *canvas, struct box box, int age)
{
	const int columns = RIVAL_COUNT / 2;
	float side = min_float(box.width / (float)columns, box.height / 2);

	box = box_centred(box, side * (float)columns, 2 * side);
	for (int i = 0; i < RIVAL_COUNT && has_come(canvas, age, 1 + i); i++) {
		struct box row = { box.x, box.y + (i < columns ? 0 : side), box.width, side };

		draw_portrait(canvas, box_inset(box_column(row, i % columns, columns), 1, 1), i + 1,
			      MOOD_IDLE, LONG_AGO);
	}
}

static void draw_lit_emblem(struct canvas *canvas, struct box box, const struct mode_guide *guide,
			    int age)
{
	float side = min_float(box.height, 64);

	box = box_centred(box, side, side);
	box = box_moved(box, 0, -6 * (1 - ease_spring(arrival(canvas, age, 2 * STEP_TICKS))));
	draw_spot(canvas, box_inset(box, -side * 0.35F, -side * 0.2F),
		  colour_light(group_colour(guide->group), 0.45F));
	draw_emblem(canvas, box_inset(box, 4, 4), guide, true);
}

static void draw_poster(struct canvas *canvas, const struct cabinet *cabinet, struct box card)
{
	const struct rules *rules = &cabinet->attract.demo.match.rules;
	int index = catalog_find(&cabinet->catalog, cabinet->attract.mode);
	struct mode_phrases mode = mode_phrases_of(cabinet, max_int(index, 0));
	uint32_t colour = group_colour(mode.guide.group);
	int age = cabinet->attract.page_ticks;

	draw_card(canvas, card, colour);
	card = box_inset(card, 8, 6);

	struct box band = box_centred(box_take_top(&card, 12), min_float(card.width, 130), 12);

	draw_pill(canvas, band, colour_shade(colour, 0.3F));
	draw_text(canvas, box_inset(band, 3, 0), style_label(WHITE), mode.group);
	draw_prompt(canvas, cabinet, box_take_bottom(&card, 20));

	struct box facts = box_centred(box_take_bottom(&card, 37), min_float(card.width, 130), 33);
	struct box blurb = box_take_bottom(&card, 22);

	draw_text(canvas, box_take_bottom(&card, min_float(card.height * 0.4F, 36)),
		  style_display(24, colour), mode.title);
	if (rules->versus)
		draw_rivals(canvas, box_inset(card, 0, 3), age);
	else
		draw_lit_emblem(canvas, card, &mode.guide, age);
	if (has_come(canvas, age, 2))
		draw_paragraph(canvas, blurb, style_plain(7, WHITE), mode.blurb);
	if (has_come(canvas, age, 3))
		draw_mode_facts(canvas, &mode, facts);
}

void draw_feature(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	struct box card;

	if (room.height >= 380) {
		card = box_inset(box_take_bottom(&room, 200), 14, 4);
	} else {
		room = box_centred(room, min_float(room.width, 380), room.height);
		card = box_take_right(&room, room.width * (canvas->portrait ? 0.6F : 0.56F));
		card = box_centred(card, card.width - 8, min_float(card.height - 6, 220));
	}
	draw_preview(canvas, cabinet, box_inset(room, 4, 1), canvas->accent);
	draw_poster(canvas, cabinet, card);
}
