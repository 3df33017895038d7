/* A harbour city at dusk, under a large moon. Clears set off fireworks. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define RAIL_HEIGHT 13

static const char spire[] = "M49 0H51L52 14H56V17L100 21V23L72 27 60 28Q56 70 84 100H16Q44 70 40 28"
			    "L28 27 0 23V21L44 17V14H48";
static const char airship[] = "O55 42 45 40 M0 0L14 4 28 26 24 42 28 58 14 80 0 84 8 42"
			      "M46 76H72L68 100H50";

/* A row of towers, all at one distance. */
struct district {
	float low, high, width, window;
	uint32_t top, foot, rim;
	float lit; /* the share of windows */
};

static float waterline(struct extent extent)
{
	return extent.height - 46;
}

static struct box spire_box(struct extent extent)
{
	float height = waterline(extent) - in_sight(extent, 21, -22);

	return box_of(extent.width * in_sight(extent, 0.91F, 0.68F) - 17,
		      waterline(extent) - height, 34, height);
}

static void paint_windows(struct easel *easel, struct box tower, const struct district *district,
			  struct random dice)
{
	static const uint32_t lamps[] = { 0xffd890, 0xffb060, 0x80e0ff, 0xff90d0 };
	float pitch = district->window;
	int columns = (int)(tower.width / pitch - 0.6F),
	    floors = (int)(tower.height / pitch / 1.3F);
	uint32_t lamp = lamps[random_below(&dice, 4)];
	float left = tower.x + (tower.width - ((float)columns - 0.45F) * pitch) / 2;

	for (int floor = 1; floor < floors; floor++) {
		struct random luck = { random_next(&dice) };
		float y = tower.y + (float)floor * pitch * 1.3F;
		float busy = district->lit * roll(&luck, 0, 2);

		if (!easel_shows(easel, y, y + pitch))
			continue;
		for (int column = 0; column < columns; column++)
			if (roll(&luck, 0, 1) < busy)
				trace_box(easel, box_of(left + (float)column * pitch, y,
							pitch * 0.55F, pitch * 0.6F));
		fill(easel, flat(veil(lamp, roll(&luck, 0.1F, 0.3F) * pitch)));
	}
}

static void paint_tower(struct easel *easel, struct box tower, const struct district *district,
			struct random dice)
{
	static const char *const roofs[] = {
		"M0 100V80H18V55H82V80H100V100 M47 0H50V60H47",
		"M0 100L100 40V100",
		"M8 100V75H24V50H38L50 0 62 50H76V75H92V100",
		"M12 100V82H48V100 M66 100V35H69V100 M78 100V55H81V100",
		"M0 100V70H66V100",
	};
	static const uint32_t neon[] = { 0xff3ca0, 0x30e0ff };
	const char *roof = roofs[random_below(&dice, (int)ARRAY_LENGTH(roofs))];
	float foot = tower.y + tower.height;

	if (!easel_shows(easel, tower.y - tower.width, foot))
		return;
	trace_box(easel, tower);
	trace_path(easel, box_of(tower.x, tower.y - tower.width + 0.1F, tower.width, tower.width),
		   roof);
	fill(easel, down(foot - district->high, district->top, foot, district->foot));
	fill_box(easel, box_of(tower.x, tower.y, tower.width * 0.22F, tower.height),
		 down(tower.y, district->rim, foot, 0));
	paint_windows(easel, tower, district, dice);
	if (district->window > 2 && random_below(&dice, 3) == 0) {
		uint32_t colour = neon[random_below(&dice, 2)];
		struct box sign = box_of(tower.x + tower.width - 2.5F, tower.y + 5, 1.2F, 20);

		glow(easel, sign.x, sign.y + 10, 11, 22, colour_light(colour, 0.5F));
		trace_box(easel, sign);
		fill(easel, flat(colour_tint(OPAQUE(colour), 0.45F)));
	}
}

static void paint_district(struct easel *easel, struct extent extent, struct district district)
{
	struct random dice = { (uint64_t)district.width + 20 };
	float tall = extent.height / 240, x = -4;

	district.high *= tall;
	while (x < extent.width) {
		float width = district.width * roll(&dice, 0.65F, 1.3F);
		float side = fabsf(2 * (x + width / 2) / extent.width - 1);
		float height = between(district.low, district.high,
				       roll(&dice, 0.25F, 1) * (0.3F + 0.7F * side * side));

		paint_tower(easel, box_of(x, waterline(extent) - height, width, height), &district,
			    (struct random){ random_next(&dice) });
		x += width * roll(&dice, 0.95F, 1.35F);
	}
}

static void paint_spire(struct easel *easel, struct box box)
{
	float deck = box.y + box.height * 0.22F, middle = box.x + box.width / 2;

	trace_path(easel, box, spire);
	fill(easel, along(at(middle - 8, 0), 0xff5c3c9c, at(middle + 4, 0), 0xff140c38));
	glow(easel, middle, deck, 34, 14, 0x1878a0);
	for (int i = 0; i < 9; i++)
		trace_box(easel, box_of(box.x + 1.8F + 3.5F * (float)i, deck - 0.9F, 2.4F, 2));
	fill(easel, flat(0xffb0f4ff));
	trace_line(easel, at(middle, deck + 14), at(middle, box.y + box.height), 0.7F);
	fill(easel, down(deck, 0x30c0f0, box.y + box.height, 0xc02880));
}

