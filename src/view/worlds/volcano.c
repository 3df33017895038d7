/* A volcano over a lake of lava, and its dragon. Clears make it erupt; danger rains fire. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define LAKE_ROWS 10
#define DRAGON_BODY                                                                                \
	"M0 66Q16 70 30 58Q48 48 66 52Q76 50 80 42L76 34 86 38 100 46 88 48 96 53 84 52Q78 64 62 " \
	"64"                                                                                       \
	"L60 74 54 66 42 66 36 74 34 66Q16 78 0 66"

static const char *const dragon[4] = {
	DRAGON_BODY "M64 54L70 22 44 0Q48 14 36 16Q44 26 32 34Q44 42 42 56",
	DRAGON_BODY "M64 54L66 38 30 28Q38 36 28 42Q40 46 42 56",
	DRAGON_BODY "M64 56L68 78 44 100Q48 88 38 84Q46 76 42 58",
	DRAGON_BODY "M64 54L66 38 30 28Q38 36 28 42Q40 46 42 56",
};

static const char crag_path[] =
	"M0 100L14 86 18 62 28 48 24 26 18 12 22 0H76L80 14 74 34 82 58 86 80 100 100";

static float shore(struct extent extent)
{
	return extent.height - 54;
}

static struct point crater(struct extent extent)
{
	return at(in_sight(extent, extent.width * 0.1F + 4, 76), in_sight(extent, 84, 58));
}

static uint32_t shade_ash(const struct paint *paint, float x, float y)
{
	static const uint32_t heat[] = { 0xff180614, 0xff380c1c, 0xff701820, 0xffb03018,
					 0xfff87820 };
	float thick = rough_noise(x / 48, y / 20, 4);

	return colour_among(
		heat, ARRAY_LENGTH(heat),
		0.5F * (thick - 0.42F) + 0.62F * y * y / (paint->reach.y * paint->reach.y) +
			0.4F * ramp(150, 0, length_of(x - paint->at.x, y - paint->at.y)));
}

/* Where cracks meet: a honeycomb, shaken up and seen in perspective. */
static struct point crack_point(struct extent extent, int column, int row)
{
	int place = (row + 1) * 128 + column + 64;
	float depth = (float)row + ((column + row) % 2 ? -0.14F : 0.14F) +
		      0.5F * (chance(1, place) - 0.5F);
	float near = 1 + 0.34F * depth;

	return at(extent.width / 2 + 8 * near * ((float)column + 0.9F * (chance(2, place) - 0.5F)),
		  shore(extent) + 1 + 2.1F * depth * (1 + near) / 2 * 1.2F);
}

static void trace_plate(struct easel *easel, struct extent extent, int column, int row)
{
	struct point left = crack_point(extent, column, row),
		     right = crack_point(extent, column + 2, row + 1);
	struct point middle = point_between(left, right, 0.5F);

	if (right.x < -20 || left.x > extent.width + 20)
		return;
	for (int i = 0; i < 6; i++) {
		struct point corner =
			crack_point(extent, column + (i < 3 ? i : 5 - i), row + i / 3);

		corner = point_between(corner, middle,
				       0.07F + 0.1F * noise(corner.x / 50, corner.y / 9));
		trace_corner(easel, corner.x, corner.y);
	}
	trace_end(easel);
}

/* Plates of crust, with the melt showing in the cracks between them. */
static void paint_lake(struct easel *easel, struct extent extent)
{
	float level = shore(extent);

	fill_box(easel, box_of(0, level, extent.width, 55),
		 mottled(level, 0xffffb030, level + 40, 0xffe03008));
	for (int row = 0; row < LAKE_ROWS; row++) {
		float top = crack_point(extent, 0, row).y, foot = crack_point(extent, 0, row + 1).y;

		if (!easel_shows(easel, top - 8, foot + 8))
			continue;
		for (int column = -30 + row % 2; column < 30; column += 2)
			if (noise((float)column / 5, (float)row / 2) < 0.7F)
				trace_plate(easel, extent, column, row);
		fill(easel, mottled(level - 16, 0xff882010, level + 30, 0xff200a0e));
	}
	paint_mist(easel, extent, level, 20, 0x802806);
}

