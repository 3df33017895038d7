/* What only some modes show round a well, in the boxes that the layout keeps for it. */
#include "view/parts/stage.h"
#include "view/parts/versus.h"
#include "view/screens/screens.h"

static void draw_match_clock(struct canvas *canvas, struct match_clock clock, struct box box)
{
	box = box_centred(box, box.width, min_float(box.height, 14));
	draw_panel(canvas, box, clock.urgent ? RED : SILVER);
	draw_text(canvas, box_inset(box, 2, 1), style_plain(7.5F, clock.urgent ? RED : WHITE),
		  clock.time.text);
}

static void draw_pace(struct canvas *canvas, const struct cabinet *cabinet,
		      const struct shown_well *well, struct box box, uint32_t colour)
{
	struct readout pace = pace_of(cabinet, well);
	char sign = pace.value.text[0];

	if (!pace.label.text[0] || box.width == 0)
		return;
	colour = sign == '+' ? RED : sign == '-' ? GREEN : colour;
	box.height = min_float(box.height, 32);
	draw_panel(canvas, box, colour);
	box = box_inset(box, 2, 2);
	draw_text(canvas, box_take_top(&box, 9), style_label(colour_tint(colour, 0.4F)),
		  pace.label.text);
	draw_text(canvas, box, style_display(12, colour), pace.value.text);
}

bool mode_wants_panel(const struct cabinet *cabinet, const struct shown_well *well)
{
	return pace_of(cabinet, well).label.text[0] || well->game->rules.versus ||
	       match_stage(well->match);
}

void draw_mode_parts(struct canvas *canvas, const struct cabinet *cabinet,
		     const struct shown_well *well, const struct well_layout *layout,
		     uint32_t colour)
{
	draw_pace(canvas, cabinet, well, layout->panel, colour);
	if (well->game->end == END_GOAL && knock_out_is_showing(cabinet, well))
		draw_fireworks(canvas, box_inset(layout->grid.box, layout->grid.box.width / 4, 20));
	draw_stage_parts(canvas, cabinet, well, layout);
	if (layout->meter.width > 0)
		draw_attack_meter(canvas, layout, well);
	if (well->game->rules.versus && !stage_goal_of(cabinet, well).label.text[0])
		draw_well_face(canvas, cabinet, well, layout->panel);
}

void draw_between_wells(struct canvas *canvas, const struct cabinet *cabinet,
			const struct shown_wells *shown, const struct well_layout *layouts)
{
	if (!shown->wells[0].game->rules.versus || shown->wells[0].match != shown->wells[1].match)
		return;
	if (layouts[0].clock.width > 0)
		draw_match_clock(canvas, match_clock_of(cabinet, shown->wells[0].match),
				 layouts[0].clock);
	draw_attacks(canvas, shown, layouts);
}
