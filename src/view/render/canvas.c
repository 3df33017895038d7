#include "view/render/canvas.h"

#include <string.h>

#include "cabinet/looks.h"

/* The pixels of a stretched mask's middle that are kept; more make fewer calls to pixman. */
#define SLICE_WIDTH 128
#define SLICE_HEIGHT 32
#define COORDINATE_MAX 32000

static const struct sprite_key no_sprite = { .kind = SPRITE_NONE };

void canvas_fit(struct canvas *canvas, int width, int height, struct rect safe, float aspect)
{
	float across = (float)safe.width * aspect;
	float down = (float)safe.height;

	canvas->portrait = down > across;
	canvas->scale_y = min_float(min_float(across, down) / CANVAS_SHORT_SIDE,
				    max_float(across, down) / CANVAS_LONG_SIDE);
	canvas->scale_x = canvas->scale_y / aspect;
	canvas->left = safe.x;
	canvas->top = safe.y;
	canvas->safe = (struct box){ 0, 0, across / canvas->scale_y, down / canvas->scale_y };
	canvas->whole =
		(struct box){ (float)-safe.x / canvas->scale_x, (float)-safe.y / canvas->scale_y,
			      (float)width / canvas->scale_x, (float)height / canvas->scale_y };
	canvas->clip = (struct rect){ 0, 0, width, height };
}

struct rect canvas_pixels(const struct canvas *canvas, struct box box)
{
	int x = round_int(box.x * canvas->scale_x);
	int y = round_int(box.y * canvas->scale_y);

	return (struct rect){ canvas->left + x, canvas->top + y,
			      round_int((box.x + box.width) * canvas->scale_x) - x,
			      round_int((box.y + box.height) * canvas->scale_y) - y };
}

struct box whole_cell(const struct canvas *canvas, float size)
{
	float height = max_float(floorf(size * canvas->scale_y + 0.01F), 1) / canvas->scale_y;
	float width = max_float(floorf(height * canvas->scale_x + 0.01F), 1) / canvas->scale_x;

	return (struct box){ 0, 0, width, height };
}

struct box box_snapped(const struct canvas *canvas, struct box box)
{
	box.x = (float)round_int(box.x * canvas->scale_x) / canvas->scale_x;
	box.y = (float)round_int(box.y * canvas->scale_y) / canvas->scale_y;
	return box;
}

struct box first_cell(const struct canvas *canvas, struct box room, int columns, int rows)
{
	struct box cell = whole_cell(
		canvas, min_float(room.width / (float)columns, room.height / (float)rows));
	struct box box = box_snapped(
		canvas, box_centred(room, cell.width * (float)columns, cell.height * (float)rows));

	return box_moved(cell, box.x, box.y);
}

static int pixels_across(const struct canvas *canvas, float length)
{
	return max_int(round_int(length * canvas->scale_x), 1);
}

static int pixels_down(const struct canvas *canvas, float length)
{
	return max_int(round_int(length * canvas->scale_y), 1);
}

/* The size does not depend on the place, so a sprite that moves stays one sprite. */
static struct rect sprite_pixels(const struct canvas *canvas, struct box box)
{
	return (struct rect){ canvas->left + round_int(box.x * canvas->scale_x),
			      canvas->top + round_int(box.y * canvas->scale_y),
			      pixels_across(canvas, box.width), pixels_down(canvas, box.height) };
}

struct rect canvas_clip(struct canvas *canvas, struct box box)
{
	struct rect before = canvas->clip;

	canvas->clip = rect_overlap(before, canvas_pixels(canvas, box));
	return before;
}

static struct area to_area(struct rect rect)
{
	return (struct area){ (int16_t)rect.x, (int16_t)rect.y, (int16_t)rect.width,
			      (int16_t)rect.height };
}

static inline void add_part(struct canvas *canvas, const struct sprite_key *sprite,
			    struct rect shape, struct rect part, struct ink ink, struct rect inked)
{
	struct rect bounds = rect_overlap(part, canvas->clip);
	struct draw_list *list = canvas->list;

	if (rect_is_empty(bounds) || (ink.top | ink.bottom) == 0 || list->count == ITEMS_MAX ||
	    max_int(shape.width, shape.height) > COORDINATE_MAX)
		return;
	list->items[list->count++] = (struct item){
		to_area(bounds), to_area(shape), (int16_t)inked.y, (int16_t)inked.height, ink,
		*sprite,
	};
}

void canvas_add(struct canvas *canvas, const struct sprite_key *sprite, struct rect shape,
		struct ink ink, struct rect inked)
{
	add_part(canvas, sprite, shape, shape, ink, inked);
}

void draw_fill(struct canvas *canvas, struct box box, struct ink ink)
{
	if (box.width <= 0 || box.height <= 0 || (ink.top | ink.bottom) == 0)
		return;
	struct rect shape = canvas_pixels(canvas, box);

	shape.width = max_int(shape.width, 1);
	shape.height = max_int(shape.height, 1);
	canvas_add(canvas, &no_sprite, shape, ink, shape);
}

static struct sprite_key round_key(enum sprite_kind kind, struct rect shape, int corner_x,
				   int corner_y)
{
	struct sprite_key key = { .kind = (uint8_t)kind };

	corner_x = min_int(corner_x, (shape.width + 1) / 2);
	corner_y = min_int(corner_y, (shape.height + 1) / 2);
	key.width = (uint16_t)min_int(shape.width, 2 * corner_x + SLICE_WIDTH);
	key.height = (uint16_t)min_int(shape.height, 2 * corner_y + SLICE_HEIGHT);
	key.detail[ROUND_CORNER_X] = (uint16_t)corner_x;
	key.detail[ROUND_CORNER_Y] = (uint16_t)corner_y;
	return key;
}