static void paint_flow(struct easel *easel, struct point top, float foot, float lean)
{
	for (int pass = 0; pass < 3; pass++) {
		for (int i = 0; i <= 41; i++) {
			float part = (float)(i <= 20 ? i : 41 - i) / 20, side = i <= 20 ? -1 : 1;
			float x = top.x + lean * part * (0.5F + 0.5F * part) +
				  22 * part * (noise(part * 6, lean) - 0.5F);
			float girth = (0.4F + 2 * noise(part * 9, lean + 9) * (0.4F + part)) *
				      (pass == 2 ? 0.35F : 1);

			trace_bend(easel, x + side * (girth + (pass ? 0 : 1.8F)),
				   between(top.y, foot, part));
		}
		fill(easel, flat(pass == 0 ? 0x501004 : pass == 1 ? 0xffff6010 : 0xffffd860));
	}
}

static void paint_cone(struct easel *easel, struct point top, float foot)
{
	struct box cone =
		box_around(top.x, (top.y + foot) / 2, 210 + (foot - top.y) / 2, foot - top.y);

	for (int i = 4; i >= 0; i--) {
		float size = 30 + 22 * (float)i, y = top.y - 15 - 18 * (float)i;

		paint_billows(easel,
			      box_around(top.x + 3 * (float)(i * i), y, size * 1.2F, size * 0.75F),
			      at(-0.3F, 1.2F), colour_mix(0xffffa030, 0xff902018, (float)i / 4),
			      mottled(y - size * 0.2F, 0xff1c0a14, y + size * 0.5F,
				      colour_mix(0xffd04818, 0xff481018, (float)i / 4)));
	}
	glow(easel, top.x, top.y, 56, 50, 0xf07818);
	trace_path(easel, cone,
		   "M0 100Q22 78 31 52L35 42Q41 22 44 0L47 4 50 5 53 3 56-1Q59 24 66 42L70 50Q80 "
		   "80 100 100");
	fill(easel, mottled(top.y, 0xff381018, foot, 0xff180810));
	trace_path(easel, cone,
		   "M56-1Q59 24 66 42L70 50Q80 80 100 100H78L68 68 64 62 60 38 56 28 M44 2L43 30 "
		   "36 56 34 74 22 96 30 66 38 40"
		   "M51 20L54 50 58 66 57 92 53 62");
	fill(easel, down(top.y, 0xff882818, foot, 0xff301014));
	paint_flow(easel, at(top.x - 7, top.y + 4), foot + 3, -46);
	paint_flow(easel, at(top.x + 1, top.y + 5), foot + 3, 9);
	paint_flow(easel, at(top.x + 8, top.y + 3), foot + 3, 58);
	glow(easel, top.x, top.y + 2, 24, 12, 0xffd060);
}

/* Six-sided columns, lit from below, that step down towards the middle. */
static void paint_basalt(struct easel *easel, struct point corner, float inwards, float height)
{
	for (int i = 0; i < 7; i++) {
		float own =
			height * (1 - (float)i / 7) * (0.75F + 0.25F * chance((uint64_t)height, i));
		float x = corner.x + inwards * (9.5F * (float)i - 2), top = corner.y - own;
		struct box column = box_of(x, top, 10 * inwards, own);

		trace_path(easel, column, "M0 0H100V100H0");
		fill(easel, mottled(top, 0xff0c060e, corner.y + 30, 0xff401014));
		trace_path(easel, column, "M62 0H100V100H62");
		fill(easel, mottled(top, 0xff481820, corner.y - 10, 0xffd85018));
		trace_path(easel, box_of(x, top - 1.6F, 10 * inwards, 3.2F),
			   "M0 50L36 0 80 6 100 50 62 100 20 90");
		fill(easel, flat(0xff602830));
	}
}

