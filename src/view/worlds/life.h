/*
 * What moves in front of a world's still picture. It is a function of the clock and of the game's
 * mood. Things are small, slow or seldom, since every pixel that they change must be painted.
 */
#pragma once

#include "cabinet/presentation.h"
#include "view/render/canvas.h"
#include "view/worlds/easel.h"
#include "view/worlds/noise.h"

#define CHEER_TICKS 84

struct life {
	struct canvas *canvas; /* in the extent's units */
	struct extent extent;
	enum skin skin;
	int grain_x, grain_y; /* the pixels in one of a coarse skin's */
	int subject;          /* of the backdrop; nothing is drawn over another's tiles */
	uint64_t clock;       /* it stops for reduced motion, and for minimal decoration */
	bool still, thin;

	int lines;     /* of the last clear, or 0 once it is CHEER_TICKS old */
	int cheer_age; /* in ticks */
	uint64_t cheer_seed;
	float danger; /* from 0 to 1 */
};

void life_shape(const struct life *life, struct box box, const char *path, bool mirrored,
		uint32_t colour);

/* `turn` is in whole turns. The box cuts the shape off, so it must keep within a circle. */
void life_turning(const struct life *life, struct box box, const char *path, float turn,
		  uint32_t colour);

/* A soft light. Its strength moves in steps, so that it is painted seldom. */
void life_light(const struct life *life, struct point spot, float size, uint32_t colour,
		float strength);

/* From 0 to 1 and back, `offset` of a period ahead. */
float life_pulse(const struct life *life, int period, float offset);

/* Rises at once on a clear, and dies away. */
float life_cheer(const struct life *life);

/* Small things that appear in an area, travel and fade: snow, bubbles, embers. */
struct swarm {
	struct box area;
	int count, ticks;
	struct point travel;
	float sway;
	struct point size;
	const char *path; /* NULL for points of light */
	uint32_t colour;
};

void life_swarm(const struct life *life, struct swarm swarm);

/* The answer to a clear: a swarm that is thrown out all at once, larger for more lines. */
struct burst {
	struct point at, travel, spread;
	float fall;
	int delay; /* in ticks */
	struct point size;
	const char *path; /* NULL for points of light */
	uint32_t colour;
};

void life_burst(const struct life *life, struct burst burst);

/* Where something is that crosses the picture again and again, at `speed` units a second. */
struct box life_crossing(const struct life *life, struct box box, float speed);

/* Counts from 0 to `count` - 1, a step every `ticks`. */
int life_frame(const struct life *life, int ticks, int count);

void life_twinkle(const struct life *life, struct box area, int count, uint32_t colour);

/* Birds or bats, a little apart, that cross with the box and beat their wings. */
void life_flock(const struct life *life, struct box box, float speed, const char *const wings[2],
		uint32_t colour);

/* Streaks across the top of the sky on a clear, one for each line. */
void life_meteors(const struct life *life, uint32_t colour);

extern const char life_dot[], life_spark[];
extern const char *const life_bird[2];
