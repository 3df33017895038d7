/* The card at the end of a player's game, which has the results before it asks for initials. */
#include "view/parts/game_link.h"
#include "view/screens/screens.h"

#define CARD_DELAY 70 /* the stack turns grey first */
#define ROW_TICKS 4
#define TILE_COLUMNS 3 /* with so many or more, a fact's label stands over its value */
#define SECTION_HEIGHT 21
#define WIDE_CARD 140
#define SECTION_COLUMNS 5
#define LINK_AFTER SECONDS(3) /* then a QR code with no place of its own replaces the figures */

static void draw_rank(struct canvas *canvas, const struct player_card *phrases, struct box box)
{
	struct text_style style = style_display(box.height * 0.6F, GOLD);
	float width = text_width(canvas, style, phrases->rank.text) + 30;

	box = box_centred(box, min_float(box.width, width), box.height);
	for (int side = 0; side < 2; side++)
		draw_icon(canvas,
			  box_centred(side ? box_take_right(&box, 12) : box_take_left(&box, 12), 10,
				      10),
			  phrases->honour == 1 ? ICON_CROWN : ICON_STAR, ink_bright(GOLD));
	draw_text(canvas, box, style, phrases->rank.text);
}

/* One of `count` cells, shared evenly among as few rows as `columns` allows. */
static struct box cell_of(struct box box, int index, int count, int columns)
{
	int rows = (count + columns - 1) / columns;

	box.height /= (float)rows;
	for (int row = 0;; row++) {
		int in_row = count / rows + (row < count % rows);

		if (index < in_row)
			return box_moved(box_column(box, index, in_row), 0,
					 box.height * (float)row);
		index -= in_row;
	}
}

static void draw_tile(struct canvas *canvas, struct box box, const struct readout *fact, bool timed)
{
	box = box_inset(box, 1, 1);
	draw_round(canvas, box, 2,
		   (struct ink){ colour_shade(BLUE, 0.62F), colour_shade(BLUE, 0.8F) });
	box = box_inset(box, 1.5F, 0);
	if (timed)
		draw_meter(canvas, box_take_bottom(&box, 1.5F), fact->meter,
			   fact->meter >= 1 ? RED : CYAN);
	draw_text(canvas, box_take_top(&box, min_float(box.height / 2, 10)), style_plain(5, SILVER),
		  fact->label.text);
	draw_text(canvas, box, style_plain(min_float(box.height * 0.66F, 10), WHITE),
		  fact->value.text);
}

static void draw_facts(struct canvas *canvas, const struct readout *facts, int count, int columns,
		       struct box box, int age)
{
	for (int i = 0; i < count && age >= i * ROW_TICKS; i++) {
		struct box cell = cell_of(box, i, count, columns);

		if (columns >= TILE_COLUMNS)
			draw_tile(canvas, cell, &facts[i], facts[i].meter >= 0);
		else
			draw_fact(canvas, box_inset(cell, columns > 1 ? 3 : 0, 0),
				  facts[i].label.text, facts[i].value.text);
	}
}

/* A narrow card has the facts and then, for the second half of its time, the sections. */
static void draw_figures(struct canvas *canvas, const struct seat *seat,
			 const struct player_card *phrases, struct box box, int age)
{
	int sections = phrases->section_count, columns = box.width >= WIDE_CARD ? TILE_COLUMNS : 1;
	int section_rows = (sections + SECTION_COLUMNS - 1) / SECTION_COLUMNS;

	if (sections > 0 && columns == 1 && seat->phase_ticks > (RESULTS_TICKS + CARD_DELAY) / 2) {
		box = box_centred(box, box.width, min_float(box.height, 12 * (float)sections));
		draw_facts(canvas, phrases->sections, sections, sections > SECTION_COLUMNS ? 2 : 1,
			   box, age);
		return;
	}
	if (sections > 0 && columns > 1) {
		struct box strip = box_take_bottom(&box, SECTION_HEIGHT * (float)section_rows);

		draw_facts(canvas, phrases->sections, sections, SECTION_COLUMNS, strip, age);
		box_take_bottom(&box, 3);
	}
	draw_facts(canvas, phrases->facts, phrases->fact_count, columns, box, age);
}

static void draw_invitation(struct canvas *canvas, const struct player_card *phrases,
			    struct box box)
{
	draw_pill(canvas, box, colour_shade(GREEN, 0.45F - 0.25F * pulse(canvas, 70)));
	draw_text(canvas, box_inset(box, 2, 0), style_plain(6, WHITE), phrases->invitation.text);
}

static void draw_results(struct canvas *canvas, const struct cabinet *cabinet,
			 const struct seat *seat, const struct player_card *phrases,
			 const struct game_link *link, struct box card)
{
	int open_for = seat->phase_ticks - CARD_DELAY;
	int age = canvas->calm && open_for >= 0 ? LONG_AGO : open_for;

	if (age < 0)
		card = box_moved(box_centred(card, min_float(card.width - 10, 150), 66), 0,
				 -card.height * 0.14F);
	draw_card(canvas, card, phrases->won ? GOLD : canvas->accent);
	card = box_inset(card, card.width > WIDE_CARD ? 7 : 4, 5);

	bool wide = card.width >= WIDE_CARD;

	draw_text(
		canvas, box_take_top(&card, wide ? 24 : 20),
		style_display(wide ? 17 : 14, phrases->won || seat->result.timed_out ? GOLD : RED),
		phrases->headline);
	draw_text(canvas, box_take_top(&card, 9), style_label(SILVER), phrases->result.label.text);
	draw_text(canvas, box_take_top(&card, wide ? 28 : 24), style_display(wide ? 21 : 18, GOLD),
		  phrases->result.value.text);
	if (age < 0)
		return;

	bool counted = age >= phrases->fact_count * ROW_TICKS;
	struct box invitation = box_take_bottom(&card, 14);
	struct box remark = box_take_bottom(&card, seat->result.cut_off      ? 22
						   : phrases->remark.text[0] ? 13
									     : 2);
	struct box rank = box_take_bottom(&card, phrases->honour > 0 ? 15 : 0);

	if (link && open_for >= LINK_AFTER && game_link_fits(canvas, link, card))
		draw_game_link(canvas, link, game_link_caption(cabinet), card);
	else
		draw_figures(canvas, seat, phrases, box_inset(card, 0, 2), age);
	if (!counted)
		return;
	if (phrases->honour > 0)
		draw_rank(canvas, phrases, rank);
	draw_paragraph(canvas, remark, style_plain(6.5F, CYAN), phrases->remark.text);
	draw_invitation(canvas, phrases, invitation);
}

bool card_is_open(const struct seat *seat)
{
	return seat->phase == SEAT_INITIALS || seat->phase_ticks >= CARD_DELAY;
}

void draw_player_card(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct shown_well *well, struct box card, struct box room,
		      const struct game_link *link)
{
	struct player_card phrases = player_card_of(cabinet, well);
	struct rect clip = canvas_clip(canvas, room);

	if (card_is_open(well->seat) && phrases.honour > 0)
		draw_fireworks(canvas, box_inset(card, -22, 0));
	canvas->clip = clip;
	if (well->seat->phase == SEAT_RESULTS)
		draw_results(canvas, cabinet, well->seat, &phrases, link, card);
	else
		draw_initials(canvas, well->seat, &phrases, card);
}
