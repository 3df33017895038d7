/* The card on which a player enters initials: a wheel for each letter, and the recent ones. */
#include "view/screens/screens.h"

static void draw_wheel(struct canvas *canvas, struct box column, const struct initials *initials,
		       int place, uint32_t colour)
{
	char letter = initials->letters[place];
	bool turns = place == initials->cursor && !initials->picked;
	bool current = turns || initials->picked;
	struct box tile = box_centred(column, column.width - 4, 34);
	float nudge = 1.5F * pulse(canvas, 40);

	if (current)
		draw_card(canvas, tile, colour);
	else
		draw_panel(canvas, tile, SLATE);
	draw_textf(canvas, box_inset(tile, 1.5F, 2), style_display(18, current ? colour : SILVER),
		   "%c", letter);
	for (int sign = -1; sign <= 1 && turns; sign += 2) {
		draw_textf(canvas, box_moved(box_centred(column, 16, 12), 0, (float)sign * 25),
			   style_plain(7, SILVER), "%c", initials_next_letter(letter, -sign));
		draw_icon(canvas,
			  box_moved(box_centred(column, 10, 7), 0, (float)sign * (35 + nudge)),
			  sign < 0 ? ICON_UP : ICON_DOWN, ink_bright(colour));
	}
}

/* The stick walks left through them, so the latest stands at the right. */
static void draw_recent(struct canvas *canvas, const struct initials *initials, struct box box)
{
	int count = initials->recent.count;

	box = box_centred(box, min_float(box.width + 4, 28 * (float)count + 8), box.height);
	draw_icon(canvas, box_centred(box_take_right(&box, 8), 6, 8), ICON_LEFT, ink_bright(CYAN));

	/* A narrow card shows the stretch of the list that has the cursor. */
	int shown = clamp_int((int)(box.width / 26), 1, count);
	int first = max_int(initials->picked - shown, 0);

	for (int i = 0; i < shown; i++) {
		struct box chip = box_inset(box_column(box, shown - 1 - i, shown), 1, 0);
		bool picked = initials->picked == first + i + 1;

		draw_pill(canvas, chip, picked ? GOLD : colour_shade(BLUE, 0.4F));
		draw_text(canvas, box_inset(chip, 1, 0), style_plain(6, picked ? NIGHT : WHITE),
			  initials->recent.list[first + i]);
	}
}

void draw_initials(struct canvas *canvas, const struct seat *seat,
		   const struct player_card *phrases, struct box card)
{
	draw_card(canvas, card, GOLD);
	card = box_inset(card, 6, 6);
	draw_text(canvas, box_take_top(&card, 24), style_display(15, GOLD), phrases->headline);
	draw_text(canvas, box_take_top(&card, 17), style_plain(11, WHITE),
		  phrases->result.value.text);
	draw_text(canvas, box_take_top(&card, 11), style_label(GOLD), phrases->rank.text);
	draw_countdown(canvas, box_take_bottom(&card, 22), INITIALS_TICKS - seat->phase_ticks);
	draw_text(canvas, box_take_bottom(&card, 14),
		  phrases->personal_best ? style_plain(7, GREEN)
					 : style_plain(6, phrases->refused ? RED : SILVER),
		  phrases->remark.text);

	struct box recent = box_take_bottom(&card, 11);

	if (seat->initials.recent.count > 0)
		draw_recent(canvas, &seat->initials, recent);
	card = box_centred(card, min_float(card.width, 120), card.height);
	for (int i = 0; i < INITIALS_LENGTH; i++)
		draw_wheel(canvas, box_column(card, i, INITIALS_LENGTH), &seat->initials, i,
			   phrases->refused ? RED : GOLD);
}
