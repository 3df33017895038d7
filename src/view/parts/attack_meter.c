/* Rows in the air are hollow. Those that have landed are solid, and the next lock lets them in. */
#include "engine/garbage.h"
#include "view/parts/versus.h"

#define HEAVY_ROWS 4
#define CANCEL_TICKS 48
#define CANCEL_STEPS 4
#define THREAT_PERIOD 40
#define BADGE_WIDTH 11.0F
#define BADGE_HEIGHT 11.0F

struct box attack_meter_at(const struct well_layout *layout, float rows)
{
	const struct grid *grid = &layout->grid;

	return box_around(layout->meter.x + layout->meter.width / 2,
			  grid->box.y + grid->box.height -
				  min_float(rows, (float)grid->rows) * grid->cell.height,
			  layout->meter.width, grid->cell.height);
}

static struct box segment(const struct well_layout *layout, int row)
{
	return box_inset(attack_meter_at(layout, (float)row + 0.5F), 0, 0.5F);
}

/* The number stands on top of `rows` of the meter. */
static void draw_badge(struct canvas *canvas, const struct well_layout *layout, int rows,
		       int number, uint32_t colour)
{
	struct box badge =
		box_centred(attack_meter_at(layout, (float)rows), BADGE_WIDTH, BADGE_HEIGHT);

	badge = box_moved(badge, 0, -BADGE_HEIGHT / 2);
	draw_round(canvas, badge, 3, (struct ink){ colour_tint(colour, 0.6F), colour });
	draw_textf(canvas, box_inset(badge, 0.5F, 0), style_plain(7, NIGHT), "%d", number);
}

/* Rows that an attack took away stay a moment in green, and thin out. False if there are none. */
static bool draw_cancelled(struct canvas *canvas, const struct well_layout *layout,
			   const struct shown_well *well)
{
	int age = event_age(canvas, well->recent, EVENT_GARBAGE_CANCELED);

	if (age >= CANCEL_TICKS)
		return false;
	int first = well->game->garbage_waiting;
	int rows = event_newest(well->recent, EVENT_GARBAGE_CANCELED)->event.amount;
	int step = canvas->calm ? 0 : age * CANCEL_STEPS / CANCEL_TICKS;
	float left = 1 - (float)step / CANCEL_STEPS;

	for (int row = first; row < min_int(first + rows, layout->grid.rows); row++) {
		struct box box = segment(layout, row);

		draw_fill(canvas, box_centred(box, box.width, box.height * left),
			  ink_bright(GREEN));
	}
	draw_badge(canvas, layout, first + rows, -rows, GREEN);
	return true;
}

/* Arrows under the floor push up at it for as long as rows are due. */
static void draw_threat(struct canvas *canvas, const struct well_layout *layout, uint32_t colour)
{
	const struct box well = layout->grid.box;
	struct box floor = { well.x, well.y + well.height, well.width, WELL_FRAME + 1.5F };
	bool beat = !shows_effects(canvas) || canvas->tick % THREAT_PERIOD < THREAT_PERIOD / 2;

	draw_fill(canvas, floor, ink_flat(colour_shade(colour, 0.7F)));
	for (int i = 0; i < layout->grid.columns; i++)
		draw_icon(canvas,
			  box_centred(box_column(floor, i, layout->grid.columns), 7, floor.height),
			  ICON_UP, ink_flat(i % 2 == beat ? colour : colour_tint(colour, 0.7F)));
}

void draw_attack_meter(struct canvas *canvas, const struct well_layout *layout,
		       const struct shown_well *well)
{
	const struct game *game = well->game;
	int waiting = min_int(game->garbage_waiting, layout->grid.rows);
	int landed = garbage_landed(game);
	bool live = game->phase != GAME_OVER && landed > 0;
	bool fatal =
		field_stack_height(&game->board.field) + garbage_due(game) >= layout->grid.rows;
	uint32_t colour = landed >= HEAVY_ROWS || fatal ? RED : GOLD;

	draw_fill(canvas, box_inset(layout->meter, -0.6F, -0.6F),
		  ink_flat(colour_shade(SLATE, 0.4F)));
	draw_fill(canvas, layout->meter, ink_flat(NIGHT));
	for (int row = 0; row < waiting; row++) {
		struct box box = segment(layout, row);

		if (row < landed) {
			draw_fill(canvas, box, (struct ink){ colour_tint(colour, 0.5F), colour });
			continue;
		}
		draw_fill(canvas, box, ink_flat(SILVER));
		draw_fill(canvas, box_inset(box, 0.9F, 0.9F), ink_flat(NIGHT));
	}
	if (live)
		draw_threat(canvas, layout, colour);
	if (draw_cancelled(canvas, layout, well) || !live)
		return;
	draw_badge(canvas, layout, waiting, game->garbage_waiting, colour);
	if (fatal)
		draw_icon(canvas,
			  box_moved(box_centred(attack_meter_at(layout, (float)waiting),
						BADGE_WIDTH, BADGE_HEIGHT),
				    0, -1.6F * BADGE_HEIGHT),
			  ICON_WARNING, ink_bright(RED));
}
