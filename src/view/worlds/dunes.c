/* A desert at sunset, with pyramids and a caravan. Clears put up birds; danger blows sand. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define CAMEL_BODY                                                                                 \
	"M8 50Q14 36 26 34Q36 18 48 34Q58 42 66 48Q74 48 76 30Q78 22 88 24L99 30 97 35 86 34Q86 "  \
	"62"                                                                                       \
	" 62 64H14 M31 28L33 12H41L44 30 O37 7 4 5 M8 48L4 68 7 68 12 52"

static const char *const camel[2] = {
	CAMEL_BODY "M10 52H24L16 80 12 100H7L10 78 M18 58H28L28 80 32 100H27L22 80"
		   "M50 58H60L54 82 50 100H45L49 80 M54 58H64L66 80 70 100H65L60 80",
	CAMEL_BODY "M10 52H24L19 80 20 100H15L13 78 M18 58H28L26 80 22 96H18L21 80"
		   "M50 58H60L58 82 58 100H53L53 80 M54 58H64L66 78 61 95H57L61 79",
};

static float horizon(struct extent extent)
{
	return extent.height - 84;
}

static struct box great_pyramid(struct extent extent)
{
	return box_of(extent.width * 0.09F - 62, horizon(extent) - 66, 124, 72);
}

static void paint_pyramid(struct easel *easel, struct box box, float haze)
{
	const uint32_t air = 0xffe08858;
	int courses = (int)(box.height / 3.6F);

	trace_path(easel, box, "M50 0L100 100H0");
	fill(easel, down(box.y, colour_mix(0xff502838, air, haze), box.y + box.height,
			 colour_mix(0xff884440, air, haze)));
	trace_path(easel, box, "M50 0L100 100H68");
	fill(easel, down(box.y, colour_mix(0xffffc070, air, haze), box.y + box.height,
			 colour_mix(0xffe07048, air, haze)));
	for (int i = 2; i < courses; i++) {
		float part = (float)i / (float)courses;

		trace_box(easel, box_around(box.x + box.width / 2, box.y + box.height * part,
					    box.width * part - 1, 0.45F));
	}
	fill(easel, flat(veil(0x301040, 0.22F)));
}

/* The sun is on the right, so the slope to the left of the winding crest is in shade. */
static void paint_dune(struct easel *easel, struct box box, float near)
{
	uint32_t lit = colour_mix(0xfff8a858, 0xffe08030, near);
	uint32_t shade = colour_mix(0xffa85848, 0xff481c30, near);
	float foot = box.y + box.height;

	trace_path(easel, box, "M0 100V70Q26 44 42 0Q64 30 100 70V100");
	fill(easel, along(at(box.x + box.width * 0.42F, box.y), lit,
			  at(box.x + box.width * 0.48F, foot), colour_mix(lit, shade, 0.9F)));
	for (int i = 1; i < 12 && near > 0.5F; i++) {
		float part = (float)i / 12, x = box.x + box.width * (0.44F + 0.03F * part);
		float y = box.y + box.height * part * 0.9F, reach = box.width * 0.32F * part;

		trace_limb(easel,
			   (struct limb){ at(x - reach * 0.3F, y + 1), at(x + reach / 2, y - 3),
					  at(x + reach, y + 1), 0.9F, 0 });
	}
	fill(easel, flat(colour_fade(shade, 0.3F)));
	trace_path(easel, box, "M0 100V70Q26 44 42 0C50 22 36 32 42 52Q50 76 30 100");
	fill(easel, down(box.y, colour_shade(shade, 0.15F), foot, colour_mix(shade, lit, 0.12F)));
}

static void paint_palm(struct easel *easel, struct point root, struct point top, float size)
{
	trace_limb(easel,
		   (struct limb){ root, at(root.x, between(root.y, top.y, 0.6F)), top, 5, 2.2F });
	fill(easel, flat(0xff200c30));
	for (int i = 0; i < 8; i++) {
		float angle = ((float)i - 3.5F) * 0.52F;
		struct point out = at(size * sinf(angle), -size * cosf(angle));

		trace_frond(
			easel,
			(struct limb){ top, at(top.x + out.x * 0.6F, top.y + out.y * 0.7F - 4),
				       at(top.x + out.x * 1.1F, top.y + out.y * 0.7F + size * 0.3F),
				       1.2F, 0.2F },
			size * 0.14F);
		fill(easel, flat(0xff200c30));
	}
}

