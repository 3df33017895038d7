/* High over a blue planet, by a station. Clears send comets; danger brings rocks. */
#include "view/worlds/landscape.h"
#include "view/worlds/worlds.h"

#define PLANET_RADIUS 420
#define TUMBLE_FRAMES 48

static const char astronaut[] =
	"O50 24 12 12 X O52 24 7 6 M36 36H62L62 62H38 M28 36H38V58H28 M60 37L76 44 84 32 90 36"
	" 79 53 60 47 M38 40L22 54 16 48 12 54 22 64 42 50 M38 60H50L46 76 38 92 29 88 37 74"
	"M50 60H62L70 74 66 90 57 88 59 76";
static const char shuttle[] = "M0 0L12 2 26 40H76Q94 46 100 62Q90 74 60 74L24 100H8L14 74H2V42H8";
static const char rock[] =
	"M22 14L56 4 84 22 96 54 76 88 40 96 10 74 4 42 X O38 40 9 8 X O66 62 6 6";

static struct point station(struct extent extent)
{
	return at(extent.width - in_sight(extent, 46, 70), in_sight(extent, 62, 50));
}

static uint32_t shade_nebula(const struct paint *paint, float x, float y)
{
	static const uint32_t gas[] = { 0xff03030e, 0xff0c0a30, 0xff301468, 0xff88288c,
					0xfff08098 };
	float cloud = rough_noise(x / 64, y / 52, 4), side = 2 * x / paint->reach.x - 1;
	float band = ramp(0.7F, 0, fabsf(y / paint->reach.y - 0.4F + 0.16F * side));

	return colour_among(gas, ARRAY_LENGTH(gas),
			    (cloud * 1.5F - 0.36F) * band * (0.45F + 0.6F * side * side)) +
	       colour_light(0x084050, band * ramp(0.5F, 0.85F, rough_noise(x / 80 + 9, y / 60, 3)));
}

static uint32_t shade_planet(const struct paint *paint, float x, float y)
{
	float depth = max_float(PLANET_RADIUS - length_of(x - paint->at.x, y - paint->at.y), 0);
	float far = sqrtf(depth + 1), along_x = (x - paint->at.x) / (14 + 5 * far);
	float land = rough_noise(along_x + 3, far * 0.9F, 4);
	uint32_t colour =
		colour_mix(0xff0c48a8, colour_mix(0xff287850, 0xffa89860, (land - 0.58F) * 6),
			   ramp(0.535F, 0.55F, land));

	colour = colour_mix(
		colour, 0xfff0f8ff,
		ramp(0.55F, 0.68F, rough_noise(along_x * 1.7F + far * 0.4F, far * 1.7F + 20, 4)));
	colour = colour_mix(colour, 0xff70c8ff, 0.85F * ramp(4.2F, 0.6F, far));
	return colour_mix(
		colour, 0xff030820,
		0.92F * ramp(20, 330, length_of((x - paint->reach.x) * 0.62F, depth * 4)));
}

static uint32_t shade_air(const struct paint *paint, float x, float y)
{
	float thin =
		clamp_unit(1 - (length_of(x - paint->at.x, y - paint->at.y) - PLANET_RADIUS) / 18);

	return colour_light(0x3890ff,
			    thin * thin * thin *
				    (0.45F + 0.55F * ramp(400, 0, fabsf(x - paint->reach.x))));
}

static uint32_t shade_giant(const struct paint *paint, float x, float y)
{
	static const uint32_t belts[] = { 0xff984830, 0xffe09860, 0xffffe0b0 };
	float across = (x - paint->at.x) / paint->reach.x, low = (y - paint->at.y) / paint->reach.x;
	float latitude = low + 0.36F * across + 0.14F * across * across;

	return colour_mix(colour_among(belts, ARRAY_LENGTH(belts),
				       rough_noise(across * 0.5F, latitude * 6, 2) * 1.2F),
			  0xff100828,
			  0.95F * ramp(0.55F, 1.6F, length_of(across - 0.5F, low - 0.25F)));
}

/* The far half of the rings if `half` is -1, and the near half if it is 1. */
static void paint_rings(struct easel *easel, struct point centre, float radius, float half)
{
	static const float rings[][3] = { { 1.3F, 1.48F, 0.45F },
					  { 1.5F, 1.78F, 0.85F },
					  { 1.85F, 2.05F, 0.6F } };

	for (size_t ring = 0; ring < ARRAY_LENGTH(rings); ring++) {
		for (int i = 0; i < 82; i++) {
			float angle = TURN / 80 * (float)(i <= 40 ? i : 81 - i) * half;
			float x = radius * rings[ring][i > 40] * cosf(angle);
			float y = radius * rings[ring][i > 40] * sinf(angle) * 0.24F;

			trace_corner(easel, centre.x + 0.94F * x + 0.34F * y,
				     centre.y + 0.94F * y - 0.34F * x);
		}
		fill(easel, along(at(centre.x - radius * 2, 0), veil(0x604058, rings[ring][2]),
				  at(centre.x + radius, 0), veil(0xf8d8a8, rings[ring][2])));
	}
}

