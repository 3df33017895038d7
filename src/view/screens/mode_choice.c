/* The mode choice: every mode on its shelf, a card about the chosen one, and a live preview. */
#include "view/parts/skin.h"
#include "view/screens/screens.h"

#define LCD_DARK_TICKS 14
#define LCD_FADE_TICKS 20
#define WIDE_CARD 200 /* has room for two columns */
#define FACT_HEIGHT 11

static void draw_level(struct canvas *canvas, const struct cabinet *cabinet,
		       const struct readout *readout, struct box box, uint32_t colour)
{
	const struct rules *rules = choice_mode(&cabinet->choice, &cabinet->catalog);
	int level = cabinet->choice.start_level;
	struct box arrows;

	draw_panel(canvas, box, colour);
	box = box_inset(box, 4, 1);
	arrows = box_centred(box_take_right(&box, 8), 7, 5);
	draw_icon(canvas, box_moved(arrows, 0, -3.2F), ICON_UP,
		  ink_flat(level < rules->start_level_max ? GOLD : SLATE));
	draw_icon(canvas, box_moved(arrows, 0, 3.2F), ICON_DOWN,
		  ink_flat(level > choice_lowest_level(&cabinet->settings, rules) ? GOLD : SLATE));
	draw_text(canvas, box_take_right(&box, 22), style_display(9, GOLD), readout->value.text);
	draw_text(canvas, box, aligned(style_label(WHITE), ALIGN_LEFT), readout->label.text);
}

static void draw_marked_fact(struct canvas *canvas, struct box row, const char *label, int count,
			     int most, uint32_t colour)
{
	draw_marks(canvas, box_take_right(&row, min_float(row.width * 0.42F, 45)), count, most,
		   colour);
	draw_text(canvas, box_inset(row, 0, 0.5F), aligned(style_label(SILVER), ALIGN_LEFT), label);
}

void draw_mode_facts(struct canvas *canvas, const struct mode_phrases *mode, struct box box)
{
	static const uint32_t heats[DIFFICULTY_MARKS] = { GREEN, GREEN, GOLD, ORANGE, RED };
	float height = box.height / 3;

	draw_marked_fact(canvas, box_take_top(&box, height), mode->difficulty,
			 mode->guide.difficulty, DIFFICULTY_MARKS,
			 heats[mode->guide.difficulty - 1]);
	draw_marked_fact(canvas, box_take_top(&box, height), mode->length, mode->guide.length,
			 LENGTH_MARKS, CYAN);
	draw_text(canvas, box_take_right(&box, box.width * 0.46F),
		  aligned(style_plain(6.5F, GOLD), ALIGN_RIGHT), mode->best.value.text);
	draw_text(canvas, box, aligned(style_label(SILVER), ALIGN_LEFT), mode->best.label.text);
}

static void draw_actions(struct canvas *canvas, const struct cabinet *cabinet,
			 const struct choice_phrases *phrases, struct box box, uint32_t colour)
{
	struct box go = box_take_bottom(&box, 15);

	draw_pill(canvas, go, colour_shade(GREEN, 0.4F - 0.25F * pulse(canvas, 70)));
	draw_text(canvas, box_inset(go, 4, 0), style_shadowed(6.5F, WHITE), phrases->start.text);
	box_take_bottom(&box, 2);
	if (phrases->level.label.text[0])
		draw_level(canvas, cabinet, &phrases->level, box_take_bottom(&box, 17), colour);
}

static void draw_about(struct canvas *canvas, const struct cabinet *cabinet,
		       const struct choice_phrases *phrases, const struct mode_phrases *mode,
		       struct box card)
{
	uint32_t colour = group_colour(mode->guide.group);
	bool wide = card.width >= WIDE_CARD;

	draw_card(canvas, card, colour);
	card = box_inset(card, wide ? 8 : 6, 5);

	struct box facts = box_take_bottom(&card, (wide ? 0 : 37) + 3 * FACT_HEIGHT + 1);
	struct box actions =
		wide ? box_take_right(&facts, facts.width * 0.44F) : box_take_bottom(&facts, 37);

