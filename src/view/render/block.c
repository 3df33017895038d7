/* Makes the picture of one block, at any size, with every edge on a whole pixel. */
#include "view/render/colour.h"
#include "view/render/motion.h"
#include "view/render/sprite.h"

#define PATTERN_SIDE 3

/* Marks of 3x3 dots, an octal digit a row. The seven that most games use differ the most. */
static const uint16_t patterns[BLOCK_PATTERNS] = {
	0070, 0222, 0421, 0757, 0505, 0272, 0020, 0707, 0555, 0124, 0525,
	0252, 0777, 0722, 0227, 0474, 0171, 0447, 0711, 0744, 0117, 0575,
	0727, 0557, 0755, 0747, 0717, 0401, 0104, 0202, 0050, 0663,
};

static void fill_rect(const struct picture *sprite, struct rect area, uint32_t colour)
{
	for (int y = area.y; y < area.y + area.height; y++)
		fill_run(sprite->pixels + y * sprite->stride, area.x, area.x + area.width, colour);
}

/* A length that is `share` of the side, and never vanishes. */
static int portion(int side, float share)
{
	return max_int(round_int((float)side * share), 1);
}

static struct rect inset(struct rect area, int x, int y)
{
	return (struct rect){ area.x + x, area.y + y, area.width - 2 * x, area.height - 2 * y };
}

/* The block without the gap that parts it from its neighbours to the right and below. */
static struct rect body_of(const struct picture *sprite, float gap)
{
	int width = sprite->width - (sprite->width > 3 ? portion(sprite->width, gap) : 0);
	int height = sprite->height - (sprite->height > 3 ? portion(sprite->height, gap) : 0);

	return (struct rect){ 0, 0, width, height };
}

/* Four facets that meet on the diagonals, lit from the upper left. */
static void paint_bevel(const struct picture *sprite, struct rect body, struct rect face,
			uint32_t colour)
{
	for (int y = 0; y < body.height; y++) {
		uint32_t *row = sprite->pixels + y * sprite->stride;
		uint32_t down = (uint32_t)(y * 256 / body.height);
		int depth = min_int(min_int(y, body.height - 1 - y), face.y);
		int side = min_int(depth * face.x / face.y, body.width);

		fill_run(row, 0, body.width,
			 y < face.y ? colour_step(colour, WHITE, (uint32_t)(190 - 70 * y / face.y))
				    : colour_shade(colour, 0.5F));
		fill_run(row, 0, side, colour_step(colour, WHITE, 104 - down / 3));
		fill_run(row, body.width - side, body.width,
			 colour_step(colour, NIGHT, 52 + down / 6));
	}
}

/* Glass: a reflection with a curved lower edge, and light gathering again at the foot. */
static void paint_face(const struct picture *sprite, struct rect face, uint32_t colour)
{
	uint32_t deep = colour_shade(colour, 0.2F);
	uint32_t glowing = colour_tint(colour, 0.16F);

	for (int y = 0; y < face.height; y++) {
		uint32_t *row = sprite->pixels + (face.y + y) * sprite->stride + face.x;
		float down = ((float)y + 0.5F) / (float)face.height;
		uint32_t plain = colour_mix(deep, glowing, down * down * 1.2F);
		uint32_t shine = colour_tint(colour, 0.44F - 0.62F * down);
		float reach = 1 - clamp_unit((down - 0.26F) / 0.34F);
		float edge = reach * reach * (float)face.width;
		int whole = (int)edge;

		fill_run(row, 0, whole, shine);
		fill_run(row, whole, face.width, plain);
		if (whole < face.width)
			row[whole] = colour_mix(plain, shine, edge - (float)whole);
	}
}

static void clip_corners(const struct picture *sprite, struct rect body)
{
	int across = body.width / 12;
	int down = body.height / 12;

	for (int y = 0; y < down; y++) {
		for (int x = 0; x < across; x++) {
			float dx = 1 - ((float)x + 0.5F) / (float)across;
			float dy = 1 - ((float)y + 0.5F) / (float)down;
			float cover = 0.5F + (1 - sqrtf(dx * dx + dy * dy)) * (float)down;

			for (int corner = 0; corner < 4; corner++) {
				int column = corner & 1 ? body.width - 1 - x : x;
				int row = corner & 2 ? body.height - 1 - y : y;
				uint32_t *pixel = sprite->pixels + row * sprite->stride + column;

				*pixel = colour_fade(*pixel, cover);
			}
		}
	}
}

