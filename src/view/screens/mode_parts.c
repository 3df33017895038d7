/* What only some modes show round a well, in the boxes that the layout keeps for it. */
#include "view/screens/screens.h"

static void draw_garbage_meter(struct canvas *canvas, const struct well_layout *layout,
			       const struct shown_well *well)
{
	const struct grid *grid = &layout->grid;
	int rows = min_int(well->game->garbage_waiting, grid->rows);
	bool fresh = event_age(canvas, well->recent, EVENT_GARBAGE_RECEIVED) < 10 && !canvas->calm;

	draw_fill(canvas, box_inset(layout->meter, -0.6F, -0.6F),
		  ink_flat(colour_shade(RED, 0.5F)));
	draw_fill(canvas, layout->meter, ink_flat(colour_shade(RED, 0.9F)));
	for (int y = 0; y < rows; y++) {
		uint32_t colour = fresh ? WHITE : rows < 4 ? GOLD : RED;

		draw_fill(canvas,
			  (struct box){ layout->meter.x, grid_cell(grid, 0, y).y + 1,
					layout->meter.width, grid->cell.height - 1 },
			  (struct ink){ colour_tint(colour, 0.45F), colour });
	}
}

bool mode_wants_panel(UNUSED const struct cabinet *cabinet, const struct shown_well *well)
{
	return well->game->rules.versus;
}

void draw_mode_parts(struct canvas *canvas, UNUSED const struct cabinet *cabinet,
		     const struct shown_well *well, const struct well_layout *layout,
		     UNUSED uint32_t colour)
{
	if (layout->meter.width > 0)
		draw_garbage_meter(canvas, layout, well);
}

void draw_between_wells(struct canvas *canvas, const struct cabinet *cabinet,
			const struct shown_wells *shown, const struct well_layout *layouts)
{
	if (layouts[0].clock.width > 0)
		draw_text(canvas, layouts[0].clock, style_display(9, PINK),
			  well_labels_of(cabinet, &shown->wells[0], false).versus);
}
