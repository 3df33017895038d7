#include "view/parts/well.h"

#include "view/parts/effects.h"

#define DANGER_FROM 35 /* of game_danger() */
#define DANGER_PERIOD 64
#define FLARE_TICKS 47
#define FOOT 3 /* how much of each wall moves with the floor */

static float alarm_of(const struct canvas *canvas, const struct shown_well *well)
{
	if (well->phase != WELL_PLAYING || game_danger(well->game) < DANGER_FROM)
		return 0;
	return canvas->decoration == DECORATION_MINIMAL
		       ? 1
		       : 0.45F + 0.55F * pulse(canvas, DANGER_PERIOD);
}

static void draw_lines(struct canvas *canvas, const struct grid *grid, uint32_t colour)
{
	struct ink faint = { colour_mix(OPAQUE(0x08081c), colour, 0.05F),
			     colour_mix(OPAQUE(0x101038), colour, 0.16F) };
	float thin_x = max_float(floorf(0.3F * canvas->scale_x), 1) / canvas->scale_x;
	float thin_y = max_float(floorf(0.3F * canvas->scale_y), 1) / canvas->scale_y;

	for (int x = 1; x < grid->columns; x++)
		draw_fill(canvas,
			  (struct box){ grid_cell(grid, x, 0).x - thin_x, grid->box.y, thin_x,
					grid->box.height },
			  faint);
	for (int y = 0; y < grid->rows - 1; y++)
		draw_fill(canvas,
			  (struct box){ grid->box.x, grid_cell(grid, 0, y).y - thin_y,
					grid->box.width, thin_y },
			  ink_flat(colour_mix(faint.bottom, faint.top,
					      (float)y / (float)grid->rows)));
}

/* The rows in which a block ends the game, above a line of warning dashes. */
static void draw_danger_zone(struct canvas *canvas, const struct grid *grid, int rows)
{
	struct box zone = grid->box;

	zone.height = grid->cell.height * (float)rows;
	draw_fill(canvas, zone, (struct ink){ colour_fade(RED, 0.08F), colour_fade(RED, 0.3F) });
	for (int x = 0; x < grid->columns; x++) {
		struct box dash = box_inset(grid_cell(grid, x, grid->rows - rows - 1),
					    grid->cell.width * 0.16F, 0);

		dash.y -= 0.9F;
		dash.height = 0.9F;
		draw_fill(canvas, dash, ink_flat(RED));
	}
}

static void draw_rim(struct canvas *canvas, enum skin skin, struct box inside, uint32_t colour,
		     bool flaring)
{
	struct box frame = box_inset(inside, -WELL_FRAME, -WELL_FRAME);

	if (skin == SKIN_CHUNKY) {
		draw_chunky_border(canvas, box_inset(inside, -3, -3), colour);
		return;
	}
	draw_halo(canvas, frame, 3.5F, 9,
		  flaring ? ink_flat(colour)
			  : (struct ink){ colour_fade(colour, 0.4F), colour_fade(colour, 0.6F) });
	draw_outline(canvas, frame, 3.5F, WELL_FRAME + 0.6F,
		     ink_flat(colour_shade(colour, flaring ? 0 : 0.7F)));
	draw_outline(canvas, frame, 3.5F, 1.7F,
		     (struct ink){ colour_tint(colour, flaring ? 0.9F : 0.3F),
				   flaring ? WHITE : colour });
	if (canvas->scale_y >= 2)
		draw_outline(canvas, box_inset(frame, 0.5F, 0.5F), 3, 0.6F,
			     ink_flat(colour_tint(colour, 0.85F)));
}

