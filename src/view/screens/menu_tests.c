/* The operator's test pictures and chart. */
#include "base/date.h"
#include "view/screens/screens.h"

#define GRID_PITCH 20
#define RAMP_STEPS 16

void draw_test_grid(struct canvas *canvas)
{
	struct box safe = canvas->safe;
	struct ink line = ink_flat(OPAQUE(0x9098a8));
	float side = min_float(safe.width, safe.height) - 4;
	int across = (int)(safe.width / 2 / GRID_PITCH);
	int down = (int)(safe.height / 2 / GRID_PITCH);

	draw_fill(canvas, canvas->whole, ink_flat(OPAQUE(0x500810)));
	draw_fill(canvas, safe, ink_flat(BLACK));
	for (int x = -across; x <= across; x++)
		draw_fill(canvas,
			  box_moved(box_centred(safe, 0.5F, safe.height), (float)x * GRID_PITCH, 0),
			  line);
	for (int y = -down; y <= down; y++)
		draw_fill(canvas,
			  box_moved(box_centred(safe, safe.width, 0.5F), 0, (float)y * GRID_PITCH),
			  line);
	/* It is round when the pixel aspect is right. */
	draw_outline(canvas, box_centred(safe, side, side), side / 2, 1, ink_flat(WHITE));
	draw_outline(canvas, safe, 0, 2, ink_flat(GREEN));
}

void draw_colour_bars(struct canvas *canvas, struct box room)
{
	static const uint32_t bars[] = { 0xffffff, 0xffff00, 0x00ffff, 0x00ff00,
					 0xff00ff, 0xff0000, 0x0000ff, 0x000000 };
	static const uint32_t ramps[] = { 0xff0000, 0x00ff00, 0x0000ff, 0xffffff };
	struct box top = box_take_top(&room, room.height * 0.55F);
	const int count = ARRAY_LENGTH(ramps);
	float height = room.height / (float)count;

	for (int i = 0; i < (int)ARRAY_LENGTH(bars); i++)
		draw_fill(canvas, box_column(top, i, ARRAY_LENGTH(bars)),
			  ink_flat(OPAQUE(bars[i])));
	for (int i = 0; i < count; i++) {
		struct box row = box_take_top(&room, height);

		for (uint32_t step = 0; step < RAMP_STEPS; step++)
			draw_fill(canvas, box_column(row, (int)step, RAMP_STEPS),
				  ink_flat(OPAQUE(ramps[i] & step * 0x111111)));
	}
}

void draw_switch_test(struct canvas *canvas, const struct cabinet *cabinet, struct box room)
{
	unsigned lit = switches_lit(cabinet);

	draw_coin_door(canvas, cabinet->language, box_inset(box_take_bottom(&room, 22), 0, 4), lit);
	float height = room.height / PLAYER_COUNT;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct box box =
			box_centred(box_take_top(&room, height), room.width, min_float(height, 76));

		draw_text(canvas, box_take_top(&box, 11), style_label(player_colour(player)),
			  say_player(cabinet->language, player).text);
		draw_controls(canvas, cabinet->language, box, lit >> player * BUTTON_COUNT);
	}
}

static int chart_figure(int64_t count)
{
	return count < INT32_MAX ? (int)count : INT32_MAX;
}

static void draw_bar(struct canvas *canvas, struct box box, int value, int most, uint32_t colour)
{
	draw_fill(canvas, box_take_bottom(&box, box.height * (float)value / (float)most),
		  (struct ink){ colour_tint(colour, 0.3F), colour_shade(colour, 0.35F) });
}

void draw_chart(struct canvas *canvas, const struct menu *menu, const struct menu_phrases *phrases,
		struct box room)
{
	struct box legend = box_take_top(&room, 13);
	int most = 4;

	for (int i = 0; i < MENU_CHART_DAYS; i++)
		most = max_int(most, max_int(chart_figure(menu->chart[i].worth),
					     chart_figure(menu->chart[i].plays)));
	most += most < INT32_MAX ? most % 2 : 0;
	draw_text(canvas, box_column(legend, 0, 2), style_label(GOLD), phrases->coins.text);
	draw_text(canvas, box_column(legend, 1, 2), style_label(CYAN), phrases->plays.text);
	box_take_top(&room, 6);
	draw_text(canvas, box_take_bottom(&room, 11), style_plain(5, SILVER), phrases->dates.text);
	struct box axis = box_take_left(&room, 26);
	struct box dates = box_take_bottom(&room, 11);

	for (int i = 0; i <= 2; i++) {
		float y = room.y + room.height * (float)i / 2;

		draw_fill(canvas, (struct box){ room.x, y, room.width, 0.4F }, ink_flat(SLATE));
		draw_textf(canvas, (struct box){ axis.x, y - 5, axis.width - 3, 10 },
			   aligned(style_plain(5, SILVER), ALIGN_RIGHT), "%d", most / 2 * (2 - i));
	}
	for (int i = 0; i < MENU_CHART_DAYS; i++) {
		struct box day = box_inset(box_column(room, i, MENU_CHART_DAYS), 1.5F, 0);

		draw_bar(canvas, box_column(day, 0, 2), chart_figure(menu->chart[i].worth), most,
			 GOLD);
		draw_bar(canvas, box_column(day, 1, 2), chart_figure(menu->chart[i].plays), most,
			 CYAN);
		draw_textf(canvas, box_column(dates, i, MENU_CHART_DAYS),
			   style_plain(5, i == MENU_CHART_DAYS - 1 ? WHITE : SILVER), "%d",
			   date_in_calendar(menu->chart[i].date).day);
	}
}