/* The four sides alone, so that a change of colour does not damage the hollow between them. */
static void add_border(struct canvas *canvas, const struct sprite_key *key, struct rect shape,
		       struct ink ink)
{
	int lid = min_int(key->detail[ROUND_CORNER_Y], shape.height / 2);
	int side = min_int(key->detail[ROUND_EDGE_X] + 1, shape.width / 2);
	int middle = shape.height - 2 * lid;
	const struct rect parts[] = {
		{ shape.x, shape.y, shape.width, lid },
		{ shape.x, shape.y + lid, side, middle },
		{ shape.x + shape.width - side, shape.y + lid, side, middle },
		{ shape.x, shape.y + lid + middle, shape.width, lid },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(parts); i++)
		add_part(canvas, key, shape, parts[i], ink, shape);
}

void draw_round(struct canvas *canvas, struct box box, float radius, struct ink ink)
{
	struct rect shape = canvas_pixels(canvas, box);

	if (rect_is_empty(shape))
		return;
	struct sprite_key key = round_key(SPRITE_ROUND, shape, pixels_across(canvas, radius),
					  pixels_down(canvas, radius));
	int lid = min_int(key.detail[ROUND_CORNER_Y], shape.height / 2);
	struct rect part = { shape.x, shape.y, shape.width, lid };

	add_part(canvas, &key, shape, part, ink, shape);
	part.y = shape.y + shape.height - lid;
	add_part(canvas, &key, shape, part, ink, shape);
	part = (struct rect){ shape.x, shape.y + lid, shape.width, shape.height - 2 * lid };
	add_part(canvas, &no_sprite, shape, part, ink, shape);
}

void draw_outline(struct canvas *canvas, struct box box, float radius, float line, struct ink ink)
{
	struct rect shape = canvas_pixels(canvas, box);

	if (rect_is_empty(shape))
		return;
	radius = max_float(radius, line);
	struct sprite_key key = round_key(SPRITE_ROUND, shape, pixels_across(canvas, radius),
					  pixels_down(canvas, radius));

	key.detail[ROUND_EDGE_X] = (uint16_t)pixels_across(canvas, line);
	key.detail[ROUND_EDGE_Y] = (uint16_t)pixels_down(canvas, line);
	add_border(canvas, &key, shape, ink);
}

void draw_halo(struct canvas *canvas, struct box box, float radius, float reach, struct ink ink)
{
	struct rect shape = canvas_pixels(canvas, box);
	int reach_x = pixels_across(canvas, reach);
	int reach_y = pixels_down(canvas, reach);

	if (rect_is_empty(shape))
		return;
	shape = (struct rect){ shape.x - reach_x, shape.y - reach_y, shape.width + 2 * reach_x,
			       shape.height + 2 * reach_y };
	struct sprite_key key =
		round_key(SPRITE_HALO, shape, reach_x + pixels_across(canvas, radius),
			  reach_y + pixels_down(canvas, radius));

	key.detail[ROUND_EDGE_X] = (uint16_t)reach_x;
	key.detail[ROUND_EDGE_Y] = (uint16_t)reach_y;
	add_border(canvas, &key, shape, ink);
}

static void add_sprite(struct canvas *canvas, struct sprite_key key, struct box box, struct ink ink)
{
	struct rect shape = sprite_pixels(canvas, box);

	key.width = (uint16_t)shape.width;
	key.height = (uint16_t)shape.height;
	canvas_add(canvas, &key, shape, ink, shape);
}

void draw_spot(struct canvas *canvas, struct box box, uint32_t colour)
{
	add_sprite(canvas, (struct sprite_key){ .kind = SPRITE_SPOT }, box, ink_flat(colour));
}

void draw_icon(struct canvas *canvas, struct box box, enum icon icon, struct ink ink)
{
	add_sprite(canvas, (struct sprite_key){ .kind = SPRITE_ICON, .variant = (uint8_t)icon },
		   box, ink);
}

void draw_path(struct canvas *canvas, struct box box, const char *path, bool mirrored,
	       struct ink ink)
{
	add_sprite(canvas, key_of_path(path, mirrored), box, ink);
}

void draw_logo_picture(struct canvas *canvas, struct box box)
{
	struct sprite_key key = { .kind = SPRITE_LOGO };

	memcpy(key.detail, &canvas->artwork->logo.stamp, sizeof(canvas->artwork->logo.stamp));
	add_sprite(canvas, key, box, ink_flat(WHITE));
}

void draw_block(struct canvas *canvas, struct box box, struct block block, float opacity)
{
	struct sprite_key key = { .kind = SPRITE_BLOCK, .variant = (uint8_t)block.style };

	key.detail[BLOCK_RED] = block.colour >> 16 & 0xff;
	key.detail[BLOCK_GREEN] = block.colour >> 8 & 0xff;
	key.detail[BLOCK_BLUE] = block.colour & 0xff;
	key.detail[BLOCK_PATTERN] = (uint16_t)block.pattern;
	add_sprite(canvas, key, box, ink_flat(colour_fade(WHITE, opacity)));
}
