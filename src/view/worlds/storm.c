/* A lighthouse in a gale, and a ship. Clears call down lightning; danger thickens the rain. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define ROCKING_FRAMES 9

static const char ship[] =
	"M8 66L26 70H72L76 64H90L82 80Q50 88 24 82Z M39 14H41V72H39 M61 20H63V72H61"
	"M28 22H50Q46 32 50 42H26Q22 32 28 22 M26 45H52Q48 56 52 66H24Q20 56 26 45"
	"M54 28H72Q68 36 72 44H53Q50 36 54 28 M54 47H75Q72 56 75 63H54Q51 56 54 47"
	"M8 64L24 36 20 64 M41 14L50 16 41 19";
static const char bolt[] =
	"M52 0L38 20 50 26 30 48 42 54 24 78 32 82 22 100 38 80 31 76 50 52 38 46 58 25"
	" 46 18 60 0 M52 26L74 40 68 50 90 66 64 51 69 41 50 29 M33 47L12 56 2 72 14 59 35 50";

static float horizon(struct extent extent)
{
	return extent.height - 78;
}

static struct point lamp(struct extent extent)
{
	return at(extent.width - in_sight(extent, 42, 70), in_sight(extent, 66, 44));
}

static uint32_t shade_clouds(const struct paint *paint, float x, float y)
{
	static const uint32_t greys[] = { 0xff060a1c, 0xff141e3c, 0xff2c4064, 0xff6488a8,
					  0xffd0e8f0 };
	float thick = rough_noise(x / 52, y / 26, 4);
	float lit = thick - rough_noise((x - 3) / 52, (y - 3) / 26, 4);
	float near = ramp(170, 0, length_of(x - paint->at.x, (y - paint->at.y) * 1.5F));

	return colour_among(greys, ARRAY_LENGTH(greys),
			    0.5F - 0.6F * thick + near * near * 0.5F + lit * (0.7F + near) +
				    0.25F * y / paint->reach.y);
}

/* Curtains of rain that hang from the clouds, far off. */
static uint32_t shade_squalls(const struct paint *paint, float x, float y)
{
	float slanted = x + y * 0.29F;

	return colour_fade(paint->colour, ramp(paint->at.y, paint->reach.y, y) *
						  ramp(0.3F, 0.7F, noise(slanted / 40, 1)) *
						  (0.5F + noise(slanted / 4, y / 90)));
}

static void trace_waves(struct easel *easel, struct extent extent, float y, float size, float sink)
{
	struct random dice = { (uint64_t)size };
	float x = -size * roll(&dice, 1, 4);

	trace_corner(easel, x, y + size * 3 + 12);
	while (x < extent.width) {
		float span = size * roll(&dice, 3.4F, 6), rise = size * roll(&dice, 0.4F, 1.5F);
		float foam = sink * roll(&dice, 0.6F, 1.8F);

		trace_corner(easel, x, y + sink * 0.2F);
		trace_bend(easel, x + span * 0.3F, y + sink * 0.2F);
		trace_bend(easel, x + span * 0.55F, y - rise * 1.1F + foam);
		trace_corner(easel, x + span * 0.74F - foam, y - rise * 0.74F + foam);
		trace_bend(easel, x + span * 0.62F, y - rise * 0.55F + foam / 2);
		trace_bend(easel, x + span * 0.76F, y + sink * 0.2F);
		x += span;
	}
	trace_corner(easel, x, y);
	trace_corner(easel, x, y + size * 3 + 12);
	trace_end(easel);
}

static uint32_t shade_sea(const struct paint *paint, float x, float y)
{
	float depth = (y - paint->at.y) / paint->reach.y;
	float lace =
		ramp(0.06F, 0,
		     fabsf(rough_noise((x + y * 1.5F) / paint->reach.y, y * 4 / paint->reach.y, 2) -
			   0.5F));

	return colour_mix(colour_mix(paint->colour, paint->to, depth), 0xff90c8d8,
			  lace * 0.3F * ramp(0.9F, 0, depth));
}

