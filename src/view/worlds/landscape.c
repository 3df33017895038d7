#include "view/worlds/landscape.h"

#define RIDGE_STEP 2.0F
#define PEAK_STEPS 10

/* A shape's own sequence of chances, which follows from where it stands. */
static struct random dice_at(float x, float y)
{
	return (struct random){ (uint64_t)(int64_t)(x * 131 + y * 8191) };
}

void paint_sky(struct easel *easel, struct extent extent, float bottom, const uint32_t *colours,
	       int count)
{
	float height = bottom / (float)(count - 1);

	for (int i = 0; i + 1 < count; i++) {
		float top = height * (float)i;

		fill_box(easel, (struct box){ 0, top, extent.width, height + 1 },
			 down(top, colours[i], top + height, colours[i + 1]));
	}
}

void paint_stars(struct easel *easel, struct extent extent, float bottom, int count)
{
	static const uint32_t tints[] = { 0xffffff, 0xb0ccff, 0xffe0c0 };
	struct random dice = { 7 };

	for (int i = 0; i < count; i++) {
		float x = roll(&dice, 0, extent.width), low = roll(&dice, 0, 1);
		float size = roll(&dice, 0, 1), radius = 0.22F + 0.42F * size * size * size;
		uint32_t light =
			colour_light(tints[i % 3], (1 - low * low) * (0.35F + 0.65F * size));

		if (size > 0.96F)
			glow(easel, x, low * bottom, 3.5F, 3.5F, colour_fade(light, 0.4F));
		trace_oval(easel, x, low * bottom, radius, radius);
		fill(easel, flat(light));
	}
}

static uint32_t shade_moon(const struct paint *paint, float x, float y)
{
	float across = (x - paint->at.x) / paint->reach.x, low = (y - paint->at.y) / paint->reach.x;
	float seas = ramp(0.48F, 0.62F, rough_noise(across * 2.2F + 4, low * 2.2F, 4));

	return colour_mix(paint->colour, paint->to,
			  0.3F * seas +
				  0.75F * ramp(0.4F, 1.7F, length_of(across + 0.4F, low + 0.4F)));
}

void paint_moon(struct easel *easel, struct point centre, float radius, uint32_t lit,
		uint32_t shade)
{
	struct random dice = { 3 };

	glow(easel, centre.x, centre.y, radius * 3.2F, radius * 3.2F, colour_light(shade, 0.6F));
	trace_oval(easel, centre.x, centre.y, radius, radius);
	fill(easel, (struct paint){ lit, shade, centre, { radius, radius }, shade_moon });
	for (int i = 0; i < 14; i++) {
		float angle = roll(&dice, 0, TURN), out = sqrtf(roll(&dice, 0.02F, 0.7F)) * radius;
		float x = centre.x + out * cosf(angle), y = centre.y + out * sinf(angle);
		float size = radius * roll(&dice, 0.03F, 0.11F);

		trace_oval(easel, x + size / 5, y + size / 5, size, size);
		fill(easel, flat(colour_fade(lit, 0.3F)));
		trace_oval(easel, x, y, size, size);
		fill(easel, flat(colour_fade(shade, 0.3F)));
	}
}

static uint32_t shade_streaks(const struct paint *paint, float x, float y)
{
	float low = (y - paint->at.y) / paint->reach.y;
	float thick = rough_noise(x / 70, y / 7, 3) - 0.5F * (1 - 4 * low * (1 - low)) * 0.6F;

	if (thick < 0.5F)
		return 0;
	float below = rough_noise(x / 70, (y + 2) / 7, 3);

	return colour_fade(colour_mix(paint->colour, paint->to, 0.3F + 5 * (thick - below)),
			   ramp(0.5F, 0.62F, thick));
}

void paint_streaks(struct easel *easel, struct box sky, uint32_t colour, uint32_t lit)
{
	fill_box(easel, sky,
		 (struct paint){
			 colour, lit, { sky.x, sky.y }, { sky.width, sky.height }, shade_streaks });
}

static uint32_t shade_mist(const struct paint *paint, float x, float y)
{
	return colour_fade(paint->colour, ramp(paint->reach.y, 0, fabsf(y - paint->at.y)) *
						  (0.55F + 0.45F * noise(x / 46, y / 8)));
}

