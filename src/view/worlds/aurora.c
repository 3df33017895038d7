/* Northern lights over a lake and a cabin. Clears bring shooting stars, and danger a blizzard. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define PINE_TIERS 7

static const char wolf[] =
	"M4 100Q0 84 14 80Q22 56 48 44L58 22 54 8 66 14 90 0 92 5 82 14 92 12 80 28"
	"Q82 48 74 64L76 96 84 100H66L62 74 54 84 60 100";

static float waterline(struct extent extent)
{
	return extent.height - 56;
}

static struct box cabin_box(struct extent extent)
{
	return box_of(extent.width - 78, extent.height - 56, 40, 30);
}

/* The hem of a curtain winds about `at`, and its rays reach up from there. */
static uint32_t shade_curtain(const struct paint *paint, float x, float y)
{
	float phase = paint->at.x;
	float hem =
		paint->at.y + paint->reach.x * sinf(x / 61 + phase) + 8 * sinf(x / 19 + phase * 3);
	float above = hem - y;

	if (above < -7 || above > paint->reach.y * 1.3F)
		return 0;
	float slanted = x + above * (x - 200) / 900;
	float ray = 0.6F * noise(slanted / 3.2F, phase) + 0.4F * noise(slanted / 13, phase + 4);
	float height = above / (paint->reach.y * (0.55F + 0.75F * ray));
	float fade = clamp_unit(1 - height);

	return colour_fade(colour_mix(paint->colour, paint->to, height * 1.7F),
			   ramp(-7, 3, above) * fade * (0.4F + 0.6F * fade) *
				   (0.45F + 0.65F * ray));
}

static void paint_curtain(struct easel *easel, float width, struct paint curtain)
{
	float top = curtain.at.y - curtain.reach.x - 8 - curtain.reach.y * 1.3F;

	curtain.shader = shade_curtain;
	fill_box(easel, box_of(0, top, width, curtain.at.y + curtain.reach.x + 16 - top), curtain);
}

static void paint_pine(struct easel *easel, struct point root, float height, uint32_t snow)
{
	static const char bough[] =
		"M50 0Q64 56 100 88L80 84 82 98 62 90 52 100 40 90 20 98 22 84 0 88Q36 56 50 0";

	for (int tier = PINE_TIERS; tier > 0; tier--) {
		float part = (float)tier / PINE_TIERS;
		struct box box = box_around(root.x, root.y - height * (1.02F - 0.88F * part),
					    height * 0.44F * (0.12F + 0.88F * part),
					    height * (0.16F + 0.13F * part));

		trace_path(easel, box, bough);
		fill(easel, flat(0xff04141e));
		trace_path(easel, box,
			   "M50 0Q62 50 90 78L68 66 62 76 50 62 36 74 32 64 8 80Q38 52 50 0");
		fill(easel,
		     along(at(box.x, 0), snow, at(box.x + box.width, 0), colour_shade(snow, 0.6F)));
	}
}

static void paint_far_shore(struct easel *easel, struct extent extent)
{
	static const uint32_t sky[] = { 0xff030418, 0xff060e30, 0xff0a2448, 0xff145860 };
	static const float peaks[][2] = {
		{ 0.4F, 34 },  { 0.6F, 40 }, { 0.26F, 52 }, { 0.75F, 56 },
		{ 0.99F, 60 }, { 0.1F, 80 }, { 0.87F, 72 }, { -0.01F, 50 }
	};
	float width = extent.width, water = waterline(extent);

	paint_sky(easel, extent, water, sky, ARRAY_LENGTH(sky));
	paint_stars(easel, extent, water, 260);
	paint_curtain(easel, width,
		      (struct paint){ 0x1878a0, 0x601890, { 4.2F, water * 0.56F }, { 14, 50 } });
	paint_curtain(easel, width, (struct paint){ 0x38f090, 0x7020b0, { 0.5F, 58 }, { 22, 72 } });
	for (size_t i = 0; i < ARRAY_LENGTH(peaks); i++)
		paint_peak(easel,
			   (struct peak){ at(width * peaks[i][0], water - peaks[i][1]), water,
					  peaks[i][1] * 1.15F, peaks[i][0] < 0.5F ? 1 : -1,
					  0xffa8e8e8, 0xff203c70, 0xff0c2c4c });
	trace_corner(easel, 0, water);
	for (int i = 0; (float)i * 2.6F < width + 3; i++) {
		trace_corner(easel, (float)i * 2.6F - 1.3F, water - 2);
		trace_corner(easel, (float)i * 2.6F,
			     water - 2 - 11 * noise((float)i / 9, 2) * (0.5F + chance(1, i) / 2));
	}
	trace_corner(easel, width + 3, water);
	fill(easel, flat(0xff061c2c));
}

