/* The attract loop: which page to draw, the title and the owner's message. */
#include "view/screens/screens.h"

/* Each loop draws a page in a slightly different place, against burn-in. */
static struct box shifted(const struct cabinet *cabinet, struct box room)
{
	uint64_t loop = (uint64_t)cabinet->attract.loop;

	return box_moved(box_inset(room, 4, 2), 8 * chance(loop, 0) - 4, 4 * chance(loop, 1) - 2);
}

static void draw_champion(struct canvas *canvas, const struct title_phrases *phrases,
			  struct box box)
{
	if (!phrases->champion_mode.text[0])
		return;
	box = box_centred(box, 196, 17);
	draw_panel(canvas, box, canvas->accent);
	box = box_inset(box, 6, 1);
	draw_icon(canvas, box_centred(box_take_left(&box, 10), 9, 8), ICON_CROWN, ink_bright(GOLD));
	draw_text(canvas, box_take_right(&box, 28), aligned(style_plain(6.5F, WHITE), ALIGN_RIGHT),
		  phrases->champion_initials.text);
	draw_text(canvas, box_take_right(&box, 66), aligned(style_plain(6.5F, GOLD), ALIGN_RIGHT),
		  phrases->champion_result.text);
	draw_text(canvas, box_inset(box, 4, 0), aligned(style_plain(6.5F, SILVER), ALIGN_LEFT),
		  phrases->champion_mode.text);
}

/* On a plate of its own, as the world behind it is busy there. */
static void draw_subtitle(struct canvas *canvas, struct box box, const char *text)
{
	if (!text[0])
		return;
	box = box_centred(box, min_float(box.width, 196), box.height - 2);
	draw_round(canvas, box, 4, ink_flat(colour_fade(NIGHT, 0.85F)));
	draw_paragraph(canvas, box_inset(box, 4, 1), style_plain(7, WHITE), text);
}

static void draw_title(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	/* The first title after a start skips the logo's entrance. */
	int age = cabinet->tick <= cabinet->attract.page_ticks + 1 ||
				  cabinet->attract.page != ATTRACT_TITLE
			  ? LONG_AGO
			  : cabinet->attract.page_ticks;
	float height = room.height;
	struct title_phrases phrases = title_phrases_of(cabinet);

	box_take_top(&room, height * 0.08F);
	draw_brand(canvas, box_inset(box_take_top(&room, height * 0.48F), 3, 0), age);
	draw_champion(canvas, &phrases, box_take_bottom(&room, height * 0.14F));
	room = box_centred(room, room.width - 16, 52);
	draw_prompt(canvas, cabinet, box_take_top(&room, 28));
	draw_subtitle(canvas, room, phrases.subtitle.text);
}

static void draw_message(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	const struct settings *settings = &cabinet->settings;
	struct title_phrases phrases = title_phrases_of(cabinet);
	bool bonus = phrases.bonus.text[0];
	int lines = 0;

	for (int i = 0; i < ATTRACT_LINES; i++)
		lines += settings->attract.lines[i][0] != '\0';
	dim_world(canvas);
	room = box_centred(room, min_float(room.width - 8, 340), min_float(room.height, 310));
	draw_brand(canvas,
		   box_inset(box_take_top(&room, room.height * (lines > 2 ? 0.19F : 0.28F)), 4, 1),
		   LONG_AGO);
	draw_prompt(canvas, cabinet, box_take_bottom(&room, 26));
	float height = 48 + (bonus ? 12 : 0) + (canvas->portrait ? 44 : 30) * (float)lines;
	struct box card = box_centred(room, room.width, min_float(height, room.height - 6));

	draw_card(canvas, card, canvas->accent);
	card = box_inset(card, 8, 4);
	draw_paragraph(canvas, box_take_top(&card, lines > 2 ? 32 : 40), style_display(17, GREEN),
		       phrases.price.text);
	if (bonus)
		draw_text(canvas, box_take_top(&card, 12), style_label(GOLD), phrases.bonus.text);
	height = card.height / (float)max_int(lines, 1);
	for (int i = 0; i < ATTRACT_LINES; i++)
		if (settings->attract.lines[i][0])
			draw_paragraph(
				canvas, box_take_top(&card, height),
				style_plain(9, i % 2 ? colour_tint(canvas->accent, 0.5F) : WHITE),
				settings->attract.lines[i]);
}

void draw_attract(struct canvas *canvas, const struct cabinet *cabinet,
		  const struct shown_wells *shown, struct box room)
{
	enum attract_page page = cabinet->attract.page;

	/* The backdrop holds a slide. The title stays until the first is ready. */
	if (shows_slide(canvas))
		return;
	if (page == ATTRACT_SCORES)
		draw_scores(canvas, cabinet, shifted(cabinet, room));
	else if (page == ATTRACT_CONTEST)
		draw_contest(canvas, cabinet, shifted(cabinet, room));
	else if (page == ATTRACT_FEATURE)
		draw_feature(canvas, cabinet, shifted(cabinet, room));
	else if (page == ATTRACT_MESSAGE)
		draw_message(canvas, cabinet, shifted(cabinet, room));
	else if (page == ATTRACT_TITLE || shown->count == 0)
		draw_title(canvas, cabinet, shifted(cabinet, room));
	else if (page == ATTRACT_HOW_TO)
		draw_how_to(canvas, cabinet, &shown->wells[0], shifted(cabinet, room));
	else
		draw_wells(canvas, cabinet, shown, room);
}