void paint_mist(struct easel *easel, struct extent extent, float y, float reach, uint32_t colour)
{
	fill_box(easel, (struct box){ 0, y - reach, extent.width, 2 * reach },
		 (struct paint){ colour, 0, { 0, y }, { 0, reach }, shade_mist });
}

static uint32_t shade_shafts(const struct paint *paint, float x, float y)
{
	float low = max_float(y - paint->at.y, 1), slope = (x - paint->at.x) / low;
	float beam = 0.7F * noise(slope * 9, 3.5F) + 0.3F * noise(slope * 27, 7.5F);

	return colour_fade(paint->colour,
			   ramp(0.42F, 0.85F, beam) *
				   ramp(paint->reach.y, 0, length_of(x - paint->at.x, low)));
}

struct paint shafts(struct point source, float reach, uint32_t colour)
{
	return (struct paint){ colour, 0, source, { reach, reach }, shade_shafts };
}

static uint32_t shade_mottled(const struct paint *paint, float x, float y)
{
	return colour_mix(paint->colour, paint->to,
			  (y - paint->at.y) / paint->reach.y +
				  0.9F * (rough_noise(x / 17, y / 6, 3) - 0.5F));
}

struct paint mottled(float top, uint32_t colour, float bottom, uint32_t to)
{
	return (struct paint){ colour, to, { 0, top }, { 0, bottom - top }, shade_mottled };
}

static float ridge_at(struct ridge ridge, struct extent extent, float x)
{
	float side = 2 * x / extent.width - 1;

	return ridge.y - ridge.sides * side * side +
	       ridge.swing * 3.3F *
		       (rough_noise(x / ridge.wavelength, ridge.wavelength, ridge.roughness) -
			0.5F);
}

void trace_ridge(struct easel *easel, struct ridge ridge, struct extent extent, float edge)
{
	float reach = 2 * ridge.swing + fabsf(ridge.sides);

	if (!easel_shows(easel, min_float(ridge.y - reach, edge), max_float(ridge.y + reach, edge)))
		return;
	/* A band that the line does not cross is spared its many points. */
	if (!easel_shows(easel, ridge.y - reach, ridge.y + reach)) {
		trace_box(easel, (struct box){ -1, ridge.y, extent.width + 2, edge - ridge.y });
		return;
	}
	trace_corner(easel, -RIDGE_STEP, edge);
	for (int i = -1; (float)(i - 1) * RIDGE_STEP < extent.width; i++)
		trace_corner(easel, (float)i * RIDGE_STEP,
			     ridge_at(ridge, extent, (float)i * RIDGE_STEP));
	trace_corner(easel, extent.width + RIDGE_STEP, edge);
	trace_end(easel);
}

/* A point on a crooked line from the top to the foot, which ends `lean` half widths aside. */
static struct point slope_point(struct peak peak, float lean, int step)
{
	float part = (float)step / PEAK_STEPS;
	float luck = chance((uint64_t)(int64_t)(peak.top.x * 7 + lean * 50), step) - 0.5F;

	return at(peak.top.x +
			  peak.half_width *
				  (lean * part * (0.7F + 0.3F * part) +
				   luck * min_float(part, fabsf(lean) == 1
								  ? 0.13F
								  : 0.2F - 0.16F * fabsf(lean))),
		  between(peak.top.y, peak.foot, part));
}

/* The face between two such lines, from one step down to another. */
static void trace_face(struct easel *easel, struct peak peak, float lean, float other, int first)
{
	for (int step = first; step <= PEAK_STEPS; step++) {
		struct point spot = slope_point(peak, lean, step);

		trace_corner(easel, spot.x, spot.y);
	}
	for (int step = PEAK_STEPS; step > first; step--) {
		float share = (float)(step - first) / (float)(PEAK_STEPS - first);
		struct point spot =
			point_between(slope_point(peak, lean, step), slope_point(peak, other, step),
				      first ? share : 1);

		trace_corner(easel, spot.x, spot.y);
	}
	trace_end(easel);
}

