/* A coral reef and a wreck, in shafts of sunlight. Clears blow bubbles; danger brings a shark. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define TWIGS 63

static const char wreck[] =
	"M0 62L14 64 18 72H66L70 60H92L96 56 90 82Q84 100 70 100H26Q10 90 8 70"
	"M34 8H36V74H34 M58 0H60.4V74H58 M79 28H81V62H79 M24 22H46V24H24"
	"M47 14H72V16H47 M45 38H74V40H45 M49 16H70Q66 26 69 34L63 29 59 36 55 28 50 33"
	"M25 24H45L43 42 38 36 33 46 30 36 26 40 X O34 84 2 2.6 X O46 84 2 2.6"
	"X O58 84 2 2.6";
static const char whale[] =
	"M100 44Q98 22 72 22Q44 22 24 40Q14 44 10 30L0 14Q0 34 5 46L0 68Q10 60 13 54"
	"Q36 72 58 72Q52 88 42 100Q62 94 70 72Q96 66 100 44";
static const char shark[] =
	"M100 56Q86 36 62 34L48 0 46 34Q28 38 14 48L0 14 6 54 2 84 15 60 30 66 28 80"
	" 38 69 58 72 50 100 70 72Q90 68 100 56 X O88 52 1 2.6";
static const char *const fish[2] = { "M100 50Q66-20 26 42L0 10 6 50 0 90 26 58Q66 120 100 50",
				     "M100 50Q66-20 26 42L6 22 10 50 6 78 26 58Q66 120 100 50" };
static const char *const jelly[2] = {
	"M2 34Q6 0 50 0Q94 0 98 34Q50 44 2 34 M22 38Q34 60 20 92Q42 60 28 38 M46 38Q38 70 52 100"
	"Q48 70 55 38 M72 38Q62 62 80 88Q70 62 78 38",
	"M14 38Q10 0 50 0Q90 0 86 38Q50 44 14 38 M28 40Q22 66 34 96Q30 66 34 40 M46 40Q56 70 46 100"
	"Q64 70 55 40 M66 40Q76 66 66 94Q84 66 72 40"
};
static const char bubble[] = "O50 50 50 50 X O53 54 38 38";

static uint32_t shade_surface(const struct paint *paint, float x, float y)
{
	float depth = 300 / (46 - min_float(y, 40));
	float ripple = fabsf(rough_noise((x - paint->at.x) * depth / 190, depth * 0.9F, 2) - 0.5F);

	return colour_fade(paint->colour, ramp(0.09F, 0, ripple) * ramp(34, -6, y) *
						  ramp(520, 0, fabsf(x - paint->at.x)));
}

/* The net of light that the ripples cast. */
static uint32_t shade_sand(const struct paint *paint, float x, float y)
{
	float net = ramp(0.08F, 0, fabsf(rough_noise(x / 16, y / 3.5F, 2) - 0.5F));

	return colour_mix(0xff105080, 0xff082858, (y - paint->at.y) / 26) +
	       colour_light(0x143830, net);
}

static void paint_kelp(struct easel *easel, struct point root, float height, struct paint paint)
{
	struct point joint = root;

	for (int i = 1; (float)i * 6 < height; i++) {
		float side = i % 2 ? 1 : -1, size = 15 - 40 * (float)i / height;
		struct point next = at(root.x + 6 * sinf((float)i * 0.42F + root.x), joint.y - 6);

		trace_line(easel, joint, next, 1);
		if (easel_shows(easel, next.y - 18, next.y))
			trace_path(easel, box_of(next.x, next.y - size, side * size * 0.7F, size),
				   "M0 100Q5 45 50 35Q85 25 100 0Q105 55 55 70Q20 80 0 100");
		joint = next;
	}
	fill(easel, paint);
}

/* Twig n forks into twigs 2n and 2n + 1. */
static void paint_branching(struct easel *easel, struct point root, float size, uint32_t tip,
			    uint32_t foot)
{
	struct random dice = { (uint64_t)size };
	struct twig {
		struct point end;
		float angle, length;
	} twigs[TWIGS + 1] = { { root, 0, size * 0.3F } };

	if (!easel_shows(easel, root.y - size * 1.2F, root.y))
		return;
	for (int i = 1; i <= TWIGS; i++) {
		struct twig parent = twigs[i / 2], *twig = &twigs[i];
		float fork = i == 1 ? 0 : roll(&dice, 0.25F, 0.7F) * (i % 2 ? 1.0F : -1.0F);

		twig->angle = parent.angle * 0.8F + fork;
		twig->length = parent.length * roll(&dice, 0.7F, 0.95F);
		twig->end = at(parent.end.x + twig->length * sinf(twig->angle),
			       parent.end.y - twig->length * cosf(twig->angle));
		trace_line(easel, parent.end, twig->end, twig->length * 0.27F);
		trace_oval(easel, twig->end.x, twig->end.y, twig->length * 0.14F,
			   twig->length * 0.14F);
	}
	fill(easel, around(root, at(size, size), foot, tip));
}