static void paint_cabin(struct easel *easel, struct box box)
{
	trace_path(easel, box, "M8 100V48L36 14 92 48V100 M68 4H78V40H68");
	fill(easel, flat(0xff381c20));
	for (int log = 0; log < 6; log++)
		trace_box(easel,
			  box_of(box.x + 3, box.y + 15 + 2.6F * (float)log, box.width - 6, 0.6F));
	fill(easel, flat(0xff180c14));
	trace_path(easel, box, "M0 54L32 10H82L102 52Q80 58 58 54L33 22 6 58 M66 0H80V6H66");
	fill(easel, down(box.y, 0xffc8f0f0, box.y + 18, 0xff5888b0));
	glow(easel, box.x + 20, box.y + 30, 38, 16, 0xb06820);
	trace_path(
		easel, box,
		"M20 60H28V70H20 M30 60H38V70H30 M20 73H28V83H20 M30 73H38V83H30 M66 64H80V82H66");
	fill(easel, flat(0xffffd070));
}

static void paint(struct easel *easel, struct extent extent)
{
	float width = extent.width, foot = extent.height, water = waterline(extent);

	paint_over_water(easel, extent, paint_far_shore, water, 2);
	fill_box(easel, box_of(0, water, width, 57),
		 down(water, veil(0x207880, 0.35F), foot, veil(0x04142c, 0.5F)));
	trace_ridge(easel, (struct ridge){ foot - 8, 3, 44, 46, 2 }, extent, foot);
	fill(easel, mottled(foot - 56, 0xff70b0c8, foot - 4, 0xff142c58));
	paint_pine(easel, at(width - 34, foot - 34), 52, 0xff68a8b8);
	paint_cabin(easel, cabin_box(extent));
	trace_path(easel, box_of(54, foot - 47, 17, 20), wolf);
	fill(easel, flat(0xff04141e));
	paint_pine(easel, at(38, foot - 28), 56, 0xff68a8b8);
	paint_pine(easel, at(12, foot - 12), 104, 0xff88c8d0);

	paint_pine(easel, at(width - 10, foot - 14), 92, 0xff88c8d0);
}

static void live(const struct life *life)
{
	float width = life->extent.width, foot = life->extent.height;
	struct box cabin = cabin_box(life->extent);

	life_twinkle(life, box_of(0, 0, width, foot * 0.4F), 7, 0xc0e0ff);
	/* Single rays brighten and fade in the curtain. */
	life_swarm(life, (struct swarm){ .area = box_of(0, 22, width, 16),
					 .count = 7,
					 .ticks = 280,
					 .size = { 7, 50 },
					 .path = "M50 0Q100 60 50 100Q0 60 50 0",
					 .colour = 0x061c14 });
	life_swarm(life, (struct swarm){ .area = box_of(cabin.x + 29, cabin.y - 1, 1, 1),
					 .count = 4,
					 .ticks = 300,
					 .travel = { -10, -34 },
					 .sway = 2,
					 .size = { 6, 5 },
					 .path = life_dot,
					 .colour = 0x40385060 });
	life_swarm(life, (struct swarm){ .area = box_of(0, -10, width, foot - 50),
					 .count = 18,
					 .ticks = 520,
					 .travel = { -14, 70 },
					 .sway = 4,
					 .size = { 2, 2 },
					 .path = life_dot,
					 .colour = 0xffe0f0ff });
	life_swarm(life, (struct swarm){ .area = box_of(20, 0, width + 60, foot - 30),
					 .count = (int)(22 * life->danger),
					 .ticks = 70,
					 .travel = { -130, 40 },
					 .sway = 3,
					 .size = { 4, 1.8F },
					 .path = life_dot,
					 .colour = 0xffe0f0ff });
	life_meteors(life, 0xffd0fff0);
}

const struct world_art aurora_art = { 0xff68f8b0, paint, live };
