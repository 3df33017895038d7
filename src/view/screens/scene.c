/* Chooses the hue and the screen for a frame. */
#include "cabinet/presentation.h"
#include "view/render/backdrop.h"
#include "view/screens/meeting.h"
#include "view/screens/screens.h"

#define HUE_WIPE_TICKS 30
#define OPERATOR_HUE 5

struct hue_change {
	int hue, before;
	int age; /* of the change */
};

static struct hue_change hue_of_well(const struct canvas *canvas, const struct shown_well *well)
{
	const struct presentation *look = presentation_of(&well->game->rules);
	int hue = (well->game->level - look->first_level) / look->levels_per_hue;

	return (struct hue_change){ hue, hue - 1, event_age(canvas, well->recent, EVENT_LEVEL_UP) };
}

static struct hue_change hue_of(const struct canvas *canvas, const struct cabinet *cabinet,
				const struct shown_wells *shown)
{
	const struct attract *attract = &cabinet->attract;
	struct hue_change change = { 0, 0, LONG_AGO };

	if (cabinet->screen == SCREEN_OPERATOR || cabinet->screen == SCREEN_SETUP)
		return (struct hue_change){ OPERATOR_HUE, OPERATOR_HUE, LONG_AGO };
	for (int i = 0; i < shown->count; i++) {
		struct hue_change own = hue_of_well(canvas, &shown->wells[i]);

		if (i == 0 || own.hue > change.hue)
			change = own;
	}
	if (cabinet->screen == SCREEN_ATTRACT) {
		int turn = attract->loop % HUE_COUNT * 3 + (int)attract->page;

		change.hue += turn;
		change.before += turn;
	}
	return change;
}

void draw_scene(struct canvas *canvas, const struct cabinet *cabinet)
{
	struct box room = canvas->safe;
	struct shown_wells shown;

	if (cabinet->asleep) {
		draw_fill(canvas, canvas->whole, ink_flat(BLACK));
		return;
	}
	shown_wells_get(cabinet, &shown);
	struct hue_change change = hue_of(canvas, cabinet, &shown);

	canvas->accent = hue_accent(change.hue);
	draw_backdrop(canvas, change.hue, change.before,
		      arrival(canvas, change.age, HUE_WIPE_TICKS));
	draw_stars(canvas);
	if (cabinet->screen == SCREEN_OPERATOR) {
		draw_menu(canvas, cabinet, room);
		return;
	}
	if (cabinet->screen == SCREEN_SETUP) {
		draw_setup(canvas, cabinet, room);
		return;
	}
	struct status_line status = status_line_of(cabinet);
	const struct live_match *meeting = shown_meeting(cabinet);
	struct box credit_line = box_take_bottom(&room, CREDIT_LINE_HEIGHT);

	if (cabinet->screen == SCREEN_ATTRACT) {
		float height = warning_bar_height(canvas, &status);
		/* Against burn-in, since it can last for weeks: at the top, then at the foot. */
		struct box warning = cabinet->attract.loop % 2 ? box_take_bottom(&room, height)
							       : box_take_top(&room, height);

		draw_attract(canvas, cabinet, &shown, room);
		draw_warning_bar(canvas, &status, warning);
	} else if (cabinet->screen == SCREEN_SELECT) {
		draw_choice(canvas, cabinet, room);
	} else if (meeting && meeting->bot_well >= 0) {
		draw_ladder(canvas, cabinet, &meeting->meeting, room);
	} else if (meeting) {
		draw_handicaps(canvas, cabinet, meeting, room);
	} else {
		draw_wells(canvas, cabinet, &shown, room);
	}
	draw_credit_line(canvas, cabinet, &status, credit_line);
}
