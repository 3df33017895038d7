/* How to play: a demo game, beside controls that light up as the bot works them. */
#include "view/screens/screens.h"

#define LIT_TICKS 12 /* a tap of one tick stays lit long enough to see */
#define LESSON_TICKS 10

static unsigned lit_buttons(const struct cabinet *cabinet)
{
	const struct demo *demo = &cabinet->attract.demo;
	unsigned lit = demo->held;

	for (int button = 0; button < BUTTON_COUNT; button++)
		if (demo->pressed_at[button] > 0 &&
		    cabinet->tick - demo->pressed_at[button] < LIT_TICKS)
			lit |= BUTTON_BIT(button);
	return lit;
}

static void draw_stick_lesson(struct canvas *canvas, const struct how_to_phrases *phrases,
			      struct box box, unsigned lit)
{
	const struct {
		enum icon icon;
		unsigned buttons;
		const char *words;
	} lessons[] = {
		{ ICON_RIGHT, BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT),
		  phrases->controls[BUTTON_RIGHT] },
		{ ICON_DOWN, BUTTON_BIT(BUTTON_DOWN), phrases->controls[BUTTON_DOWN] },
		{ ICON_UP, BUTTON_BIT(BUTTON_UP), phrases->controls[BUTTON_UP] },
	};
	int count = phrases->controls[BUTTON_UP] ? 3 : 2;

	box = box_centred(box, min_float(box.width, 170), box.height);
	draw_stick(canvas, box_take_left(&box, min_float(box.height, box.width * 0.42F)), lit);
	float pitch = min_float(box.height / (float)count, 15);

	box = box_centred(box, box.width - 6, pitch * (float)count);
	for (int i = 0; i < count; i++) {
		struct box row = box_take_top(&box, pitch);
		uint32_t colour = lit & lessons[i].buttons ? GOLD : SILVER;
		struct box icon = box_centred(box_take_left(&row, 22), 7, 7);

		if (i == 0)
			draw_icon(canvas, box_moved(icon, -4, 0), ICON_LEFT, ink_flat(colour));
		draw_icon(canvas, box_moved(icon, i == 0 ? 4 : 0, 0), lessons[i].icon,
			  ink_flat(colour));
		draw_text(canvas, row, aligned(style_plain(7, colour), ALIGN_LEFT),
			  lessons[i].words);
	}
}

static void draw_button_lesson(struct canvas *canvas, const struct how_to_phrases *phrases,
			       struct box box, unsigned lit)
{
	enum button buttons[4] = { BUTTON_CCW, BUTTON_CW };
	int count = 2;

	if (phrases->controls[BUTTON_DROP])
		buttons[count++] = BUTTON_DROP;
	if (phrases->controls[BUTTON_HOLD])
		buttons[count++] = BUTTON_HOLD;
	box = box_centred(box, min_float(box.width, 48 * (float)count), min_float(box.height, 44));
	for (int i = 0; i < count; i++) {
		struct box column = box_column(box, i, count);
		bool on = lit & BUTTON_BIT(buttons[i]);

		draw_text(canvas, box_inset(box_take_bottom(&column, 11), 2, 0),
			  style_plain(6.5F, on ? GOLD : SILVER), phrases->controls[buttons[i]]);
		draw_button(canvas, box_inset(column, 4, 2), buttons[i], on);
	}
}

void draw_how_to(struct canvas *canvas, const struct cabinet *cabinet,
		 const struct shown_well *well, struct box room)
{
	struct how_to_phrases phrases = how_to_phrases_of(cabinet, &well->game->rules);
	unsigned lit = lit_buttons(cabinet);
	struct box card;

	if (canvas->portrait) {
		card = box_inset(box_take_bottom(&room, min_float(room.height * 0.5F, 176)), 10, 4);
	} else {
		room = box_centred(room, min_float(room.width, 370), room.height);
		card = box_take_right(&room, room.width * 0.58F);
		card = box_centred(card, card.width - 12, min_float(card.height - 6, 200));
	}
	draw_bare_well(canvas, well, box_inset(room, 4, 1), canvas->accent);
	draw_card(canvas, card, canvas->accent);
	card = box_inset(card, 6, 5);
	draw_heading(canvas, box_take_top(&card, 23), GOLD, phrases.heading);
	draw_paragraph(canvas, box_take_top(&card, card.height * 0.17F), style_plain(6.5F, WHITE),
		       phrases.goal);
	/* The lessons come in one after another. */
	if (arrival(canvas, cabinet->attract.page_ticks, LESSON_TICKS) < 1)
		return;
	draw_stick_lesson(canvas, &phrases,
			  box_inset(box_take_top(&card, card.height * 0.56F), 0, 3), lit);
	if (arrival(canvas, cabinet->attract.page_ticks, 2 * LESSON_TICKS) >= 1)
		draw_button_lesson(canvas, &phrases, card, lit);
}
