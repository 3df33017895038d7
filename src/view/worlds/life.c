#include "view/worlds/life.h"

#include "view/render/backdrop.h"
#include "view/worlds/skins.h"

#define LEVELS 6           /* of a fade */
#define SWARM_STEP 2       /* ticks between a swarm's moves; half of it moves on each */
#define CROSSING_GAP 40    /* units out of sight */
#define COARSE_LIGHT_MAX 9 /* a coarse skin has no soft light, and leaves out any larger one */

const char life_dot[] = "O50 50 50 50";
const char life_spark[] = "M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0";
const char *const life_bird[2] = { "M0 10Q30 5 50 60Q70 5 100 10Q72 30 50 90Q28 30 0 10",
				   "M0 85Q22 30 50 55Q78 30 100 85Q76 58 50 85Q24 58 0 85" };

static float stepped(float strength)
{
	return (float)round_int(clamp_unit(strength) * LEVELS) / LEVELS;
}

/* The box in whole grains. Empty if it is not over its own world. */
static struct rect place(const struct life *life, struct box box)
{
	const struct canvas *canvas = life->canvas;
	float across = canvas->scale_x / (float)life->grain_x;
	float down = canvas->scale_y / (float)life->grain_y;
	struct rect rect = { round_int(box.x * across) * life->grain_x,
			     round_int(box.y * down) * life->grain_y,
			     max_int(round_int(box.width * across), 1) * life->grain_x,
			     max_int(round_int(box.height * down), 1) * life->grain_y };

	if (backdrop_subject_at(canvas->backdrop, rect.x + rect.width / 2,
				rect.y + rect.height / 2) != life->subject)
		rect.width = 0;
	return rect;
}

static void add(const struct life *life, struct sprite_key key, struct box box, uint32_t colour)
{
	if (colour == 0)
		return;
	struct rect rect = place(life, box);

	key.width = (uint16_t)rect.width;
	key.height = (uint16_t)rect.height;
	canvas_add(life->canvas, &key, rect, ink_flat(skin_colour(life->skin, colour)), rect);
}

static struct sprite_key path_key(const struct life *life, const char *path, bool mirrored)
{
	struct sprite_key key = key_of_path(path, mirrored);

	if (life->skin != SKIN_GLOSSY) {
		key.detail[PATH_GRAIN_X] = (uint16_t)life->grain_x;
		key.detail[PATH_GRAIN_Y] = (uint16_t)life->grain_y;
	}
	return key;
}

void life_shape(const struct life *life, struct box box, const char *path, bool mirrored,
		uint32_t colour)
{
	add(life, path_key(life, path, mirrored), box, colour);
}

void life_turning(const struct life *life, struct box box, const char *path, float turn,
		  uint32_t colour)
{
	struct sprite_key key = path_key(life, path, false);

	key.detail[PATH_TURN] = (uint16_t)round_int(turn * 65536);
	add(life, key, box, colour);
}

void life_light(const struct life *life, struct point spot, float size, uint32_t colour,
		float strength)
{
	colour = colour_light(colour, stepped(strength));
	if (life->skin == SKIN_GLOSSY)
		add(life, (struct sprite_key){ .kind = SPRITE_SPOT },
		    box_around(spot.x, spot.y, size, size), colour);
	else if (size <= COARSE_LIGHT_MAX)
		add(life, (struct sprite_key){ .kind = SPRITE_NONE },
		    box_around(spot.x, spot.y, 1, 1), colour);
}

float life_pulse(const struct life *life, int period, float offset)
{
	return wave(life->clock + (uint64_t)(offset * (float)period), period);
}

float life_cheer(const struct life *life)
{
	return life->lines > 0 ? 1 - progress(life->cheer_age, CHEER_TICKS) : 0;
}

int life_frame(const struct life *life, int ticks, int count)
{
	return (int)(life->clock / (uint64_t)ticks % (uint64_t)count);
}

static void draw_mote(const struct life *life, struct box box, const char *path, uint32_t colour,
		      float strength)
{
	if (path)
		life_shape(life, box, path, false, colour_fade(colour, stepped(strength)));
	else
		life_light(life, box_middle(box), box.width * 0.75F, colour_tint(colour, 0.4F),
			   strength);
}

