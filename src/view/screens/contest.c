/* An event's standings beside its poster, and the poster alone before it starts. */
#include "view/parts/trophy.h"
#include "view/screens/screens.h"

#define CLOCK_HEIGHT 27

static void draw_clock(struct canvas *canvas, const struct contest_phrases *phrases, struct box box)
{
	uint32_t colour = phrases->closing ? RED : phrases->live ? GREEN : CYAN;

	draw_round(canvas, box, 3, (struct ink){ colour_shade(colour, 0.68F), NIGHT });
	draw_outline(
		canvas, box, 3, 0.8F,
		ink_flat(colour_shade(colour, phrases->closing ? 0.6F * pulse(canvas, 60) : 0)));
	box = box_inset(box, 3, 1.5F);
	if (phrases->clock.above.text[0])
		draw_text(canvas, box_take_top(&box, 10), style_label(colour_tint(colour, 0.5F)),
			  phrases->clock.above.text);
	draw_text(canvas, box, style_plain(min_float(box.height * 0.62F, 14), WHITE),
		  phrases->clock.title.text);
}

static void draw_terms(struct canvas *canvas, const struct contest_phrases *phrases, struct box box)
{
	struct box band = box_centred(box_take_top(&box, 12), min_float(box.width, 90), 11);

	draw_pill(canvas, band, colour_shade(PURPLE, 0.25F));
	draw_text(canvas, box_inset(band, 3, 0), style_plain(6, WHITE), phrases->mode);
	if (phrases->blurb[0])
		draw_paragraph(canvas, box_take_bottom(&box, box.height - 13),
			       style_plain(6, colour_tint(GOLD, 0.4F)), phrases->blurb);
	draw_paragraph(canvas, box, style_plain(6, SILVER), phrases->rule.text);
}

static float terms_height(const struct contest_phrases *phrases)
{
	return phrases->blurb[0] ? 48 : 32;
}

static void draw_tall_poster(struct canvas *canvas, const struct contest_phrases *phrases,
			     struct box card, int age)
{
	draw_card(canvas, card, GOLD);
	card = box_inset(card, 6, 6);

	/* A card that is wider than high has the cup beside the words. */
	bool beside = card.width > card.height * 1.2F;
	struct box cup = box_take_left(&card, beside ? card.width * 0.42F : 0);

	card = box_centred(card, card.width, beside ? min_float(card.height, 150) : card.height);

	struct box clock =
		box_take_bottom(&card, card.width > 150 && card.height > 135 ? 36 : CLOCK_HEIGHT);
	struct box terms = box_take_bottom(&card, terms_height(phrases) + 2);
	struct box title =
		box_take_bottom(&card, beside ? card.height : min_float(card.height * 0.6F, 42));

	cup = beside ? cup : card;

	float side = min_float(cup.width * 0.64F, cup.height * 0.74F);

	draw_trophy(canvas,
		    box_moved(box_centred(cup, side, side), 0,
			      side * 0.15F - 5 * (1 - ease_spring(arrival(canvas, age, 18)))));
	draw_paragraph(canvas, title, style_display(card.width > 170 ? 19 : 14, GOLD),
		       phrases->title);
	draw_terms(canvas, phrases, box_inset(terms, 0, 1));
	draw_clock(canvas, phrases, box_centred(clock, min_float(clock.width, 160), clock.height));
}

static void draw_wide_poster(struct canvas *canvas, const struct contest_phrases *phrases,
			     struct box card)
{
	draw_card(canvas, card, GOLD);
	card = box_inset(card, 6, 4);

	struct box left = box_take_left(&card, 74);
	struct box clock = box_take_bottom(&left, CLOCK_HEIGHT);

	draw_trophy(canvas, box_moved(box_inset(left, 13, 7), 0, 4));
	draw_clock(canvas, phrases, box_moved(clock, 0, -1));
	box_take_left(&card, 4);
	draw_terms(canvas, phrases, box_take_bottom(&card, terms_height(phrases)));
	draw_paragraph(canvas, card, style_display(14, GOLD), phrases->title);
}

static void draw_standings(struct canvas *canvas, const struct contest_phrases *phrases,
			   struct box room, int age)
{
	if (canvas->portrait) {
		draw_wide_poster(
			canvas, phrases,
			box_inset(box_take_top(&room, max_float(room.height * 0.3F, 88)), 6, 3));
	} else {
		room = box_centred(room, min_float(room.width, 400), room.height);
		draw_tall_poster(canvas, phrases,
				 box_inset(box_take_left(&room, room.width * 0.39F), 4, 5), age);
	}
	draw_heading(canvas, box_take_top(&room, 24), CYAN, phrases->page.heading);
	draw_score_rows(canvas, box_inset(room, 6, 2), &phrases->page, age);
}

void draw_contest(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	enum contest_look look = attract_contest_page(&cabinet->attract)->look;
	int age = cabinet->attract.page_ticks;
	struct contest_phrases phrases;

	contest_phrases_get(cabinet, &phrases);
	dim_world(canvas);
	room = box_centred(room, room.width, min_float(room.height, 400));
	draw_prompt(canvas, cabinet, box_take_bottom(&room, 18));
	if (look == CONTEST_PODIUM) {
		draw_podium(canvas, &phrases, room, canvas->calm ? LONG_AGO : age);
	} else if (look == CONTEST_STANDINGS) {
		draw_standings(canvas, &phrases, room, age);
	} else {
		room = box_centred(room, min_float(room.width - 12, 330),
				   min_float(room.height, 280));
		draw_heading(canvas, box_take_top(&room, 24), CYAN, phrases.page.heading);
		draw_tall_poster(canvas, &phrases, box_inset(room, 0, 3), age);
	}
}
