/* A foundry that casts the pieces. Clears throw sparks; danger lights the alarms. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define IRON 0xff140c14
#define RAIL_Y 20
#define GEAR_TEETH 8
#define GEAR_FRAMES 12

static const char gear[] =
	"O50 50 39 39 M45 1H55L58 14H42 M45 99H55L58 86H42 M1 45V55L14 58V42 M99 45V55L86 58V42"
	"M81 12L88 19 81 30 70 19 M19 12L12 19 19 30 30 19 M81 88L88 81 81 70 70 81"
	"M19 88L12 81 19 70 30 81 X O50 50 7 7 X O50 26 6 6 X O50 74 6 6 X O26 50 6 6 X O74 50 6 6"
	"X O67 33 6 6 X O33 33 6 6 X O67 67 6 6 X O33 67 6 6";
static const char *const castings[] = {
	"M0 0H32V48H0 M34 0H66V48H34 M68 0H100V48H68 M34 52H66V100H34",
	"M34 0H66V48H34 M68 0H100V48H68 M0 52H32V100H0 M34 52H66V100H34",
	"M0 0H32V48H0 M34 0H66V48H34 M68 0H100V48H68 M0 52H32V100H0",
};

static float melt_level(struct extent extent)
{
	return extent.height - 36;
}

static struct point lip(struct extent extent)
{
	return at(in_sight(extent, 56, 84), in_sight(extent, 100, 56));
}

static void paint_windows(struct easel *easel, struct extent extent)
{
	float height = extent.height * 0.42F;

	for (float x = fmodf(extent.width / 2, 62) - 48; x < extent.width; x += 62) {
		trace_path(easel, box_of(x, 34, 34, height), "M0 100V18Q4 0 50 0Q96 0 100 18V100");
		fill(easel, down(34, 0xff286088, 34 + height, 0xff985840));
		for (int i = 1; i < 4; i++)
			trace_box(easel, box_of(x + 8.5F * (float)i - 0.4F, 34, 0.8F, height));
		for (float y = 46; y < 34 + height; y += 12)
			trace_box(easel, box_of(x, y, 34, 0.8F));
		fill(easel, down(0, 0xff1c1020, 34 + height, 0xff501c20));
	}
}

static void paint_works(struct easel *easel, struct extent extent, float height, struct paint paint)
{
	static const char *const shapes[] = {
		"M0 100V50Q0 34 30 30V0H60V30Q90 34 90 50V100 M24 6H66V9H24 M80 58H140V63H80",
		"M10 100L22 0H44L56 100 M18 8H48V11H18 M64 100V56H120V100",
		"M0 100V44L34 30V44L68 30V44L102 30V100 M76 40V10H90V40",
		"M0 100V48Q45 18 90 48V100 M42 40V18H130V70H120V23H52V40",
	};
	struct random dice = { (uint64_t)height };

	for (float x = -12; x < extent.width; x += height * 0.4F) {
		float own = height * roll(&dice, 0.6F, 1);

		trace_path(easel, box_of(x, melt_level(extent) - own, height * 0.34F, own),
			   shapes[random_below(&dice, 4)]);
	}
	fill(easel, paint);
}

static void paint_wheel(struct easel *easel, struct point centre, float radius, struct paint paint)
{
	int teeth = (int)(radius * 0.5F);

	trace_path(easel, box_around(centre.x, centre.y, 2 * radius, 2 * radius),
		   "O50 50 46 46 X O50 50 36 36 O50 50 11 11 X O50 50 5 5");
	for (int i = 0; i < teeth + 6; i++) {
		bool spoke = i >= teeth;
		float angle = TURN * (float)i / (float)(spoke ? 6 : teeth) + 0.3F;
		struct point out = at(radius * cosf(angle), radius * sinf(angle));
		float from = spoke ? 0.18F : 0.85F, to = spoke ? 0.8F : 1.03F;

		trace_line(easel, at(centre.x + out.x * from, centre.y + out.y * from),
			   at(centre.x + out.x * to, centre.y + out.y * to),
			   spoke ? radius / 8 : 6);
	}
	fill(easel, paint);
}

static void paint_ladle(struct easel *easel, struct point spout, float level)
{
	struct placing tilted = { at(spout.x - 40, spout.y - 30), at(0.4F, 0.3F), at(-0.3F, 0.4F) };

	glow(easel, spout.x, between(spout.y, level, 0.6F), 76, level - spout.y + 16, 0xb04808);
	glow(easel, spout.x - 8, spout.y - 8, 50, 46, 0x602808);
	for (float y = RAIL_Y; y < spout.y - 22; y += 4)
		trace_oval(easel, spout.x - 32, y, (int)(y / 4) % 2 ? 1.7F : 0.8F, 2.6F);
	fill(easel, flat(IRON));
	trace_placed(easel, tilted, "M0 0H100L92 74Q88 100 50 100Q12 100 8 74");
	fill(easel, along(at(spout.x - 48, spout.y - 10), 0xff505874,
			  at(spout.x - 22, spout.y + 10), IRON));
	trace_placed(easel, tilted, "M-2 14H102V24H-2 M4 62H96V70H4 O46 42 11 11");
	fill(easel,
	     along(at(spout.x - 50, spout.y), 0xff9098b0, at(spout.x, spout.y + 10), 0xffe07830));
	trace_placed(easel, tilted, "O50 0 53 13");
	fill(easel, flat(0xffa86840));
	trace_placed(easel, tilted, "O54 1 46 9");
	fill(easel, along(at(spout.x - 40, spout.y - 30), 0xffff6810, spout, 0xfffff0a0));
	for (int i = 0; i < 2; i++) {
		trace_limb(easel,
			   (struct limb){ at(spout.x - 4, spout.y - 3),
					  at(spout.x + 11, spout.y + 6),
					  at(spout.x + 11, level + 4), i ? 3 : 6, i ? 2 : 5.5F });
		fill(easel, flat(i ? 0xfffff8d0 : 0xffffa828));
	}
	glow(easel, spout.x + 11, level + 2, 44, 24, 0xffd080);
}

static uint32_t shade_melt(const struct paint *paint, float x, float y)
{
	static const uint32_t heat[] = { 0xff701008, 0xffe04808, 0xffff9818, 0xffffe070 };

	return colour_among(heat, ARRAY_LENGTH(heat),
			    1.3F * rough_noise(x / 22, y / 2.6F, 3) - fabsf(x - paint->at.x) / 900);
}

static void paint_lamp(struct easel *easel, struct point bulb)
{
	trace_path(easel, box_of(bulb.x - 30, bulb.y, 60, 90), "M42 0H58L100 100H0");
	fill(easel, down(bulb.y, 0x302410, bulb.y + 90, 0));
	trace_oval(easel, bulb.x, bulb.y, 2.4F, 2);
	fill(easel, flat(0xfffff0c0));
	trace_path(easel, box_of(bulb.x - 6, RAIL_Y, 12, bulb.y - RAIL_Y),
		   "M47 0H53V78Q90 82 100 100H0Q10 82 47 78");
	fill(easel, flat(IRON));
}

static void paint_pipe(struct easel *easel, float x, float width, float foot)
{
	fill_box(easel, box_of(x, 0, width, foot),
		 along(at(x, 0), 0xff883c20, at(x + width * 0.6F, 0), IRON));
	for (float y = 40 + width; y < foot; y += 52)
		trace_box(easel, box_of(x - 1.5F, y, width + 3, 4));
	fill(easel, along(at(x - 2, 0), 0xffc86830, at(x + width * 0.7F, 0), 0xff201420));
}

static void paint(struct easel *easel, struct extent extent)
{
	static const uint32_t air[] = { 0xff100a18, 0xff301420, 0xff682020, 0xffc84c18 };
	float width = extent.width, level = melt_level(extent);

	paint_sky(easel, extent, level, air, ARRAY_LENGTH(air));
	paint_windows(easel, extent);
	paint_works(easel, extent, 120, down(level - 120, 0xff281020, level, 0xff983414));
	paint_mist(easel, extent, level - 30, 40, veil(0xe86820, 0.35F));
	paint_works(easel, extent, 78, down(level - 78, 0xff180a16, level, 0xff501812));
	glow(easel, width / 2, level * 0.65F, width * 0.42F, level, veil(0x180810, 0.7F));
	trace_truss(easel, at(0, level - 34), at(width, level - 34), 7);
	for (float x = 14; x < width; x += 84)
		trace_box(easel, box_of(x, level - 34, 3, 34));
	fill(easel, flat(0xff200e16));
	paint_wheel(easel, at(width - 29, level - 47), 54, flat(0xffe87028));
	paint_wheel(easel, at(width - 28, level - 48), 54,
		    down(level - 100, 0xff201824, level, 0xff501c14));
	paint_lamp(easel, at(width * 0.5F - 31, 44));
	paint_lamp(easel, at(width * 0.5F + 31, 44));
	paint_pipe(easel, width - 13, 10, level);
	paint_pipe(easel, width - 22, 5, level - 120);
	trace_truss(easel, at(9, 0), at(9, level), 9);
	trace_truss(easel, at(0, RAIL_Y - 11), at(width, RAIL_Y - 11), 11);
	fill(easel, down(0, 0xff08060c, level, 0xff301014));
	fill_box(easel, box_of(0, RAIL_Y + 0.8F, width, 0.6F), flat(0xff904020));
	fill_box(easel, box_of(0, level, width, 16),
		 (struct paint){ .at = lip(extent), .shader = shade_melt });
	paint_ladle(easel, lip(extent), level);
	fill_box(easel, box_of(0, level + 14, width, 24), flat(IRON));
	for (float x = 0; x < width; x += 12)
		trace_path(easel, box_of(x, level + 15.5F, 10, 4), "M40 0H100L60 100H0");
	fill(easel, flat(0xff886014));
}

static void draw_castings(const struct life *life)
{
	for (int i = 0; i < (life->thin ? 2 : 4); i++) {
		struct box box = life_crossing(
			life, box_of(80 + life->extent.width * 0.27F * (float)i, RAIL_Y, 15, 24),
			5);

		life_shape(life, box, "M30 0H70V14H54V60H46V14H30", false, 0xff08060c);
		life_shape(life, box_of(box.x, box.y + 14, 15, 10), castings[i % 3], false,
			   life->lines > 0 ? 0xfffff0a0 : 0xffff8820);
	}
}

static void live(const struct life *life)
{
	float width = life->extent.width, level = melt_level(life->extent);
	struct point splash = at(lip(life->extent).x + 11, level);
	float turn = (float)life_frame(life, life->thin ? 30 : 10, GEAR_FRAMES) / GEAR_FRAMES /
		     GEAR_TEETH;

	life_turning(life, box_around(width - 42, level - 117, 36, 36), gear, turn, 0xffb86838);
	life_turning(life, box_around(width - 63, level - 137, 26, 26), gear, 1.02F - turn,
		     0xffe09040);
	draw_castings(life);
	life_swarm(life, (struct swarm){ .area = box_of(0, level - 20, width, 24),
					 .count = 12,
					 .ticks = 300,
					 .travel = { 14, -100 },
					 .sway = 5,
					 .size = { 5, 5 },
					 .colour = 0xff9020 });
	for (int side = -1; side <= 1; side += 2)
		life_swarm(life,
			   (struct swarm){ .area = box_of(splash.x + (float)side, level - 4, 1, 6),
					   .count = 4,
					   .ticks = 44,
					   .travel = { 26 * (float)side, -24 },
					   .sway = 4,
					   .size = { 4, 4 },
					   .colour = 0xffd060 });
	life_burst(life, (struct burst){ .at = splash,
					 .travel = { -10, -70 },
					 .spread = { 46, 40 },
					 .fall = 80,
					 .size = { 7, 7 },
					 .colour = 0xffd060 });
	life_burst(life,
		   (struct burst){ .at = at(width - 50, in_sight(life->extent, level - 96, 36)),
				   .travel = { 0, -16 },
				   .spread = { 36, 30 },
				   .fall = 70,
				   .delay = 8,
				   .size = { 6, 6 },
				   .colour = 0xffb040 });
	for (int i = 0; i < 4 && life->danger > 0; i++) {
		struct point lamp = at(i % 2 ? width - 8 : 5, i < 2 ? 40 : level * 0.7F);

		life_shape(life, box_around(lamp.x, lamp.y, 5, 5), life_dot, false, RED);
		life_light(life, lamp, 36, RED, (0.5F + life->danger) * life_pulse(life, 70, 0));
	}
}

const struct world_art foundry_art = { 0xffffa048, paint, live };
