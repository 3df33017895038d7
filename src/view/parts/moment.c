/*
 * A great clear sends a wave through a wall of lamps, one behind each cell of the screen. A lamp
 * changes only a few times as the wave passes, so a frame repaints little more than its front.
 */
#include "view/parts/effects.h"

#define MOMENT_TICKS 96
#define INSIDE_TICKS 40 /* then the next piece wants a clear well */
#define BEAM_TICKS 16
#define BEAM_PIECE 3 /* cells */
#define SWIRL_TICKS 34
#define SWIRL_ARMS 3
#define SWIRL_SPARKS 5

static struct moment moment_of_event(const struct game_event *event)
{
	if (event->type != EVENT_CLEAR && event->type != EVENT_SPIN)
		return (struct moment){ MOMENT_NONE };
	if (event->perfect)
		return (struct moment){ MOMENT_ALL_CLEAR, .colour = GOLD };
	if (event->spin != SPIN_NONE)
		return (struct moment){ MOMENT_SPIN, .colour = PINK };
	if (event->amount >= 4)
		return (struct moment){ MOMENT_QUAD, .colour = event->back_to_back ? GOLD : CYAN };
	return (struct moment){ MOMENT_NONE };
}

struct moment moment_of(const struct canvas *canvas, const struct shown_well *well)
{
	for (int i = 0; i < recent_event_count(well->recent) && shows_effects(canvas); i++) {
		const struct stamped_event *stamped = recent_event(well->recent, i);
		struct moment moment = moment_of_event(&stamped->event);

		moment.age = stamp_age(canvas, stamped);
		moment.event = &stamped->event;
		if (moment.kind != MOMENT_NONE && moment.age < MOMENT_TICKS)
			return moment;
	}
	return (struct moment){ MOMENT_NONE };
}

/* A mini spin, or one that clears nothing, gets its swirl and no more. */
static bool has_wave(const struct moment *moment)
{
	return moment->kind != MOMENT_NONE && moment->event->type == EVENT_CLEAR &&
	       (moment->event->spin != SPIN_MINI || moment->kind == MOMENT_ALL_CLEAR);
}

static struct place origin_of(const struct moment *moment, const struct grid *grid,
			      const struct rules *rules)
{
	struct place piece = piece_middle(rules, moment->event->piece);

	if (moment->kind == MOMENT_SPIN)
		return piece;
	return (struct place){ (float)grid->columns / 2,
			       moment->kind == MOMENT_QUAD ? piece.y : (float)grid->rows / 2 };
}

/* The ticks that a wave takes to reach a lamp: as an arrowhead, two spiral arms or a ring. */
static float wave_delay(enum moment_kind kind, float x, float y)
{
	if (kind == MOMENT_QUAD)
		return 1.15F * fabsf(x) + 0.9F * fabsf(y);
	float radius = sqrtf(x * x + y * y);

	if (kind == MOMENT_ALL_CLEAR)
		return 4 + 1.8F * radius;
	/* From 0 to 1 in each half turn: near enough to the angle, and far cheaper. */
	float round = (1 + (y < 0 ? -x : x) / (fabsf(x) + fabsf(y) + 0.01F)) / 2;

	return 0.9F * radius + 28 * round;
}

/* The colour of a lamp that the wave reached `age` ticks ago, with its strength as the alpha. */
static uint32_t lamp_colour(const struct canvas *canvas, const struct moment *moment, float age)
{
	static const uint32_t rainbow[] = { OPAQUE(0xffe878), ORANGE, PINK, PURPLE };
	int band = (int)(age / 3);

	if (age < 0 || (band > 0 && canvas->decoration != DECORATION_FULL))
		return 0;
	if (moment->kind == MOMENT_ALL_CLEAR)
		return band < (int)ARRAY_LENGTH(rainbow) ? rainbow[band] : 0;
	if (band == 0)
		return colour_tint(moment->colour, 0.2F);
	return band < 3 ? colour_fade(moment->colour, 0.42F) : 0;
}

static uint32_t lamp_at(const struct canvas *canvas, const struct moment *moment,
			struct place origin, int x, int y)
{
	return lamp_colour(canvas, moment,
			   (float)moment->age - wave_delay(moment->kind, (float)x + 0.5F - origin.x,
							   (float)y + 0.5F - origin.y));
}

/* A lamp that a panel covers, even in part, would have the panel and its words repainted. */
static bool is_hidden(const struct well_layout *layout, enum skin skin, struct box lamp)
{
	if (boxes_meet(layout->banner, lamp))
		return true;
	if (!boxes_meet(layout->whole, lamp))
		return false;
	bool hidden = skin == SKIN_LCD ||
		      boxes_meet(box_inset(layout->grid.box, -WELL_FRAME, -WELL_FRAME), lamp) ||
		      boxes_meet(layout->name, lamp) || boxes_meet(layout->panel, lamp);

	for (int i = 0; i < READOUTS_MAX && !hidden; i++)
		hidden = boxes_meet(layout->readouts[i], lamp);
	for (int i = 0; i < HANDS_MAX && !hidden; i++)
		hidden = boxes_meet(layout->hands[i].next, lamp) ||
			 boxes_meet(layout->hands[i].hold, lamp);
	return hidden;
}

static void draw_wave_outside(struct canvas *canvas, const struct well_layout *layout,
			      const struct rules *rules, const struct moment *moment,
			      struct box reach)
{
	const struct grid *grid = &layout->grid;
	struct place origin = origin_of(moment, grid, rules);
	int left = (int)floorf((reach.x - grid->box.x) / grid->cell.width);
	int right = left + (int)(reach.width / grid->cell.width) + 1;
	int top = grid->rows + (int)((grid->box.y - reach.y) / grid->cell.height);
	int bottom = top - (int)(reach.height / grid->cell.height) - 1;
	enum skin skin = skin_of(rules);

