/* The scenes that show the worlds. */
#pragma once

#include "rig.h"
#include "view/view.h"

/* A game of Marathon at the level that has this world, which is given as its number. */
void scene_world(struct rig *rig, const char *number);

/* The middle of the change from a mode's first world to its second. */
void scene_change_of_world(struct rig *rig, const char *mode);

/* Between two frames: what the daemon's idle thread would do. */
void paint_wanted_world(struct view *view);
