/* A cave of crystals over a still pool. Clears make them ring; danger shakes stones loose. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define LEFT_LIGHT 0xff38d8ff
#define RIGHT_LIGHT 0xfff058e8

static const char *const bat[2] = { "M50 40L56 24 58 44Q74 0 100 10Q88 30 90 52Q76 44 72 68Q60 60 "
				    "50 90Q40 60 28 68Q24 44 10 52Q12 30 0 10Q26 0 42 44L44 24",
				    "M50 30L56 14 58 36Q84 30 96 96Q82 72 74 84Q68 60 50 80Q32 60 "
				    "26 84Q18 72 4 96Q16 30 42 36L44 14" };
static const char stone[] = "M20 10L70 0 100 45 75 95 25 100 0 55";

static float waterline(struct extent extent)
{
	return extent.height - 42;
}

static void paint_crystal(struct easel *easel, struct point root, float angle, float length,
			  uint32_t colour)
{
	struct point up = at(sinf(angle) * length, -cosf(angle) * length);
	struct point tip = at(root.x + up.x, root.y + up.y);
	struct point across = at(-up.y * 0.0027F, up.x * 0.0027F);
	struct placing placing = { at(tip.x - 50 * across.x, tip.y - 50 * across.y), across,
				   at(-up.x / 100, -up.y / 100) };
	const struct {
		const char *path;
		float tint, shade;
	} faces[] = {
		{ "M50 0L100 17 86 100H14L0 19", 0, 0.55F },
		{ "M0 19L28 23 34 100H14", 0.25F, 0 },
		{ "M28 23L72 22 68 100H34", 0, 0.18F },
		{ "M50 0L28 23 0 19", 0.8F, 0 },
		{ "M50 0L72 22 28 23", 0.45F, 0 },
		{ "M27 23H30L34 90 M40 34L62 28 61 33 41 42", 0.7F, 0 },
	};

	if (!easel_shows(easel, min_float(root.y, tip.y) - length / 6,
			 max_float(root.y, tip.y) + length / 6))
		return;
	for (size_t i = 0; i < ARRAY_LENGTH(faces); i++) {
		uint32_t face = colour_shade(colour_tint(colour, faces[i].tint), faces[i].shade);

		trace_placed(easel, placing, faces[i].path);
		fill(easel, along(tip, face, root, colour_mix(face, 0xff201070, 0.6F)));
	}
}

static void paint_cluster(struct easel *easel, struct point root, float angle, float size,
			  uint32_t colour)
{
	static const float spikes[][2] = { { -0.42F, 0.7F },  { 0.4F, 0.78F }, { 0, 1 },
					   { -0.85F, 0.42F }, { 0.85F, 0.5F }, { 0.2F, 0.36F } };

	glow(easel, root.x + size * 0.4F * sinf(angle), root.y - size * 0.45F * cosf(angle),
	     size * 1.25F, size * 1.25F, colour_light(colour, 0.42F));
	for (size_t i = 0; i < ARRAY_LENGTH(spikes); i++)
		paint_crystal(easel, at(root.x + spikes[i][0] * size * 0.12F * cosf(angle), root.y),
			      angle + spikes[i][0], size * spikes[i][1], colour);
}

/* Stalactites if `way` is 1, and stalagmites if it is -1. They are longest at the sides. */
static void trace_teeth(struct easel *easel, struct extent extent, float base, float way,
			float size, struct random dice)
{
	float x = -10, edge = way > 0 ? -20 : waterline(extent) + 10;

	trace_corner(easel, x, edge);
	while (x < extent.width + 10) {
		float side = fabsf(2 * x / extent.width - 1), luck = roll(&dice, 0, 1);
		float root =
			base +
			way * size * (0.5F * side * side + 0.5F * (noise(x / 36, size) - 0.5F));
		float length = way * size * (0.04F + luck * luck * luck) * (0.4F + side);
		float width = roll(&dice, 3, 11) + fabsf(length) * 0.36F;

		trace_bend(easel, x, root);
		trace_bend(easel, x + width * 0.34F, root + length * 0.3F);
		trace_corner(easel, x + width * 0.5F, root + length);
		trace_bend(easel, x + width * 0.66F, root + length * 0.35F);
		x += width;
	}
	trace_corner(easel, x, base);
	trace_corner(easel, x, edge);
	trace_end(easel);
}

static void paint_chamber(struct easel *easel, struct extent extent, int depth)
{
	static const uint32_t rock[][2] = { { 0xff202c78, 0xff284898 },
					    { 0xff181c60, 0xff243888 },
					    { 0xff0e0c38, 0xff1c2068 },
					    { 0xff06041c, 0xff141044 } };
	float water = waterline(extent), roof = 50 - 16 * (float)depth;
	struct random dice = { (uint64_t)depth + 40 };

	for (int side = 0; side < 2 && depth < 3; side++)
		trace_path(easel,
			   box_of(extent.width * (side ? 0.72F + 0.13F * (float)depth
						       : 0.26F - 0.125F * (float)depth) -
					  20,
				  0, 30 + 10 * (float)depth, water),
			   "M0 0H100Q96 28 70 38Q56 50 62 60Q60 72 76 80Q84 94 110 100H-10Q22 92 "
			   "28 76Q44 68 40 56Q42 44 26 36Q4 24 0 0");
	trace_teeth(easel, extent, roof, 1, 34 + 4 * (float)depth, dice);
	fill(easel, mottled(0, rock[depth][0], water * 0.9F, rock[depth][1]));
	trace_teeth(easel, extent, water - 9 + 3.5F * (float)depth, -1, 30 - 5 * (float)depth,
		    (struct random){ random_next(&dice) });
	fill(easel, mottled(water - 50, rock[depth][1], water + 10, rock[depth][0]));
}