static void paint_glossy(const struct picture *sprite, uint32_t colour)
{
	struct rect body = body_of(sprite, 0.035F);
	struct rect face = inset(body, portion(body.width, 0.12F), portion(body.height, 0.12F));

	if (face.width < 1 || face.height < 1) {
		fill_rect(sprite, body, colour);
		return;
	}
	paint_bevel(sprite, body, face, colour);
	paint_face(sprite, face, colour);
	if (face.width >= 12 && face.height >= 12)
		fill_rect(sprite,
			  (struct rect){ face.x + face.width / 10, face.y + face.height / 10,
					 face.width / 4, portion(face.height, 0.09F) },
			  colour_tint(colour, 0.9F));
	clip_corners(sprite, body);
}

/*
 * A square with four facets round a flat top, turned by `angle` and lit from the upper left. `half`
 * is half of its side and `top` half of the flat part's, as shares of the body.
 */
struct cut {
	float x, y, half, top, angle;
};

static void paint_cut(const struct picture *sprite, struct rect body, struct cut cut,
		      uint32_t colour)
{
	float cosine = cosf(cut.angle), sine = sinf(cut.angle);
	const float light[4] = { -cosine - 1.6F * sine, cosine + 1.6F * sine, sine - 1.6F * cosine,
				 1.6F * cosine - sine };
	uint32_t facets[4];

	for (int i = 0; i < 4; i++)
		facets[i] = light[i] > 0 ? colour_tint(colour, 0.42F * light[i])
					 : colour_shade(colour, -0.26F * light[i]);
	for (int row = 0; row < body.height; row++) {
		uint32_t *pixel = sprite->pixels + row * sprite->stride;
		float y = ((float)row + 0.5F) / (float)body.height - cut.y;

		for (int column = 0; column < body.width; column++, pixel++) {
			float x = ((float)column + 0.5F) / (float)body.width - cut.x;
			float u = x * cosine + y * sine, v = y * cosine - x * sine;
			float out = max_float(fabsf(u), fabsf(v));
			float cover = (cut.half - out) * (float)body.height + 0.5F;

			if (cover <= 0)
				continue;
			uint32_t facet = facets[fabsf(u) > fabsf(v) ? u < 0 : 2 + (v < 0)];

			*pixel = colour_mix(*pixel,
					    colour_mix(colour, facet,
						       (out - cut.top) * (float)body.height + 0.5F),
					    cover);
		}
	}
}

/* A cut stone in a dark setting: the only block that is not square. */
static void paint_gem(const struct picture *sprite, uint32_t colour)
{
	struct rect body = body_of(sprite, 0.035F);

	fill_rect(sprite, body, colour_tint(colour, 0.55F));
	if (body.width > 2 && body.height > 2)
		fill_rect(sprite,
			  inset(body, portion(body.width, 0.07F), portion(body.height, 0.07F)),
			  colour_shade(colour, 0.9F));
	paint_cut(sprite, body, (struct cut){ 0.5F, 0.5F, 0.34F, 0.15F, TURN / 8 }, colour);
	paint_cut(sprite, body, (struct cut){ 0.5F, 0.5F, 0.15F, 0.15F, TURN / 8 },
		  colour_tint(colour, 0.85F));
	clip_corners(sprite, body);
}

static void paint_ore(const struct picture *sprite, uint32_t colour)
{
	static const struct cut nuggets[] = { { 0.36F, 0.38F, 0.16F, 0.06F, 0.5F },
					      { 0.68F, 0.66F, 0.11F, 0.03F, 1.1F } };
	struct rect body = body_of(sprite, 0.035F);

	paint_cut(sprite, body, (struct cut){ 0.5F, 0.5F, 0.6F, 0.4F, 0 },
		  colour_shade(colour, 0.25F));
	for (size_t i = 0; i < ARRAY_LENGTH(nuggets); i++)
		paint_cut(sprite, body, nuggets[i], GOLD);
	clip_corners(sprite, body);
}