static void paint_keep(struct easel *easel, struct point gate, float level)
{
	static const char walls[] =
		"M4 100V62H0V54H6V57H10V54H16V57H20V54H26V62H22V72H36V34H32L46 0 60 34H56V58H70"
		"V44H66L78 20 90 44H86V70H92V66H96V70H100V100";
	struct box keep = box_of(gate.x - 26, gate.y - 62, 52, 64);
	struct box crag = box_of(gate.x - 54, gate.y, 110, level + 8 - gate.y);

	glow(easel, gate.x, gate.y - 20, 74, 74, 0x903010);
	trace_path(easel, box_moved(keep, -0.8F, 0), walls);
	trace_path(easel, box_moved(crag, -1, 0), crag_path);
	fill(easel, flat(0xffe05820));
	trace_path(easel, keep, walls);
	trace_path(easel, crag, crag_path);
	fill(easel, mottled(gate.y - 10, 0xff180814, level + 30, 0xff581814));
	trace_path(easel, keep,
		   "M44 42H48V50H44 M76 50H80V57H76 M11 68H15V75H11 M44 60H48V67H44 M40 100V88Q47 "
		   "76 54 88V100");
	fill(easel, flat(0xffffc040));
	paint_flow(easel, at(gate.x - 2, gate.y), level + 8, -7);
	glow(easel, gate.x - 8, level + 8, 30, 14, 0xffa030);
}

static void paint(struct easel *easel, struct extent extent)
{
	float width = extent.width, level = shore(extent);

	fill_box(
		easel, box_of(0, 0, width, level + 1),
		(struct paint){ .at = crater(extent), .reach = { 0, level }, .shader = shade_ash });
	for (int i = 0; i < 5; i++) {
		float height = 30 + 9 * (float)i + 10 * chance(6, i);

		paint_peak(easel,
			   (struct peak){ at(width * (0.38F + 0.1F * (float)i), level - height),
					  level, height * 1.1F, -1, 0xff902c1c, 0xff380e18,
					  0xff781c14 });
	}
	paint_cone(easel, crater(extent), level + 1);
	paint_lake(easel, extent);
	glow(easel, width / 2, level, width * 0.4F, 120, veil(0x180408, 0.6F));
	paint_keep(easel, at(width * 0.9F, level - 66), level);
	paint_basalt(easel, at(width, extent.height + 4), -1, 70);
	paint_basalt(easel, at(0, extent.height + 4), 1, 46);
}

static void live(const struct life *life)
{
	float width = life->extent.width, level = shore(life->extent);
	struct point top = crater(life->extent);

	life_shape(life, life_crossing(life, box_of(width * 0.86F, 18, 34, 25), -6),
		   dragon[life_frame(life, 15, 4)], true, 0xffd04820);
	life_light(life, at(top.x, top.y - 2), 28, 0xff9020,
		   0.5F * life_pulse(life, 220, 0) + life_cheer(life));
	life_swarm(life, (struct swarm){ .area = box_around(top.x, top.y, 16, 4),
					 .count = 6,
					 .ticks = 130,
					 .travel = { 4, -50 },
					 .sway = 9,
					 .size = { 6, 6 },
					 .colour = 0xffb030 });
	life_swarm(life, (struct swarm){ .area = box_of(0, level - 30, width, 70),
					 .count = 14,
					 .ticks = 380,
					 .travel = { 22, -100 },
					 .sway = 6,
					 .size = { 5, 5 },
					 .colour = 0xff7018 });
	life_swarm(life, (struct swarm){ .area = box_of(0, -20, width, 60),
					 .count = (int)(14 * life->danger),
					 .ticks = 80,
					 .travel = { 50, 150 },
					 .size = { 5, 14 },
					 .path = "M0 0L96 80Q104 104 62 96",
					 .colour = 0xffffa030 });
	life_burst(life, (struct burst){ .at = top,
					 .travel = { 0, -56 },
					 .spread = { 50, 26 },
					 .fall = 90,
					 .size = { 9, 9 },
					 .colour = 0xffa028 });
	life_burst(life, (struct burst){ .at = at(width - 76, level + 16),
					 .travel = { 0, -50 },
					 .spread = { 20, 26 },
					 .fall = 60,
					 .delay = 10,
					 .size = { 8, 8 },
					 .colour = 0xffa028 });
}

const struct world_art volcano_art = { 0xffff6850, paint, live };