void paint_peak(struct easel *easel, struct peak peak)
{
	struct paint lit = down(peak.top.y, peak.lit, peak.foot, peak.haze);
	struct paint shade = down(peak.top.y, peak.shade, peak.foot, peak.haze);
	float side = peak.light;

	if (!easel_shows(easel, peak.top.y, peak.foot))
		return;
	trace_face(easel, peak, -1, 1, 0);
	fill(easel, shade);
	trace_face(easel, peak, side, -0.1F * side, 0);
	fill(easel, lit);
	trace_face(easel, peak, 0.5F * side, 0.15F * side, 3);
	trace_face(easel, peak, 0.85F * side, 0.62F * side, 6);
	fill(easel, shade);
	trace_face(easel, peak, -0.7F * side, -0.35F * side, 3);
	fill(easel, down(peak.top.y, colour_mix(peak.shade, peak.lit, 0.4F), peak.foot, peak.haze));
}

static void trace_billows(struct easel *easel, struct box box, struct point shift, float shrink)
{
	struct random dice = dice_at(box.width, box.x + box.y);

	for (int i = 0; i < 26; i++) {
		float side = roll(&dice, -1, 1), bulk = 1 - 0.72F * side * side;
		float radius = box.height * bulk * roll(&dice, 0.14F, 0.3F);
		float y = box.y + box.height * (0.5F + bulk * roll(&dice, -0.22F, 0.2F));

		trace_oval(easel, box.x + box.width * (0.5F + side * 0.45F) + shift.x, y + shift.y,
			   radius * 1.2F - shrink, radius - shrink);
	}
}

void paint_billows(struct easel *easel, struct box box, struct point light, uint32_t rim,
		   struct paint body)
{
	if (!easel_shows(easel, box.y - 8, box.y + box.height + 8))
		return;
	trace_billows(easel, box, light, 0.3F);
	fill(easel, flat(rim));
	trace_billows(easel, box, at(0, 0), 0);
	fill(easel, body);
}

void trace_tuft(struct easel *easel, struct point root, float height, int blades)
{
	struct random dice = dice_at(root.x, root.y);

	for (int i = 0; i < blades; i++) {
		float lean = roll(&dice, -0.6F, 0.6F) * height,
		      rise = roll(&dice, 0.5F, 1) * height;

		trace_limb(easel, (struct limb){ { root.x + lean * 0.2F, root.y },
						 { root.x + lean * 0.3F, root.y - rise * 0.7F },
						 { root.x + lean, root.y - rise },
						 0.5F + height / 14,
						 0 });
	}
}

void trace_frond(struct easel *easel, struct limb rib, float leaflet)
{
	const int pairs = 15;

	trace_limb(easel, rib);
	for (int i = 2; i < pairs; i++) {
		float part = (float)i / (float)pairs, size = leaflet * (1.15F - part * part);
		struct point spot = limb_point(rib, part);
		struct point next = limb_point(rib, part + 1.1F / (float)pairs);
		float x = next.x - spot.x, y = next.y - spot.y, scale = size / length_of(x, y);

		for (int side = -1; side <= 1; side += 2) {
			struct point out = { -y * scale * (float)side, x * scale * (float)side };

			trace_corner(easel, spot.x, spot.y);
			trace_bend(easel, spot.x + out.x * 0.6F, spot.y + out.y * 0.6F);
			trace_corner(easel, next.x + out.x + x * scale * 0.3F,
				     next.y + out.y + y * scale * 0.3F);
			trace_bend(easel, next.x + out.x * 0.5F, next.y + out.y * 0.5F);
			trace_corner(easel, next.x, next.y);
			trace_end(easel);
		}
	}
}

void trace_truss(struct easel *easel, struct point from, struct point to, float depth)
{
	float length = length_of(to.x - from.x, to.y - from.y);
	struct point side = { (from.y - to.y) * depth / length, (to.x - from.x) * depth / length };
	struct point far_from = { from.x + side.x, from.y + side.y };
	struct point far_to = { to.x + side.x, to.y + side.y };
	int bays = clamp_int((int)(length / depth), 1, 100);

	trace_line(easel, from, to, depth / 5);
	trace_line(easel, far_from, far_to, depth / 5);
	for (int i = 0; i < bays; i++)
		trace_line(easel, point_between(from, to, (float)(i + i % 2) / (float)bays),
			   point_between(far_from, far_to, (float)(i + 1 - i % 2) / (float)bays),
			   depth / 8);
}