/* Drawn on a grid of 8 by 8, at any size. */
static void paint_chunky(const struct picture *sprite, uint32_t colour, enum block_style style)
{
	static const char art[][7][8] = {
		[BLOCK_CHUNKY] = { "W+++++#", "+WW###-", "+W####-", "+#####-", "+#####-", "+#####-",
				   "#------" },
		[BLOCK_CHUNKY_STUD] = { "W+++++#", "+-----+", "+-WW#-+", "+-W##-+", "+-###-+",
					"+-----+", "#+++++-" },
		[BLOCK_CHUNKY_GEM] = { "   W   ", "  WW+  ", " WW+## ", "WW+###-", " +###- ",
				       "  ##-  ", "   -   " },
	};

	for (int row = 0; row < 7; row++) {
		for (int column = 0; column < 7; column++) {
			char dot = art[style][row][column];
			int x = (column * sprite->width + 3) / 8;
			int y = (row * sprite->height + 3) / 8;
			struct rect area = { x, y, ((column + 1) * sprite->width + 3) / 8 - x,
					     ((row + 1) * sprite->height + 3) / 8 - y };

			fill_rect(sprite, area,
				  dot == ' '   ? OPAQUE(0x681848)
				  : dot == 'W' ? WHITE
				  : dot == '+' ? colour_tint(colour, 0.25F)
				  : dot == '-' ? colour_shade(colour, 0.35F)
					       : colour);
		}
	}
}

/* A frame, a gap and a core, like the segment of a liquid crystal display. */
static void paint_lcd(const struct picture *sprite, uint32_t colour, bool core)
{
	struct rect body = body_of(sprite, 0.09F);
	int line_x = portion(body.width, 0.11F);
	int line_y = portion(body.height, 0.11F);

	fill_rect(sprite, body, colour);
	if (body.width < 6 || body.height < 6)
		return;
	fill_rect(sprite, inset(body, line_x, line_y), 0);
	if (core)
		fill_rect(sprite, inset(body, 2 * line_x, 2 * line_y), colour);
}

static void paint_ghost(const struct picture *sprite, uint32_t colour)
{
	struct rect body = body_of(sprite, 0.035F);

	fill_rect(sprite, body, colour_fade(colour_tint(colour, 0.15F), 0.8F));
	fill_rect(sprite, inset(body, portion(body.width, 0.05F), portion(body.height, 0.05F)),
		  colour_fade(colour, 0.24F));
	clip_corners(sprite, body);
}

static void paint_pattern(const struct picture *sprite, unsigned dots, uint32_t colour)
{
	struct rect body = body_of(sprite, 0.035F);
	int width = portion(body.width, 0.17F);
	int height = portion(body.height, 0.17F);
	int left = (body.width - PATTERN_SIDE * width) / 2;
	int top = (body.height - PATTERN_SIDE * height) / 2;

	if (body.width < PATTERN_SIDE || body.height < PATTERN_SIDE)
		return;
	for (int dot = 0; dot < PATTERN_SIDE * PATTERN_SIDE; dot++)
		if (dots & 0400U >> dot)
			fill_rect(sprite,
				  (struct rect){ left + dot % PATTERN_SIDE * width,
						 top + dot / PATTERN_SIDE * height, width, height },
				  colour);
}

void block_render(const struct sprite_key *key, const struct picture *sprite)
{
	const uint16_t *detail = key->detail;
	uint32_t colour = OPAQUE((uint32_t)detail[BLOCK_RED] << 16 |
				 (uint32_t)detail[BLOCK_GREEN] << 8 | detail[BLOCK_BLUE]);
	int pattern = detail[BLOCK_PATTERN];

	switch (key->variant) {
	case BLOCK_GLOSSY:
		paint_glossy(sprite, colour);
		break;
	case BLOCK_SHARD:
		paint_cut(sprite, picture_rect(sprite),
			  (struct cut){ 0.5F, 0.5F, 0.35F, 0.23F,
					TURN / 4 * ((float)pattern + 0.5F) / SHARD_ANGLES },
			  colour);
		return;
	case BLOCK_GEM:
		paint_gem(sprite, colour);
		break;
	case BLOCK_ORE:
		paint_ore(sprite, colour);
		break;
	case BLOCK_LCD:
		paint_lcd(sprite, colour, pattern == 0);
		break;
	case BLOCK_GHOST:
		paint_ghost(sprite, colour);
		break;
	default:
		paint_chunky(sprite, colour, (enum block_style)key->variant);
		break;
	}
	if (pattern > 0)
		paint_pattern(sprite, patterns[(pattern - 1) % BLOCK_PATTERNS],
			      key->variant == BLOCK_LCD || key->variant == BLOCK_GHOST
				      ? colour
				      : colour_shade(colour, 0.82F));
}
