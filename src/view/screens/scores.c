/* The high-score tables of one mode. */
#include "view/screens/screens.h"

#define ROW_DELAY 3
#define ROW_TICKS 10
#define TABLE_WIDTH 230

static void draw_cabinet_name(struct canvas *canvas, struct box box, const char *name)
{
	draw_text(canvas, box_inset(box, 2, 0), aligned(style_label(SILVER), ALIGN_LEFT), name);
}

static void draw_row(struct canvas *canvas, struct box row, const struct score_row *score, int rank)
{
	static const uint32_t colours[SCORES_MAX] = {
		GOLD, OPAQUE(0xd8e0f8), ORANGE, PINK, PURPLE, BLUE, CYAN, GREEN, GREEN, GREEN
	};
	bool house = score && score->house, crowned = score && score->crowned;
	uint32_t colour = score && !house ? colours[rank - 1] : SLATE;
	float size = min_float(row.height * 0.54F, 10);

	draw_round(canvas, row, 2,
		   (struct ink){ colour_shade(colour, crowned ? 0.6F : 0.78F),
				 colour_shade(colour, 0.9F) });
	if (score && score->latest)
		draw_outline(canvas, row, 2, 1, ink_flat(WHITE));

	struct box badge = box_take_left(&row, max_float(row.height, 16));

	draw_pill(canvas, badge, colour_shade(colour, score ? 0.1F : 0.5F));
	if (crowned)
		draw_icon(canvas, box_centred(badge, size * 1.3F, size * 1.15F), ICON_CROWN,
			  ink_flat(NIGHT));
	else
		draw_textf(canvas, badge, style_shadowed(size * 0.85F, WHITE), "%d",
			   score && score->rank ? score->rank : rank);
	row = box_inset(row, 5, 0);
	draw_text(canvas, box_take_left(&row, size * (house ? 9 : 3.9F)),
		  aligned(style_plain(house ? size * 0.75F : size,
				      colour_tint(colour, score ? 0.5F : 0)),
			  ALIGN_LEFT),
		  score ? score->initials.text : INITIALS_NONE);
	if (!score)
		return;
	if (score->cabinet.text[0])
		draw_cabinet_name(canvas, box_take_left(&row, row.width - size * 6.2F),
				  score->cabinet.text);
	else if (row.width > 130 && score->lines.text[0])
		draw_text(canvas, box_take_left(&row, 54),
			  aligned(style_label(SILVER), ALIGN_RIGHT), score->lines.text);
	draw_text(canvas, row, aligned(style_plain(size, house ? SILVER : WHITE), ALIGN_RIGHT),
		  score->result.text);
}

void draw_score_rows(struct canvas *canvas, struct box box, const struct score_page *page, int age)
{
	float height = min_float(box.height / SCORES_MAX, 27);

	for (int i = 0; i < SCORES_MAX && (canvas->calm || age >= i * ROW_DELAY); i++) {
		float entry = ease_out(arrival(canvas, age - i * ROW_DELAY, ROW_TICKS));
		struct box row = box_inset(box_take_top(&box, height), 0, 0.9F);

		draw_row(canvas, box_moved(row, 6 * (1 - entry), 0),
			 i < page->count ? &page->rows[i] : NULL, i + 1);
	}
}

static void draw_table(struct canvas *canvas, struct box box, const struct score_page *page,
		       int age)
{
	box = box_centred(box, min_float(box.width - 12, TABLE_WIDTH), box.height);
	draw_text(canvas, box_take_top(&box, 15), style_shadowed(7.5F, WHITE), page->title.text);
	draw_score_rows(canvas, box, page, age);
}

void draw_scores(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	bool wide = room.width >= 360;
	int age;
	enum score_list list = score_list_shown(cabinet, wide ? LIST_TODAY : LIST_ALL_TIME, &age);
	struct score_page page;

	score_page_get(cabinet, list, &page);
	dim_world(canvas);
	room = box_centred(room, room.width, min_float(room.height, 320));
	draw_heading(canvas, box_take_top(&room, 28), page.cheer.text[0] ? GREEN : GOLD,
		     page.cheer.text[0] ? page.cheer.text : page.heading);
	draw_prompt(canvas, cabinet, box_take_bottom(&room, 18));
	if (!wide || list == LIST_ALL_TIME) {
		draw_table(canvas, room, &page, age);
		return;
	}
	room = box_centred(room, min_float(room.width, 2 * TABLE_WIDTH), room.height);
	draw_table(canvas, box_column(room, 1, 2), &page, age);
	score_page_get(cabinet, LIST_ALL_TIME, &page);
	draw_table(canvas, box_column(room, 0, 2), &page, cabinet->attract.page_ticks);
}
