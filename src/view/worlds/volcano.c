/* A volcano over a lake of lava, and its dragon. Clears make it erupt; danger rains fire. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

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

static float shore(struct extent extent)
{
	return extent.height - 54;
}

static struct point crater(struct extent extent)
{
	return at(extent.width * 0.13F + 4, shore(extent) - 102);
}

static uint32_t shade_ash(const struct paint *paint, float x, float y)
{
	static const uint32_t heat[] = { 0xff0c040c, 0xff280a18, 0xff601420, 0xffb03018,
					 0xfff87820 };
	float thick = rough_noise(x / 48, y / 20, 4);

	return colour_among(
		heat, ARRAY_LENGTH(heat),
		0.5F * (thick - 0.42F) + 0.62F * y * y / (paint->reach.y * paint->reach.y) +
			0.4F * ramp(150, 0, length_of(x - paint->at.x, y - paint->at.y)));
}

/* Plates of crust, with the melt showing in the cracks between them. */
static void paint_lake(struct easel *easel, struct extent extent)
{
	struct random dice = { 5 };
	float level = shore(extent), y = level;

	fill_box(easel, box_of(0, level, extent.width, 55),
		 mottled(level, 0xffffc038, level + 40, 0xffe83808));
	for (float depth = 2; y < extent.height; depth *= 1.3F) {
		for (float x = -roll(&dice, 0, 20); x < extent.width;) {
			float span = depth * roll(&dice, 3, 7) + 3,
			      lift = roll(&dice, -0.16F, 0.16F) * depth;
			bool open = noise(x / 60, y / 16) > 0.68F;
			struct box plate = box_of(x, y + lift, span - 0.3F, depth * 1.04F);

			if (!open)
				trace_path(easel, plate,
					   random_below(&dice, 2)
						   ? "M0 50L14 10 52 0 88 14 100 56 80 94 26 96"
						   : "M0 36L30 2 78 6 100 42 92 84 48 100 8 82");
			x += span;
		}
		fill(easel, mottled(y - depth, 0xff781c10, y + depth, 0xff1c080c));
		y += depth;
	}
	paint_mist(easel, extent, level, 20, 0x903808);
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
	struct box cone = box_of(top.x - 130, top.y, 260, foot - top.y);

	for (int i = 4; i >= 0; i--) {
		float size = 30 + 22 * (float)i, y = top.y - 10 - 19 * (float)i;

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
		fill(easel, mottled(top, 0xff381420, corner.y, 0xffb83c14));
		trace_path(easel, box_of(x, top - 1.6F, 10 * inwards, 3.2F),
			   "M0 50L36 0 80 6 100 50 62 100 20 90");
		fill(easel, flat(0xff602830));
	}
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
			   (struct peak){ at(width * (0.42F + 0.12F * (float)i), level - height),
					  level, height * 1.1F, -1, 0xff902c1c, 0xff380e18,
					  0xff781c14 });
	}
	paint_cone(easel, crater(extent), level + 1);
	paint_lake(easel, extent);
	glow(easel, width / 2, level, width * 0.4F, 120, veil(0x180408, 0.6F));
	paint_basalt(easel, at(width, extent.height), -1, 150);
	paint_basalt(easel, at(width, extent.height + 4), -1, 70);
	paint_basalt(easel, at(0, extent.height + 4), 1, 46);
}

static void live(const struct life *life)
{
	float width = life->extent.width, level = shore(life->extent);
	struct point top = crater(life->extent);

	life_shape(life, life_crossing(life, box_of(width * 0.84F, 30, 34, 25), -6),
		   dragon[life_frame(life, 15, 4)], true, 0xffa83420);
	life_light(life, top, 40, 0xff9020, 0.5F * life_pulse(life, 220, 0) + life_cheer(life));
	life_swarm(life, (struct swarm){ box_around(top.x, top.y, 16, 4),
					 6,
					 130,
					 { 4, -50 },
					 9,
					 { 6, 6 },
					 NULL,
					 0xffb030 });
	life_swarm(life, (struct swarm){ box_of(0, level - 30, width, 70),
					 14,
					 380,
					 { 22, -100 },
					 6,
					 { 5, 5 },
					 NULL,
					 0xff7018 });
	life_swarm(life, (struct swarm){ box_of(0, -20, width, 60),
					 (int)(14 * life->danger),
					 80,
					 { 50, 150 },
					 0,
					 { 5, 14 },
					 "M0 0L96 80Q104 104 62 96",
					 0xffffa030 });
	life_burst(life, (struct burst){
				 top, { 0, -56 }, { 50, 26 }, 90, 0, { 11, 11 }, NULL, 0xffa028 });
	life_burst(life, (struct burst){ at(width - 76, level + 16),
					 { 0, -50 },
					 { 20, 26 },
					 60,
					 10,
					 { 8, 8 },
					 NULL,
					 0xffa028 });
}

const struct world_art volcano_art = { 0xffff6850, paint, live };