static void paint_swell(struct easel *easel, struct extent extent, int row)
{
	float near = (float)row / 5, size = 3 + 17 * near * near + (float)row;
	float y = horizon(extent) + 3 + 70 * near * (0.4F + 0.6F * near);

	if (!easel_shows(easel, y - size * 2, y + size * 3 + 12))
		return;
	trace_waves(easel, extent, y, size, 0);
	fill(easel, down(y - size, colour_mix(0xff7898b0, 0xffd0f0f8, near), y + 1, 0xff285878));
	trace_waves(easel, extent, y, size, 0.6F + size * 0.11F);
	fill(easel, (struct paint){ colour_mix(0xff285070, 0xff187088, near),
				    colour_mix(0xff1c3858, 0xff06203c, near),
				    { 0, y - size },
				    { 0, size * 2.4F },
				    shade_sea });
}

static void paint_lighthouse(struct easel *easel, struct point light)
{
	struct box tower = box_of(light.x - 13, light.y + 6, 26, 72);
	struct point left = at(light.x - 9, 0), right = at(light.x + 11, 0);

	for (int i = 0; i < 3; i++) {
		trace_path(easel, box_around(light.x - 110, light.y - 2, 220, 56 - 16 * (float)i),
			   "M100 52L0 0V100L100 56");
		fill(easel, along(light, 0x403820, at(light.x - 210, light.y), 0));
	}
	trace_path(easel, tower, "M24 0H76L100 100H0");
	fill(easel, along(left, 0xffd8e0e8, right, 0xff384460));
	trace_path(easel, tower,
		   "M20 16L79 11 83 29 16 34 M11 53L88 48 92 66 7 71 M3 89L96 84 100 100H0");
	fill(easel, along(left, 0xffd83840, right, 0xff401428));
	trace_path(easel, tower, "M44 38H54V45H44 M44 73H54V80H44");
	fill(easel, flat(0xffffd878));
	fill_box(easel, box_around(light.x, light.y, 11, 11), flat(0xffffe8a0));
	trace_path(easel, box_around(light.x, light.y - 4, 22, 26),
		   "M49 0H51V12Q74 18 80 46H20Q26 18 49 12 M0 84H100L84 98H16 M23 46H28V84H23 M72 "
		   "46H77V84H72"
		   "M0 70H100V72H0 M0 70H3V84H0 M97 70H100V84H97");
	fill(easel, flat(0xff101428));
	glow(easel, light.x, light.y, 36, 36, 0xc0a058);
}

static void paint_surf(struct easel *easel, struct point foot)
{
	struct random dice = { 2 };

	glow(easel, foot.x, foot.y - 4, 34, 26, 0x7098b0);
	for (int i = 0; i < 70; i++) {
		float angle = roll(&dice, -1.2F, 1.2F), out = roll(&dice, 0.1F, 1);
		float radius = 0.25F + 3.2F * (1 - out) * (1 - out) * (1 - out);

		trace_oval(easel, foot.x + 30 * out * sinf(angle), foot.y - 26 * out * cosf(angle),
			   radius, radius);
	}
	fill(easel, flat(0xffd0ecf4));
}

static void paint_cliff(struct easel *easel, struct point light, float level)
{
	struct point rock = at(light.x - 56, light.y + 72);
	float drop = (level + 24 - rock.y) / 5;

	trace_path(easel, box_of(light.x + 12, light.y + 58, 28, 20),
		   "M0 100V44L14 14H66V0H76V14H86L100 44V100");
	fill(easel, along(at(light.x + 12, 0), 0xff8894b0, at(light.x + 40, 0), 0xff384464));
	trace_path(easel, box_of(light.x + 12, light.y + 58, 28, 20),
		   "M-4 48L13 12H66V-2H76V12H87L104 48");
	fill(easel, flat(0xff501c30));
	fill_box(easel, box_of(light.x + 24, light.y + 68, 4, 4), flat(0xffffd878));
	for (int i = 0; i < 6; i++) {
		/* The nearer stacks stand lower, and further out to sea. */
		struct box stack = box_of(
			rock.x + 28 - 15 * (float)i + 34 * (float)(i > 2) * (float)(i % 2),
			rock.y + drop * (float)i, 124 - 16 * (float)i, 66 + drop * (float)(5 - i));

		trace_path(easel, stack, "M0 100L3 44 9 36 11 8 24 2 70 0 92 5 100 100");
		fill(easel, mottled(stack.y, 0xff283858, stack.y + stack.height / 2, 0xff0a1028));
		trace_path(easel, stack,
			   "M11 8L24 2 70 0 40 7 24 12 20 40 13 46 9 84 1 90 3 44 9 36 M38 16L46 "
			   "13 43 40 36 62");
		fill(easel, down(stack.y, 0xff7090b0, stack.y + stack.height / 2, 0xff1c2c4c));
	}
	paint_surf(easel, at(rock.x - 22, level + 50));
}

