/* The small effects: trails, flashes, dust, sparks and fireworks. */
#include "view/parts/effects.h"

#define TRAIL_TICKS 12
#define FLASH_TICKS 9
#define DUST_TICKS 16
#define FIREWORK_TICKS 70
#define FIREWORK_SPARKS 14

struct place piece_middle(const struct rules *rules, struct piece piece)
{
	const struct shape *shape = piece_shape(rules, piece);

	return (struct place){ (float)piece.x + (float)(shape->left + shape->right + 1) / 2,
			       (float)piece.y + 1 - (float)(shape->top + shape->bottom + 1) / 2 };
}

static uint32_t colour_of(const struct canvas *canvas, const struct game *game, struct piece piece)
{
	return skin_block(canvas, game, (uint8_t)(piece.type + 1)).colour;
}

/* A streak above each column of a dropped piece, which fades in three steps. */
static void draw_smears(struct canvas *canvas, const struct grid *grid, const struct game *game,
			const struct game_event *event, int age)
{
	struct cell cells[PIECE_CELLS_MAX];
	int count = piece_cells(&game->rules, event->piece, cells);
	int step = age * 3 / TRAIL_TICKS;
	float left = 1 - (float)step / 3;
	float length = (float)min_int(event->amount, 9) * grid->cell.height * left;
	uint32_t colour = colour_tint(colour_of(canvas, game, event->piece), 0.2F);

	for (int i = 0; i < count; i++) {
		if (i + 1 < count && cells[i + 1].x == cells[i].x)
			continue;
		struct box top = grid_cell(grid, cells[i].x, cells[i].y);
		float height = min_float(length, top.y - grid->box.y);

		draw_fill(canvas, (struct box){ top.x, top.y - height, top.width, height },
			  (struct ink){ 0, colour_fade(colour, 0.55F * left) });
	}
}

static void draw_flash(struct canvas *canvas, const struct grid *grid, const struct game *game,
		       struct piece piece, int age)
{
	struct cell cells[PIECE_CELLS_MAX];
	int count = piece_cells(&game->rules, piece, cells);
	float strength = 0.6F * (1 - progress(age - age % 3, FLASH_TICKS));

	for (int i = 0; i < count; i++)
		if (cells[i].y < grid->rows + grid->headroom)
			draw_fill(canvas, grid_cell(grid, cells[i].x, cells[i].y),
				  ink_flat(colour_fade(WHITE, strength)));
}

/* Sizes come in a few steps, so that all sparks share a handful of sprites. */
void draw_spark(struct canvas *canvas, enum skin skin, float x, float y, float life,
		uint32_t colour)
{
	float side = 2 + 1.5F * (float)(int)(life * 3.99F);

	if (skin != SKIN_GLOSSY) {
		draw_fill(canvas, box_around(x, y, side / 2, side / 2), ink_flat(colour));
		return;
	}
	draw_spot(canvas, box_around(x, y, side * 1.3F, side * 1.3F), colour_light(colour, 1));
	draw_icon(canvas, box_around(x, y, side, side), ICON_SPARKLE,
		  ink_flat(colour_tint(colour, 0.35F + 0.65F * life)));
}

/* Sparks leap out from both sides of the piece's foot, the further the longer it fell. */
static void draw_dust(struct canvas *canvas, const struct grid *grid, const struct game *game,
		      const struct stamped_event *drop, int age)
{
	struct piece piece = drop->event.piece;
	const struct shape *shape = piece_shape(&game->rules, piece);
	struct box foot = grid_cell(grid, piece.x + shape->left, piece.y - shape->bottom);
	float force = grid->cell.height * (1 + 0.1F * (float)min_int(drop->event.amount, 15));
	float t = progress(age + 1, DUST_TICKS + 1);

	for (int i = 0; i < (canvas->decoration == DECORATION_FULL ? 6 : 2); i++) {
		float side = (float)(i % 2);
		float luck = chance((uint64_t)drop->tick, i);
		float x = foot.x + foot.width * (float)shape_width(shape) * side +
			  (2 * side - 1) * force * (1 - 0.9F * luck) * ease_out(t);

		if (x > grid->box.x && x < grid->box.x + grid->box.width)
			draw_spark(canvas, skin_of(&game->rules), x,
				   foot.y + foot.height -
					   force * (0.3F + 1.1F * luck) * ease_out(t),
				   0.7F * (1 - t), colour_of(canvas, game, piece));
	}
}

void draw_trail(struct canvas *canvas, const struct grid *grid, const struct shown_well *well)
{
	const struct stamped_event *drop = event_newest(well->recent, EVENT_HARD_DROP);
	int age = stamp_age(canvas, drop);

	if (drop && age < TRAIL_TICKS && shows_effects(canvas))
		draw_smears(canvas, grid, well->game, &drop->event, age);
}

void draw_effects(struct canvas *canvas, const struct grid *grid, const struct shown_well *well)
{
	const struct game *game = well->game;
	/* A lock's cells are no longer where it says once rows have gone or risen. */
	int moved = min_int(event_age(canvas, well->recent, EVENT_CLEAR),
			    event_age(canvas, well->recent, EVENT_GARBAGE_RISEN));

	for (int i = recent_event_count(well->recent) - 1; i >= 0 && shows_effects(canvas); i--) {
		const struct stamped_event *stamped = recent_event(well->recent, i);
		enum game_event_type type = stamped->event.type;
		int age = stamp_age(canvas, stamped);

		if (type == EVENT_LOCK && age < FLASH_TICKS && age < moved)
			draw_flash(canvas, grid, game, stamped->event.piece, age);
		if (type == EVENT_HARD_DROP && age < DUST_TICKS && stamped->event.amount > 0)
			draw_dust(canvas, grid, game, stamped, age);
	}
}

void draw_fireworks(struct canvas *canvas, struct box box)
{
	uint64_t rockets = canvas->decoration == DECORATION_FULL ? 3 : 1;

	for (uint64_t rocket = 0; rocket < rockets && shows_effects(canvas); rocket++) {
		uint64_t clock = canvas->tick + rocket * FIREWORK_TICKS / 3;
		uint64_t seed = clock / FIREWORK_TICKS * 3 + rocket;
		float t = progress((int64_t)(clock % FIREWORK_TICKS), FIREWORK_TICKS);
		float x = box.x + box.width * (float)(seed % 2) + 36 * (chance(seed, 0) - 0.5F);
		float y = box.y + box.height * chance(seed, 1) * 0.6F + 16 * t * t;

		for (int i = 0; i < FIREWORK_SPARKS; i++) {
			float angle = TURN * ((float)i / FIREWORK_SPARKS + chance(seed, 2));
			float radius = ease_out(t) * (i % 2 ? 34 : 22);

			draw_spark(canvas, SKIN_GLOSSY, x + radius * cosf(angle),
				   y + radius * sinf(angle), 1 - t,
				   piece_colour((enum colour)(chance(seed, 3) * 8)));
		}
	}
}
