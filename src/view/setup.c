/* Control set-up: "press UP for player 1". */
#include "view/screens.h"

static void draw_outcome(struct canvas *canvas, enum setup_phase phase, struct box box)
{
	bool done = phase == SETUP_FINISHED;

	box = box_centred(box, box.width, 100);
	draw_icon(canvas, box_centred(box_take_top(&box, 44), 38, 36),
		  done ? ICON_TICK : ICON_WARNING, ink_bright(done ? GREEN : GOLD));
	draw_text(canvas, box_take_top(&box, 32), style_display(18, done ? GREEN : GOLD),
		  done                       ? "ALL SET!"
		  : phase == SETUP_TIMED_OUT ? "TIMED OUT"
					     : "CANCELLED");
	draw_text(canvas, box, style_plain(7, WHITE),
		  done ? "The controls are ready." : "Nothing has changed.");
}

static void draw_advice(struct canvas *canvas, const struct setup_status *status, struct box box)
{
	char text[128] = "";

	if (status->problem == SETUP_MERGED_STICKS)
		COPY_TEXT(text, "The two sticks are merged. Add to the kernel's command line:");
	else if (status->problem == SETUP_DUPLICATE && control_is_button(status->clash))
		snprintf(text, sizeof(text), "That one is already %s for player %d. Press another.",
			 control_label(status->clash), control_player(status->clash) + 1);
	else if (status->problem == SETUP_DUPLICATE)
		snprintf(text, sizeof(text), "That one is already %s. Press another.",
			 control_label(status->clash));
	else if (status->can_skip && status->asking == control_of(1, BUTTON_UP))
		COPY_TEXT(text, "No second player? Press player 1's Start.");
	else if (status->can_skip)
		COPY_TEXT(text, "Player 1's Start skips this one.");
	if (status->problem == SETUP_MERGED_STICKS)
		draw_text(canvas, box_take_bottom(&box, 14), style_plain(8, WHITE), status->quirk);
	draw_paragraph(canvas, box, style_plain(6, status->problem ? GOLD : SILVER), text);
}

void draw_setup(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	const struct setup_status *status = &cabinet->setup.status;
	bool button = control_is_button(status->asking);
	uint32_t colour = button ? player_colour(control_player(status->asking)) : GOLD;

	room = box_centred(room, min_float(room.width - 12, 310), min_float(room.height - 10, 250));
	draw_card(canvas, room, canvas->accent);
	room = box_inset(room, 8, 4);
	draw_heading(canvas, box_take_top(&room, 22), canvas->accent, "CONTROL SET-UP");
	if (status->phase != SETUP_RUNNING) {
		draw_outcome(canvas, status->phase, room);
		return;
	}
	struct box foot = box_take_bottom(&room, 22);

	draw_countdown(canvas, box_take_right(&foot, 22), SECONDS(status->seconds_left));
	draw_textf(canvas, box_take_left(&foot, 40), aligned(style_plain(6, SILVER), ALIGN_LEFT),
		   "%d of %d", status->step, status->step_count);
	draw_meter(canvas, box_inset(foot, 5, 9),
		   (float)status->step / (float)max_int(status->step_count, 1), canvas->accent);
	draw_advice(canvas, status, box_take_bottom(&room, 38));
	box_take_top(&room, 4);
	draw_text(canvas, box_take_top(&room, 13), style_plain(8, WHITE), "Press");
	draw_text(canvas, box_take_top(&room, 32), style_display(21, colour),
		  control_label(status->asking));
	if (!button) {
		draw_coin_door(canvas, box_centred(room, room.width, 18),
			       status->asking >= 0 ? 1U << status->asking : 0);
		return;
	}
	draw_textf(canvas, box_take_top(&room, 14), style_plain(8, WHITE), "for player %d",
		   control_player(status->asking) + 1);
	draw_deck(canvas, box_inset(room, 0, 3), BUTTON_BIT(BUTTON_COUNT) - 1,
		  BUTTON_BIT(control_button(status->asking)));
}