static void paint_sponges(struct easel *easel, struct point root, float size, uint32_t colour)
{
	static const float tubes[][2] = {
		{ -0.1F, 1 }, { 0.25F, 0.8F }, { -0.36F, 0.62F }, { 0.08F, 0.45F }
	};

	for (size_t i = 0; i < ARRAY_LENGTH(tubes); i++) {
		struct point top = at(root.x + tubes[i][0] * size, root.y - tubes[i][1] * size);
		float radius = size * 0.1F;

		trace_limb(easel, (struct limb){ root, at(top.x, root.y - size * 0.1F), top, radius,
						 radius * 2 });
		fill(easel, down(top.y, colour, root.y, 0xff0c1848));
		trace_oval(easel, top.x, top.y, radius * 1.08F, radius * 0.5F);
		fill(easel, flat(colour_tint(colour, 0.4F)));
		trace_oval(easel, top.x, top.y, radius * 0.72F, radius * 0.28F);
		fill(easel, flat(colour_shade(colour, 0.7F)));
	}
}

static void paint_anemone(struct easel *easel, struct point root, float size, uint32_t colour)
{
	glow(easel, root.x, root.y - size / 2, size * 2, size * 1.6F, colour_light(colour, 0.3F));
	for (int i = -7; i <= 7; i++) {
		float angle = (float)i * 0.2F, reach = size * (i % 2 ? 1 : 0.75F);
		struct point tip = at(root.x + reach * sinf(angle), root.y - reach * cosf(angle));

		trace_limb(easel, (struct limb){ root, at(between(root.x, tip.x, 0.3F), tip.y), tip,
						 1.6F, 0.8F });
		trace_oval(easel, tip.x, tip.y, 0.9F, 0.9F);
	}
	fill(easel, around(root, at(size, size), 0xff182868, colour));
}

/* `inwards` is 1 for the left bank and -1 for the right. */
static void paint_bank(struct easel *easel, struct point corner, float inwards)
{
	float x = corner.x, y = corner.y;
	bool left = inwards > 0;

	paint_branching(easel, at(x + 26 * inwards, y - 52), left ? 50 : 58,
			left ? 0xffff7898 : 0xffffa850, 0xff482068);
	paint_sponges(easel, at(x + 62 * inwards, y - 34), 40, left ? 0xffe8b048 : 0xffa068f0);
	paint_billows(easel, box_around(x + 16 * inwards, y - 32, 100, 62), at(0.4F, -1),
		      0xff2898b0, mottled(y - 66, 0xff105888, y - 5, 0xff061840));
	paint_branching(easel, at(x + 90 * inwards, y - 12), left ? 34 : 29,
			left ? 0xffb088ff : 0xffff6888, 0xff202060);
	paint_anemone(easel, at(x + 44 * inwards, y - 30), 14, left ? 0xff60f8d0 : 0xffff88d8);
	paint_sponges(easel, at(x + 12 * inwards, y - 18), 26, left ? 0xff48b8f0 : 0xff58e0a0);
	paint_billows(easel, box_around(x + 50 * inwards, y - 6, 150, 42), at(0.4F, -0.8F),
		      0xff186898, mottled(y - 28, 0xff0a3060, y, 0xff030c28));
	paint_anemone(easel, at(x + 72 * inwards, y - 14), 9, 0xffffc060);
	trace_tuft(easel, at(x + 28 * inwards, y), 30, 9);
	trace_tuft(easel, at(x + 116 * inwards, y), 22, 7);
	fill(easel, down(y - 30, 0xff18a080, y, 0xff031828));
}