static void paint(struct easel *easel, struct extent extent)
{
	float width = extent.width, level = horizon(extent);
	struct point moon = at(width * 0.1F + 4, 46);

	fill_box(easel, box_of(0, 0, width, level + 6),
		 (struct paint){ .at = moon, .reach = { 0, level }, .shader = shade_clouds });
	paint_moon(easel, moon, 15, 0xfff0f8ff, 0xff6888b0);
	paint_billows(easel, box_around(moon.x - 26, moon.y + 17, 96, 30), at(0.3F, -0.9F),
		      0xffc8e0f0, down(moon.y, 0xff34486c, moon.y + 30, 0xff18243f));
	paint_billows(easel, box_around(moon.x + 30, moon.y + 28, 110, 30), at(-0.4F, -0.8F),
		      0xff90b0d0, down(moon.y + 12, 0xff283858, moon.y + 44, 0xff141e3c));
	paint_mist(easel, extent, moon.y + 40, 22, veil(0x182444, 0.9F));
	fill_box(easel, box_of(0, moon.y + 30, width, level - moon.y - 26),
		 (struct paint){ 0x182434, .at = { 0, moon.y + 30 }, .reach = { 0, level },
				 .shader = shade_squalls });
	for (int i = 0; (float)i * 90 < width + 40; i++) {
		float y = 4 + 10 * chance(4, i);

		paint_billows(easel, box_around((float)i * 90 + 10, y, 140, 52), at(-0.4F, 1),
			      colour_mix(0xff88a8c0, 0xff243454, (float)i / 2),
			      mottled(y - 14, 0xff060a1c, y + 30, 0xff1c2848));
	}
	for (int row = 0; row < 6; row++) {
		paint_swell(easel, extent, row);
		if (row == 1)
			paint_mist(easel, extent, level, 14, veil(0x587898, 0.5F));
		if (row != 3)
			continue;
		paint_lighthouse(easel, lamp(extent));
		paint_cliff(easel, lamp(extent), level);
	}
}

/* A bolt is thin, and fades without flickering, so that it is no flash. */
static void draw_lightning(const struct life *life, float x, int age, bool mirrored)
{
	float strength = age < 0 ? 0 : 1 - progress(age / 10, 4);

	life_shape(life, box_of(x, 30, 40, min_float(horizon(life->extent) - 30, 150)), bolt,
		   mirrored, colour_fade(0xffe8f0ff, strength));
	life_light(life, at(x + 20, 32), 44, 0x90a8ff, strength);
}

static void live(const struct life *life)
{
	float width = life->extent.width, level = horizon(life->extent);
	struct point light = lamp(life->extent);
	int rock = round_int(life_pulse(life, 260, 0) * (ROCKING_FRAMES - 1));

	if (life->lines > 0)
		draw_lightning(life, width * 0.03F, life->cheer_age, life->cheer_seed % 2);
	if (life->lines > 2)
		draw_lightning(life, width - 84, life->cheer_age - 24, true);
	life_turning(life, box_around(width * 0.1F + 4, level - 2 + (float)rock / 4, 44, 44), ship,
		     0.98F + 0.005F * (float)rock, 0xff0a1024);
	life_flock(life, box_of(width * 0.8F, level * 0.62F, 7, 4), -7, life_bird, 0xffa8c0d8);
	life_light(life, light, 30, life->danger > 0 ? RED : 0xffe8a0, life_pulse(life, 200, 0));
	life_swarm(life, (struct swarm){ .area = box_of(light.x - 92, level + 36, 30, 8),
					 .count = 5,
					 .ticks = 90,
					 .travel = { -8, -26 },
					 .sway = 2,
					 .size = { 2.4F, 2.4F },
					 .path = life_dot,
					 .colour = 0xffc8e8f0 });
	life_swarm(life,
		   (struct swarm){ .area = box_of(0, -20, width + 30, life->extent.height - 40),
				   .count = 14 + (int)(14 * life->danger),
				   .ticks = 36,
				   .travel = { -26, 90 },
				   .size = { 3.4F, 12 },
				   .path = "M84 0H100L20 100H0",
				   .colour = 0x406880a0 });
}

const struct world_art storm_art = { 0xff78a8ff, paint, live };