static uint32_t shade_fall(const struct paint *paint, float x, float y)
{
	return colour_fade(paint->colour, 0.3F + 0.7F * noise(x / 1.6F, y / 34));
}

static void paint_fall(struct easel *easel, struct box box)
{
	trace_path(easel, box, "M30 0H70Q90 40 100 100H0Q10 40 30 0");
	fill(easel, (struct paint){ 0x306888, .shader = shade_fall });
	glow(easel, box.x + box.width / 2, box.y + box.height - 6, 44, 28, 0x80c0d0);
}

static void paint_cave(struct easel *easel, struct extent extent)
{
	static const uint32_t air[] = { 0xff202870, 0xff2c4ca0, 0xff4888c8 };
	float width = extent.width, water = waterline(extent);

	paint_sky(easel, extent, water, air, ARRAY_LENGTH(air));
	paint_chamber(easel, extent, 0);
	paint_mist(easel, extent, water - 12, 30, veil(0x58b0e0, 0.4F));
	paint_fall(easel, box_of(width * 0.5F - 13, 0, 26, water));
	paint_chamber(easel, extent, 1);
	glow(easel, width / 2, water * 0.6F, width * 0.5F, water, veil(0x0c0830, 0.55F));
	paint_chamber(easel, extent, 2);
	paint_cluster(easel, at(width * 0.36F, water), 0.1F, 20, RIGHT_LIGHT);
	paint_cluster(easel, at(width * 0.66F, water), -0.1F, 24, LEFT_LIGHT);
	paint_cluster(easel, at(width * 0.09F, water), 0.14F, 94, LEFT_LIGHT);
	paint_cluster(easel, at(width * 0.91F, water), -0.2F, 80, RIGHT_LIGHT);
	paint_chamber(easel, extent, 3);
	paint_cluster(easel, at(width * 0.87F, -1), 3.3F, 44, 0xff50f0c0);
	paint_cluster(easel, at(width * 0.14F, -3), 2.9F, 36, 0xffa078ff);
	paint_stars(easel, extent, water * 0.3F, 90);
}

static void paint(struct easel *easel, struct extent extent)
{
	float water = waterline(extent);

	paint_over_water(easel, extent, paint_cave, water, 2);
	fill_box(easel, box_of(0, water, extent.width, 43),
		 down(water, veil(0x2068b0, 0.4F), extent.height, veil(0x060828, 0.6F)));
}

static void draw_drip(const struct life *life, float x, int period)
{
	float water = waterline(life->extent);
	int tick = life_frame(life, 2, period / 2) * 2;
	float fall = (float)tick / 70;
	int ring = (tick - 70) / 8;

	if (fall < 1)
		life_light(life, at(x, between(50, water + 14, fall * fall)), 4, 0xa0f0ff, 1);
	else if (ring < 7)
		life_shape(
			life,
			box_around(x, water + 14, 5 + 4 * (float)ring, 1.4F + 0.8F * (float)ring),
			"O50 50 50 50 X O50 48 45 38", false,
			colour_light(0x60b0d0, 1 - (float)ring / 7));
}

static void live(const struct life *life)
{
	float width = life->extent.width, water = waterline(life->extent);

	life_flock(life, box_of(width * 0.2F, in_sight(life->extent, 80, 54), 9, 5), 12, bat,
		   0xff06041c);
	for (int side = 0; side < 2; side++) {
		struct point heart =
			at(width * (side ? 0.89F : 0.11F), in_sight(life->extent, water - 48, 48));
		uint32_t colour = side ? RIGHT_LIGHT : LEFT_LIGHT;

		life_twinkle(life, box_around(heart.x, heart.y, 56, 70), 5, 0xffffff);
		life_swarm(life, (struct swarm){ .area = box_around(heart.x, heart.y, 100, 90),
						 .count = 5,
						 .ticks = 500,
						 .travel = { 0, -36 },
						 .sway = 4,
						 .size = { 6, 6 },
						 .colour = colour });
		draw_drip(life, width * (side ? 0.8F : 0.19F), 230 + 60 * side);
		life_burst(life, (struct burst){ .at = heart,
						 .travel = { 0, -20 },
						 .spread = { 44, 50 },
						 .size = { 8, 8 },
						 .path = life_spark,
						 .colour = colour_tint(colour, 0.6F) });
	}
	life_swarm(life, (struct swarm){ .area = box_of(0, 0, width, 30),
					 .count = (int)(18 * life->danger),
					 .ticks = 90,
					 .travel = { 0, water },
					 .size = { 4, 4.5F },
					 .path = stone,
					 .colour = 0xff8878b8 });
}

const struct world_art cavern_art = { 0xffc080ff, paint, live };
