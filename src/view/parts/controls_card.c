/* The controls that work in a mode: the stick and the buttons, each with what it does. */
#include "view/parts/parts.h"

#define LABEL_HEIGHT 10
#define BUTTONS_MAX 4
#define TURN_BUTTONS 2      /* they come first, and share a label */
#define LABELLED_SHARE 1.6F /* any other button's room, as a multiple of one of theirs */

static void draw_label(struct canvas *canvas, struct box box, const char *text, bool lit)
{
	if (text)
		draw_text(canvas, box, style_plain(5.5F, lit ? GOLD : WHITE), text);
}

static void draw_labelled_stick(struct canvas *canvas, const char *const *does, struct box box,
				unsigned lit)
{
	draw_label(canvas, box_take_top(&box, does[BUTTON_UP] ? LABEL_HEIGHT : 0), does[BUTTON_UP],
		   lit & BUTTON_BIT(BUTTON_UP));
	draw_label(canvas, box_take_bottom(&box, LABEL_HEIGHT), does[BUTTON_DOWN],
		   lit & BUTTON_BIT(BUTTON_DOWN));

	float beside = (box.width - box.height) / 2;

	draw_label(canvas, box_take_left(&box, beside), does[BUTTON_RIGHT],
		   lit & BUTTON_BIT(BUTTON_LEFT));
	draw_label(canvas, box_take_right(&box, beside), does[BUTTON_RIGHT],
		   lit & BUTTON_BIT(BUTTON_RIGHT));
	draw_stick(canvas, box, lit);
}

static void draw_labelled_buttons(struct canvas *canvas, const char *const *does, struct box box,
				  unsigned lit)
{
	static const enum button order[BUTTONS_MAX] = { BUTTON_CCW, BUTTON_CW, BUTTON_DROP,
							BUTTON_HOLD };
	enum button working[BUTTONS_MAX];
	int count = 0;

	for (int i = 0; i < BUTTONS_MAX; i++)
		if (does[order[i]])
			working[count++] = order[i];
	box = box_centred(box, min_float(box.width, 34 * (float)count), box.height);

	float turn = box.width / (TURN_BUTTONS + LABELLED_SHARE * (float)(count - TURN_BUTTONS));

	draw_label(canvas,
		   (struct box){ box.x, box.y + box.height - LABEL_HEIGHT, turn * TURN_BUTTONS - 3,
				 LABEL_HEIGHT },
		   does[BUTTON_CW], lit & (BUTTON_BIT(BUTTON_CCW) | BUTTON_BIT(BUTTON_CW)));
	for (int i = 0; i < count; i++) {
		struct box column =
			box_take_left(&box, i < TURN_BUTTONS ? turn : turn * LABELLED_SHARE);
		bool on = lit & BUTTON_BIT(working[i]);
		struct box label = box_take_bottom(&column, LABEL_HEIGHT);

		if (i >= TURN_BUTTONS)
			draw_label(canvas, box_inset(label, label.width > 32 ? 2 : 1, 0),
				   does[working[i]], on);
		draw_button(canvas, box_centred(column, turn - 2, column.height), working[i],
			    on || lit == 0);
	}
}

void draw_controls_card(struct canvas *canvas, const struct how_to_phrases *phrases, struct box box,
			unsigned lit, uint32_t colour)
{
	draw_panel(canvas, box, colour);
	box = box_inset(box, 2, 3);
	draw_labelled_buttons(canvas, phrases->controls, box_take_bottom(&box, 29), lit);
	box_take_bottom(&box, 3);
	draw_labelled_stick(canvas, phrases->controls, box, lit);
}
