/* The scenes of versus, for the table in scenes.c. */
#pragma once

#include "rig.h"

/* The subject of these three is a rival's name. */
void scene_ladder(struct rig *rig, const char *rival);
void scene_attack(struct rig *rig, const char *rival);
void scene_knock_out(struct rig *rig, const char *rival);

void scene_handicap(struct rig *rig, const char *mode);
void scene_rematch(struct rig *rig, const char *mode);