static void paint(struct easel *easel, struct extent extent)
{
	static const uint32_t water[] = { 0xff0c78a0, 0xff0a5890, 0xff084080, 0xff062860,
					  0xff04184c };
	float width = extent.width, foot = extent.height;
	struct box swimmer = box_of(in_sight(extent, 8, 30), in_sight(extent, 72, 30), 92, 36);

	paint_sky(easel, extent, foot, water, ARRAY_LENGTH(water));
	glow(easel, width * 0.16F, -8, 130, 90, 0x608060);
	fill_box(easel, box_of(0, 0, width, 36),
		 (struct paint){ 0x507868, .at = { width * 0.3F, 0 }, .shader = shade_surface });
	trace_ridge(easel, (struct ridge){ foot - 70, 16, 34, 50, 4 }, extent, foot);
	fill(easel, down(foot - 140, 0xff0a4c88, foot - 40, 0xff083470));
	trace_path(easel, swimmer, whale);
	fill(easel, down(swimmer.y + 4, 0xff0a4880, swimmer.y + 26, 0xff052860));
	trace_path(easel, swimmer,
		   "M100 45Q96 66 70 71L72 62Q86 58 100 45 M30 60Q44 66 60 64L58 71Q42 70 30 60 "
		   "O86 42 .9 2.2");
	fill(easel, flat(0xff2078a8));
	trace_placed(
		easel,
		(struct placing){ { width - 112, foot - 142 }, { 1.05F, -0.2F }, { 0.16F, 0.95F } },
		wreck);
	fill(easel, down(foot - 170, 0xff06346c, foot - 70, 0xff031844));
	trace_ridge(easel, (struct ridge){ foot - 40, 9, 27, 34, 4 }, extent, foot);
	fill(easel, mottled(foot - 90, 0xff0a4078, foot - 10, 0xff041c50));
	fill_box(easel, box_of(0, 0, width, foot * 0.9F),
		 shafts(at(width * 0.1F, -110), foot + 150, 0x286860));
	for (int i = 0; i < 4; i++)
		paint_kelp(easel,
			   at(i % 2 ? width - 3 - 4 * (float)i : 4 + 6 * (float)i, foot - 30),
			   foot * (i < 2 ? 0.66F : 0.44F),
			   down(foot * 0.2F, 0xff18a088, foot - 50, 0xff04304c));
	trace_ridge(easel, (struct ridge){ foot - 26, 3, 70, 0, 2 }, extent, foot);
	fill(easel, (struct paint){ .at = { 0, foot - 30 }, .shader = shade_sand });
	paint_branching(easel, at(width * 0.42F, foot - 24), 21, 0xff3888c0, 0xff0c3468);
	paint_sponges(easel, at(width * 0.57F, foot - 22), 17, 0xff3870b8);
	trace_path(easel, box_of(width * 0.5F, foot - 21, 9, 5),
		   "M50 0L62 34 100 38 70 60 80 100 50 76 20 100 30 60 0 38 38 34");
	fill(easel, flat(0xffe87858));
	paint_bank(easel, at(0, foot), 1);
	paint_bank(easel, at(width, foot), -1);
}

static void draw_school(const struct life *life, struct box leader, float speed, uint32_t colour)
{
	for (int i = 0; i < (life->thin ? 2 : 6); i++) {
		struct box box = box_moved(leader, 7 * (float)i, 24 * chance(8, i));

		life_shape(life, life_crossing(life, box, speed), fish[life_frame(life, 16 + i, 2)],
			   speed < 0, colour_tint(colour, 0.6F * (float)(life->lines > 0)));
	}
}

static void live(const struct life *life)
{
	float width = life->extent.width, foot = life->extent.height;

	draw_school(life, box_of(20, in_sight(life->extent, 112, 44), 8, 4.5F), 7, 0xffffc040);
	draw_school(life, box_of(width * 0.85F, 22, 6, 3), -5, 0xff085080);
	for (int i = 0; i < (life->thin ? 1 : 3); i++) {
		float size = 15 - 3 * (float)i;
		struct box box = box_of(width * (0.9F - 0.05F * (float)i),
					26 + 17 * (float)(i % 2) +
						16 * life_pulse(life, 900, 0.3F * (float)i),
					size, size * 1.7F);

		life_shape(life, box, jelly[life_frame(life, 44 + 5 * i, 2)], false, 0x70b860a0);
	}
	for (int i = 0; i < 3 && life->danger > 0; i++)
		life_shape(life,
			   life_crossing(life,
					 box_of((width + 96) * (float)i / 3,
						in_sight(life->extent, 44, 22) + 11 * (float)i, 50,
						21),
					 -12),
			   shark, true, veil(0x04142c, 0.5F + life->danger / 2));
	for (int side = 0; side < 2; side++) {
		struct point vent =
			at(side ? width - 50 : 48, in_sight(life->extent, foot - 72, 120));

		life_swarm(life, (struct swarm){ .area = box_of(vent.x, vent.y, 6, 4),
						 .count = 4,
						 .ticks = 520,
						 .travel = { 0, -120 },
						 .sway = 3,
						 .size = { 3.6F, 3.6F },
						 .path = bubble,
						 .colour = 0x80a8d8e0 });
		life_burst(life, (struct burst){ .at = vent,
						 .travel = { 0, -60 },
						 .spread = { 30, 44 },
						 .fall = -40,
						 .size = { 5, 5 },
						 .path = bubble,
						 .colour = 0xa0d0f8ff });
	}
}

const struct world_art reef_art = { 0xff30f0d0, paint, live };
