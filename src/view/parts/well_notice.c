/* Words over a well that is not simply being played. */
#include "view/parts/parts.h"

/* Low in the well, but clear of the first piece's ghost. */
static struct box controls_box(struct box card)
{
	box_take_bottom(&card, card.height * 0.1F);
	return box_centred(box_take_bottom(&card, 90), min_float(card.width - 6, 124), 90);
}

/* A stage's card has the top of the well. */
static struct box controls_under_stage_card(struct box card)
{
	struct box controls = controls_box(card);

	controls.y = card.y + card.height - controls.height - 2;
	return controls;
}

static struct box draw_plate(struct canvas *canvas, struct box card, float height, uint32_t colour)
{
	struct box plate =
		box_moved(box_centred(card, card.width - 12, height), 0, -card.height * 0.14F);

	draw_card(canvas, plate, colour);
	return box_inset(plate, 5, 5);
}

/* Each number drops into the ring. */
static void draw_ring(struct canvas *canvas, struct box ring, int ticks_left)
{
	int seconds = countdown_seconds(max_int(ticks_left, 1));
	float entry = arrival(canvas, SECONDS(seconds) - ticks_left, 12);
	uint32_t colour = seconds > 2 ? RED : seconds > 1 ? ORANGE : GOLD;
	float side = ring.width;

	/* The glow follows the number, which spares the first frame of a game its cost. */
	if (entry > 0.2F)
		draw_halo(canvas, ring, side / 2, side * 0.14F,
			  ink_flat(colour_fade(colour, 0.55F * entry)));
	draw_round(canvas, ring, side / 2, (struct ink){ colour_shade(colour, 0.6F), NIGHT });
	draw_outline(canvas, ring, side / 2, side * 0.05F, ink_bright(colour));
	draw_textf(canvas, box_moved(ring, 0, side * 0.15F * (ease_spring(entry) - 1)),
		   style_display(side * 0.52F, colour), "%d", seconds);
}

/* The stack stays in view for a player who is coming back to it. */
static void draw_count(struct canvas *canvas, const struct notice *notice, struct box card)
{
	box_take_top(&card, card.height * 0.16F);
	draw_text(canvas, box_inset(box_take_top(&card, 26), 9, 0), style_display(14, CYAN),
		  notice->caption.title.text);
	draw_ring(canvas, box_centred(box_take_top(&card, 62), 54, 54), notice->ticks_left);
}

/* The count stands on the controls, and leaves the first piece in view. */
static void draw_count_with_controls(struct canvas *canvas, const struct notice *notice,
				     struct box card)
{
	struct box controls = controls_box(card);
	struct box above = box_inset(box_moved(controls, 0, -controls.height - 3), 3, 0);

	draw_controls_card(canvas, &notice->controls, controls, 0, canvas->accent);
	if (notice->caption.below.text[0]) {
		struct box tag = box_take_bottom(&above, 13);

		draw_pill(canvas, tag, colour_shade(GREEN, 0.35F));
		draw_text(canvas, box_inset(tag, 2, 0), style_plain(6.5F, WHITE),
			  notice->caption.below.text);
	}
	above = box_take_bottom(&above, 38);
	draw_ring(canvas, box_centred(box_take_right(&above, 33), 31, 31), notice->ticks_left);
	draw_paragraph(canvas, above, style_display(12, CYAN), notice->caption.title.text);
}

static void draw_pause(struct canvas *canvas, const struct notice *notice, struct box card)
{
	struct box box = draw_plate(canvas, card, notice->ticks_left >= 0 ? 92 : 66, GOLD);

	draw_text(canvas, box_take_top(&box, 24), style_display(15, GOLD),
		  notice->caption.title.text);
	if (notice->ticks_left >= 0)
		draw_countdown(canvas, box_take_bottom(&box, 23), notice->ticks_left);
	draw_paragraph(canvas, box, style_plain(6, WHITE), notice->caption.below.text);
}

static void draw_verdict(struct canvas *canvas, const struct notice *notice, struct box card)
{
	uint32_t colour = notice->won ? GOLD : notice->drawn ? SILVER : BLUE;
	struct box box = draw_plate(canvas, card, 64, colour);

	draw_text(canvas, box_take_top(&box, 11), style_label(SILVER), notice->caption.above.text);
	draw_text(canvas, box_take_top(&box, 28), style_display(19, colour),
		  notice->caption.title.text);
	draw_text(canvas, box, style_plain(9, WHITE), notice->caption.below.text);
}

static void draw_rematch(struct canvas *canvas, const struct notice *notice, struct box card)
{
	struct box box = draw_plate(canvas, card, 104, GOLD);

	draw_text(canvas, box_take_top(&box, 22), style_display(14, GOLD),
		  notice->caption.title.text);
	draw_text(canvas, box_take_bottom(&box, 11), style_label(SILVER),
		  notice->caption.above.text);
	draw_text(canvas, box_take_bottom(&box, 16),
		  style_plain(8, colour_tint(CYAN, pulse(canvas, 60))), notice->caption.below.text);
	draw_countdown(canvas, box_inset(box, 0, 2), notice->ticks_left);
}

void draw_notice_over_piece(struct canvas *canvas, const struct notice *notice, struct box card)
{
	uint32_t colour = notice->won ? GOLD : RED;

	if (notice->kind == NOTICE_PAUSE)
		draw_pause(canvas, notice, card);
	else if (notice->kind == NOTICE_COUNTDOWN && notice->teaches)
		draw_count_with_controls(canvas, notice, card);
	else if (notice->kind == NOTICE_COUNTDOWN)
		draw_count(canvas, notice, card);
	else if (notice->kind == NOTICE_STAGE && notice->teaches)
		draw_controls_card(canvas, &notice->controls, controls_under_stage_card(card), 0,
				   canvas->accent);
	else if (notice->kind == NOTICE_VERDICT)
		draw_verdict(canvas, notice, card);
	else if (notice->kind == NOTICE_REMATCH)
		draw_rematch(canvas, notice, card);
	else if (notice->kind == NOTICE_END)
		draw_text(canvas, draw_plate(canvas, card, 36, colour), style_display(14, colour),
			  notice->caption.title.text);
}

static void draw_give_up(struct canvas *canvas, const struct notice *notice, struct box card)
{
	struct box box = draw_plate(canvas, card, 47, RED);

	draw_text(canvas, box_take_top(&box, 19), style_display(12, RED),
		  notice->caption.title.text);
	draw_meter(canvas, box_take_bottom(&box, 5), notice->meter, RED);
	draw_text(canvas, box, style_plain(5.5F, WHITE), notice->caption.below.text);
}

void draw_notice_under_piece(struct canvas *canvas, const struct notice *notice,
			     const struct shown_well *well, const struct well_layout *layout)
{
	struct box card = layout->card;
	/* The game goes on, so the question stands high, just under where pieces enter. */
	struct box top = { card.x, layout->grid.box.y + layout->grid.box.height * 0.18F, card.width,
			   70 };

	if (notice->teaches && notice->kind != NOTICE_COUNTDOWN && notice->kind != NOTICE_STAGE)
		draw_controls_card(canvas, &notice->controls, controls_box(card),
				   well->game->hands[0].held, canvas->accent);
	if (notice->kind == NOTICE_GIVE_UP)
		draw_give_up(canvas, notice, top);
	else if (notice->kind == NOTICE_GO)
		draw_text(
			canvas,
			box_moved(box_centred(card, card.width - 16, 46), 0, -card.height * 0.22F),
			style_display(28, GREEN), notice->caption.title.text);
}