	for (int y = bottom; y <= top; y++) {
		for (int x = left; x <= right; x++) {
			uint32_t colour = lamp_at(canvas, moment, origin, x, y);

			if (colour == 0)
				continue;
			struct box lamp = box_inset(grid_cell(grid, x, y), 0.8F, 0.8F);

			if (skin == SKIN_LCD)
				colour = colour_fade(LCD_GLASS.top, (float)(colour >> 24) / 255);
			if (!is_hidden(layout, skin, lamp))
				draw_fill(canvas, lamp, ink_flat(colour));
		}
	}
}

/* Each row of a quad is shot out of both walls, in pieces that taper, and wane one by one. */
static void draw_beams(struct canvas *canvas, const struct grid *grid, const struct moment *moment,
		       struct box reach)
{
	float length = BEAM_PIECE * grid->cell.width;

	for (int piece = 0; (float)piece * length < reach.width; piece++) {
		int age = moment->age - 2 - piece;
		bool waning = age >= BEAM_TICKS / 2;
		float share = waning ? 0.16F : max_float(0.6F - 0.06F * (float)piece, 0.2F);
		float thick = grid->cell.height * share;
		struct ink ink = { waning ? moment->colour : WHITE, moment->colour };

		for (int y = 0; y < grid->rows && age >= 0 && age < BEAM_TICKS; y++) {
			struct box beam = box_centred(grid_cell(grid, 0, y), length, thick);

			if (!(moment->event->rows >> y & 1))
				continue;
			beam.x = grid->box.x - (float)(piece + 1) * length;
			draw_fill(canvas, beam, ink);
			beam.x = grid->box.x + grid->box.width + (float)piece * length;
			draw_fill(canvas, beam, ink);
		}
	}
}

void draw_moment_outside(struct canvas *canvas, const struct well_layout *layout,
			 const struct shown_well *well, struct box reach)
{
	const struct rules *rules = &well->game->rules;
	struct moment moment = moment_of(canvas, well);
	struct rect clip = canvas_clip(canvas, reach);

	if (has_wave(&moment))
		draw_wave_outside(canvas, layout, rules, &moment, reach);
	if (moment.kind == MOMENT_QUAD && skin_of(rules) != SKIN_LCD &&
	    canvas->decoration == DECORATION_FULL)
		draw_beams(canvas, &layout->grid, &moment, reach);
	canvas->clip = clip;
}

/* Beside a stack a lamp is a small light, which nobody can take for a block. */
static void draw_lamp_inside(struct canvas *canvas, const struct game *game, struct box cell,
			     uint32_t colour, bool empty_well)
{
	bool front = colour_is_opaque(colour);
	float side = cell.height * (front ? 0.52F : 0.3F);

	if (skin_of(&game->rules) == SKIN_LCD) {
		if (front)
			draw_block(canvas, cell, (struct block){ BLOCK_LCD, LCD_HALF_LIT, 0 }, 1);
		return;
	}
	if (game->phase == GAME_RUNNING)
		colour = colour_fade(colour, 0.5F);
	draw_fill(canvas, empty_well ? box_inset(cell, 0.8F, 0.8F) : box_centred(cell, side, side),
		  ink_flat(colour));
}

static void draw_wave_inside(struct canvas *canvas, const struct grid *grid,
			     const struct game *game, const struct moment *moment)
{
	struct place origin = origin_of(moment, grid, &game->rules);
	bool empty_well = moment->kind == MOMENT_ALL_CLEAR && game->phase != GAME_RUNNING &&
			  game->rules.hands == 1;

	for (int y = 0; y < grid->rows; y++) {
		for (int x = 0; x < grid->columns; x++) {
			bool covered = field_filled(&game->board.field, x, y) &&
				       !(moment->event->rows >> y & 1);
			uint32_t colour = covered ? 0 : lamp_at(canvas, moment, origin, x, y);

			if (colour != 0)
				draw_lamp_inside(canvas, game, grid_cell(grid, x, y), colour,
						 empty_well);
		}
	}
}

/* Arms of sparks that unwind from the piece. */
static void draw_swirl(struct canvas *canvas, const struct grid *grid, const struct rules *rules,
		       const struct moment *moment)
{
	struct place origin = origin_of(moment, grid, rules);
	int sparks = canvas->decoration == DECORATION_FULL ? SWIRL_SPARKS : 2;
	float size = has_wave(moment) ? 7 : 4;

	for (int i = 0; i < SWIRL_ARMS * sparks; i++) {
		int behind = i / SWIRL_ARMS;
		float t = (float)(moment->age - behind) / SWIRL_TICKS;
		float angle = TURN * ((float)(i % SWIRL_ARMS) / SWIRL_ARMS + 0.9F * t);
		float radius = 1 + size * ease_out(t);

		if (t > 0 && t < 1)
			draw_spark(canvas, skin_of(rules),
				   grid->box.x +
					   (origin.x + radius * cosf(angle)) * grid->cell.width,
				   grid->box.y + grid->box.height -
					   (origin.y - radius * sinf(angle)) * grid->cell.height,
				   size / 4 * (1 - t * t) * (1 - 0.17F * (float)behind),
				   moment->colour);
	}
}

void draw_moment_inside(struct canvas *canvas, const struct grid *grid,
			const struct shown_well *well)
{
	struct moment moment = moment_of(canvas, well);

	if (has_wave(&moment) && moment.age < INSIDE_TICKS)
		draw_wave_inside(canvas, grid, well->game, &moment);
	if (moment.kind == MOMENT_SPIN)
		draw_swirl(canvas, grid, &well->game->rules, &moment);
}
