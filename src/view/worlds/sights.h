/* What the backdrop can show: a world, or in its place a theme's colour, backdrop or slide. */
#pragma once

#include "base/own_picture.h"
#include "cabinet/looks.h"
#include "view/view.h"
#include "view/worlds/worlds.h"

/* The subjects of a theme's sights have these bits, and below them the skin and a stamp. */
#define SUBJECT_THEMED (1 << 30)
#define SUBJECT_SLIDE (1 << 29)

struct sight {
	int subject; /* the same for the same picture */
	struct vista vista;
	uint32_t colour;   /* unless 0, it is only this */
	const char *path;  /* unless NULL, it is this file */
	struct rect frame; /* for a slide */
};

static inline int subject_of_vista(struct vista vista)
{
	return 1 + (int)vista.skin * WORLD_COUNT + (int)vista.world;
}

/* Not for a theme's. */
static inline struct vista vista_of_subject(int subject)
{
	return (struct vista){ (enum world)((subject - 1) % WORLD_COUNT),
			       (enum skin)((subject - 1) / WORLD_COUNT) };
}

/* `artwork` may be NULL. With more backdrops than worlds, each attract `loop` has others. */
struct sight sight_of_vista(struct vista vista, const struct artwork *artwork, int loop);
struct sight sight_of_slide(const struct picture_file *slide, struct rect frame);

/* As world_paint(). `*plate` may be NULL, and is replaced if it is of the wrong kind. */
bool sight_paint(const struct sight *sight, const struct world_order *order, picture_reader reader,
		 struct plate **plate);