	facts.width -= wide ? 8 : 0;
	draw_actions(canvas, cabinet, phrases, actions, colour);
	draw_mode_facts(canvas, mode, facts);
	box_take_bottom(&card, 2);
	if (wide ? card.height >= 44 : card.height >= 100) {
		struct box emblem = wide ? box_take_left(&card, min_float(card.height, 52))
					 : box_take_top(&card, min_float(card.height - 72, 48));

		draw_emblem(canvas, box_inset(emblem, 4, 4), &mode->guide, true);
	}
	card = box_centred(card, card.width, min_float(card.height, wide ? 62 : 76));
	draw_text(canvas, box_take_top(&card, min_float(card.height * 0.42F, 26)),
		  style_display(17, colour), mode->title);
	if (phrases->remark.text[0])
		draw_paragraph(canvas, box_take_bottom(&card, wide ? 10 : 17),
			       style_plain(5.5F, cabinet->choice.inviting
							 ? GOLD
							 : colour_tint(colour, 0.55F)),
			       phrases->remark.text);
	draw_paragraph(canvas, card, style_plain(6.5F, WHITE), mode->blurb);
}

struct box draw_preview(struct canvas *canvas, const struct cabinet *cabinet, struct box room,
			uint32_t colour)
{
	const struct demo *demo = &cabinet->attract.demo;
	struct shown_well preview = { .role = WELL_DEMO,
				      .phase = WELL_PLAYING,
				      .match = &demo->match,
				      .game = &demo->match.wells[0],
				      .recent = &demo->recent[0] };

	return draw_bare_well(canvas, &preview, room, colour);
}

static void draw_chosen_well(struct canvas *canvas, const struct cabinet *cabinet, struct box room,
			     uint32_t colour)
{
	struct box well = draw_preview(canvas, cabinet, room, colour);

	/* The grey screen comes up slowly, or it would flash as a held stick runs past it. */
	if (skin_of(&cabinet->attract.demo.match.rules) == SKIN_LCD &&
	    cabinet->choice.moved_by != 0) {
		int64_t age = cabinet->tick - cabinet->choice.moved_at - LCD_DARK_TICKS;

		draw_round(
			canvas, well, 4,
			ink_flat(colour_fade(NIGHT, 0.86F * (1 - progress(age, LCD_FADE_TICKS)))));
	}
}

/* Arrows beside the heading say that the stick goes left and right, through row after row. */
static void draw_header(struct canvas *canvas, const struct choice *choice, const char *heading,
			struct box box)
{
	struct text_style style = style_display(13, choice->inviting ? GOLD : CYAN);

	draw_countdown(canvas, box_take_right(&box, 23), choice->ticks_left);
	box_take_left(&box, canvas->portrait ? 0 : 23);
	box = box_centred(box, min_float(box.width - 4, text_width(canvas, style, heading) + 36),
			  box.height);
	for (int sign = -1; sign <= 1; sign += 2) {
		struct box arrow = sign < 0 ? box_take_left(&box, 14) : box_take_right(&box, 14);

		if (!choice->inviting)
			draw_icon(canvas,
				  box_moved(box_centred(arrow, 8, 12),
					    (float)sign * 2 * pulse(canvas, 50), 0),
				  sign < 0 ? ICON_LEFT : ICON_RIGHT, ink_bright(GOLD));
	}
	draw_text(canvas, box, style, heading);
}

void draw_choice(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	const struct choice *choice = &cabinet->choice;
	struct choice_phrases phrases = choice_phrases_of(cabinet);
	struct mode_phrases mode = mode_phrases_of(cabinet, choice->order.modes[choice->cursor]);
	struct box well = { 0 };

	room = box_inset(box_centred(room, min_float(room.width, 440), min_float(room.height, 440)),
			 3, 2);
	if (room.width >= 396)
		well = box_inset(box_take_right(&room, room.width - 304), 4, 2);
	draw_header(canvas, choice, phrases.heading.text, box_take_top(&room, 22));

	struct box shelves = room;

	shelves.height -= canvas->portrait ? 136 : 96;
	box_take_top(&room, 2 + draw_shelves(canvas, cabinet, shelves,
					     min_float(shelves.height, room.height * 0.43F)));
	if (well.width == 0)
		well = box_inset(
			box_take_right(&room, min_float(room.height * 0.56F, room.width * 0.38F)),
			2, 1);
	draw_chosen_well(canvas, cabinet, well, group_colour(mode.guide.group));
	draw_about(canvas, cabinet, &phrases, &mode, box_inset(room, 2, 2));
}