/* How far the floor has given under a dropped piece, or under the stack as it came down. */
static float floor_sag(const struct canvas *canvas, const struct shown_well *well)
{
	static const float spring[] = { 1, 1, 1, 0.6F, 0.6F, 0.25F, 0.25F };
	const struct stamped_event *drop = event_newest(well->recent, EVENT_HARD_DROP);
	const struct stamped_event *fall = event_newest(well->recent, EVENT_COLLAPSE);
	bool fell = fall && stamp_age(canvas, fall) <= stamp_age(canvas, drop);
	int age = stamp_age(canvas, fell ? fall : drop);

	if (age >= (int)ARRAY_LENGTH(spring) || !shows_effects(canvas))
		return 0;
	return spring[age] * (fell ? 1.6F + 0.6F * (float)min_int(fall->event.amount, 4)
				   : 1.4F + 0.1F * (float)min_int(drop->event.amount, 16));
}

/*
 * A sag moves only the foot of the frame. That is little to repaint, and the grid, on which the
 * pieces are painted later than the rest, never moves.
 */
static void draw_sprung_rim(struct canvas *canvas, const struct grid *grid,
			    const struct shown_well *well, uint32_t colour)
{
	enum skin skin = skin_of(&well->game->rules);
	struct moment moment = moment_of(canvas, well);
	bool flaring = moment.kind != MOMENT_NONE && moment.age < FLARE_TICKS &&
		       canvas->decoration == DECORATION_FULL;
	float sag = floor_sag(canvas, well);
	struct box walls = box_inset(grid->box, -20, -20);
	struct box foot = box_take_bottom(&walls, 20 + FOOT);
	struct box sagged = grid->box;
	struct rect clip = canvas_clip(canvas, walls);

	colour = flaring ? moment.colour : colour;
	draw_rim(canvas, skin, grid->box, colour, flaring);
	canvas->clip = clip;
	canvas_clip(canvas, foot);
	sagged.height += sag;
	draw_rim(canvas, skin, sagged, colour, flaring);
	canvas->clip = clip;
	draw_fill(canvas, box_take_bottom(&sagged, sag),
		  skin == SKIN_CHUNKY ? ink_flat(BLACK) : (struct ink){ colour, WHITE });
}

static void draw_lcd_frame(struct canvas *canvas, const struct grid *grid, const struct game *game)
{
	struct box frame = box_inset(grid->box, -WELL_FRAME + 0.6F, -WELL_FRAME + 0.6F);

	frame.width -= grid->cell.width * 0.1F;
	frame.height -= grid->cell.height * 0.1F;
	draw_outline(canvas, frame, 0.8F, 0.8F, ink_flat(LCD_INK));
	for (int y = 0; y < grid->rows; y++)
		for (int x = 0; x < grid->columns; x++)
			if (game->board.cells[y][x] == CELL_EMPTY)
				draw_block(canvas, grid_cell(grid, x, y),
					   (struct block){ BLOCK_LCD, LCD_GHOST, 0 }, 1);
}

void draw_well_frame(struct canvas *canvas, const struct grid *grid, const struct shown_well *well,
		     uint32_t colour)
{
	const struct rules *rules = &well->game->rules;
	float alarm = alarm_of(canvas, well);
	struct box top = grid->box;

	if (skin_of(rules) == SKIN_LCD)
		draw_lcd_frame(canvas, grid, well->game);
	else
		draw_sprung_rim(canvas, grid, well, alarm > 0 ? RED : colour);
	if (skin_of(rules) == SKIN_CHUNKY)
		draw_fill(canvas, grid->box, ink_flat(BLACK));
	if (skin_of(rules) == SKIN_GLOSSY) {
		draw_fill(canvas, grid->box,
			  (struct ink){ OPAQUE(0x03030e),
					colour_mix(OPAQUE(0x080824), colour, 0.07F) });
		draw_lines(canvas, grid, colour);
	}
	if (rules->danger_rows > 0)
		draw_danger_zone(canvas, grid, rules->danger_rows);
	top.height *= 0.16F;
	draw_fill(canvas, top, (struct ink){ colour_fade(RED, 0.55F * alarm), 0 });
}
