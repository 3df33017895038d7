/* The operator's chart of coins and plays, day by day. */
#include "base/date.h"
#include "view/screens/screens.h"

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
