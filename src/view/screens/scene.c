/* Chooses the screen for a frame. */
#include "view/render/backdrop.h"
#include "view/screens/meeting.h"
#include "view/screens/screens.h"

#define OPERATOR_ACCENT OPAQUE(0x78a8ff)

/* Pages of small print stand on a plain sky. */
static void draw_for_operator(struct canvas *canvas, const struct cabinet *cabinet)
{
	canvas->accent = OPERATOR_ACCENT;
	draw_fill(canvas, canvas->whole, (struct ink){ PLAIN_TOP, PLAIN_FOOT });
	if (cabinet->screen == SCREEN_OPERATOR)
		draw_menu(canvas, cabinet, canvas->safe);
	else
		draw_setup(canvas, cabinet, canvas->safe);
}

static void draw_for_players(struct canvas *canvas, const struct cabinet *cabinet,
			     const struct shown_wells *shown)
{
	struct box room = canvas->safe;
	struct status_line status = status_line_of(cabinet);
	const struct live_match *meeting = shown_meeting(cabinet);
	struct box credit_line = box_take_bottom(&room, CREDIT_LINE_HEIGHT);

	if (cabinet->screen == SCREEN_ATTRACT) {
		float height = warning_bar_height(canvas, &status);
		/* Against burn-in, since it can last for weeks: at the top, then at the foot. */
		struct box warning = cabinet->attract.loop % 2 ? box_take_bottom(&room, height)
							       : box_take_top(&room, height);

		draw_attract(canvas, cabinet, shown, room);
		draw_warning_bar(canvas, &status, warning);
	} else if (cabinet->screen == SCREEN_SELECT) {
		draw_choice(canvas, cabinet, room);
	} else if (meeting && meeting->bot_well >= 0) {
		draw_ladder(canvas, cabinet, &meeting->meeting, room);
	} else if (meeting) {
		draw_handicaps(canvas, cabinet, meeting, room);
	} else {
		draw_wells(canvas, cabinet, shown, room);
	}
	draw_credit_line(canvas, cabinet, &status, credit_line);
}

struct rect slide_frame(const struct canvas *canvas)
{
	struct box room = canvas->safe;

	box_take_bottom(&room, CREDIT_LINE_HEIGHT);
	return rect_overlap(canvas_pixels(canvas, room), canvas->clip);
}

void draw_scene(struct canvas *canvas, const struct cabinet *cabinet)
{
	struct shown_wells shown;

	if (cabinet->asleep) {
		draw_fill(canvas, canvas->whole, ink_flat(BLACK));
		return;
	}
	if (cabinet->screen == SCREEN_OPERATOR || cabinet->screen == SCREEN_SETUP) {
		canvas->artwork = NULL; /* legible whatever the theme */
		draw_for_operator(canvas, cabinet);
		return;
	}
	shown_wells_get(cabinet, &shown);
	canvas->artwork = &cabinet->looks.artwork;
	canvas->accent = vista_accent(canvas, cabinet->journey.to);
	draw_world(canvas, &shown);
	int world_items = canvas->list->count;

	draw_for_players(canvas, cabinet, &shown);
	list_hide_covered(canvas->list, 1, world_items);
}