static void paint(struct easel *easel, struct extent extent)
{
	static const uint32_t sky[] = { 0xff081c40, 0xff144060, 0xff406c78, 0xffb88860,
					0xfff89848 };
	float width = extent.width, level = horizon(extent);
	struct point sun = at(width * 0.88F, level - 32);

	paint_sky(easel, extent, level + 4, sky, ARRAY_LENGTH(sky));
	paint_stars(easel, extent, level * 0.45F, 110);
	trace_path(easel, box_of(width * 0.08F, 22, 17, 17),
		   "M60 0C-20 10-10 110 70 98Q88 94 100 78C30 100 10 30 60 0");
	fill(easel, flat(0xffffe8d0));
	glow(easel, sun.x, sun.y, 150, 110, 0xa05810);
	trace_oval(easel, sun.x, sun.y, 33, 33);
	fill(easel, down(sun.y - 33, 0xfffff8c8, sun.y + 33, 0xffffa848));
	paint_streaks(easel, box_of(0, level * in_sight(extent, 0.2F, 0.02F), width, level * 0.7F),
		      0xd0584060, 0xe0f0a060);
	trace_ridge(easel, (struct ridge){ level, 4, 50, 0, 4 }, extent, extent.height);
	fill(easel, down(level - 8, 0xffc87050, level + 14, 0xffe88060));
	paint_pyramid(easel, box_of(width * 0.11F + 34, level - 32, 66, 38), 0.45F);
	paint_pyramid(easel, great_pyramid(extent), 0);
	paint_mist(easel, extent, level + 5, 12, veil(0xf09068, 0.7F));
	for (int row = 0; row < 4; row++) {
		float near = (float)row / 3, span = 120 + 150 * near;
		float y = level + 4 + 46 * near * (0.5F + near / 2);

		fill_box(easel, box_of(0, y + 14 + 20 * near, width, 90),
			 flat(colour_mix(0xffb06048, 0xff502030, near)));
		for (int i = 0; (float)(i - 2) * span * 0.56F < width; i++)
			paint_dune(easel,
				   box_of(span * (0.56F * (float)i - 0.3F - 0.4F * chance(2, row)),
					  y + 7 * chance((uint64_t)row, i), span, 24 + 30 * near),
				   near);
	}
	glow(easel, width / 2, level, width * 0.48F, 150, veil(0x201028, 0.62F));
	paint_palm(easel, at(width - 6, extent.height), at(width - 18, extent.height - 92), 28);
	paint_palm(easel, at(width - 22, extent.height), at(width - 54, extent.height - 52), 22);
	trace_tuft(easel, at(width - 30, extent.height), 26, 12);
	trace_tuft(easel, at(22, extent.height), 30, 12);
	fill(easel, flat(0xff200c30));
}

static void draw_balloon(const struct life *life, struct box box, float speed, uint32_t colour)
{
	box = life_crossing(life, box, speed);
	life_shape(life, box, "M38 78C-22 40 0 0 50 0C100 0 122 40 62 78", false, colour);
	life_shape(
		life, box,
		"M41 78C4 40 18 4 50 0C30 10 26 44 46 78 M59 78C96 40 82 4 50 0C70 10 74 44 54 78",
		false, life->lines > 0 ? 0xfffff8c0 : 0xffe8c098);
	life_shape(life, box, "M40 78H43L45 89H55L57 78H60L58 100H42", false, 0xff301820);
}

static void live(const struct life *life)
{
	float width = life->extent.width, level = horizon(life->extent);
	struct box pyramid = great_pyramid(life->extent);
	struct point cap = at(pyramid.x + pyramid.width / 2, pyramid.y);

	life_twinkle(life, box_of(0, 0, width, 44), 6, 0xffe0c0);
	draw_balloon(life, box_of(width * 0.86F, 30, 20, 28), 1.2F, 0xffc84030);
	if (!life->thin)
		draw_balloon(life, box_of(width * 0.16F, 48, 11, 15), 0.7F, 0xff287888);
	life_flock(life, box_of(width * 0.8F, in_sight(life->extent, 76, 56), 7, 4), -5, life_bird,
		   0xff281040);
	for (int i = 0; i < (life->thin ? 2 : 4); i++)
		life_shape(life,
			   life_crossing(life, box_of(18 + 17 * (float)i, level + 3, 14, 13), 2),
			   camel[life_frame(life, 30 + i, 2)], false, 0xff381440);
	life_swarm(life, (struct swarm){ .area = box_of(0, level * (1 - life->danger), width + 40,
							70 + level * life->danger),
					 .count = 5 + (int)(22 * life->danger),
					 .ticks = 130,
					 .travel = { -70, -4 },
					 .size = { 14, 0.7F },
					 .path = life_dot,
					 .colour = 0x60b08850 });
	life_light(life, cap, 34, GOLD, life_cheer(life));
	life_burst(life, (struct burst){ .at = cap,
					 .spread = { 36, 36 },
					 .fall = 10,
					 .size = { 6, 6 },
					 .path = life_spark,
					 .colour = 0xffffe890 });
	life_burst(life, (struct burst){ .at = at(width - 22, life->extent.height - 96),
					 .travel = { -26, -44 },
					 .spread = { 30, 24 },
					 .fall = -20,
					 .size = { 7, 4 },
					 .path = life_bird[life_frame(life, 8, 2)],
					 .colour = 0xff200c30 });
}

const struct world_art dunes_art = { 0xffffb030, paint, live };
