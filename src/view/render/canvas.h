/*
 * What screens draw on. Lengths are square units, whatever the shape of a pixel: inside the margins
 * the short side has 240 and the long one at least 300. Each call adds items to the frame's list.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "view/render/box.h"
#include "view/render/colour.h"
#include "view/render/draw_list.h"
#include "view/render/motion.h"

#define CANVAS_SHORT_SIDE 240
#define CANVAS_LONG_SIDE 300

struct artwork;
struct backdrop;
struct lettering;
struct live_pieces;
struct text_watch;

struct canvas {
	struct draw_list *list;
	struct live_pieces *pieces; /* may be NULL */
	struct lettering *lettering;
	const struct backdrop *backdrop;
	const struct artwork *artwork;  /* the theme's; may be NULL */
	const struct text_watch *watch; /* usually NULL */

	struct box safe;  /* inside the margins, from 0, 0 */
	struct box whole; /* the picture, margins included */
	float scale_x, scale_y;
	int left, top; /* the pixel at 0, 0 */
	bool portrait;

	struct rect clip;

	uint64_t tick;
	bool patterns;
	bool calm; /* reduce motion */
	enum decoration decoration;
	uint32_t accent;
};

/* Whether anything may move that is only for show. */
static inline bool shows_effects(const struct canvas *canvas)
{
	return !canvas->calm && canvas->decoration != DECORATION_MINIMAL;
}

/* Whether even what a slow machine gives up first may move. */
static inline bool shows_all_effects(const struct canvas *canvas)
{
	return !canvas->calm && canvas->decoration == DECORATION_FULL;
}

struct block {
	enum block_style style;
	uint32_t colour;
	int pattern;
};

/* Sets the geometry. `safe` is in pixels, and `aspect` is a pixel's width over its height. */
void canvas_fit(struct canvas *canvas, int width, int height, struct rect safe, float aspect);

struct rect canvas_pixels(const struct canvas *canvas, struct box box);

/* The largest cell, no larger than `size`, that is a whole number of pixels each way. */
struct box whole_cell(const struct canvas *canvas, float size);

/* Moves a box's corner to the nearest pixel. */
struct box box_snapped(const struct canvas *canvas, struct box box);

/* The top left one of so many whole cells, which are as large as fits and centred in `room`. */
struct box first_cell(const struct canvas *canvas, struct box room, int columns, int rows);

/* Returns the clip to put back afterwards. */
struct rect canvas_clip(struct canvas *canvas, struct box box);

/* The gradient runs over the rows of `inked`. */
void canvas_add(struct canvas *canvas, const struct sprite_key *sprite, struct rect shape,
		struct ink ink, struct rect inked);

/* Never thinner than a pixel. */
void draw_fill(struct canvas *canvas, struct box box, struct ink ink);
void draw_round(struct canvas *canvas, struct box box, float radius, struct ink ink);
void draw_outline(struct canvas *canvas, struct box box, float radius, float line, struct ink ink);

/* Light, or shadow, that reaches out from a rounded box. */
void draw_halo(struct canvas *canvas, struct box box, float radius, float reach, struct ink ink);

void draw_spot(struct canvas *canvas, struct box box, uint32_t colour);
void draw_icon(struct canvas *canvas, struct box box, enum icon icon, struct ink ink);

/*
 * A smooth shape, as in path.h, whose grid of 100 by 100 is stretched over the box. The text must
 * be a constant. Each path and size is rasterised once, so move a shape freely but resize it
 * seldom. The whole box is painted and damaged, so let the shape fill it.
 */
void draw_path(struct canvas *canvas, struct box box, const char *path, bool mirrored,
	       struct ink ink);

/* The artwork's logo, stretched over the box. */
void draw_logo_picture(struct canvas *canvas, struct box box);

void draw_block(struct canvas *canvas, struct box box, struct block block, float opacity);
