/* What lies behind a screen: the world, its life, and the light of a change. */
#include "view/parts/parts.h"

#include "view/render/backdrop.h"
#include "view/render/theme_colours.h"
#include "view/worlds/sights.h"
#include "view/worlds/skins.h"

#define LCD_ACCENT OPAQUE(0xb3bcab)
#define STILL_CLOCK 100
#define DANGER_FROM 20 /* of game_danger() */
#define DANGER_LEVELS 4
#define GLINT_TICKS (CHANGE_OF_VISTA_TICKS - BACKDROP_STEPS)

uint32_t vista_accent(const struct canvas *canvas, struct vista vista)
{
	if (vista.skin == SKIN_LCD)
		return LCD_ACCENT;
	return theme_colour(canvas->artwork, THEME_ACCENT, world_art(vista.world)->accent);
}

bool shows_slide(const struct canvas *canvas)
{
	return canvas->backdrop->to & SUBJECT_SLIDE;
}

static void take_mood(struct life *life, const struct shown_wells *shown)
{
	life->cheer_age = CHEER_TICKS;
	for (const struct shown_well *well = shown->wells; well < shown->wells + shown->count;
	     well++) {
		const struct stamped_event *clear = event_newest(well->recent, EVENT_CLEAR);
		int age = event_age(life->canvas, well->recent, EVENT_CLEAR);
		int level = (game_danger(well->game) - DANGER_FROM + 14) / 15;

		if (clear && age < life->cheer_age && !life->still) {
			life->lines = clear->event.amount;
			life->cheer_age = age;
			life->cheer_seed = (uint64_t)clear->tick;
		}
		/* A rival's trouble is no threat. */
		if (well->phase == WELL_PLAYING && well->role != WELL_BOT)
			life->danger = max_float(life->danger, progress(level, DANGER_LEVELS));
	}
}

static void draw_life(const struct canvas *canvas, int subject, const struct shown_wells *shown)
{
	const struct backdrop *backdrop = canvas->backdrop;

	if (subject & SUBJECT_THEMED || !backdrop_plate(backdrop, subject))
		return;
	struct vista vista = vista_of_subject(subject);
	struct canvas whole = *canvas;
	struct life life = {
		.canvas = &whole,
		.extent = extent_of(backdrop->width, backdrop->height, backdrop->aspect),
		.skin = vista.skin,
		.subject = subject,
		.still = !shows_effects(canvas),
		.thin = canvas->decoration != DECORATION_FULL,
	};

	whole.scale_x = (float)backdrop->width / life.extent.width;
	whole.scale_y = (float)backdrop->height / life.extent.height;
	life.grain_x = skin_grain(vista.skin, whole.scale_x);
	life.grain_y = skin_grain(vista.skin, whole.scale_y);
	life.clock = life.still ? STILL_CLOCK : canvas->tick;
	take_mood(&life, shown);
	world_art(vista.world)->live(&life);
}

/* A tile's part of a piece of lit glass: a pane, and a rim wherever the piece ends. */
static void draw_glint(struct canvas *canvas, int column, int row, uint32_t colour)
{
	static const struct sprite_key plain = { .kind = SPRITE_NONE };
	const struct backdrop *backdrop = canvas->backdrop;
	struct rect tile = backdrop_tile_rect(backdrop, column, row);
	int side = tile.width / 20 + 1, lid = tile.height / 20 + 1;
	const struct {
		int column, row;
		struct rect rim;
	} edges[] = {
		{ column, row + 1, { tile.x, tile.y, tile.width, lid } },
		{ column, row - 1, { tile.x, tile.y + tile.height - lid, tile.width, lid } },
		{ column - 1, row, { tile.x, tile.y, side, tile.height } },
		{ column + 1, row, { tile.x + tile.width - side, tile.y, side, tile.height } },
	};
	int piece = backdrop_tile(backdrop, column, row).piece;

	canvas_add(canvas, &plain, tile, ink_flat(colour_fade(colour, 0.3F)), tile);
	for (size_t i = 0; i < ARRAY_LENGTH(edges); i++)
		if (backdrop_tile(backdrop, edges[i].column, edges[i].row).piece != piece)
			canvas_add(canvas, &plain, edges[i].rim, ink_flat(colour), edges[i].rim);
}

/* Each piece of the new world lands lit. It does not fade, which would paint it again and again. */
static void draw_glints(struct canvas *canvas)
{
	const struct backdrop *backdrop = canvas->backdrop;
	uint32_t colour = backdrop->to & SUBJECT_THEMED
				  ? canvas->accent
				  : vista_accent(canvas, vista_of_subject(backdrop->to));

	for (int row = 0; row < backdrop->rows; row++) {
		for (int column = 0; column < backdrop->columns; column++) {
			int age = backdrop->step - backdrop_tile(backdrop, column, row).step;

			if (age >= 0 && age < GLINT_TICKS)
				draw_glint(canvas, column, row, colour);
		}
	}
}

void draw_world(struct canvas *canvas, const struct shown_wells *shown)
{
	const struct backdrop *backdrop = canvas->backdrop;
	const struct rect whole = { 0, 0, backdrop->width, backdrop->height };

	canvas_add(canvas, &(struct sprite_key){ .kind = SPRITE_BACKDROP }, whole, ink_flat(WHITE),
		   whole);
	draw_life(canvas, backdrop->to, shown);
	if (backdrop->from == backdrop->to)
		return;
	draw_life(canvas, backdrop->from, shown);
	if (shows_effects(canvas))
		draw_glints(canvas);
}

void dim_world(struct canvas *canvas)
{
	draw_fill(canvas, canvas->whole, ink_flat(colour_fade(NIGHT, 0.55F)));
}
