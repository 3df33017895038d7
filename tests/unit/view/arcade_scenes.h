/* The scenes of Arcade. Each subject is the number of a stage, but the ending's is a second. */
#pragma once

#include "rig.h"

void scene_stage_card(struct rig *rig, const char *stage);
void scene_stage(struct rig *rig, const char *stage);
void scene_stage_beside(struct rig *rig, const char *stage);
void scene_coach(struct rig *rig, const char *stage);
void scene_retry(struct rig *rig, const char *stage);
void scene_tally(struct rig *rig, const char *stage);
void scene_continue(struct rig *rig, const char *stage);
void scene_ending(struct rig *rig, const char *second);