static void paint_station(struct easel *easel, struct point centre)
{
	struct placing tilted = { centre, at(0.9F, 0.36F), at(-0.36F, 0.9F) };

	for (int i = 0; i < 4 * 6; i++) {
		struct placing cell = tilted;

		cell.origin = placed(&tilted, (float[]){ -46, -33, 23, 36 }[i / 6],
				     7.4F * (float)(i % 6) - (i % 6 < 3 ? 25 : 19));
		trace_placed(easel, cell, "M0 0H4.7V6.8H0 M5.3 0H10V6.8H5.3");
	}
	fill(easel, along(at(centre.x - 40, centre.y + 20), 0xff58a0f0,
			  at(centre.x + 40, centre.y - 20), 0xff202878));
	trace_truss(easel, placed(&tilted, -47, -1.5F), placed(&tilted, 47, -1.5F), 3);
	fill(easel, flat(0xff98a0c0));
	trace_placed(easel, tilted,
		     "M-4-24H4V26H-4 M-6-18H6V-6H-6 M-6 8H6V22H-6 O0 0 7 7 M-15 11H15V17H-15 "
		     "M-.4-36H.4V-24H-.4"
		     "M-7-34Q0-24 7-34 M-2 26H2L4 31H-4");
	fill(easel, along(placed(&tilted, -6, 0), 0xfff0f4ff, placed(&tilted, 8, 0), 0xff485080));
	trace_placed(
		easel, tilted,
		"M-6-13H6V-12H-6 M-6 19H6V20H-6 M-11 11H-10V17H-11 M10 11H11V17H10 O0 0 3.6 3.6");
	fill(easel, flat(0xff202850));
	trace_placed(easel, tilted, "O0 0 2.4 2.4 O-3 14 1 1 O1 14 1 1");
	fill(easel, flat(0xffffd878));
}

static void paint(struct easel *easel, struct extent extent)
{
	float width = extent.width, top = extent.height - 76;
	struct point centre = at(width * 0.56F, top + PLANET_RADIUS),
		     giant = at(width * 0.04F + 30, in_sight(extent, 86, 50));
	float aside = width * 0.89F - centre.x;
	struct point sun =
		at(width * 0.89F, centre.y - sqrtf(PLANET_RADIUS * PLANET_RADIUS - aside * aside));

	fill_box(easel, box_of(0, 0, width, extent.height),
		 (struct paint){ .reach = { width, extent.height }, .shader = shade_nebula });
	paint_stars(easel, extent, extent.height * 1.2F, 420);
	paint_rings(easel, giant, 26, -1);
	trace_oval(easel, giant.x, giant.y, 26, 26);
	fill(easel, (struct paint){ .at = giant, .reach = { 26, 26 }, .shader = shade_giant });
	paint_rings(easel, giant, 26, 1);
	paint_moon(easel, at(width * 0.06F, in_sight(extent, 24, top - 22)), 8, 0xffd8d8e8,
		   0xff282850);
	fill_box(easel, box_of(0, top - 20, width, 97),
		 (struct paint){ .at = centre, .reach = sun, .shader = shade_air });
	trace_oval(easel, centre.x, centre.y, PLANET_RADIUS, PLANET_RADIUS);
	easel_set_fine(easel, true);
	fill(easel, (struct paint){ .at = centre, .reach = sun, .shader = shade_planet });
	easel_set_fine(easel, false);
	glow(easel, sun.x, sun.y - 1, 60, 60, 0x906848);
	glow(easel, sun.x, sun.y - 1, 15, 15, 0xffffff);
	trace_path(easel, box_around(sun.x, sun.y - 1, 130, 64),
		   "M0 50L48 48 50 0 52 48 100 50 52 52 50 100 48 52");
	fill(easel, around(sun, at(65, 32), 0xfff0d0, 0));
	paint_station(easel, station(extent));
}

static void live(const struct life *life)
{
	float width = life->extent.width, foot = life->extent.height;
	struct point dock = station(life->extent);
	struct box craft = life_crossing(life, box_of(width * 0.14F, foot - 112, 20, 8), 7);

	life_twinkle(life, box_of(0, 0, width, foot - 90), 12, 0xd0e0ff);
	life_light(life, at(craft.x - 1, craft.y + 4.6F), 9, CYAN, 1);
	life_shape(life, craft, shuttle, false, 0xffd8e0f8);
	life_turning(life,
		     box_around(dock.x + 14, dock.y + 50 + 8 * life_pulse(life, 1100, 0), 19, 19),
		     astronaut,
		     (float)life_frame(life, life->thin ? 60 : 20, TUMBLE_FRAMES) / TUMBLE_FRAMES,
		     0xffe8ecff);
	life_light(life, at(dock.x + 13, dock.y - 32), life->danger > 0 ? 22 : 8,
		   life->danger > 0 ? RED : GREEN, life_pulse(life, 100, 0));
	life_swarm(life, (struct swarm){ .area = box_of(0, -10, width + 60, foot * 0.6F),
					 .count = (int)(10 * life->danger),
					 .ticks = 240,
					 .travel = { -110, 60 },
					 .size = { 10, 9 },
					 .path = rock,
					 .colour = 0xff987868 });
	life_meteors(life, 0xffb0e8ff);
}

const struct world_art orbit_art = { 0xffe0e8ff, paint, live };
