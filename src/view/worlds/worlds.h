/* The ten worlds. Each is a file with a still picture, and the life that moves in front of it. */
#pragma once

#include <stdatomic.h>

#include "cabinet/journey.h"
#include "view/render/plate.h"
#include "view/worlds/life.h"

/*
 * A well and its panels hide the middle of a landscape picture, and all but the top of a portrait
 * one. So a world keeps its subjects at the sides, and its middle quiet, for text.
 */
struct world_art {
	uint32_t accent; /* for frames and labels */
	void (*paint)(struct easel *easel, struct extent extent);
	void (*live)(const struct life *life);
};

extern const struct world_art city_art, reef_art, forest_art, dunes_art, cavern_art, foundry_art,
	storm_art, aurora_art, volcano_art, orbit_art;

const struct world_art *world_art(enum world world);

/* A still picture to be painted. */
struct world_order {
	struct vista vista;
	int width, height;
	float aspect;          /* the width of a pixel over its height */
	atomic_bool abandoned; /* another thread may set it meanwhile */
};

/*
 * It takes as long as many frames, and shares nothing, so any thread may run it. The plate has the
 * order's size. False when out of memory, or abandoned.
 */
bool world_paint(const struct world_order *order, struct plate *plate);
