/* Two people face each other before a match, and each sets what their attacks count for. */
#include "view/parts/face.h"
#include "view/screens/meeting.h"

#define STEPS (HANDICAP_MAX - HANDICAP_MIN + 1)
#define ENTRY_TICKS 16

/* Bars that grow to the right. The even one has a mark under it. */
static void draw_steps(struct canvas *canvas, struct box box, int handicap, uint32_t colour)
{
	box = box_centred(box, min_float(box.width, 88), box.height);
	struct box marks = box_take_bottom(&box, 2);

	for (int step = 0; step < STEPS; step++) {
		struct box bar = box_inset(box_column(box, step, STEPS), 1, 1);

		box_take_top(&bar, bar.height * 0.8F * (1 - (float)step / (STEPS - 1)));
		draw_fill(canvas, bar,
			  step <= handicap - HANDICAP_MIN ? ink_bright(colour)
							  : ink_flat(colour_shade(SLATE, 0.55F)));
	}
	draw_fill(canvas, box_inset(box_column(marks, -HANDICAP_MIN, STEPS), 1, 0.4F),
		  ink_flat(WHITE));
}

static void draw_percent(struct canvas *canvas, struct box box, const char *text, int handicap)
{
	box = box_centred(box, min_float(box.width, 100), box.height);
	draw_icon(canvas, box_centred(box_take_left(&box, 11), 10, 8), ICON_DOWN,
		  ink_bright(handicap > HANDICAP_MIN ? GOLD : NIGHT));
	draw_icon(canvas, box_centred(box_take_right(&box, 11), 10, 8), ICON_UP,
		  ink_bright(handicap < HANDICAP_MAX ? GOLD : NIGHT));
	draw_text(canvas, box_inset(box, 2, 0), style_display(14, handicap == 0 ? WHITE : GOLD),
		  text);
}

static void draw_side_card(struct canvas *canvas, struct box card, const struct live_match *live,
			   const struct handicap_phrases *phrases, int player)
{
	const struct handicap_side *side = &phrases->sides[player];
	uint32_t colour = player_colour(player);
	int handicap = (int)live->match.rules.handicap[player];
	bool ready = live->meeting.ready[player];

	draw_card(canvas, card, colour);
	card = box_inset(card, 5, 5);
	draw_text(canvas, box_take_top(&card, 15), style_display(9, colour), side->player.text);
	struct box state = box_take_bottom(&card, 13);

	if (ready)
		draw_pill(canvas, state, colour_shade(GREEN, 0.3F));
	draw_text(canvas, state, style_plain(6, ready ? WHITE : SILVER), side->state);
	box_take_bottom(&card, 3);
	draw_steps(canvas, box_take_bottom(&card, 17), handicap, colour);
	draw_percent(canvas, box_take_bottom(&card, 21), side->percent.text, handicap);
	draw_text(canvas, box_take_bottom(&card, 10), style_label(SILVER), phrases->label);
	draw_face(canvas, card, FACE_OF_PLAYER(player), ready ? MOOD_ATTACKING : MOOD_IDLE);
}

static void draw_advice(struct canvas *canvas, struct box box,
			const struct handicap_phrases *phrases)
{
	draw_panel(canvas, box, SLATE);
	box = box_inset(box, 4, 2);
	if (phrases->warning[0])
		draw_text(canvas, box_take_bottom(&box, 10), style_plain(6, GOLD),
			  phrases->warning);
	draw_text(canvas, box, style_plain(7, WHITE), phrases->hint);
}

void draw_handicaps(struct canvas *canvas, const struct cabinet *cabinet,
		    const struct live_match *live, struct box room)
{
	struct handicap_phrases phrases = handicap_phrases_of(cabinet);
	const struct meeting *meeting = &live->meeting;
	float away = 30 * (1 - ease_out(arrival(canvas, meeting->ticks, ENTRY_TICKS)));

	room = box_centred(room, min_float(room.width - 10, 330), min_float(room.height - 4, 262));
	draw_heading(canvas, box_take_top(&room, 28), GOLD, phrases.heading);
	draw_advice(canvas, box_take_bottom(&room, 26), &phrases);
	room = box_inset(room, 0, 4);
	float width = room.width * 0.41F;

	draw_side_card(canvas, box_moved(box_take_left(&room, width), -away, 0), live, &phrases, 0);
	draw_side_card(canvas, box_moved(box_take_right(&room, width), away, 0), live, &phrases, 1);
	room = box_inset(box_centred(room, room.width, 110), 3, 0);
	draw_text(canvas, box_take_top(&room, 22), style_shadowed(11, WHITE), phrases.tally.text);
	draw_countdown(canvas, box_take_bottom(&room, 24), meeting->length - meeting->ticks);
	draw_text(canvas, room, style_display(22, PINK), phrases.versus);
}