static void paint_viaduct(struct easel *easel, struct extent extent)
{
	float water = waterline(extent), rail = water - RAIL_HEIGHT;

	for (float x = -10; x < extent.width; x += 36)
		trace_path(easel, box_of(x, rail, 36.1F, RAIL_HEIGHT),
			   "M0 0H100V100H95Q88 24 50 24Q12 24 5 100H0");
	fill(easel, flat(0xff0c0828));
	fill_box(easel, box_of(0, rail, extent.width, 0.7F), flat(0xffc84898));
	for (float x = -10; x < extent.width; x += 36) {
		glow(easel, x, rail + 5, 8, 8, 0xc07830);
		trace_oval(easel, x, rail + 5, 0.9F, 0.9F);
		fill(easel, flat(0xfffff0c0));
	}
}

static void paint_shore(struct easel *easel, struct extent extent)
{
	static const uint32_t sky[] = { 0xff080628, 0xff180e50, 0xff401a78, 0xff9c3088,
					0xfff87860 };
	float water = waterline(extent);

	paint_sky(easel, extent, water, sky, ARRAY_LENGTH(sky));
	paint_stars(easel, extent, water * 0.6F, 150);
	paint_moon(easel, at(12 + extent.width * 0.075F, 50), 27, 0xffffe8e0, 0xffb060b0);
	paint_streaks(easel, box_of(0, water * 0.25F, extent.width, water * 0.45F), 0xe03c1868,
		      0xe0c85090);
	paint_district(
		easel, extent,
		(struct district){ 34, 125, 11, 1.5F, 0xff482080, 0xffb84480, 0x180810, 0.2F });
	paint_district(
		easel, extent,
		(struct district){ 20, 110, 16, 2.1F, 0xff20125c, 0xff682478, 0x281028, 0.3F });
	paint_spire(easel, spire_box(extent));
	paint_district(
		easel, extent,
		(struct district){ 8, 84, 23, 2.9F, 0xff0c0830, 0xff241050, 0x201038, 0.36F });
	paint_viaduct(easel, extent);
}

static void paint(struct easel *easel, struct extent extent)
{
	float water = waterline(extent);

	paint_over_water(easel, extent, paint_shore, water, 4);
	fill_box(easel, box_of(0, water, extent.width, extent.height),
		 down(water, veil(0x301868, 0.3F), extent.height, veil(0x080628, 0.75F)));
}

static void draw_train(const struct life *life)
{
	struct box car = box_of(30, waterline(life->extent) - RAIL_HEIGHT - 5, 48, 5);

	car = life_crossing(life, car, 20);
	life_shape(life, car, "M0 100L3 0H32V100 M33 0H65V100H33 M66 0H92Q99 10 100 100H66", false,
		   0xffb0a8e0);
	life_shape(life, car, "M5 22H30V56H5 M35 22H63V56H35 M68 22H94L96 56H68", false,
		   0xff2060b0);
}

static void live(const struct life *life)
{
	static const uint32_t fireworks[] = { GOLD, CYAN, PINK, GREEN };
	struct extent extent = life->extent;
	struct box top = spire_box(extent);
	struct box ship = life_crossing(life, box_of(extent.width * 0.74F, 24, 34, 13), 2.5F);

	life_twinkle(life, box_of(0, 0, extent.width, 60), 7, 0xd0c0ff);
	life_shape(life, ship, airship, false, 0xff4c3490);
	life_shape(life, ship, "M32 30H82V52H32", false, life->danger > 0 ? RED : 0xff70d8f8);
	draw_train(life);
	life_light(life, at(top.x + top.width / 2, top.y), 9, RED, life_pulse(life, 120, 0));
	life_swarm(life, (struct swarm){ .area = box_of(0, waterline(extent) + 3, extent.width, 26),
					 .count = 10,
					 .ticks = 150,
					 .size = { 9, 0.8F },
					 .path = life_dot,
					 .colour = 0x904868 });
	/* Sirens along the quay. */
	for (int i = 0; i < 6 && life->danger > 0; i++)
		life_light(life,
			   at(extent.width * ((i < 3 ? 0.03F : 0.57F) + 0.08F * (float)i),
			      waterline(extent) - 3),
			   24, i % 2 ? RED : BLUE,
			   (0.5F + life->danger) * life_pulse(life, 70, 0.5F * (float)i));
	for (int i = 0; i < min_int(max_int(life->lines, 2), 3); i++)
		life_burst(life,
			   (struct burst){
				   .at = at(i % 2 ? 44 : extent.width - 42,
					    i % 2 ? in_sight(extent, 104, 44) : 30 + 30 * (float)i),
				   .spread = { 28, 28 },
				   .fall = 12,
				   .delay = 12 * i,
				   .size = { 8, 8 },
				   .colour = fireworks[(life->cheer_seed + (uint64_t)i) % 4] });
}

const struct world_art city_art = { 0xff38c8ff, paint, live };
