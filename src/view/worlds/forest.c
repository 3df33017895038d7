/* An old forest in mist. Clears raise fireflies, and danger opens eyes in the dark. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

static const char stag[] =
	"M14 52Q30 47 52 49Q60 44 62 32L58 26 65 28Q72 26 76 31L86 36 85 39 74 40Q73 54 67 66L66 82"
	" 67 100H64L62 82 59 70 56 84 55 100H52L52 69Q40 72 30 68L25 82 27 100H24L20 82 21 72 14 84"
	" 13 100H10L10 82 13 68Q9 60 11 55L6 56Z M66 29Q52 20 52 4L54 4 56 14 60 6 61 7 58 18 63 22"
	" 65 14 67 14 66 24 69 28 M69 28Q80 18 78 0L80 0 81 10 87 4 88 5 81 15 79 20 87 17 87 19 "
	"71 29";
static const char owl[] = "M14 0L34 12H66L86 0 88 26Q104 60 78 90L60 100H40L22 90Q-4 60 12 26";
static const char eyes[] = "M0 0Q30 20 36 100Q6 90 0 0 M100 0Q70 20 64 100Q94 90 100 0";
static const char leaf[] = "M0 100Q0 10 100 0Q90 90 0 100";
static const char *const moth[2] = {
	"M50 60Q20-20 0 20Q5 60 40 66Q15 100 50 80Q85 100 60 66Q95 60 100 20Q80-20 50 60",
	"M50 60Q36-20 26 16Q28 60 44 66Q34 100 50 80Q66 100 56 66Q72 60 74 16Q64-20 50 60"
};

static struct point perch(struct extent extent)
{
	return at(extent.width - 56, 67);
}

static void paint_leaves(struct easel *easel, struct box crown, float size, uint32_t colour)
{
	struct random dice = { (uint64_t)(int64_t)(crown.x * 9 + crown.y + size) };

	if (!easel_shows(easel, crown.y - size, crown.y + crown.height + size))
		return;
	trace_oval(easel, crown.x + crown.width / 2, crown.y + crown.height / 2, crown.width * 0.3F,
		   crown.height * 0.27F);
	for (int i = 0; i < 120; i++) {
		float angle = roll(&dice, -0.3F, TURN / 2 + 0.3F),
		      out = i % 2 ? 0.29F : roll(&dice, 0.3F, 0.42F);
		struct point way = at(roll(&dice, -0.9F, 0.9F) * size / 100, size * 0.007F);
		struct point stalk =
			at(crown.x + crown.width * (0.5F + out * cosf(angle)),
			   crown.y + crown.height * (0.5F + out * sinf(angle)) - size / 2);

		if (!easel_shows(easel, stalk.y - size / 2, stalk.y + size * 1.2F))
			continue;
		trace_corner(easel, stalk.x, stalk.y);
		trace_bend(easel, stalk.x + 50 * (way.x - way.y), stalk.y + 50 * (way.y + way.x));
		trace_corner(easel, stalk.x + 120 * way.x, stalk.y + 120 * way.y);
		trace_bend(easel, stalk.x + 50 * (way.x + way.y), stalk.y + 50 * (way.y - way.x));
		trace_end(easel);
	}
	fill(easel, flat(colour));
}

static void trace_tree(struct easel *easel, struct point root, float girth, struct random *dice)
{
	float lean = roll(dice, -12, 12);
	struct limb trunk = { root, at(root.x - lean, root.y / 2), at(root.x + lean, -10), girth,
			      girth * 0.6F };

	trace_limb(easel, trunk);
	trace_path(easel,
		   box_of(root.x - girth * 1.7F, root.y - girth * 2.4F, girth * 3.4F, girth * 3),
		   "M44 0H56Q62 75 100 100H0Q38 75 44 0");
	for (int side = -1; side <= 1; side += 2) {
		struct point fork = limb_point(trunk, roll(dice, 0.45F, 0.8F));
		float reach = (float)side * (14 + girth * roll(dice, 1.5F, 3));

		trace_limb(easel, (struct limb){ fork, at(fork.x + reach * 0.8F, fork.y - 14),
						 at(fork.x + reach, fork.y - 70), girth * 0.45F,
						 girth * 0.1F });
	}
}

static void paint_grove(struct easel *easel, struct extent extent, float ground, float girth,
			uint32_t dark, uint32_t misty)
{
	struct random dice = { (uint64_t)girth + 11 };
	float gap = 14 + girth * 6;

	for (float x = girth; x < extent.width + gap; x += gap) {
		trace_tree(easel, at(x + roll(&dice, -0.3F, 0.3F) * gap, ground),
			   girth * roll(&dice, 0.7F, 1.3F), &dice);
		fill(easel, down(10, dark, ground, misty));
	}
	trace_ridge(easel, (struct ridge){ ground, 4, 40 + girth, 6, 3 }, extent, extent.height);
	fill(easel, down(ground, misty, ground + 40, dark));
	for (float x = 0; x < extent.width + 30; x += 52)
		paint_leaves(easel,
			     box_around(x + girth * 3, roll(&dice, 0, 26) + 22 - girth * 3, 84, 50),
			     3 + girth * 0.3F, dark);
}

static uint32_t shade_bark(const struct paint *paint, float x, float y)
{
	float grain = noise(x / 1.9F + 3 * noise(x / 14, y / 30), y / 26);

	return colour_mix(paint->colour, paint->to,
			  (x - paint->at.x) / paint->reach.x * (0.25F + grain));
}

static void paint_giant(struct easel *easel, float edge, float foot, float inwards)
{
	struct paint bark = {
		0xff020e12, 0xff28603c, { edge, 0 }, { 44 * inwards, 0 }, shade_bark
	};

	trace_path(easel, box_of(edge, 0, 100 * inwards, foot),
		   "M0 0H30Q20 20 23 45Q22 72 36 82Q50 89 78 93L100 100H0");
	fill(easel, bark);
	trace_limb(easel, (struct limb){ at(edge + 16 * inwards, 84), at(edge + 44 * inwards, 62),
					 at(edge + 84 * inwards, 67), 11, 2 });
	trace_limb(easel,
		   (struct limb){ at(edge + 78 * inwards, 66.6F), at(edge + 98 * inwards, 68),
				  at(edge + 108 * inwards, 44), 3, 0.6F });
	fill(easel, around(at(edge + 14 * inwards, 84), at(40, 40), 0xff0a2420, 0xff04181a));
	for (int i = 0; i < 5; i++) {
		float x = edge + inwards * (34 + 13 * (float)i),
		      length = 14 + 30 * chance((uint64_t)edge, i);

		trace_limb(easel, (struct limb){ at(x, 68), at(x + 3, 68 + length / 2),
						 at(x, 68 + length), 1.3F, 0.1F });
	}
	fill(easel, flat(0xff0c3828));
	for (int i = 0; i < 3; i++) {
		struct box crown = box_around(edge + inwards * (14 + 48 * (float)i),
					      14 - 9 * (float)i, 86, 56);

		paint_leaves(easel, box_moved(crown, 3, 3), 7, 0xff246c34);
		paint_leaves(easel, crown, 8, 0xff041c1c);
	}
}

static void paint_toadstool(struct easel *easel, struct point root, float size, uint32_t colour)
{
	struct box cap =
		box_around(root.x + size * 0.1F, root.y - size * 1.1F, size * 1.3F, size * 0.6F);

	glow(easel, root.x, root.y - size, size * 2.6F, size * 2.2F, colour_light(colour, 0.45F));
	trace_limb(easel, (struct limb){ root, at(root.x - size * 0.1F, root.y - size / 2),
					 at(root.x + size * 0.1F, root.y - size), size * 0.26F,
					 size * 0.16F });
	fill(easel, down(root.y - size, 0xffd0f8e0, root.y, 0xff184840));
	trace_path(easel, cap, "M0 88Q10 0 50 0Q90 0 100 88Q50 112 0 88");
	fill(easel, down(cap.y, colour_shade(colour, 0.35F), cap.y + cap.height,
			 colour_tint(colour, 0.3F)));
	trace_path(easel, cap, "O28 50 6 10 O54 28 7 9 O74 60 5 9 O48 68 4 7");
	fill(easel, flat(0xe0e0e0e0));
}

static void paint_undergrowth(struct easel *easel, float edge, float foot, float inwards)
{
	uint32_t colour = inwards > 0 ? 0xff30d8f0 : 0xffff8840;

	paint_toadstool(easel, at(edge + 44 * inwards, foot - 28), 17, colour);
	paint_toadstool(easel, at(edge + 62 * inwards, foot - 20), 10, colour);
	paint_toadstool(easel, at(edge + 30 * inwards, foot - 24), 8, colour);
	for (int i = 0; i < 8; i++) {
		struct point root = at(edge + inwards * (i < 4 ? -6 : 104), foot);
		float lean = (float)(i % 4) * 20 - 28, rise = (i < 4 ? 58 : 38) - fabsf(lean) / 2;

		trace_frond(easel,
			    (struct limb){ root, at(root.x + lean * 0.3F, foot - rise * 1.2F),
					   at(root.x + lean * 1.3F, foot - rise), 1, 0.2F },
			    5);
		fill(easel, down(foot - 56, 0xff38a048, foot, 0xff021414));
	}
}

static void paint_stream(struct easel *easel, struct box box)
{
	trace_path(easel, box,
		   "M52 0H57C40 14 90 22 72 46Q60 66 100 100H10C-10 56 70 44 54 26Q36 10 52 0");
	fill(easel, mottled(box.y, 0xff48a888, box.y + box.height * 0.7F, 0xff105058));
}

static void paint(struct easel *easel, struct extent extent)
{
	static const uint32_t air[] = { 0xff10483c, 0xff287858, 0xff388c68, 0xff186050 };
	float width = extent.width, foot = extent.height;

	paint_sky(easel, extent, foot, air, ARRAY_LENGTH(air));
	glow(easel, width * 0.16F, foot * 0.42F, 130, 150, 0xc07020);
	glow(easel, width * 0.86F, foot * 0.58F, 100, 110, 0x407050);
	paint_grove(easel, extent, foot - 72, 3, 0xff185840, 0xff388860);
	paint_grove(easel, extent, foot - 58, 6, 0xff0c4034, 0xff206850);
	paint_mist(easel, extent, foot - 58, 22, veil(0x78c898, 0.35F));
	glow(easel, width / 2, foot / 2, width * 0.42F, foot, veil(0x042020, 0.85F));
	paint_grove(easel, extent, foot - 40, 11, 0xff062424, 0xff0c3c38);
	paint_stream(easel, box_of(width * 0.5F - 80, foot - 42, 160, 42));
	trace_path(easel, box_of(width - 30, foot - 96, -46, 50), stag);
	fill(easel, flat(0xff06282a));
	fill_box(easel, box_of(0, 0, width, foot), shafts(at(-30, -70), foot + 130, 0x707020));
	paint_giant(easel, 0, foot, 1);
	paint_giant(easel, width, foot, -1);
	for (float x = 0; x < width; x += 13) {
		if (fabsf(x - width / 2) < 60)
			continue;
		trace_tuft(easel, at(x, foot - 6), 20, 7);
		fill(easel, down(foot - 26, 0xff14583c, foot - 8, 0xff031618));
	}
	fill_box(easel, box_of(0, foot - 14, width, 15), down(foot - 14, 0, foot - 6, 0xff031618));
	paint_undergrowth(easel, 0, foot, 1);
	paint_undergrowth(easel, width, foot, -1);
	trace_path(easel, box_of(perch(extent).x - 6, perch(extent).y - 19, 12, 19), owl);
	fill(easel, flat(0xff04181a));
}

static void live(const struct life *life)
{
	float width = life->extent.width, foot = life->extent.height;
	struct point owl_at = perch(life->extent);
	struct box flutter = box_of(50, foot * 0.5F + 14 * life_pulse(life, 260, 0), 6, 5);

	if (life_frame(life, 12, 23) > 0)
		life_shape(life, box_around(owl_at.x, owl_at.y - 13.5F, 8, 3.4F),
			   "O22 50 22 50 X O24 50 9 22 O78 50 22 50 X O76 50 9 22", false, GOLD);
	life_shape(life, life_crossing(life, flutter, 6), moth[life_frame(life, 9, 2)], false,
		   0xff90e0ff);
	life_swarm(life, (struct swarm){ .area = box_of(0, 20, width, 30),
					 .count = 6,
					 .ticks = 640,
					 .travel = { 24, 130 },
					 .sway = 8,
					 .size = { 4.5F, 3.5F },
					 .path = leaf,
					 .colour = 0xff88b840 });
	for (int side = 0; side < 2; side++) {
		float x = side ? width - 100 : 10;

		life_swarm(life, (struct swarm){ .area = box_of(x, in_sight(life->extent, 100, 30),
								90, 120),
						 .count = 8,
						 .ticks = 380,
						 .travel = { 6, -16 },
						 .sway = 5,
						 .size = { 8, 8 },
						 .colour = 0xc8f040 });
		life_burst(life,
			   (struct burst){ .at = at(x + 45, in_sight(life->extent, foot - 44, 106)),
					   .travel = { 0, -50 },
					   .spread = { 40, 44 },
					   .fall = -20,
					   .size = { 8, 8 },
					   .colour = side ? 0xffc040 : 0x60f0ff });
	}
	for (int i = 0; (float)i < life->danger * 8; i++)
		if (life_frame(life, 14 + i, 17) > 0)
			life_shape(life,
				   box_around(i % 2 ? width - 14 + 8 * chance(1, i)
						    : 7 + 8 * chance(1, i),
					      in_sight(life->extent, 172 - 18 * (float)i,
						       24 + 7 * (float)i),
					      11, 3.4F),
				   eyes, false, RED);
}

const struct world_art forest_art = { 0xff70f060, paint, live };