void life_swarm(const struct life *life, struct swarm swarm)
{
	uint64_t ticks = (uint64_t)swarm.ticks;
	int count = life->thin ? (swarm.count + 2) / 3 : swarm.count;

	for (int i = 0; i < count; i++) {
		uint64_t own = ticks * 64 + (uint64_t)i + (uint64_t)(int64_t)swarm.area.x * 4096;
		uint64_t clock = (life->clock + (uint64_t)i) / SWARM_STEP * SWARM_STEP +
				 random_mix(own) % ticks;
		struct random dice = { own + clock / ticks * 977 };
		float age = (float)(clock % ticks) / (float)ticks;
		float near = 0.6F + 0.2F * (float)(i % 3);
		float x = swarm.area.x + roll(&dice, 0, swarm.area.width);
		float y = swarm.area.y + roll(&dice, 0, swarm.area.height);

		x += near * (swarm.travel.x * age + swarm.sway * sinf(age * 9 + (float)i));
		y += near * swarm.travel.y * age;
		draw_mote(life, box_around(x, y, swarm.size.x * near, swarm.size.y * near),
			  swarm.path, swarm.colour, min_float(age, 1 - age) * 5 * near);
	}
}

void life_burst(const struct life *life, struct burst burst)
{
	int count = life->lines > 0 ? (3 + 3 * min_int(life->lines, 4)) / (life->thin ? 3 : 1) : 0;
	struct random dice = { life->cheer_seed + (uint64_t)(int64_t)burst.at.x };

	for (int i = 0; i < count && life->cheer_age >= burst.delay; i++) {
		float age = progress((life->cheer_age + i % SWARM_STEP) / SWARM_STEP * SWARM_STEP -
					     burst.delay,
				     CHEER_TICKS - burst.delay);
		float angle = TURN * ((float)i + roll(&dice, 0, 0.5F)) / (float)count;
		float out = ease_out(age) * (i % 3 ? 1 : roll(&dice, 0.45F, 0.75F));
		float x = burst.at.x + (burst.travel.x + burst.spread.x * cosf(angle)) * out;
		float y = burst.at.y + (burst.travel.y + burst.spread.y * sinf(angle)) * out;

		draw_mote(life,
			  box_around(x, y + burst.fall * age * age, burst.size.x, burst.size.y),
			  burst.path, burst.colour, 2.5F * (1 - age));
	}
}

/* It starts from the box. The larger it is, the fewer steps it takes in a second. */
struct box life_crossing(const struct life *life, struct box box, float speed)
{
	float span = life->extent.width + box.width + CROSSING_GAP;
	uint64_t period = (uint64_t)(span / fabsf(speed) * 60);
	uint64_t step = (box.width * box.height > 400 ? 3U : 2U) * (life->thin ? 2U : 1U);
	uint64_t clock = (life->clock + (uint64_t)fabsf(box.y)) / step * step;
	float gone = span * (float)(clock % period) / (float)period;

	box.x = fmodf(box.x + box.width + span + (speed < 0 ? -gone : gone), span) - box.width;
	return box;
}

void life_twinkle(const struct life *life, struct box area, int count, uint32_t colour)
{
	life_swarm(life, (struct swarm){ .area = area,
					 .count = count,
					 .ticks = 260,
					 .size = { 6, 6 },
					 .path = life_spark,
					 .colour = colour & 0xffffff });
}

void life_flock(const struct life *life, struct box box, float speed, const char *const wings[2],
		uint32_t colour)
{
	for (int i = 0; i < (life->thin ? 2 : 5); i++) {
		int rank = (i + 1) / 2;
		float behind = (float)rank * box.width * (speed < 0 ? 1.3F : -1.3F);
		float aside = (float)rank * box.height * (i % 2 ? 1.1F : -0.8F);

		life_shape(life, life_crossing(life, box_moved(box, behind, aside), speed),
			   wings[life_frame(life, 13 + i, 2)], speed < 0, colour);
	}
}

void life_meteors(const struct life *life, uint32_t colour)
{
	for (int i = 0; i < min_int(life->lines, life->thin ? 1 : 4); i++) {
		float age = progress(life->cheer_age - 14 * i, 44);
		float x = life->extent.width * (i % 2 ? 0.72F : -0.06F) +
			  chance(life->cheer_seed, i) * 30;
		float y = chance(life->cheer_seed, i + 4) * 50 - 8;
		struct box box = { x + 76 * age, y + 38 * age, 26, 13 };
		float strength = min_float(age, 1 - age) * 4;

		life_shape(life, box, "M0 0L99 92 100 100 95 100", false,
			   colour_light(colour, stepped(strength)));
		life_light(life, at(box.x + 25.5F, box.y + 12.6F), 7, colour, strength);
	}
}
