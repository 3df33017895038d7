/* The wells on screen with everything round them. */
#include "view/effects.h"
#include "view/readout.h"
#include "view/screens.h"
#include "view/skin.h"
#include "view/well.h"

static void name_player(const struct stage_well *well, bool narrow, char *text, size_t size)
{
	if (well->role == WELL_DEMO)
		snprintf(text, size, "DEMO");
	else if (well->role == WELL_RECORD)
		snprintf(text, size, "RECORD");
	else if (well->role == WELL_BOT)
		snprintf(text, size, "CPU %d", well->open ? well->open->bot_strength : 1);
	else
		snprintf(text, size, narrow ? "%dP" : "PLAYER %d", well->player + 1);
}

static void draw_name(struct canvas *canvas, const struct stage_well *well, struct box box,
		      uint32_t colour)
{
	bool lcd = skin_of(&well->game->rules) == SKIN_LCD;
	bool one_line = box.height < 18;
	struct box tag = one_line ? box_inset(box_take_right(&box, 40), 0, 2)
				  : box_take_bottom(&box, min_float(box.height * 0.44F, 10));
	struct text_style title = lcd ? style_plain(8, LCD_INK) : style_display(10, colour);
	char name[24];

	name_player(well, tag.width < 50, name, sizeof(name));
	if (one_line)
		title.align = ALIGN_LEFT;
	box.width -= one_line ? 3 : 0;
	draw_text(canvas, box, title, well->game->rules.title);
	if (lcd)
		draw_fill(canvas, box_inset(tag, 2, 0), ink_flat(LCD_INK));
	else
		draw_pill(canvas, tag, colour_shade(colour, 0.3F));
	draw_text(canvas, box_inset(tag, 3, 0), style_label(lcd ? LCD_GLASS.top : WHITE), name);
}

static bool shows_card(const struct stage_well *well)
{
	return well->seat &&
	       (well->seat->phase == SEAT_RESULTS || well->seat->phase == SEAT_INITIALS);
}

static void draw_well(struct canvas *canvas, const struct grid *grid, const struct stage_well *well,
		      uint32_t colour)
{
	draw_well_frame(canvas, grid, well, colour);
	draw_effects_behind(canvas, grid, well);
	draw_well_stack(canvas, grid, well);
}

static void draw_side(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct stage_well *well, struct box room, bool paired)
{
	const struct rules *rules = &well->game->rules;
	uint32_t colour = paired ? player_colour(well->player) : canvas->accent;
	struct readout readouts[READOUTS_MAX];
	int count = readouts_of(cabinet, well, readouts);
	struct layout layout = layout_fit(canvas, rules, room, count, paired && well->player == 1);

	if (skin_of(rules) == SKIN_LCD)
		draw_lcd_case(canvas, box_inset(layout.whole, -2, -1));
	draw_well(canvas, &layout.grid, well, colour);
	draw_name(canvas, well, layout.name, colour);
	draw_readouts(canvas, &layout, well, readouts, colour);
	draw_give_up(canvas, well, layout.card);
	draw_effects_over(canvas, &layout.grid, well);
	draw_well_piece(canvas, &layout.grid, well);
	if (!shows_card(well))
		draw_calls(canvas, well, layout.card);
	else if (well->seat->phase == SEAT_RESULTS)
		draw_results(canvas, well, layout.card);
	else
		draw_initials(canvas, well, layout.card);
}

void draw_stage(struct canvas *canvas, const struct cabinet *cabinet, const struct stage *stage,
		struct box room)
{
	bool paired = stage->count > 1;

	room = box_inset(room, 1, 0);
	box_take_top(&room, 1);
	for (int i = 0; i < stage->count; i++) {
		const struct stage_well *well = &stage->wells[i];
		struct box side = paired ? box_column(room, well->player, 2) : room;

		draw_side(canvas, cabinet, well, box_inset(side, side.width > 200 ? 4 : 1.5F, 0),
			  paired);
	}
}

void draw_bare_well(struct canvas *canvas, const struct stage_well *well, struct box room,
		    uint32_t colour)
{
	bool lcd = skin_of(&well->game->rules) == SKIN_LCD;
	struct grid grid = grid_fit(canvas, &well->game->rules, lcd ? box_inset(room, 4, 4) : room);

	if (lcd)
		draw_lcd_case(canvas, box_inset(grid.box, -WELL_FRAME - 1, -WELL_FRAME - 1));
	draw_well(canvas, &grid, well, colour);
	draw_effects_over(canvas, &grid, well);
	draw_well_piece(canvas, &grid, well);
}
