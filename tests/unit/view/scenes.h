/* Every screen of the cabinet, each reached by playing it. */
#pragma once

#include "rig.h"

struct scene {
	const char *name;
	void (*play)(struct rig *rig, const char *subject);
	const char *subject; /* a mode, or the way through the operator menu */
};

/* NULL past the last. */
const struct scene *scene_at(int index);

/* NULL if there is none of that name. */
const struct scene *scene_named(const char *name);

/* A new rig that shows the scene. */
struct rig *scene_open(const struct scene *scene);
